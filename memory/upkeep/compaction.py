"""Rewriting Redis's append-only file, which otherwise keeps forgotten text."""

from collections import Counter

from memhouse import keys
from memhouse.connection import Client
from memory.upkeep.jobs import Batch


def compact(redis: Client) -> Batch:
    """Start a rewrite if anything was forgotten since the last one that is known to have finished."""
    marks = {name.decode(): value.decode() for name, value in redis.hgetall(keys.FORGETTING).items()}
    if marks.get("asked") == marks.get("done"):
        return Batch()
    info = redis.info("persistence")
    if not info["aof_enabled"] or info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"]:
        return Batch()

    server = redis.info("server")["run_id"]
    failed = info["aof_last_bgrewrite_status"] != "ok"
    # A rewrite counts only if the server that began it is still running: a restart abandons it.
    if marks.get("server") == server and not failed:
        marks["done"] = marks["started"]
        redis.hset(keys.FORGETTING, "done", marks["done"])
        if marks["done"] == marks["asked"]:
            return Batch()
    redis.bgrewriteaof()
    redis.hset(keys.FORGETTING, mapping={"started": marks["asked"], "server": server})
    problem = "Redis could not rewrite its append-only file. Is the disk full?" if failed else None
    return Batch(counts=Counter(rewrites=1), problem=problem)
