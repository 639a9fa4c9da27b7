"""What a new value does to the ones already stored. Pure functions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Generic

from concepts.values import Comparison
from memhouse.contract.common import Rule, State, Status
from memory.core.details import is_old_news as is_old_news
from memory.core.repository import RecordT

Compare = Callable[[RecordT, RecordT], Comparison]

_CLOSEST_FIRST = (Comparison.SAME, Comparison.LESS_PRECISE, Comparison.MORE_PRECISE)
_IMMUTABLE = "This key cannot change and has another value. If that one is wrong, use correct."
OUTDATED = "A different value was confirmed later, so this one went to history."
ENDED_SINCE = "This value has ended since then, so it stays in history."
CONFIRMED_LATER = "The stored value was confirmed later than this, so it stays."
ONCE_TRUE = (State.LIVE, State.SUPERSEDED, State.ENDED)


@dataclass(frozen=True)
class Verdict(Generic[RecordT]):
    """`record` now holds the new value; `others` are the further records that changed."""

    status: Status
    record: RecordT
    others: list[RecordT] = field(default_factory=list)
    reason: str | None = None
    dropped: list[RecordT] = field(default_factory=list)


def settle(
    new: RecordT, stored: Sequence[RecordT], rule: Rule, compare: Compare[RecordT]
) -> Verdict[RecordT]:
    live = [record for record in stored if record.is_live]
    ended_since = [record for record in stored if record.state == State.ENDED and _held_after(record, new)]
    if over := agreement(new, ended_since, compare):
        return Verdict(Status.OUTDATED, over.record, [], ENDED_SINCE)
    if repeat := agreement(new, live, compare):
        return repeat
    if rule == Rule.SUPERSEDE and (
        is_late(new, live) or any(r.state in ONCE_TRUE and _held_after(r, new) for r in stored)
    ):
        return _backfill(new, stored, compare)
    if not live:
        return Verdict(Status.CREATED, new)
    if rule == Rule.COEXIST:
        return Verdict(Status.ADDED, new)
    if rule == Rule.IMMUTABLE:
        rejected = [record for record in stored if record.state == State.REJECTED]
        repeat = agreement(new, rejected, compare)
        return Verdict(
            Status.REJECTED, repeat.record if repeat else new.but(state=State.REJECTED), [], _IMMUTABLE
        )
    # A pin is on the key, not on one value: a pinned city stays in the context after a move.
    new = new.but(pinned=new.pinned or any(record.pinned for record in live))
    closed = [old.closed(State.SUPERSEDED, max(new.valid_from, old.confirmed_at), new) for old in live]
    return Verdict(Status.SUPERSEDED, new, closed)


def agreement(new: RecordT, records: Sequence[RecordT], compare: Compare[RecordT]) -> Verdict[RecordT] | None:
    """The record that says the same as `new`, confirmed by it."""
    by_comparison = {compare(record, new): record for record in reversed(records)}
    for comparison in _CLOSEST_FIRST:
        if record := by_comparison.get(comparison):
            if comparison == Comparison.MORE_PRECISE:
                return Verdict(Status.REFINED, record.refined_by(new).confirmed_by(new))
            return Verdict(Status.REINFORCED, record.confirmed_by(new))
    return None


def is_late(new: RecordT, live: Sequence[RecordT]) -> bool:
    return any(is_old_news(new.confirmed_at, record.confirmed_at) for record in live)


def _held_after(record: RecordT, new: RecordT) -> bool:
    return record.valid_to is not None and is_old_news(new.confirmed_at, record.valid_to)


def _backfill(new: RecordT, stored: Sequence[RecordT], compare: Compare[RecordT]) -> Verdict[RecordT]:
    """Fit a value into the past, between the ones confirmed before and after it."""
    at = new.confirmed_at
    once_true = [record for record in stored if record.state in ONCE_TRUE]
    then = [record for record in once_true if record.valid_to and record.valid_from <= at < record.valid_to]
    if repeat := agreement(new, then, compare):
        return Verdict(Status.OUTDATED, repeat.record, [], OUTDATED)
    later = [(moment, record) for record in once_true for moment in record.confirmations if moment > at]
    # Where nothing was confirmed later, the end of the value of that time ends this one too.
    end, successor = min(
        later or [(record.valid_to, record) for record in then if record.valid_to], key=lambda pair: pair[0]
    )
    cut_short = [
        record.closed(State.SUPERSEDED, at, new)
        for record in then
        if record.confirmed_at <= at and record.state == State.SUPERSEDED
    ]
    return Verdict(Status.OUTDATED, new.closed(State.SUPERSEDED, end, successor), cut_short, OUTDATED)


def true_at(stored: Sequence[RecordT], moment: datetime) -> list[RecordT]:
    """The value last confirmed at or before `moment`, for a key that has one value at a time."""
    known = held_at(stored, moment)

    def last_word(record: RecordT) -> tuple[datetime, datetime]:
        return max(at for at in record.confirmations if at <= moment), record.created_at

    return [max(known, key=last_word)] if known else []


def held_at(stored: Sequence[RecordT], moment: datetime) -> list[RecordT]:
    """Every value whose dates take in `moment`."""
    return [
        record
        for record in stored
        if record.state in ONCE_TRUE
        and record.valid_from <= moment
        and (record.valid_to is None or moment < record.valid_to)
    ]
