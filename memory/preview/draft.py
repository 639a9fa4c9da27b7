"""The store as a write's steps would leave it, held in this process alone.

A step reads what the steps before it did: records, their lookups, and progress noted in a hash's field.
A draft lays those over the real store, and sends Redis nothing but reads.
"""

import bisect
import heapq
import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from memhouse import limits
from memhouse.transport.redis import Client
from memory.core.keys import UserKeys
from memory.core.record import Record
from memory.core.repository import RecordT, Repository, id_in, lex_range
from memory.core.unit_of_work import UnitOfWork

_PAGE = 1000


class Draft(Client):
    def __init__(self, redis: Client) -> None:
        super().__init__(connection_pool=redis.connection_pool)
        # None stands for one that is deleted.
        self.records: dict[str, Record | None] = {}
        self._fields: dict[tuple[str, str], bytes | None] = {}
        # By lookup set: the stored members that no longer count, and the draft's own, in order.
        self._hidden: dict[str, set[bytes]] = defaultdict(set)
        self._added: dict[str, list[bytes]] = defaultdict(list)
        # Where a range's hidden members end, so that a write which empties it step by step stays linear.
        self._skipped: dict[tuple[str, bytes], bytes] = {}

    def absorb(self, work: UnitOfWork) -> None:
        """Takes the place of a commit."""
        for before, after in work.changes():
            record = after or before
            assert record is not None
            self.records[record.id] = after
            lookup = work.keys.lookup(record.vertical)
            old, new = (_members(each) for each in (before, after))
            self._hidden[lookup] |= old ^ new
            added = self._added[lookup]
            for member in old - new:
                del added[bisect.bisect_left(added, member) : bisect.bisect_right(added, member)]
            for member in new - old:
                bisect.insort(added, member)
        unsent = self.pipeline()
        work.queue_extras(unsent)
        for (command, key, *arguments), _ in unsent.command_stack:
            if command == "HSET":
                for name, value in zip(arguments[::2], arguments[1::2], strict=True):
                    self._fields[key, name] = value if isinstance(value, bytes) else str(value).encode()
            elif command == "HDEL":
                self._fields.update(dict.fromkeys((key, name) for name in arguments))

    def hget(self, name: Any, key: Any) -> bytes | None:
        return self._fields[name, key] if (name, key) in self._fields else super().hget(name, key)

    def members(self, lookup: str, prefix: str, after: str | None) -> Iterator[str]:
        first, last = lex_range(prefix, after)
        added = self._added[lookup]
        start = (bisect.bisect_right if first.startswith(b"(") else bisect.bisect_left)(added, first[1:])
        own = added[start : bisect.bisect_left(added, last[1:])]
        return (member.decode() for member in heapq.merge(self._stored(lookup, first, last), own))

    def _stored(self, lookup: str, first: bytes, last: bytes) -> Iterator[bytes]:
        start, is_at_head = self._skipped.get((lookup, first), first), True
        while page := self.zrangebylex(lookup, start, last, 0, _PAGE):
            for member in page:
                start = b"(" + member
                if member not in self._hidden[lookup]:
                    is_at_head = False
                    yield member
                elif is_at_head:
                    self._skipped[lookup, first] = start


class DraftRepository(Repository[RecordT]):
    redis: Draft

    def get(self, keys: UserKeys, ids: Sequence[str]) -> list[RecordT]:
        drafted = self.redis.records
        stored = {each.id: each for each in super().get(keys, [each for each in ids if each not in drafted])}
        found = (drafted.get(each) or stored.get(each) for each in ids)
        return [each for each in found if isinstance(each, self.model)]

    def members(self, keys: UserKeys, prefix: str, limit: int = -1, after: str | None = None) -> list[str]:
        members = self.redis.members(keys.lookup(self.vertical), prefix, after)
        return list(itertools.islice(members, None if limit < 0 else limit))

    def _range(
        self, keys: UserKeys, prefix: str, after: str | None, limit: int, most_bytes: int
    ) -> tuple[list[tuple[str, bytes]], bool]:
        members, drafted = self.members(keys, prefix, limit, after), self.redis.records
        found: list[tuple[str, bytes]] = []
        size = 0
        while (rest := members[len(found) :]) and not 0 <= most_bytes <= size:
            names = [keys.record(self.vertical, id_in(member)) for member in rest]
            for member, stored in zip(rest, self._documents(names, [limits.PAGE_BYTES]), strict=False):
                own = drafted.get(id_in(member))
                found.append((member, own.model_dump_json().encode() if own else stored or b""))
                size += len(found[-1][1])
        return found, len(found) < len(members) or len(members) == limit


def _members(record: Record | None) -> set[bytes]:
    return {(prefix + record.id).encode() for prefix in record.lookups()} if record else set()
