"""What the house already holds on the user, read only when a message needs it."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from concepts.filing import file_key
from concepts.language.roles import role_named, with_wider
from concepts.table import ConceptTable
from memhouse.contract.common import Rule
from memory.learning.claims import USER, Owner
from memory.learning.proposals import KnownFacts
from memory.people import names
from memory.people.resolver import People, Person, naming_lookups
from memory.search.terms import query_terms
from memory.verticals.facts.record import FactRecord
from memory.verticals.facts.store import FactStore

_OWNED = re.compile(r"(.+?)(?:['’]s|(?<=s)['’]) (.+)")


@dataclass(frozen=True)
class KnownFact:
    """A live fact. `owner` is the words of its key that say whose it is, in lower case."""

    key: str
    value: str
    owner: str
    role: str
    attribute: str
    # The name among the words of `owner`.
    name: names.Name | None = None

    @cached_property
    def stems(self) -> frozenset[str]:
        return stems_of(self.value)

    @property
    def is_naming(self) -> bool:
        return bool(self.role) and self.attribute == "name"

    def has_value(self, stems: frozenset[str]) -> bool:
        """Either may say more than the other: "naproxen" and "naproxen 250 mg"."""
        return bool(stems and self.stems) and (stems <= self.stems or self.stems <= stems)

    def is_said_in(self, stems: frozenset[str]) -> bool:
        """By its whole value, or for a medicine by the first word, which leaves out the dose."""
        named = stems_of(self.value.partition(" ")[0]) if self.attribute == "medication" else self.stems
        return bool(named) and named <= stems


def stems_of(text: str) -> frozenset[str]:
    return frozenset(query_terms(text) or text.casefold().split())


class Known:
    def __init__(self, read: KnownFacts, table: ConceptTable) -> None:
        self._read = read
        self._table = table

    @cached_property
    def facts(self) -> list[KnownFact]:
        return [self.held(key, value) for key, value in self._read()]

    @cached_property
    def namings(self) -> list[KnownFact]:
        """The facts that give someone a role."""
        return [fact for fact in self.facts if fact.is_naming]

    @cached_property
    def _records(self) -> FactStore:
        """Some namings wait to be stored, so all are filed here, as far as the resolver needs."""
        store = FactStore(now := datetime.now(UTC))
        for fact in self.namings:
            fields: dict[str, Any] = {
                "pk": repr(fact),
                "written_key": fact.key,
                "value_json": json.dumps(fact.value),
                "label": fact.role,
                "role": fact.role,
                "rule": Rule.COEXIST,
            }
            naming = FactRecord.model_construct(**fields, confirmations=[now], created_at=now)
            naming = naming.but(holders=People(store).holders_for(naming))
            store.put(naming.but(links=list(naming_lookups(naming))))
        return store

    def namings_of(self, role: str) -> list[KnownFact]:
        wanted = with_wider(role.replace(" ", "_"))
        return [x for x in self.namings if x.role in wanted or wanted[0] in with_wider(x.role)]

    def holders(self, namings: Iterable[KnownFact]) -> list[Person]:
        return People(self._records).of(filter(None, (self._records.get(repr(each)) for each in namings)))

    def named(self, word: str) -> str | None:
        """The whole name of the one person who has this word in theirs."""
        found = {each.name.text for each in People(self._records).with_name_part(word) if each.name}
        return found.pop() if len(found) == 1 else None

    def about(self, owner: Owner) -> list[KnownFact]:
        if owner == USER or owner.thing:
            return [fact for fact in self.facts if fact.owner == owner.thing]
        role, name = owner.role.replace(" ", "_"), names.parse(owner.name)
        if name:
            meant = People(self._records).named(name) or [Person(name.slug, name)]
        else:
            meant = self.holders(self.namings_of(role))

        def is_theirs(fact: KnownFact) -> bool:
            if fact.is_naming:
                return any(each in meant for each in self.holders([fact]))
            if fact.name and any(each.may_be(fact.name) for each in meant):
                return True
            # It is filed under the role alone, or no name tells the role's holders apart.
            return bool(role) and role == fact.role and not (name and fact.name)

        return list(filter(is_theirs, self.facts))

    def held(self, key: str, value: str) -> KnownFact:
        words = key.replace("_", " ")
        if role := role_named(words.removesuffix(" name").removesuffix("'s")):
            return KnownFact(key, value, role.wording, role.term, "name")
        owned = _OWNED.fullmatch(words)
        owner, attribute = (owned[1].lower(), owned[2]) if owned else ("", words)
        # "Best friend Ana's birthday" has both a role and a name.
        parts = owner.split()
        cut = next((end for end in range(len(parts), 0, -1) if role_named(" ".join(parts[:end]))), 0)
        role, name = role_named(" ".join(parts[:cut])), names.parse(" ".join(parts[cut:]))
        attribute = file_key(self._table, attribute).key
        return KnownFact(key, value, owner, role.term if role else "", attribute, name)
