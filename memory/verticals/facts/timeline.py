"""What statements, temporary values and ends do to one key's values over time. Pure functions.

A key that supersedes has one lasting value at a time. Interim values, those stated with an `until`, lie over
it, the latest on top. A lasting value that is stated later closes them all.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from memhouse.contract.common import Rule, State, Status
from memhouse.contract.fields import Scalar
from memory.base import conflict
from memory.base.conflict import ONCE_TRUE, Verdict, agreement, is_old_news, settle
from memory.verticals.facts.record import FactRecord, ValuesAs

CANNOT_END = "This key cannot change, so its value cannot end. If that is wrong, use correct or forget."
_KEEPS_ITS_END = "It still ends at the time given before. To make it last, use correct."
_SUSPENDS = "The earlier value is suspended, and is live again afterwards."
_BEGAN_LATER = "The stored value began later than this end, so it stays."
_STILL_LIVE = "This is the live value. If it is over, end it."
_PAST = "The key names a past value, so it went to history, and the live value stays."

Facts = Sequence[FactRecord]


def state(new: FactRecord, stored: Facts, values: ValuesAs) -> Verdict[FactRecord]:
    """File a statement as if it had come at its own time. `as_at` then brings the key up to the present."""
    at = new.confirmed_at
    stored = [record.as_at(at) for record in stored if not record.undated]
    if new.rule != Rule.COEXIST and (whole := _completed(new, stored, values)):
        return Verdict(Status.REFINED, whole.confirmed_by(new))
    if new.rule == Rule.SUPERSEDE:
        return _replace(new, stored, values)
    # A spell that was over before the stored one began is a spell of its own.
    meets = [r for r in stored if not (new.until and new.until <= r.valid_from)]
    verdict = settle(new, meets, new.rule, values)
    if verdict.record.id != new.id:
        return _with_until(verdict, new)
    if (cut := _next_end_of_all(stored, at)) and not (new.until and new.until <= cut):
        return Verdict(Status.OUTDATED, _ended(new, cut, new.stored_at), [], conflict.ENDED_SINCE)
    return verdict


def _completed(new: FactRecord, stored: Facts, values: ValuesAs) -> FactRecord | None:
    """`May 1990` and `3 May` are one date."""
    live = [record for record in stored if record.is_live]
    if len(live) != 1 or new.until or live[0].until:
        return None
    is_earlier_value = new.rule == Rule.SUPERSEDE and is_old_news(new.confirmed_at, live[0].valid_from)
    return None if is_earlier_value else values.combined(live[0], new)


def _replace(new: FactRecord, stored: Facts, values: ValuesAs) -> Verdict[FactRecord]:
    at = new.confirmed_at
    lasting = [record for record in stored if not record.interim]
    holding = _on_top(stored, at)
    if (new.interim or any(record.interim for record in holding)) and (
        repeat := agreement(new, holding, values)
    ):
        if repeat.record.is_live:
            return _with_until(repeat, new)
        return Verdict(Status.OUTDATED, repeat.record, [], conflict.ENDED_SINCE)
    if new.interim:
        return _lay_over(new, stored, holding)
    verdict = settle(new, lasting, Rule.SUPERSEDE, values)
    over = [r for r in conflict.held_at(stored, at) if r.interim and not is_old_news(at, r.confirmed_at)]
    closed = [record.closed(State.SUPERSEDED, at, verdict.record) for record in over]
    if verdict.record.is_live and (cut := _next_end_of_all(stored, at)):
        return Verdict(Status.OUTDATED, _ended(verdict.record, cut, new.stored_at), closed, conflict.OUTDATED)
    status = Status.SUPERSEDED if closed and verdict.record.is_live else verdict.status
    return replace(verdict, status=status, others=[*verdict.others, *closed])


def _lay_over(new: FactRecord, stored: Facts, holding: Facts) -> Verdict[FactRecord]:
    assert new.until is not None
    at = new.confirmed_at
    overruled = [
        (moment, record)
        for record in stored
        if not record.interim and record.state in ONCE_TRUE
        for moment in record.confirmations
        if is_old_news(at, moment) and moment < new.until
    ]
    cut = _next_end_of_all(stored, at)
    if overruled:
        end, successor = min(overruled, key=lambda pair: pair[0])
        if not cut or end < cut:
            return Verdict(
                Status.OUTDATED, new.closed(State.SUPERSEDED, end, successor), [], conflict.OUTDATED
            )
    if cut and cut < new.until:
        return Verdict(Status.OUTDATED, _ended(new, cut, new.stored_at), [], conflict.ENDED_SINCE)
    if not holding:
        return Verdict(Status.CREATED, new)
    return Verdict(Status.SUPERSEDED, new.but(pinned=new.pinned or holding[0].pinned), [], _SUSPENDS)


def _with_until(repeat: Verdict[FactRecord], new: FactRecord) -> Verdict[FactRecord]:
    """A repeated value takes the latest `until` that it was given."""
    record = repeat.record
    if not record.is_live or new.until == record.until or is_old_news(new.confirmed_at, record.confirmed_at):
        return repeat
    if new.until is None:
        return replace(repeat, reason=_KEEPS_ITS_END)
    return Verdict(Status.UPDATED, record.but(until=new.until))


def _next_end_of_all(stored: Facts, at: datetime) -> datetime | None:
    return min((r.valid_to for r in stored if r.ended_all and r.valid_to and at < r.valid_to), default=None)


def _ended(record: FactRecord, at: datetime, now: datetime) -> FactRecord:
    return record.but(state=State.ENDED, valid_to=at, stored_at=now, suspended_until=None)


def end(
    stored: Facts, value: Scalar | None, at: datetime, said_at: datetime, now: datetime, values: ValuesAs
) -> Verdict[FactRecord] | None:
    """End a value, or all of them, at `at`. None if there is no such value to end."""
    stored = [record.as_at(at) for record in stored if record.state in ONCE_TRUE]
    standing = [record for record in stored if record.is_live]
    named = standing if value is None else values.naming(standing, value)
    if not named:
        return None
    if all(at < record.valid_from for record in named):
        rivals = stored if value is None or named[0].rule != Rule.COEXIST else values.naming(stored, value)
        # With no other value at that time, the end can only be that of one which was first mentioned later.
        if not any(record.valid_to and record.valid_to >= at and not record.undated for record in rivals):
            named = [
                r.but(confirmations=[at, *r.confirmations]) if _is_start_unknown(r) else r for r in named
            ]
    return end_records(named, at, said_at, now, whole_key=value is None)


def _is_start_unknown(record: FactRecord) -> bool:
    """Its first date says only when it was mentioned."""
    return record.valid_from == record.created_at or record.message is not None


def end_records(
    named: Facts, at: datetime, said_at: datetime, now: datetime, *, whole_key: bool = False
) -> Verdict[FactRecord]:
    if any(record.rule == Rule.IMMUTABLE for record in named):
        return Verdict(Status.REJECTED, named[0], [], CANNOT_END)
    known = [record for record in named if not is_old_news(said_at, record.confirmed_at)]
    ended = [_ended(record, at, now) for record in known if record.valid_from <= at]
    if not ended:
        reason = _BEGAN_LATER if known else conflict.CONFIRMED_LATER
        return Verdict(Status.OUTDATED, (known or named)[0], [], reason)
    *others, last = sorted(ended, key=lambda record: (record.interim, record.confirmed_at))
    return Verdict(Status.ENDED, last.but(ended_all=whole_key), others)


def succeeding(verdict: Verdict[FactRecord], ended: FactRecord) -> Verdict[FactRecord]:
    """A statement's verdict, with a value that has just been ended as the one that it replaces."""
    new = verdict.record.but(pinned=verdict.record.pinned or ended.pinned)
    status = Status.SUPERSEDED if new.is_live else verdict.status
    return Verdict(status, new, [ended.but(state=State.SUPERSEDED, superseded_by=new.id)], verdict.reason)


def undated(record: FactRecord, now: datetime) -> FactRecord:
    """As a value that was over when it was first spoken of."""
    if record.state not in ONCE_TRUE:
        return record
    return _ended(record, record.valid_from, now).but(
        undated=True, superseded_by=None, until=None, interim=False
    )


def state_past(new: FactRecord, stored: Facts, values: ValuesAs, *, ends_it: bool) -> Verdict[FactRecord]:
    """File a value that a key such as `old address` gives. It never replaces a live one.

    With `ends_it`, the key says outright that the value is over, as `former` does and `worked at` does not.
    """
    at, now = new.confirmed_at, new.stored_at
    stored = [record.as_at(at) for record in stored if record.state in ONCE_TRUE]
    # Dated before a value that replaced it, it has a place in time after all.
    if new.rule == Rule.SUPERSEDE and any(at < r.valid_from and not (r.undated or r.interim) for r in stored):
        verdict = state(new, stored, values)
        if not verdict.record.is_live:
            return verdict
    same = values.naming(stored, new.value)
    if live := [record for record in same if record.is_live]:
        return (
            end_records(live, at, at, now) if ends_it else Verdict(Status.UNCHANGED, live[0], [], _STILL_LIVE)
        )
    return Verdict(Status.OUTDATED, same[0] if same else undated(new, now), [], _PAST)


def as_at(records: Facts, now: datetime) -> list[FactRecord]:
    """One key's records as they are stored: those past their `until` ended, the covered ones suspended."""
    settled = []
    covered_until: datetime | None = None
    for stored in sorted(records, key=lambda r: (r.interim, r.confirmed_at, r.created_at), reverse=True):
        record = stored.as_at(now)
        lies_in_stack = record.is_live and record.rule == Rule.SUPERSEDE
        suspended_until = covered_until if lies_in_stack else None
        if record.suspended_until != suspended_until:
            record = record.but(suspended_until=suspended_until)
        if lies_in_stack and record.interim and record.until:
            covered_until = max(covered_until or record.until, record.until)
        settled.append(record)
    return settled


def true_at(stored: Facts, moment: datetime) -> list[FactRecord]:
    """The values that a key had, or will have, at a moment."""
    stored = [record.as_at(moment) for record in stored]
    listed = conflict.held_at([record for record in stored if record.rule == Rule.COEXIST], moment)
    return listed + _on_top([record for record in stored if record.rule != Rule.COEXIST], moment)


def _on_top(stored: Facts, moment: datetime) -> list[FactRecord]:
    over = conflict.true_at([record for record in stored if record.interim], moment)
    return over or conflict.true_at(stored, moment)
