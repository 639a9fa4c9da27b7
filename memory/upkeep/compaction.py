"""Rewriting Redis's append-only file, which otherwise keeps forgotten text.

`keys.FORGETTING` counts the forgets that were `asked` for, and how many of them a run has `seen`,
a rewrite has `started` on, and a finished rewrite has `done` away with.
"""

from collections import Counter

from redis.exceptions import ResponseError

from memhouse.transport.redis import Client, outages
from memory.core import keys
from memory.core.server import server_info
from memory.upkeep.jobs import Batch

REFUSED = "refused"
_FORBIDDEN = ("unknown command", "permission", "not allowed", "not supported", "unsupported", "disabled")
_FAILED = "Redis could not rewrite its append-only file. Is the disk full?"


def compact(redis: Client) -> Batch:
    """Start a rewrite if anything was forgotten since the last one that is known to have finished."""
    marks = {name.decode(): value.decode() for name, value in redis.hgetall(keys.FORGETTING).items()}
    if marks.get("asked") == marks.get("done"):
        return Batch()
    info = server_info(redis)
    is_rewriting = info.get("aof_rewrite_in_progress") or info.get("aof_rewrite_scheduled")
    if is_rewriting or not info.get("aof_enabled", True):
        return Batch()

    failed = info.get("aof_last_bgrewrite_status", "ok") != "ok"
    server = str(info.get("run_id", "unknown"))
    # A rewrite counts only if the server that began it is still running: a restart abandons it.
    if marks.get("server") == server and not failed:
        marks["done"] = marks["started"]
    # A forget waits one run: a plain producer's message holds the text until it is acknowledged.
    ripe = marks.get("seen")
    redis.hset(keys.FORGETTING, mapping={"seen": marks["asked"], "done": marks.get("done", 0)})
    if ripe is None or ripe == marks.get("done"):
        return Batch()
    try:
        with outages():
            redis.bgrewriteaof()
    except ResponseError as error:
        if not any(words in str(error).lower() for words in _FORBIDDEN):
            raise
        # A managed Redis keeps its files to itself. Health says so.
        redis.hset(keys.FORGETTING, REFUSED, 1)
        return Batch(counts=Counter(rewrites_refused=1))
    redis.hdel(keys.FORGETTING, REFUSED)
    redis.hset(keys.FORGETTING, mapping={"started": ripe, "server": server})
    return Batch(counts=Counter(rewrites=1), problem=_FAILED if failed else None)
