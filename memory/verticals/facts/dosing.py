"""Medicines coexist, but a new dose of one ends its old dose. Pure functions."""

from collections.abc import Sequence
from datetime import timedelta

from concepts.language.doses import DOSED_KEYS, Dose, dose_in
from memhouse.contract.common import Rule, State, Status
from memory.base.conflict import ONCE_TRUE, OUTDATED, Verdict
from memory.verticals.facts.record import FactRecord

_SAME_OCCASION = timedelta(days=1)
_NEW_DOSE = "The earlier dose has ended. If both are taken, use keep_both."


def is_dose(record: FactRecord) -> bool:
    return record.is_live and record.rule == Rule.COEXIST and _dose_of(record) is not None


def settle(new: FactRecord, stored: Sequence[FactRecord]) -> Verdict[FactRecord] | None:
    """None if the new dose stands beside the others. So do two that are stated at one moment."""
    at, dose = new.confirmed_at, _dose_of(new)
    assert dose is not None
    rivals = [
        (record.as_at(at), other)
        for record in stored
        if record.id != new.id and record.state in ONCE_TRUE and not record.undated
        if (other := _dose_of(record)) and dose.is_instead_of(other)
    ]
    # "10 units" does not say whether it replaces the morning's dose or the night's.
    if len({other.times for record, other in rivals if record.is_live and other.times}) > 1:
        return None
    earlier = [
        record.closed(State.ENDED, max(new.valid_from, record.confirmed_at), new)
        for record, _ in rivals
        if record.is_live and record.confirmed_at < at and _outlasts(new, record)
    ]
    later = [(t, r) for r, _ in rivals if _outlasts(r, new) for t in r.confirmations if t > at]
    end, successor = min(later, key=lambda pair: pair[0], default=(None, None))
    if end and successor and not (new.until and new.until <= end):
        return Verdict(Status.OUTDATED, new.closed(State.ENDED, end, successor), earlier, OUTDATED)
    if not earlier:
        return None
    pinned = new.pinned or any(record.pinned for record in earlier)
    return Verdict(Status.SUPERSEDED, new.but(pinned=pinned), earlier, _NEW_DOSE)


def overtaken(old: FactRecord, stored: Sequence[FactRecord]) -> list[FactRecord]:
    """The doses that one from before format 3 should have ended. Those of one occasion are meant together."""
    earlier = [r for r in stored if r.is_live and old.confirmed_at - r.confirmed_at > _SAME_OCCASION]
    verdict = settle(old, earlier)
    return verdict.others if verdict else []


def _outlasts(later: FactRecord, earlier: FactRecord) -> bool:
    """A dose for a while does not end a lasting one, which is taken again afterwards."""
    return later.until is None or earlier.until is not None


def _dose_of(record: FactRecord) -> Dose | None:
    value = record.value
    return dose_in(value) if isinstance(value, str) and record.label.endswith(tuple(DOSED_KEYS)) else None
