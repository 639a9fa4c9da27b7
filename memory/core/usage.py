"""How much each user stores. The inbox holds that against the limit before it takes a write.

Sizes are estimates of Redis's memory, made from the record alone, so that deleting a record takes off exactly
what storing it added.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from memhouse import limits
from memhouse.contract.common import FORMAT_VERSION
from memhouse.transport.redis import Client, Transaction
from memory.core import keys
from memory.core.keys import UserKeys
from memory.core.record import Record
from memory.core.register import owners, readable
from memory.core.repository import Repository

# Beyond its JSON: a record's key and lookups, its search entry, and the words and pieces of its text.
_RECORD_BYTES = 1_000
_ENTRY_BYTES = 2_400
_BYTES_PER_CHARACTER = 14


def size_of(record: Record | None) -> int:
    if record is None:
        return 0
    entry = record.entry()
    searchable = _ENTRY_BYTES + _BYTES_PER_CHARACTER * len(entry.text) if entry else 0
    return _RECORD_BYTES + len(record.model_dump_json().encode()) + searchable


def queue_change(
    pipe: Transaction, user_keys: UserKeys, changes: Iterable[tuple[Record | None, Record | None]]
) -> None:
    if growth := sum(size_of(after) - size_of(before) for before, after in changes):
        pipe.zincrby(keys.STORED_BYTES, growth, user_keys.owner)


def set_limit(redis: Client, megabytes: float) -> None:
    """Kept in Redis, so that it is the house's setting that counts, and never a client's."""
    redis.set(keys.STORAGE_LIMIT, int(megabytes * limits.MEGABYTE))


def limit(redis: Client) -> int:
    return int(redis.get(keys.STORAGE_LIMIT) or limits.USER_MEGABYTES * limits.MEGABYTE)


def count_once(redis: Client, repositories: Sequence[Repository[Any]]) -> None:
    """Count every user's records, unless that was done for this format. Run before the workers start."""
    if int(redis.get(keys.STORAGE_COUNTED) or 0) == FORMAT_VERSION:
        return
    for user_keys in owners(redis):
        # Forgetting an unreadable record takes nothing off, so it must add nothing.
        stored = sum(size_of(record) for each in repositories for record in readable(each, user_keys))
        redis.zadd(keys.STORED_BYTES, {user_keys.owner: stored})
    redis.set(keys.STORAGE_COUNTED, FORMAT_VERSION)
