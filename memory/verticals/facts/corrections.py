"""Replacing or retracting a value that was never true, and one value's own history. Pure functions."""

from collections.abc import Sequence
from datetime import datetime

from concepts.values import Comparison
from memhouse.contract.common import Rule, State, Status
from memhouse.contract.fields import Scalar
from memory.base.conflict import CONFIRMED_LATER, ONCE_TRUE, Verdict, is_old_news
from memory.verticals.facts.record import FactRecord, ValuesAs

Facts = Sequence[FactRecord]

_PASSED_ON = (
    *("state", "confirmations", "valid_to", "superseded_by", "until", "interim", "undated", "ended_all"),
    *("metadata_json", "pinned"),
)


def correct(
    new: FactRecord, old: Scalar | None, stored: Facts, values: ValuesAs
) -> Verdict[FactRecord] | None:
    """None if `old` is not one of the key's live values."""
    now = new.stored_at
    live = [record for record in stored if record.as_at(now).is_live]
    named = [record for record in live if record.holds_at(now)] if old is None else values.naming(live, old)
    if old is not None and not named:
        return None

    right = next((record for record in live if values(record, new) == Comparison.SAME), None)
    wrong = [record for record in named if record is not right]
    if new.rule == Rule.SUPERSEDE:  # One value may lie in a stack twice, each time with dates of its own.
        wrong = sorted(wrong, key=lambda record: (record.interim, record.confirmed_at))[-1:]
    if later := [r for r in wrong if is_old_news(new.confirmed_at, r.confirmed_at)]:
        return Verdict(Status.OUTDATED, later[0], [], CONFIRMED_LATER)
    status = Status.CREATED
    if right:
        is_repeat = right.value_json == new.value_json
        if is_repeat and right.until and not wrong and not is_old_news(new.confirmed_at, right.confirmed_at):
            return _made_lasting(right.confirmed_by(new), live)
        status = Status.REINFORCED if is_repeat else Status.UPDATED
        new = _confirmed(right.refined_by(new), new)
    elif wrong:
        new = _in_place_of(wrong[0], new)
    new = new.but(pinned=new.pinned or any(record.pinned for record in wrong))

    # Whichever way it goes, a correction settles the contradictions that awaited review.
    rejected = [record for record in stored if record.state == State.REJECTED]
    vindicated = [record for record in rejected if values(record, new) == Comparison.SAME]
    never_true = wrong + [record for record in rejected if record not in vindicated]
    others = [record.closed(State.CORRECTED, now, new) for record in never_true]
    return Verdict(Status.SUPERSEDED if wrong else status, new, others, dropped=vindicated)


def _confirmed(record: FactRecord, correction: FactRecord) -> FactRecord:
    """A correction confirms only what holds now. Any other value would change its place in time by that."""
    confirmed = record.confirmed_by(correction)
    if record.holds_at(correction.stored_at):
        return confirmed
    return confirmed.but(confirmations=record.confirmations, times_confirmed=record.times_confirmed)


def _in_place_of(wrong: FactRecord, new: FactRecord) -> FactRecord:
    """Only the value was wrong, so its dates and labels pass on."""
    merged = _confirmed(wrong, new)
    return new.but(
        **{name: getattr(merged, name) for name in _PASSED_ON},
        times_confirmed=wrong.times_confirmed,
        source=new.source or wrong.source,
    )


def _made_lasting(record: FactRecord, live: Facts) -> Verdict[FactRecord]:
    """It was never true that the value would end."""
    record = record.but(until=None, interim=False)
    under = [other for other in live if other.id != record.id and record.rule == Rule.SUPERSEDE]
    closed = [old.closed(State.SUPERSEDED, max(record.valid_from, old.confirmed_at), record) for old in under]
    return Verdict(Status.UPDATED, record, closed)


def correct_past(
    new: FactRecord, old: Scalar | None, stored: Facts, values: ValuesAs
) -> Verdict[FactRecord] | None:
    """The new value takes the place in history of the one that is meant. None unless exactly one is."""
    past = past_values(stored, new.stored_at)
    named = past if old is None else values.naming(past, old)
    if len(named) != 1:
        return None
    (wrong,) = named
    new = _in_place_of(wrong, new)
    return Verdict(
        Status.SUPERSEDED, new, [wrong.closed(State.CORRECTED, new.stored_at, new).but(ended_all=False)]
    )


def retract(wrong: FactRecord, stored: Facts, now: datetime) -> Verdict[FactRecord]:
    """The key as if `wrong` had never been stated. `others` are the values that it had replaced."""
    versions = {record.id for record in with_corrections(stored, [wrong])}
    others = [record for record in stored if record.id not in versions and record.state in ONCE_TRUE]
    replaced = [_restored(r, wrong, others, now) for r in others if r.superseded_by in versions]
    retracted = wrong.but(
        state=State.CORRECTED,
        valid_to=now,
        superseded_by=None,
        stored_at=now,
        ended_all=False,
        suspended_until=None,
    )
    return Verdict(Status.UPDATED, retracted, replaced)


def _restored(record: FactRecord, wrong: FactRecord, others: Facts, now: datetime) -> FactRecord:
    """It lasts until the next thing that would have closed it."""
    since = record.valid_to or now
    record = record.but(state=State.LIVE, valid_to=None, superseded_by=None, stored_at=now)
    ends = [
        record.but(state=State.ENDED, valid_to=each.valid_to, ended_all=each is wrong)
        for each in (wrong, *others)
        if each.ended_all and each.valid_to and each.valid_to >= since
    ]
    if wrong.superseded_by and wrong.valid_to:
        ends.append(record.but(state=wrong.state, valid_to=wrong.valid_to, superseded_by=wrong.superseded_by))
    ends += [
        record.closed(State.SUPERSEDED, later.valid_from, later)
        for later in others
        if later.id != record.id and later.valid_from >= since and not (later.undated or later.interim)
        if record.rule == Rule.SUPERSEDE or later.value_json == record.value_json
    ]
    first = min(ends, key=lambda each: each.valid_to or now, default=record)
    expires_first = record.until and first.valid_to and record.until <= first.valid_to
    return (record if expires_first else first).as_at(now)


def with_corrections(stored: Facts, named: Facts) -> list[FactRecord]:
    """`named` with the wrong values that were corrected into them, which are the same statements."""
    ids = {record.id for record in named}
    corrected = [record for record in stored if record.state == State.CORRECTED]
    while earlier := {record.id for record in corrected if record.superseded_by in ids} - ids:
        ids |= earlier
    return [record for record in stored if record.id in ids]


def past_values(stored: Facts, now: datetime) -> list[FactRecord]:
    """The values that were true and are over."""
    return [r for r in (record.as_at(now) for record in stored) if r.state in ONCE_TRUE and not r.is_live]


def with_own_past(stored: Facts, named: Facts, values: ValuesAs, now: datetime) -> list[FactRecord]:
    """`named` with their history. That of a key's one lasting value is all of the key's past."""
    stored, named = ([record.as_at(now) for record in records] for records in (stored, named))
    ids = {record.id for record in named}
    if any(record.is_live and record.rule != Rule.COEXIST and not record.interim for record in named):
        return [record for record in stored if record.id in ids or not record.is_live]
    ids |= {r.id for r in stored if not r.is_live and any(values.agree(r.value, n.value) for n in named)}
    # What a value of a list, or a temporary one, took the place of.
    heirs = {r.id for r in stored if r.id in ids and (r.rule == Rule.COEXIST or r.interim)}
    while heirs := {record.id for record in stored if record.superseded_by in heirs} - ids:
        ids |= heirs
    return [record for record in stored if record.id in ids]
