"""Filing all of a user's facts anew, for a changed concept table or a new format. Pure functions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from concepts.language.roles import role_named
from concepts.spelling import POSSESSIVE, split
from memhouse.contract.common import Rule, State
from memory.core.record import slot
from memory.people import lookups
from memory.people.fact_keys import Resolve, parse_key
from memory.verticals.facts import dosing
from memory.verticals.facts.moving import move, place_of, refiled_at
from memory.verticals.facts.placement import Filer, Placement
from memory.verticals.facts.record import FactRecord
from memory.verticals.facts.store import FactStore


def by_project(records: Iterable[FactRecord]) -> dict[str | None, list[FactRecord]]:
    """Each group is filed by itself. None stands for the general facts."""
    groups = defaultdict(list)
    for record in records:
        groups[record.project].append(record)
    return groups


def refiled(records: Sequence[FactRecord], resolve: Resolve, now: datetime) -> list[FactRecord]:
    """All of a user's facts afterwards."""
    return [
        each for own in by_project(records).values() for each in refile(own, resolve, now)[0].everything()
    ]


def refile(
    records: Sequence[FactRecord], resolve: Resolve, now: datetime
) -> tuple[FactStore, dict[str, str]]:
    """One project's facts afterwards, and their keys by id. Only a duplicate of a kept value goes missing."""
    store = FactStore.of(records, now)
    filer = Filer(store, resolve)

    def turn(record: FactRecord) -> tuple[bool, bool, datetime]:
        # Roles first, then the keys that surely hold a name, so that the others can be read by both.
        is_naming = filer.parse(record.written_key).gives is not None
        return not is_naming, POSSESSIVE not in split(record.written_key), record.created_at

    labels = move(filer, ((record, place_of(filer, record)) for record in sorted(records, key=turn)))
    labels |= move(filer, _taken_for_names(filer))
    from_format_1 = [record for record in records if record.links is None]
    wrongly_closed = [*_of_another_person(store, from_format_1), *_parted(store, records)]
    live = (record.but(state=State.LIVE, valid_to=None, superseded_by=None) for record in wrongly_closed)
    move(filer, ((record, filer.place_as_filed(record)) for record in live), revived=True)
    for record in sorted(filter(dosing.is_dose, store.everything()), key=lambda each: each.confirmed_at):
        end_old_doses(store, record)
    for record in from_format_1:
        if kept := store.get(record.id) or store.first(slot(labels[record.id])):
            store.put(_with_former_key(filer, kept, record.label))
    return store, labels


def end_old_doses(store: FactStore, record: FactRecord) -> None:
    if not record.dose_settled and dosing.is_dose(record):
        store.put(*dosing.overtaken(record, store.find(slot(record.label, live=True))))


def restored(filer: Filer, record: FactRecord) -> tuple[FactRecord, Placement]:
    """A record that comes back, as it is filed here. It keeps its person, whose role may not be back yet."""
    place = place_of(filer, record, stays=record.links is not None)
    filed = refiled_at(filer, record, place)
    if record.links is not None:
        return filed, place
    if filed.person and not filed.person_name:
        # It moves on when its role's holder is restored.
        filed = filer.filed(filed.but(former_key=record.label), place)
    return _with_former_key(filer, filed, record.label), place


def _with_former_key(filer: Filer, record: FactRecord, key: str) -> FactRecord:
    """Let a key that format 1 gave out find its fact, if its words no longer lead there."""
    if key == record.label or record.former_key:
        return record
    if record.label in {place.match.key for place in filer.places(filer.parse(key))}:
        return record
    return filer.filed(record.but(former_key=key), filer.place_as_filed(record))


def _taken_for_names(filer: Filer) -> Iterator[tuple[FactRecord, Placement]]:
    """The facts of an "Oma", which was a name before it was listed as a role, and where they belong.

    They stay hers if the role may be another's too, or if one of its values would be replaced.
    """
    by_role = defaultdict(list)
    for person in filer.people.of(filer.store.find(lookups.PEOPLE)):
        if person.name and not (person.namings or person.role) and (role := role_named(person.name.text)):
            by_role[role].append(person)
    for person, *others in by_role.values():
        moves = [
            (record, place)
            for record in filer.store.find(lookups.about(person.id))
            for place in filer.places(parse_key(record.written_key, filer.resolve), record.valid_from)
        ]
        is_taken = any(r.rule != Rule.COEXIST for _, place in moves for r in filer.values(place).at(None))
        if not (others or is_taken) and len(moves) == len({record.id for record, _ in moves}):
            yield from moves


def _of_another_person(store: FactStore, records: Sequence[FactRecord]) -> Iterator[FactRecord]:
    """Format 1 let one person's value replace another's, where a role or a word gave them one key."""
    for old in records:
        record, successor = store.get(old.id), store.get(old.superseded_by or "")
        if not (record and successor and record.state == State.SUPERSEDED) or record.label == successor.label:
            continue
        is_unclear = any(each.person and not each.person_name for each in (record, successor))
        if (record.person_name or successor.person_name) and not is_unclear:
            yield record


def _parted(store: FactStore, records: Sequence[FactRecord]) -> Iterator[FactRecord]:
    """The values that lost to one which is now under another key, as when an alias is taken back."""
    before = {record.id: record for record in records if record.links is not None}
    live = defaultdict(list)
    for old in before.values():
        if old.is_live:
            live[old.label].append(old.id)
    for old in before.values():
        record = store.get(old.id)
        if record is None or record.state != old.state or old.state not in (State.SUPERSEDED, State.REJECTED):
            continue
        winners = live[old.label] if old.state == State.REJECTED else [old.superseded_by]
        rivals = [store.get(id) for id in winners if id in before and before[id].label == old.label]
        if rivals and all(rival and rival.label != record.label for rival in rivals):
            yield record
