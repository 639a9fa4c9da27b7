"""Health's checks of the Redis server. What a managed one does not tell is named, and is no fault."""

from collections.abc import Mapping
from typing import Any

from memhouse.contract.admin import Check
from memhouse.errors import Unavailable
from memhouse.transport.redis import Client, check_writable
from memory.core import keys
from memory.upkeep.compaction import REFUSED

_NEEDED = {
    "appendonly": "aof_enabled",
    "the append-only file": "aof_last_write_status",
    "maxmemory-policy": "maxmemory_policy",
    "maxmemory": "maxmemory",
}


def server_check(info: Mapping[str, Any]) -> Check:
    detail = f"{info.get('redis_version', 'an unknown version')} with Search and JSON"
    if "used_memory_human" in info:
        detail += f", using {info['used_memory_human']}"
    figures = {"used_memory_bytes": info["used_memory"]} if "used_memory" in info else {}
    return Check(name="redis", ok=True, detail=detail, figures=figures)


def persistence_check(redis: Client, info: Mapping[str, Any]) -> Check:
    policy = info.get("maxmemory_policy", "noeviction")
    faults = {
        "appendonly is off": not info.get("aof_enabled", True),
        "the append-only file cannot be written": info.get("aof_last_write_status", "ok") != "ok",
        f"maxmemory-policy is {policy}, not noeviction": policy != "noeviction",
    }
    found = [fault for fault, present in faults.items() if present]
    try:
        check_writable(redis)
    except Unavailable as error:
        found.append(str(error))

    notes = []
    if unknown := [name for name, field in _NEEDED.items() if field not in info]:
        notes.append(f"cannot check {', '.join(unknown)}: this Redis does not report it")
    if redis.hexists(keys.FORGETTING, REFUSED):
        notes.append(
            "this Redis refuses BGREWRITEAOF, so its files keep forgotten text until it rewrites them"
        )
    if not redis.exists(keys.FLUSHER):
        notes.append("no flusher runs, so an outcome outlasts a power cut only with `appendfsync always`")
    detail = "; ".join(found + notes) or "append-only file, no eviction, outcomes are on disk"
    return Check(name="persistence", ok=not found, detail=detail)
