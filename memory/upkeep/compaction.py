"""Rewriting Redis's append-only file, which otherwise keeps forgotten text.

`keys.FORGETTING` counts the forgets that were `asked` for, and how many of them a run has `seen`,
a rewrite has `started` on, and a finished rewrite has `done` away with.
"""

from collections import Counter

from memhouse.transport.redis import Client
from memory.storage import keys
from memory.upkeep.jobs import Batch

_FAILED = "Redis could not rewrite its append-only file. Is the disk full?"


def compact(redis: Client) -> Batch:
    """Start a rewrite if anything was forgotten since the last one that is known to have finished."""
    marks = {name.decode(): value.decode() for name, value in redis.hgetall(keys.FORGETTING).items()}
    if marks.get("asked") == marks.get("done"):
        return Batch()
    info = redis.info()
    if not info["aof_enabled"] or info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"]:
        return Batch()

    failed = info["aof_last_bgrewrite_status"] != "ok"
    # A rewrite counts only if the server that began it is still running: a restart abandons it.
    if marks.get("server") == str(info["run_id"]) and not failed:
        marks["done"] = marks["started"]
    # A forget waits one run: a plain producer's message holds the text until it is acknowledged.
    ripe = marks.get("seen")
    redis.hset(keys.FORGETTING, mapping={"seen": marks["asked"], "done": marks.get("done", 0)})
    if ripe is None or ripe == marks.get("done"):
        return Batch()
    redis.bgrewriteaof()
    redis.hset(keys.FORGETTING, mapping={"started": ripe, "server": info["run_id"]})
    return Batch(counts=Counter(rewrites=1), problem=_FAILED if failed else None)
