"""Who is who in one user's facts, and so where a fact with a given key belongs.

There is no record of a person. They are known from the facts that give them a role, such as `wife: Noor`,
and from the facts about them. All of those carry the same `person`, which their keys begin with.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from concepts.english import english
from concepts.matcher import Match
from concepts.spelling import split
from memhouse.results import Rule
from memory.base.conflict import ONCE_TRUE
from memory.people import names, roles
from memory.people.names import Name
from memory.people.roles import Role
from memory.verticals.facts import links, timeline
from memory.verticals.facts.record import FactRecord, filing
from memory.verticals.facts.shelf import Shelf
from memory.verticals.facts.wording import Reading, Resolve, read_key, unusual_words


@dataclass(frozen=True)
class Someone:
    """`role` is the one that is shown with their name. `namings` are the facts that give them roles."""

    id: str
    name: Name | None
    role: str | None
    namings: tuple[FactRecord, ...] = ()

    def has_had(self, term: str) -> bool:
        return any(roles.go_together(term, naming.role or "") for naming in self.namings)

    def label(self, attribute: str) -> str:
        # Max's weight is not the max weight.
        is_word = self.name is not None and english().knows(self.id)
        return f"{self.id}'s_{attribute}" if is_word else f"{self.id}_{attribute}"


@dataclass(frozen=True)
class Place:
    """Where a fact is filed. `match.key` is its label."""

    match: Match
    someone: Someone | None = None
    attribute: str | None = None
    gives: str | None = None
    # It is the user's own fact until its role has one holder.
    awaits_holder: bool = False


def place_with(someone: Someone, attribute: Match) -> Place:
    return Place(replace(attribute, key=someone.label(attribute.key)), someone, attribute.key)


def unnamed(role: Role) -> Someone:
    return Someone(role.key, None, role.wording)


def subject_of(record: FactRecord) -> Someone:
    """The person of a fact, as far as that fact tells."""
    assert record.person is not None
    return Someone(record.person, names.parse(record.person_name or ""), record.person_role)


class People:
    def __init__(self, shelf: Shelf, resolve: Resolve, now: datetime) -> None:
        self.shelf = shelf
        self.resolve = resolve
        self.now = now

    def read(self, key: str) -> Reading:
        return read_key(key, self.resolve, lambda name: bool(self.named(name)))

    def places(self, key: str, at: datetime) -> list[Place]:
        """One place, unless the key can mean several people."""
        return self.places_of(self.read(key), at)

    def places_of(self, reading: Reading, at: datetime) -> list[Place]:
        name, role = reading.name, reading.role
        if name:
            found = self.named(name, role) or [self._newcomer(name, role)]
        elif role:
            found = [] if role.plural else self.holders(role, at)
            if len(found) != 1 and reading.otherwise:
                return [self.unbound(reading)]
            found = found or [unnamed(role)]
        else:
            return [Place(reading.match, gives=reading.gives)]
        return [place_with(someone, reading.match) for someone in found]

    def place_as_filed(self, record: FactRecord) -> Place:
        """The place that a record is in, whatever its key would mean now."""
        match = replace(
            self.read(record.written_key).match, key=record.label, matched=record.matched, past=False
        )
        if record.person is None:
            return Place(match, gives=record.role, awaits_holder=links.UNNAMED in (record.links or ()))
        return Place(match, self.holder(record.person) or subject_of(record), record.attribute)

    def unbound(self, reading: Reading) -> Place:
        """The place of a fact that goes to none of the people whom its key can mean."""
        if reading.otherwise and reading.otherwise.matched:
            return Place(reading.otherwise, awaits_holder=True)
        if reading.name:
            return place_with(Someone(f"some_{reading.name.slug}", reading.name, None), reading.match)
        assert reading.role is not None
        return place_with(unnamed(reading.role), reading.match)

    # Finding people.

    def is_known(self, someone: Someone) -> bool:
        return bool(someone.namings or self.shelf.first(links.about(someone.id)))

    def holder(self, person: str) -> Someone | None:
        """Someone who has or once had a role."""
        namings = tuple(r for r in self.shelf.find(links.naming(person)) if r.state in ONCE_TRUE)
        if not namings:
            return None
        known = [(name, naming) for naming in namings for name in _names_of(naming, person)]
        name = max(known, key=lambda pair: (len(pair[0].words), pair[1].confirmed_at))[0]
        also = next((each.also for each, _ in known if each.also), ())
        return Someone(person, replace(name, also=also), _shown_role(namings), namings)

    def named(self, name: Name, role: Role | None = None) -> list[Someone]:
        """Those whom a name can mean. A name never means someone who is known by a shorter one."""
        records = self.shelf.find(links.name(name.words[0]))
        holders = [
            someone
            for someone in self._holders_in(records)
            if _is_called(someone, name) and (not role or someone.has_had(role.term))
        ]
        if role and len(holders) > 1:
            holding = {someone.id for someone in self.holders(role, self.now)}
            holders = [someone for someone in holders if someone.id in holding] or holders
        others = [
            someone
            for someone in map(subject_of, {r.person: r for r in records if r.person}.values())
            if someone.name
            and name.is_short_for(someone.name)
            and not someone.id.startswith("some_")
            and (not role or someone.role in (None, role.wording))
            and not self.holder(someone.id)
        ]
        exact = [someone for someone in others if someone.name and someone.name.words == name.words]
        return holders or exact or others

    def holders(self, role: Role, at: datetime) -> list[Someone]:
        """Who held a role at a time. Before its first holder was named, that is who is meant."""
        namings = [r for r in self.shelf.find(links.role(role.term)) if r.state in ONCE_TRUE]
        if not namings and role.term in ("wife", "husband"):
            namings = [r for r in self.shelf.find(links.role("spouse")) if r.role == "spouse"]
        holding = self._holding(namings, at)
        if role.past:
            present = {person for naming in holding for person in naming.holders}
            return [someone for someone in self._holders_in(namings) if someone.id not in present]
        later = [r for r in namings if r.valid_from > at and r.state in ONCE_TRUE and not r.undated]
        if not holding and later:
            start = min(naming.valid_from for naming in later)
            holding = [r for r in later if r.valid_from == start and not is_newly_given(r)]
        return self._holders_in(holding)

    def _holding(self, namings: Sequence[FactRecord], at: datetime) -> list[FactRecord]:
        if at >= self.now:
            return [naming for naming in namings if naming.holds_at(at)]
        by_key = defaultdict(list)
        for naming in namings:
            by_key[naming.label].append(naming)
        return [naming for group in by_key.values() for naming in timeline.true_at(group, at)]

    def _holders_in(self, namings: Iterable[FactRecord]) -> list[Someone]:
        people = dict.fromkeys(person for naming in namings for person in naming.holders)
        return [someone for person in people if (someone := self.holder(person))]

    def _newcomer(self, name: Name, role: Role | None) -> Someone:
        if role is None:
            return Someone(name.slug, name, None)
        return Someone(f"{role.key}_{name.slug}", name, role.wording)

    # Filing a record.

    def filed(self, record: FactRecord, place: Place, chosen_rule: Rule | None) -> FactRecord:
        """The record with all that its place decides."""
        someone = place.someone
        fields = filing(place.match, chosen_rule)
        if record.kept and fields["rule"] == Rule.SUPERSEDE:
            fields["rule"] = Rule.COEXIST
        record = record.but(
            **fields,
            chosen_rule=chosen_rule,
            person=someone and someone.id,
            person_name=someone.name.text if someone and someone.name else None,
            person_role=someone and someone.role,
            attribute=place.attribute,
            role=place.gives,
        )
        record = record.but(holders=self._holders_for(record))
        return record.but(links=sorted(set(self._links(record, place))))

    def _links(self, record: FactRecord, place: Place) -> Iterable[str]:
        if record.rule == Rule.COEXIST:
            yield from links.values(record.label, record.value, place.match.value_type)
        if record.former_key:
            yield links.former(record.former_key)
        if record.role:
            yield links.PEOPLE
            yield from map(links.role, roles.with_wider(record.role))
            for person in record.holders:
                yield links.naming(person)
                yield from (link for name in _names_of(record, person) for link in name_links(name))
        elif someone := place.someone:
            yield from (links.PEOPLE, links.about(someone.id))
            if someone.name is None:
                yield links.UNNAMED
            elif not someone.namings:
                yield from name_links(someone.name)
        elif place.awaits_holder:
            yield links.UNNAMED
        elif place.match.how != "alias":
            yield from map(links.word, unusual_words(record.written_key))

    def _holders_for(self, naming: FactRecord) -> dict[str, str]:
        given = names_given(naming)
        if list(naming.holders.values()) == [name.text for name in given]:
            return naming.holders
        return {self._person_for(name, naming): name.text for name in given}

    def _person_for(self, name: Name, naming: FactRecord) -> str:
        term = naming.role or ""
        namesakes = self._holders_in(self.shelf.find_all(name_links(name)))
        same = [someone for someone in namesakes if _is_the_same(someone, name, term, is_newly_given(naming))]
        same = [someone for someone in same if someone.name and someone.name.words == name.words] or same
        if len(same) == 1:
            return same[0].id
        person, number = name.slug, 1
        while self.holder(person):
            person = f"{term}_{name.slug}" + (f"_{number}" if number > 1 else "")
            number += 1
        return person


def name_links(name: Name) -> list[str]:
    return [links.name(word) for word in dict.fromkeys([name.words[0], name.words[-1], *name.also[:1]])]


def names_given(naming: FactRecord) -> tuple[Name, ...]:
    value = naming.value
    if not naming.role or not isinstance(value, str):
        return ()
    surely = not {"name", "names", "called"}.isdisjoint(split(naming.written_key))
    return names.names_in(value, several=naming.rule == Rule.COEXIST, surely=surely)


def is_newly_given(naming: FactRecord) -> bool:
    """A "new boss" is not the one that was spoken of before."""
    return "new" in split(naming.written_key)


def _names_of(naming: FactRecord, person: str) -> list[Name]:
    text = naming.holders[person]
    found = [name for name in names_given(naming) if name.text == text]
    return found or [name for name in [names.parse(text)] if name]


def _shown_role(namings: Sequence[FactRecord]) -> str | None:
    """A role that the clock will end is left out, since the words are stored."""
    live = [naming for naming in namings if naming.is_live]
    lasting = [naming for naming in live if naming.until is None]
    if live and not lasting:
        return None
    first = min(lasting or namings, key=lambda r: (not roles.is_family(r.role or ""), r.created_at, r.id))
    return Role(first.role or "", past=not live).wording


def _is_called(someone: Someone, name: Name) -> bool:
    assert someone.name is not None
    # Mr Haddad is not the wife, Noor Haddad, but Dr Okafor is the dentist, Amara Okafor.
    is_formal = not any(roles.is_family(naming.role or "") for naming in someone.namings)
    return name.is_short_for(someone.name) or (is_formal and name.is_surname_of(someone.name))


def _is_the_same(someone: Someone, name: Name, term: str, is_new: bool) -> bool:
    known = someone.name
    assert known is not None
    if someone.has_had(term):
        return name.is_short_for(known) or (known.is_short_for(name) and not is_new)
    # A whole name is one person in any two roles, though not a father and his son.
    others = [naming.role or "" for naming in someone.namings]
    clash = any(roles.is_pet(t) for t in (term, *others)) or (_is_kin(term) and any(map(_is_kin, others)))
    return len(name.words) > 1 and name.words == known.words and not clash


def _is_kin(term: str) -> bool:
    casual = ("friend", "colleague", "neighbor", "roommate", "classmate")
    return roles.is_family(term) and roles.with_wider(term)[-1] not in casual
