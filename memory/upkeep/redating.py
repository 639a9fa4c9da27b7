"""Once the clock is back from a jump ahead, gives what was written meanwhile a time in the past.

Left as they are, those records would outrank every later statement, and would not fade.
"""

import functools
import itertools
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from pydantic import BaseModel

from memhouse.transport.clock import from_micros
from memhouse.transport.keys import CLOCK_JUMPS, CLOCK_MENDED
from memhouse.transport.redis import Client, Transaction, transact
from memory.core.keys import UserKeys
from memory.core.record import Record
from memory.core.register import owners, readable
from memory.core.repository import Repository
from memory.core.unit_of_work import UnitOfWork, UnitOfWorkRunner
from memory.upkeep.timekeeping import Jumps

_PAGE = 200


class Redater:
    def __init__(
        self, redis: Client, runner: UnitOfWorkRunner, repositories: Sequence[Repository[Any]]
    ) -> None:
        self._redis = redis
        self._runner = runner
        self._repositories = repositories

    def batch(self, seconds: float) -> Counter[str]:
        """Go on through the users, if there has been a jump. One who writes does not wait for this."""
        jumps, counts = Jumps.read(self._redis), Counter[str]()
        if jumps.mending is None:
            return counts
        deadline = time.monotonic() + seconds
        reached = None
        for number, keys in enumerate(owners(self._redis, jumps.mending)):
            if number and time.monotonic() > deadline:
                reached = keys.owner
                break
            counts["redated"] += self.redate(keys)

        def note_progress(pipe: Transaction) -> None:
            is_same_jump = (latest := Jumps.read(self._redis)).back_at == jumps.back_at
            pipe.multi()
            if is_same_jump and reached and latest.mending is not None:
                pipe.hset(CLOCK_JUMPS, "mending", reached)
            elif is_same_jump:
                pipe.hdel(CLOCK_JUMPS, "mending").delete(CLOCK_MENDED)

        transact(self._redis, note_progress)
        return counts

    def redate(self, keys: UserKeys) -> int:
        jumps = Jumps.read(self._redis)
        if jumps.mending is None or self._redis.sismember(CLOCK_MENDED, keys.owner):
            return 0
        back_at = from_micros(jumps.back_at)
        ahead: dict[Repository[Any], list[str]] = {repository: [] for repository in self._repositories}
        stamps: set[datetime] = set()
        for repository, ids in ahead.items():
            for record in readable(repository, keys):
                if own := [stamp for stamp in _stamps(record) if stamp > back_at]:
                    ids.append(record.id)
                    stamps.update(own)
        # They keep their order, and come just before the first write that followed the jump.
        earlier = (back_at - timedelta(microseconds=number) for number in itertools.count(1))
        new_times = dict(zip(sorted(stamps, reverse=True), earlier, strict=False))

        def plan(work: UnitOfWork, repository: Repository[Any], ids: list[str]) -> None:
            # Once another process has finished, the user's new writes are applied, and must keep their times.
            work.watch(CLOCK_MENDED)
            if not self._redis.sismember(CLOCK_MENDED, keys.owner):
                work.put(*(_redated(record, new_times) for record in work.get(repository, ids)))

        for repository, ids in ahead.items():
            for start in range(0, len(ids), _PAGE):
                page = ids[start : start + _PAGE]
                self._runner.run(keys, back_at, functools.partial(plan, repository=repository, ids=page))
        self._redis.sadd(CLOCK_MENDED, keys.owner)
        return sum(map(len, ahead.values()))


def _stamps(record: Record) -> list[datetime]:
    """The times that came from the clock. A date that the user gave, such as `until`, is not among them."""
    closed = [record.valid_to] if record.valid_to and record.valid_to <= record.stored_at else []
    return [*record.confirmations, record.seen_at, record.created_at, record.stored_at, *closed]


def _redated(record: Record, new_times: Mapping[datetime, datetime]) -> Record:
    changed: Record = _replaced(record, new_times)
    if expires_at := getattr(record, "expires_at", None):
        # A time to live counts from when it was set.
        return changed.but(expires_at=expires_at - (record.confirmed_at - changed.confirmed_at))
    return changed


def _replaced(value: Any, new_times: Mapping[datetime, datetime]) -> Any:
    """Wherever a vertical has copied one of those times to, such as a detail's own confirmation."""
    if isinstance(value, datetime):
        return new_times.get(value, value)
    if isinstance(value, BaseModel):
        return value.model_copy(update={name: _replaced(part, new_times) for name, part in value})
    if isinstance(value, dict):
        return {name: _replaced(part, new_times) for name, part in value.items()}
    return [_replaced(part, new_times) for part in value] if isinstance(value, list) else value
