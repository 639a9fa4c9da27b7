"""Replacing a value that was never true. A pure function."""

from collections.abc import Sequence

from concepts.values import Comparison
from memhouse.results import Scalar, State, Status
from memory.base.conflict import Verdict
from memory.verticals.facts.record import FactRecord, ValuesAs


def correct(
    new: FactRecord, old: Scalar | None, stored: Sequence[FactRecord], values: ValuesAs
) -> Verdict[FactRecord] | None:
    """None if `old` is not one of the key's live values."""
    live = [record for record in stored if record.is_live]
    named = live if old is None else values.naming(live, old)
    if old is not None and not named:
        return None

    right = next((record for record in live if values(record, new) == Comparison.SAME), None)
    wrong = [record for record in named if record is not right]
    if right:
        status = Status.REINFORCED if right.value_json == new.value_json else Status.UPDATED
        new = right.refined_by(new).confirmed_by(new)
    else:
        status = Status.CREATED
    new = new.but(pinned=new.pinned or any(record.pinned for record in wrong))

    # Whichever way it goes, a correction settles the contradictions that awaited review.
    rejected = [record for record in stored if record.state == State.REJECTED]
    vindicated = [record for record in rejected if values(record, new) == Comparison.SAME]
    never_true = wrong + [record for record in rejected if record not in vindicated]
    others = [record.closed(State.CORRECTED, new.stored_at, new) for record in never_true]
    return Verdict(Status.SUPERSEDED if wrong else status, new, others, dropped=vindicated)
