"""Replacing a value that was never true, and what belongs to one value's history. Pure functions."""

from collections.abc import Sequence
from datetime import datetime

from concepts.values import Comparison
from memhouse.results import Rule, Scalar, State, Status
from memory.base.conflict import CONFIRMED_LATER, ONCE_TRUE, Verdict, is_old_news
from memory.verticals.facts.record import FactRecord, ValuesAs

Facts = Sequence[FactRecord]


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
    if later := [r for r in wrong if is_old_news(new.confirmed_at, r.confirmed_at)]:
        return Verdict(Status.OUTDATED, later[0], [], CONFIRMED_LATER)
    if right and right.until and not wrong and not is_old_news(new.confirmed_at, right.confirmed_at):
        return _made_lasting(right.refined_by(new).confirmed_by(new), live)
    if right:
        status = Status.REINFORCED if right.value_json == new.value_json else Status.UPDATED
        new = right.refined_by(new).confirmed_by(new)
    else:
        status = Status.CREATED
        # Only the value was wrong, and not how long it lasts.
        new = new.but(until=wrong[0].until, interim=wrong[0].interim) if wrong else new
    new = new.but(pinned=new.pinned or any(record.pinned for record in wrong))

    # Whichever way it goes, a correction settles the contradictions that awaited review.
    rejected = [record for record in stored if record.state == State.REJECTED]
    vindicated = [record for record in rejected if values(record, new) == Comparison.SAME]
    never_true = wrong + [record for record in rejected if record not in vindicated]
    others = [record.closed(State.CORRECTED, now, new) for record in never_true]
    return Verdict(Status.SUPERSEDED if wrong else status, new, others, dropped=vindicated)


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
    dates = (
        "state",
        "confirmations",
        "valid_to",
        "superseded_by",
        "until",
        "interim",
        "undated",
        "ended_all",
    )
    new = new.but(**{name: getattr(wrong, name) for name in dates})
    return Verdict(
        Status.SUPERSEDED, new, [wrong.closed(State.CORRECTED, new.stored_at, new).but(ended_all=False)]
    )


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
