"""Who is meant by a name or a role, among the people that one user's facts know.

There is no record of a person. They are known from the facts about them, and from their namings: the facts
that give them a role, such as `wife: Noor`. All of those carry the person's id.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Protocol

from concepts.language import roles
from concepts.language.roles import Role
from concepts.spelling import split
from memhouse.contract.common import Rule, State
from memhouse.contract.fields import Scalar
from memory.base.conflict import ONCE_TRUE
from memory.people import lookups, names
from memory.people.names import Name

# Begins the id under which a fact is filed when its name can mean several people.
NAMESAKE = "some_"


class Fact(Protocol):
    """What is read of the facts vertical's record."""

    written_key: str
    label: str
    rule: Rule
    state: State
    person: str | None
    person_name: str | None
    person_role: str | None
    role: str | None
    holders: dict[str, str]
    created_at: datetime
    valid_to: datetime | None
    until: datetime | None
    undated: bool
    superseded_by: str | None

    @property
    def id(self) -> str: ...
    @property
    def value(self) -> Scalar: ...
    @property
    def valid_from(self) -> datetime: ...
    @property
    def confirmed_at(self) -> datetime: ...
    def holds_at(self, now: datetime) -> bool: ...


class Facts(Protocol):
    """One user's facts, by their lookups."""

    now: datetime

    def find(self, prefix: str) -> Sequence[Fact]: ...
    def first(self, prefix: str) -> Fact | None: ...
    def true_at(self, facts: Iterable[Any], moment: datetime) -> Sequence[Fact]: ...


@dataclass(frozen=True)
class Person:
    """A person or a pet. `role` is the one that is shown with their name, in words."""

    id: str
    name: Name | None
    role: str | None = None
    namings: tuple[Fact, ...] = ()

    @classmethod
    def unnamed(cls, role: Role) -> "Person":
        return cls(role.key, None, role.wording)

    @property
    def terms(self) -> list[str]:
        """The roles that they have or once had."""
        return [naming.role for naming in self.namings if naming.role]

    def has_had(self, term: str) -> bool:
        return any(roles.go_together(term, own) for own in self.terms)

    def is_called(self, name: Name) -> bool:
        # Mr Haddad is not the wife, Noor Haddad, but Dr Okafor is the dentist, Amara Okafor.
        is_formal = not any(map(roles.is_family, self.terms))
        own = self.name
        return own is not None and (name.is_short_for(own) or (is_formal and name.is_surname_of(own)))

    def may_be(self, name: Name) -> bool:
        """Whether they are called so, or this is a longer form of their name."""
        return self.is_called(name) or bool(self.name and self.name.is_short_for(name))

    def is_the_one(self, name: Name, term: str, is_new: bool) -> bool:
        """Whether a naming that gives this name this role is surely theirs."""
        assert self.name is not None
        if self.has_had(term):
            return name.is_short_for(self.name) or (self.name.is_short_for(name) and not is_new)
        # A whole name is one person in any two roles, though not a father and his son.
        are_kin = roles.is_kin(term) and any(map(roles.is_kin, self.terms))
        clash = are_kin or any(map(roles.is_pet, (term, *self.terms)))
        return len(name.words) > 1 and name.words == self.name.words and not clash


class People:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts

    def holder(self, person: str) -> Person | None:
        """Someone who has or once had a role."""
        namings = tuple(self._once_true(lookups.naming(person)))
        if not namings:
            return None
        known = [(name, naming) for naming in namings for name in _names_of(naming, person)]
        name = max(known, key=lambda pair: (len(pair[0].words), pair[1].confirmed_at))[0]
        also = next((each.also for each, _ in known if each.also), ())
        return Person(person, replace(name, also=also), _shown_role(namings), namings)

    def get(self, person: str) -> Person | None:
        fact = self.facts.first(lookups.about(person))
        return self.subject(fact) if fact else self.holder(person)

    def subject(self, fact: Fact) -> Person:
        """Whom a fact is about."""
        return self.holder(fact.person or "") or subject_of(fact)

    def of(self, facts: Iterable[Fact]) -> list[Person]:
        """Those whom these facts are about, or give a role."""
        ids = dict.fromkeys(id for fact in facts for id in ([fact.person] if fact.person else fact.holders))
        return list(filter(None, map(self.get, ids)))

    def named(self, name: Name, role: Role | None = None) -> list[Person]:
        """Those whom a name can mean. A name never means someone who is known by a shorter one."""
        facts = self.facts.find(lookups.name(name.words[0]))
        holders = [
            p for p in self._holders_in(facts) if p.is_called(name) and (not role or p.has_had(role.term))
        ]
        if role and len(holders) > 1:
            holding = {person.id for person in self.holders(role)}
            holders = [person for person in holders if person.id in holding] or holders
        others = [
            person
            for person in map(subject_of, {fact.person: fact for fact in facts if fact.person}.values())
            if person.name and name.is_short_for(person.name) and not person.id.startswith(NAMESAKE)
            if (not role or person.role in (None, role.wording)) and not self.holder(person.id)
        ]
        return holders or _with_just(name, others)

    def with_name_part(self, word: str) -> list[Person]:
        """The holders of roles who have this first name, surname or nickname."""
        name = names.parse(word)
        return self._holders_in(self.facts.find(lookups.name(name.words[0]))) if name else []

    def holders(self, role: Role, at: datetime | None = None) -> list[Person]:
        """Who holds a role, or held it at a time. Before its first holder was named, that is who is meant."""
        at = at or self.facts.now
        namings = self._once_true(lookups.role(role.term))
        if not namings and role.term in ("wife", "husband"):
            namings = [each for each in self.facts.find(lookups.role("spouse")) if each.role == "spouse"]
        holding = self.facts.true_at(namings, at)
        if role.past:
            present = {person for naming in holding for person in naming.holders}
            return [person for person in self._holders_in(namings) if person.id not in present]
        later = [
            each for each in namings if each.valid_from > at and each.state in ONCE_TRUE and not each.undated
        ]
        if not holding and later:
            start = min(naming.valid_from for naming in later)
            holding = [each for each in later if each.valid_from == start and not is_newly_given(each)]
        return self._holders_in(holding)

    def holders_for(self, naming: Fact) -> dict[str, str]:
        """The names that a naming gives its role to, by person. One who is not known yet gets a new id."""
        given = names_given(naming)
        known = list(naming.holders.values())
        # A name stays one when its word is listed as a role, as that of a dog called Opa.
        is_still_named = naming.role and not given and all(name in str(naming.value) for name in known)
        if is_still_named or known == [name.text for name in given]:
            return naming.holders
        return {self._id_for(name, naming): name.text for name in given}

    def _id_for(self, name: Name, naming: Fact) -> str:
        term = naming.role or ""
        namesakes = self._holders_in(
            fact for each in lookups.for_name(name) for fact in self.facts.find(each)
        )
        same = _with_just(
            name, [each for each in namesakes if each.is_the_one(name, term, is_newly_given(naming))]
        )
        if len(same) == 1:
            return same[0].id
        person, number = name.slug, 1
        while self.holder(person):
            person = f"{term}_{name.slug}" + (f"_{number}" if number > 1 else "")
            number += 1
        return person

    def _once_true(self, prefix: str) -> list[Fact]:
        return [fact for fact in self.facts.find(prefix) if fact.state in ONCE_TRUE]

    def _holders_in(self, namings: Iterable[Fact]) -> list[Person]:
        ids = dict.fromkeys(person for naming in namings for person in naming.holders)
        return list(filter(None, map(self.holder, ids)))


def subject_of(fact: Fact) -> Person:
    """Whom a fact is about, as far as that fact tells."""
    assert fact.person is not None
    return Person(fact.person, names.parse(fact.person_name or ""), fact.person_role)


def names_given(naming: Fact) -> tuple[Name, ...]:
    value = naming.value
    if not naming.role or not isinstance(value, str):
        return ()
    surely = not {"name", "names", "called"}.isdisjoint(split(naming.written_key))
    return names.names_in(value, several=naming.rule == Rule.COEXIST, surely=surely)


def is_newly_given(naming: Fact) -> bool:
    """A "new boss" is not the one that was spoken of before."""
    return "new" in split(naming.written_key)


def naming_lookups(naming: Fact) -> Iterator[str]:
    yield lookups.PEOPLE
    yield from map(lookups.role, roles.with_wider(naming.role or ""))
    for person in naming.holders:
        yield lookups.naming(person)
        yield from (each for name in _names_of(naming, person) for each in lookups.for_name(name))


def _names_of(naming: Fact, person: str) -> list[Name]:
    text = naming.holders[person]
    return [name for name in names_given(naming) if name.text == text] or list(
        filter(None, [names.parse(text)])
    )


def _with_just(name: Name, found: list[Person]) -> list[Person]:
    """Those who have this very name, or else all."""
    return [person for person in found if person.name and person.name.words == name.words] or found


def _shown_role(namings: Sequence[Fact]) -> str | None:
    """A role that the clock will end is left out, since the words are stored."""
    live = [naming for naming in namings if naming.state == State.LIVE]
    lasting = [naming for naming in live if naming.until is None]
    if live and not lasting:
        return None
    first = min(lasting or namings, key=lambda r: (not roles.is_family(r.role or ""), r.created_at, r.id))
    return Role(first.role or "", past=not live).wording
