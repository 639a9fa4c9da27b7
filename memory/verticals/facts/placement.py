"""Where a fact with a given key is filed among one user's facts: under whom, and under which rule."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from concepts.english import english
from concepts.language import roles
from concepts.matcher import Match
from concepts.personal import is_vague, personal_concepts
from memhouse.contract.common import Rule
from memhouse.contract.fields import Scalar
from memory.core.record import slot
from memory.people import lookups
from memory.people.fact_keys import ParsedKey, Resolve, parse_key, unusual_words
from memory.people.resolver import NAMESAKE, People, Person, naming_lookups
from memory.verticals.facts.key_values import KeyValues
from memory.verticals.facts.record import FactRecord, former_lookup, value_lookups
from memory.verticals.facts.store import FactStore


@dataclass(frozen=True)
class Placement:
    """`match.key` is the fact's label. `gives` is the role that its value is given."""

    match: Match
    person: Person | None = None
    attribute: str | None = None
    gives: str | None = None
    # It is the user's own fact until its role has one holder.
    awaits_holder: bool = False

    @classmethod
    def about(cls, person: Person, attribute: Match) -> "Placement":
        # Max's weight is not the max weight.
        owner = f"{person.id}'s" if person.name and english().knows(person.id) else person.id
        return cls(replace(attribute, key=f"{owner}_{attribute.key}"), person, attribute.key)

    @classmethod
    def unbound(cls, key: ParsedKey) -> "Placement":
        """For a fact that goes to none of the people whom its key can mean."""
        if key.otherwise and key.otherwise.matched:
            return cls(key.otherwise, awaits_holder=True)
        if key.name:
            return cls.about(Person(NAMESAKE + key.name.slug, key.name), key.match)
        assert key.role is not None
        return cls.about(Person.unnamed(key.role), key.match)


class Filer:
    def __init__(self, store: FactStore, resolve: Resolve) -> None:
        self.store, self.now = store, store.now
        self.resolve = resolve
        self.people = People(store)

    def parse(self, key: str) -> ParsedKey:
        return parse_key(key, self.resolve, self.people)

    def values(self, place: Placement) -> KeyValues:
        return KeyValues(self.store, place.match)

    def places(self, key: ParsedKey, at: datetime | None = None) -> list[Placement]:
        """Where a new fact belongs. One place, unless the key can mean several people."""
        name, role = key.name, key.role
        if name:
            newcomer = (
                Person(f"{role.key}_{name.slug}", name, role.wording) if role else Person(name.slug, name)
            )
            found = self.people.named(name, role) or [newcomer]
        elif role:
            found = [] if role.plural else self.people.holders(role, at)
            if len(found) != 1 and key.otherwise:
                return [Placement.unbound(key)]
            found = found or [Person.unnamed(role)]
        else:
            return [Placement(key.match, gives=key.gives)]
        return [Placement.about(person, key.match) for person in found]

    def places_in_use(self, text: str, at: datetime | None, *, widely: bool = True) -> list[Placement]:
        """Every place that holds facts which a key can mean. If none does, the places that it leads to.

        `widely`, "the kids' school" takes in each child's own.
        """
        # Someone with no name, whom only these very words can mean.
        unnamed = self.store.find(lookups.UNNAMED) if text.startswith(("former ", "other ")) else []
        if worded := {record.label: record for record in unnamed if record.wording == text}:
            return list(map(self.place_as_filed, worded.values()))
        key = self.parse(text)
        places = self.places(key, at)
        if widely and key.role and not key.name and (key.role.plural or key.otherwise):
            places += [Placement.about(person, key.match) for person in self.people.holders(key.role, at)]
        if len(places) > 1:
            places.append(Placement.unbound(key))
        places = list({place.match.key: place for place in places}.values())
        if any(self.store.first(slot(place.match.key)) for place in places):
            return places
        # A key that the house gave out leads to its facts, though it may not read that way.
        given = [*filter(None, [self.store.first(slot(text))]), *self.store.find(former_lookup(text))]
        return list({record.label: self.place_as_filed(record) for record in given}.values()) or places

    def values_of(self, key: str, as_of: datetime | None) -> list[FactRecord]:
        return _in_order(r for place in self.places_in_use(key, as_of) for r in self.values(place).at(as_of))

    def history_of(self, key: str, value: Scalar | None) -> list[FactRecord]:
        return _in_order(
            r for place in self.places_in_use(key, None) for r in self.values(place).history(value)
        )

    def place_as_filed(self, record: FactRecord) -> Placement:
        """The place that a record is in, whatever its key would mean now."""
        match = replace(
            self.parse(record.written_key).match, key=record.label, matched=record.matched, past=False
        )
        if record.person:
            return Placement(match, self.people.subject(record), record.attribute)
        return Placement(match, gives=record.role, awaits_holder=lookups.UNNAMED in (record.links or ()))

    def chosen_rule(self, place: Placement, asked: Rule | None) -> Rule | None:
        """The rule that a key's first writer chose. It counts only where the key is no concept."""
        if place.match.matched:
            return None
        first = self.store.first(slot(place.match.key, live=True))
        return first.chosen_rule if first else asked

    def is_listed(self, place: Placement, asked: Rule | None) -> bool:
        """Whether its key is written as a list, and nobody has chosen another rule."""
        return place.match.listed and asked is None and self.chosen_rule(place, None) is None

    def rule_at(self, place: Placement, asked: Rule | None) -> Rule:
        """The rule that a new value would meet."""
        rule = self.chosen_rule(place, asked) or place.match.rule
        is_list = self.is_listed(place, asked) or self.values(place).is_list()
        return Rule.COEXIST if rule == Rule.SUPERSEDE and is_list else rule

    def is_personal(self, text: str) -> bool:
        """Whether a key is about the user's own life, and so is general wherever it is stated."""
        if is_vague(text):
            return False
        key = self.parse(text)
        is_listed = key.match.key in personal_concepts()
        if key.role:
            # A "parent branch" is nobody's.
            is_close = roles.is_family(key.role.term) and (is_listed or "'" in text or "\u2019" in text)
            return is_close or (is_listed and self.resolve(key.role.term).key in personal_concepts())
        if key.name:
            return is_listed and bool(self.people.named(key.name))
        return is_listed or bool(key.gives and roles.is_family(key.gives))

    def filed(self, record: FactRecord, place: Placement) -> FactRecord:
        """The record with all that its place decides."""
        match, person = place.match, place.person
        rule = match.rule if match.matched else record.chosen_rule or match.rule
        record = record.but(
            label=match.key,
            rule=Rule.COEXIST if record.kept and rule == Rule.SUPERSEDE else rule,
            fades=match.fades and rule != Rule.IMMUTABLE,
            matched=match.matched,
            nearest=None if match.matched else match.nearest,
            nearest_score=0.0 if match.matched else round(match.score, 3),
            person=person and person.id,
            person_name=person.name.text if person and person.name else None,
            person_role=person and person.role,
            attribute=place.attribute,
            role=place.gives,
        )
        record = record.but(holders=self.people.holders_for(record))
        return record.but(links=sorted(set(_lookups(record, place))))


def _in_order(records: Iterable[FactRecord]) -> list[FactRecord]:
    return sorted(records, key=lambda record: (not record.undated, record.valid_from, record.created_at))


def _lookups(record: FactRecord, place: Placement) -> Iterator[str]:
    if record.rule == Rule.COEXIST:
        yield from value_lookups(place.match, record.value)
    if record.former_key:
        yield former_lookup(record.former_key)
    if record.role:
        yield from naming_lookups(record)
    elif person := place.person:
        yield from (lookups.PEOPLE, lookups.about(person.id))
        if person.name is None:
            yield lookups.UNNAMED
        elif not person.namings:
            yield from lookups.for_name(person.name)
    elif place.awaits_holder:
        yield lookups.UNNAMED
    elif place.match.how != "alias":
        yield from map(lookups.word, unusual_words(record.written_key))
