"""Health's warning that a user, or Redis itself, is running out of room."""

from collections.abc import Mapping
from typing import Any

from memhouse import limits
from memhouse.contract.admin import Check
from memhouse.transport.redis import Client
from memory.core import keys, usage
from memory.core.keys import UserKeys

_WARNING_SHARE = 0.8
_USERS_NAMED = 5


def storage_check(redis: Client, info: Mapping[str, Any]) -> Check:
    limit = usage.limit(redis)
    largest = redis.zrevrange(keys.STORED_BYTES, 0, _USERS_NAMED - 1, withscores=True)
    warnings = [
        f"{_name(redis, owner)!r} stores {stored / limit:.0%} of the {_megabytes(limit)} that a user may "
        "(MEMHOUSE_USER_MEGABYTES)"
        for owner, stored in largest
        if stored >= _WARNING_SHARE * limit
    ]
    if (most := info.get("maxmemory")) and (used := info.get("used_memory", 0)) >= _WARNING_SHARE * most:
        warnings.append(f"Redis uses {_megabytes(used)} of its maxmemory of {_megabytes(most)}")
    stored = max(0.0, largest[0][1]) if largest else 0
    return Check(
        name="storage",
        ok=not warnings,
        detail="; ".join(warnings) or f"the largest user stores {_megabytes(stored)} of {_megabytes(limit)}",
        figures={
            "largest_user_bytes": stored,
            "user_limit_bytes": limit,
            "users_near_limit": redis.zcount(keys.STORED_BYTES, _WARNING_SHARE * limit, "+inf"),
        },
    )


def _name(redis: Client, owner: bytes) -> str:
    return (redis.get(UserKeys(owner.decode()).user) or owner).decode()


def _megabytes(size: float) -> str:
    return f"{round(size / limits.MEGABYTE, 1):,g} MB"
