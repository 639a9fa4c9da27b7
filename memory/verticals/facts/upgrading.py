"""Filing all of a user's facts anew, for a changed concept table or a new format. Pure functions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from concepts.matcher import Match
from concepts.spelling import POSSESSIVE, split
from memhouse.results import State
from memory.core.record import slot
from memory.verticals.facts import dosing
from memory.verticals.facts.moving import Arrivals, place_of, refiled_at
from memory.verticals.facts.people import People
from memory.verticals.facts.record import FactRecord
from memory.verticals.facts.shelf import Shelf
from memory.verticals.facts.wording import Resolve


def by_project(records: Iterable[FactRecord]) -> dict[str | None, list[FactRecord]]:
    """Each group is filed by itself. None stands for the general facts."""
    groups: dict[str | None, list[FactRecord]] = {}
    for record in records:
        groups.setdefault(record.project, []).append(record)
    return groups


def refiled(records: Sequence[FactRecord], resolve: Resolve, now: datetime) -> list[FactRecord]:
    """All of a user's facts afterwards."""
    return [
        each for own in by_project(records).values() for each in refile(own, resolve, now)[0].everything()
    ]


def refile(records: Sequence[FactRecord], resolve: Resolve, now: datetime) -> tuple[Shelf, dict[str, str]]:
    """One project's facts afterwards, and their keys by id. Only a duplicate of a kept value goes missing."""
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
    _revive(people, [*_of_another_person(shelf, from_format_1), *_parted(shelf, records)])
    for record in sorted(filter(dosing.is_dose, shelf.everything()), key=lambda each: each.confirmed_at):
        end_old_doses(shelf, record)
    for record in from_format_1:
        if kept := shelf.get(record.id) or shelf.first(slot(labels[record.id])):
            shelf.put(_with_former_key(people, kept, record.label))
    return shelf, labels


def end_old_doses(shelf: Shelf, record: FactRecord) -> None:
    if not record.dose_settled and dosing.is_dose(record):
        shelf.put(*dosing.overtaken(record, shelf.find(slot(record.label, live=True))))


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


def _of_another_person(shelf: Shelf, records: Sequence[FactRecord]) -> Iterator[FactRecord]:
    """Format 1 let one person's value replace another's, where a role or a word gave them one key."""
    for old in records:
        record, successor = shelf.get(old.id), shelf.get(old.superseded_by or "")
        if not (record and successor and record.state == State.SUPERSEDED) or record.label == successor.label:
            continue
        is_unclear = any(each.person and not each.person_name for each in (record, successor))
        if (record.person_name or successor.person_name) and not is_unclear:
            yield record


def _parted(shelf: Shelf, records: Sequence[FactRecord]) -> Iterator[FactRecord]:
    """The values that lost to one which is now under another key, as when an alias is taken back."""
    before = {record.id: record for record in records if record.links is not None}
    live = defaultdict(list)
    for old in before.values():
        if old.is_live:
            live[old.label].append(old.id)
    for old in before.values():
        record = shelf.get(old.id)
        if record is None or record.state != old.state or old.state not in (State.SUPERSEDED, State.REJECTED):
            continue
        winners = live[old.label] if old.state == State.REJECTED else [old.superseded_by]
        rivals = [shelf.get(id) for id in winners if id in before and before[id].label == old.label]
        if rivals and all(rival and rival.label != record.label for rival in rivals):
            yield record


def _revive(people: People, records: Sequence[FactRecord]) -> None:
    arrivals = Arrivals(people)
    for record in records:
        live = record.but(state=State.LIVE, valid_to=None, superseded_by=None)
        arrivals.move(live, people.place_as_filed(record), is_unsettled=True)
    arrivals.settle()
