"""What the house already holds on the user, read only when a message needs it."""

import re
from dataclasses import dataclass
from functools import cached_property

from concepts.filing import file_key
from concepts.spelling import plain
from concepts.table import ConceptTable
from memory.learning.claims import USER, Owner
from memory.learning.proposals import KnownFacts
from memory.people.roles import role_named, with_wider
from memory.search.terms import query_terms

_OWNED = re.compile(r"(.+?)(?:['’]s|(?<=s)['’]) (.+)")


@dataclass(frozen=True)
class Held:
    """A live fact. `owner` is the words of its key that say whose it is, in lower case."""

    key: str
    value: str
    owner: str
    role: str
    attribute: str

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


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", plain(text.casefold())))


class Known:
    def __init__(self, read: KnownFacts, table: ConceptTable) -> None:
        self._read = read
        self._table = table

    @cached_property
    def facts(self) -> list[Held]:
        return [self.held(key, value) for key, value in self._read()]

    @cached_property
    def namings(self) -> list[Held]:
        """The facts that give someone a role."""
        return [fact for fact in self.facts if fact.is_naming]

    def holders(self, role: str) -> list[Held]:
        wanted = with_wider(role.replace(" ", "_"))
        return [x for x in self.namings if x.role in wanted or wanted[0] in with_wider(x.role)]

    def named(self, word: str) -> str | None:
        """The whole name of the one person who has this word in theirs."""
        names = {fact.value for fact in self.namings if _words(word) <= _words(fact.value)}
        return names.pop() if len(names) == 1 else None

    def about(self, owner: Owner) -> list[Held]:
        if owner == USER:
            return [fact for fact in self.facts if not fact.owner]
        if owner.thing:
            return [fact for fact in self.facts if fact.owner == owner.thing]
        role = owner.role.replace(" ", "_")
        names = [_words(owner.name)] if owner.name else [_words(x.value) for x in self.holders(role)]

        def is_theirs(fact: Held) -> bool:
            if any(name & _words(fact.value if fact.is_naming else fact.owner) for name in names):
                return True
            # It is filed under the role alone, or no name tells the role's holders apart.
            has_role = bool(role) and role == fact.role and not fact.is_naming
            return has_role and not (owner.name and role_named(fact.owner) is None)

        return list(filter(is_theirs, self.facts))

    def held(self, key: str, value: str) -> Held:
        words = key.replace("_", " ")
        if role := role_named(words.removesuffix(" name").removesuffix("'s")):
            return Held(key, value, role.wording, role.term, "name")
        owned = _OWNED.fullmatch(words)
        owner, attribute = (owned[1].lower(), owned[2]) if owned else ("", words)
        # "Best friend Ana's birthday" has both a role and a name.
        starts = (" ".join(owner.split()[:count]) for count in range(len(owner.split()), 0, -1))
        role = next(filter(None, map(role_named, starts)), None)
        return Held(key, value, owner, role.term if role else "", file_key(self._table, attribute).key)
