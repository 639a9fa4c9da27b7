"""What a changed concept table does to stored facts. Pure functions."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from memhouse.results import LosingValue, Move, State
from memory.verticals.facts.record import FactRecord
from memory.verticals.facts.upgrading import by_project, refile, refiled
from memory.verticals.facts.wording import Resolve

# A list that loses to one value would otherwise be named once for each of its values.
_MOST_KEPT_NAMED = 5


def is_affected(records: Sequence[FactRecord], resolve: Resolve, now: datetime) -> bool:
    after = refiled(records, resolve, now)
    return {record.id: record for record in after} != {record.id: record for record in records}


def moves(user: str, records: Sequence[FactRecord], resolve: Resolve, now: datetime) -> list[Move]:
    """Each record is counted once. A value that loses where it is counts with the key that displaces it."""
    return [move for own in by_project(records).values() for move in _moves(user, own, resolve, now)]


def _moves(user: str, records: Sequence[FactRecord], resolve: Resolve, now: datetime) -> list[Move]:
    shelf, labels = refile(records, resolve, now)
    after = {record.id: record for record in shelf.everything()}
    kept = defaultdict(list)
    for record in after.values():
        if record.is_live:
            kept[record.label].append(record.value)
    moving: dict[tuple[str, str], list[FactRecord]] = defaultdict(list)
    for record in records:
        if labels[record.id] != record.label:
            moving[record.label, labels[record.id]].append(record)
    arrives_from = {new_key: old_key for (old_key, new_key), moved in sorted(moving.items()) if _live(moved)}
    losing = defaultdict(list)
    for record in _live(records):
        if (closed := after.get(record.id)) and not closed.is_live and not closed.has_expired:
            key = closed.label
            old_key = record.label if record.label != key else arrives_from.get(key, key)
            loser = LosingValue(value=record.value, state=closed.state, kept=kept[key][:_MOST_KEPT_NAMED])
            losing[old_key, key].append(loser)
    return [
        Move(
            user=user,
            old_key=pair[0],
            new_key=pair[1],
            count=len(_live(moving[pair])),
            past=len(moving[pair]) - len(_live(moving[pair])),
            merged=sum(record.id not in after for record in _live(moving[pair])),
            superseded=sum(loser.state != State.REJECTED for loser in losing[pair]),
            rejected=sum(loser.state == State.REJECTED for loser in losing[pair]),
            losing=losing[pair],
        )
        for pair in sorted({*moving, *losing})
    ]


def _live(records: Sequence[FactRecord]) -> list[FactRecord]:
    return [record for record in records if record.is_live]
