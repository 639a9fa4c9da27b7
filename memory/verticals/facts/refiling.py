"""Where stored facts belong under a changed concept table. Pure functions."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime

from concepts.matcher import Match
from memhouse.results import Move, State
from memory.verticals.facts.record import FactRecord
from memory.verticals.facts.upgrading import refile


def refiled(
    records: Sequence[FactRecord], resolve: Callable[[str], Match], now: datetime
) -> list[FactRecord]:
    """All of a user's facts afterwards. Only a duplicate of a value that is kept goes missing."""
    return refile(records, resolve, now)[0].everything()


def moves(
    user: str, before: Sequence[FactRecord], after: Sequence[FactRecord], resolve: Callable[[str], Match]
) -> list[Move]:
    """What `refiled` did, counted by key and with no values."""
    was = {record.id: record for record in before}
    closed = [record for record in after if was[record.id].is_live and not record.is_live]
    moved: dict[tuple[str, str], int] = defaultdict(int)
    labels = {record.id: record.label for record in after}
    for record in before:
        if (new_key := labels.get(record.id) or resolve(record.written_key).key) != record.label:
            moved[record.label, new_key] += 1
    # A change of rule can close values without moving them.
    for key in {record.label for record in closed} - {new_key for _, new_key in moved}:
        moved[key, key] = 0
    return [
        Move(
            user=user,
            old_key=old_key,
            new_key=new_key,
            count=count,
            superseded=sum(r.label == new_key and r.state == State.SUPERSEDED for r in closed),
            rejected=sum(r.label == new_key and r.state == State.REJECTED for r in closed),
        )
        for (old_key, new_key), count in sorted(moved.items())
    ]
