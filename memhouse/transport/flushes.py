"""Waiting until an outcome is on disk.

Where a flusher runs, outcomes are numbered as they are stored. The flusher says up to which number Redis's
files are on disk, as the id of a stream's one entry, so that any number of callers can block on it.
"""

import re
from typing import Any

from memhouse.transport import keys
from memhouse.transport.redis import Client

# Less than a connection's time-out.
FLUSH_SECONDS = 1.0
# As end.lua writes it.
_NUMBER = re.compile(rb'\{"number":(\d+),')


def flushed(redis: Client) -> int:
    last = redis.xrevrange(keys.FLUSHED, count=1)
    return int(last[0][0].partition(b"-")[0]) if last else 0


def is_on_disk(redis: Client, key: str, stored: bytes) -> bool:
    """Have the outcome at `key` flushed. False if that takes over a second."""
    numbered = _NUMBER.match(stored)
    if numbered is None or flushed(redis) >= int(numbered[1]):
        return True
    # Read again, since a Redis that lost power meanwhile gives the same number to another outcome.
    *_, done, still_stored = _asking(redis, int(numbered[1])).lindex(key, 0).execute()
    return bool(done and still_stored == stored)


def flush_now(redis: Client) -> bool:
    """Have everything flushed, for a change with no outcome. False if that takes over a second."""
    if not redis.exists(keys.FLUSHER):
        return True
    return bool(_asking(redis, redis.incr(keys.OUTCOMES)).execute()[-1])


def _asking(redis: Client, number: int) -> Any:
    pipe = redis.pipeline(transaction=False)
    # One request stands for all who wait.
    pipe.zadd(keys.FLUSH_ASKED, {"asked": 0})
    pipe.xread({keys.FLUSHED: f"{number - 1}-0"}, block=int(FLUSH_SECONDS * 1000))
    return pipe
