"""Filing all of a user's facts anew, for a changed concept table or a new format. Pure functions."""

from collections.abc import Sequence
from datetime import datetime

from concepts.matcher import Match
from concepts.spelling import POSSESSIVE, split
from memhouse.results import State
from memory.storage.record import slot
from memory.verticals.facts.moving import Arrivals, place_of, refiled_at
from memory.verticals.facts.people import People
from memory.verticals.facts.record import FactRecord
from memory.verticals.facts.shelf import Shelf
from memory.verticals.facts.wording import Resolve


def refile(records: Sequence[FactRecord], resolve: Resolve, now: datetime) -> tuple[Shelf, dict[str, str]]:
    """The facts afterwards, and each one's key by id. Only a duplicate of a kept value goes missing."""
    shelf = Shelf.of(records)
    people, labels = People(shelf, resolve, now), {}
    arrivals = Arrivals(people)

    def turn(record: FactRecord) -> tuple[bool, bool, datetime]:
        # Roles first, then the keys that surely hold a name, so that the others can be read by both.
        is_naming = people.read(record.written_key).gives is not None
        return not is_naming, POSSESSIVE not in split(record.written_key), record.created_at

    for record in sorted(records, key=turn):
        labels[record.id] = arrivals.move(record, place_of(people, record)).label
    arrivals.settle()
    from_format_1 = [record for record in records if record.links is None]
    _revive(people, from_format_1)
    for record in from_format_1:
        if kept := shelf.get(record.id) or shelf.first(slot(labels[record.id])):
            shelf.put(_with_former_key(people, kept, record.label))
    return shelf, labels


def restored(people: People, record: FactRecord) -> tuple[FactRecord, Match]:
    """A record that comes back, as it is filed here. It keeps its person, whose role may not be back yet."""
    place = place_of(people, record, stays=record.links is not None)
    filed = refiled_at(people, record, place)
    if record.links is not None:
        return filed, place.match
    if filed.person and not filed.person_name:
        # It moves on when its role's holder is restored.
        filed = people.filed(filed.but(former_key=record.label), place, filed.chosen_rule)
    return _with_former_key(people, filed, record.label), place.match


def _with_former_key(people: People, record: FactRecord, key: str) -> FactRecord:
    """Let a key that format 1 gave out find its fact, if its words no longer lead there."""
    if key == record.label or record.former_key:
        return record
    if record.label in {place.match.key for place in people.places(key, people.now)}:
        return record
    return people.filed(record.but(former_key=key), people.place_as_filed(record), record.chosen_rule)


def _revive(people: People, records: Sequence[FactRecord]) -> None:
    """Format 1 let one person's value replace another's, where a role or a word gave them one key."""
    shelf, arrivals = people.shelf, Arrivals(people)
    for old in records:
        record, successor = shelf.get(old.id), shelf.get(old.superseded_by or "")
        if not (record and successor and record.state == State.SUPERSEDED) or record.label == successor.label:
            continue
        is_unclear = any(each.person and not each.person_name for each in (record, successor))
        if (record.person_name or successor.person_name) and not is_unclear:
            live = record.but(state=State.LIVE, valid_to=None, superseded_by=None)
            arrivals.move(live, people.place_as_filed(record), is_unsettled=True)
    arrivals.settle()
