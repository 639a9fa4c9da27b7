"""Where stored facts belong under a changed concept table. Pure functions."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime

from concepts.matcher import Match
from memhouse.results import Move, Rule, State
from memory.base.conflict import settle
from memory.verticals.facts.record import FactRecord, ValuesAs, filing


def refiled(
    records: Sequence[FactRecord], resolve: Callable[[str], Match], now: datetime
) -> list[FactRecord]:
    """All of a user's facts afterwards. Only a duplicate of a value that is kept goes missing."""
    matches = {key: resolve(key) for key in {record.written_key for record in records}}
    groups: dict[str, list[FactRecord]] = defaultdict(list)
    for record in records:
        groups[matches[record.written_key].key].append(record)
    return [
        record for group in groups.values() for record in _merged(group, matches[group[0].written_key], now)
    ]


def _merged(group: list[FactRecord], match: Match, now: datetime) -> list[FactRecord]:
    # What was already under the key comes first, so a moved value is the one that meets the rule.
    group = sorted(
        group, key=lambda record: (record.label != match.key, record.confirmed_at, record.created_at)
    )
    chosen = next((record.chosen_rule for record in group if record.is_live), None)
    fields = filing(match, chosen)
    rule: Rule = fields["rule"]
    unsettled = any(record.label != match.key or record.rule != rule for record in group)
    group = [record.but(**fields) for record in group]
    if not unsettled:
        return group
    settled = [record for record in group if not record.is_live]
    for record in group:
        if record.is_live:
            # Stored anew, so that a value that this move closes gets its full time in history.
            verdict = settle(record.but(stored_at=now), settled, rule, ValuesAs(match.value_type))
            settled = verdict.applied_to(settled)
    return settled


def moves(
    user: str, before: Sequence[FactRecord], after: Sequence[FactRecord], resolve: Callable[[str], Match]
) -> list[Move]:
    """What `refiled` did, counted by key and with no values."""
    was = {record.id: record for record in before}
    closed = [record for record in after if was[record.id].is_live and not record.is_live]
    moved: dict[tuple[str, str], int] = defaultdict(int)
    for record in before:
        if (new_key := resolve(record.written_key).key) != record.label:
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
