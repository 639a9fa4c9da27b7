"""Telling whether a record still says what someone last saw."""

from memhouse.contract.ids import digest
from memory.core.record import Record

# These move as a memory fades, comes up or is confirmed, while it still says the same.
_BOOKKEEPING = {
    *("weight", "pinned", "seen_at", "stored_at", "confirmations", "times_confirmed", "stated_at"),
    *("nearest", "nearest_score", "marks", "quote", "message", "formerly"),
}


def version_of(record: Record) -> str:
    return digest(record.model_dump_json(exclude=_BOOKKEEPING), 16)
