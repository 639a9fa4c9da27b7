"""The answers to reads of facts and of people."""

from collections.abc import Sequence
from datetime import datetime

from memhouse.results import Scalar
from memory.core.record import slot
from memory.verticals.facts import links, timeline
from memory.verticals.facts.people import People, Place, place_with
from memory.verticals.facts.record import FactRecord, ValuesAs
from memory.verticals.facts.rules import past_values, with_own_past


def filed_under(people: People, key: str, at: datetime, *, widely: bool = True) -> list[Place]:
    """Every place that holds facts which a key can mean. If none does, the places that it leads to.

    `widely`, "the kids' school" takes in each child's own.
    """
    if key.startswith(("former ", "other ")):  # Someone with no name, whom only these very words can mean.
        worded = {r.label: r for r in people.shelf.find(links.UNNAMED) if r.wording == key}
        if worded:
            return [people.place_as_filed(record) for record in worded.values()]
    reading = people.read(key)
    places = people.places_of(reading, at)
    if widely and reading.role and not reading.name and (reading.role.plural or reading.otherwise):
        places += [place_with(someone, reading.match) for someone in people.holders(reading.role, at)]
    if len(places) > 1:
        places.append(people.unbound(reading))
    places = list({place.match.key: place for place in places}.values())
    if any(people.shelf.first(slot(place.match.key)) for place in places):
        return places
    # A key that the house gave out leads to its facts, though it may not read that way.
    given = [*filter(None, [people.shelf.first(slot(key))]), *people.shelf.find(links.former(key))]
    return list({record.label: people.place_as_filed(record) for record in given}.values()) or places


def values_of(people: People, key: str, as_of: datetime | None) -> list[FactRecord]:
    found = []
    for place in filed_under(people, key, as_of or people.now):
        label = place.match.key
        if place.match.past:
            past = past_values(people.shelf.find(slot(label)), people.now)
            found += [r for r in past if as_of is None or (r.valid_to and r.valid_to <= as_of)]
        elif as_of:
            found += timeline.true_at(people.shelf.find(slot(label)), as_of)
        else:
            found += [r for r in people.shelf.find(slot(label, live=True)) if r.holds_at(people.now)]
    return _in_order(found)


def history_of(people: People, key: str, value: Scalar | None) -> list[FactRecord]:
    found, now = [], people.now
    for place in filed_under(people, key, now):
        stored = people.shelf.find(slot(place.match.key))
        if value is not None:
            values = ValuesAs(place.match.value_type)
            stored = with_own_past(stored, values.naming(stored, value), values, now)
        found += [r for r in stored if r.valid_to or (r.is_live and not r.holds_at(now))]
    return _in_order(found)


def _in_order(records: Sequence[FactRecord]) -> list[FactRecord]:
    return sorted(records, key=lambda record: (not record.undated, record.valid_from, record.created_at))
