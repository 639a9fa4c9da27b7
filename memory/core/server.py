"""What a Redis server says of itself. A managed one leaves much out, and refuses some commands."""

from collections.abc import Mapping
from typing import Any

from redis.exceptions import ResponseError

from memhouse.errors import SetupError
from memhouse.transport.redis import Client, outages

# Expiring hash fields came with Redis 7.4, and 16-bit vectors with Search 2.10.
OLDEST_REDIS = (7, 4)
OLDEST_SEARCH = (2, 10)


def server_info(redis: Client) -> Mapping[str, Any]:
    """INFO, or nothing where that is forbidden."""
    try:
        with outages():
            return redis.info()
    except ResponseError:
        return {}


def is_missing_index(error: ResponseError) -> bool:
    return any(words in str(error).lower() for words in ("unknown index", "no such index", "index not found"))


def check_server(redis: Client) -> None:
    """Refuse a server that is known not to work. One that hides its versions is let through."""
    info = server_info(redis)
    if info.get("cluster_enabled"):
        raise SetupError("This Redis is a Cluster, which Memhouse cannot use. Use one server, or Sentinel.")
    _check_version("Redis", info.get("redis_version"), OLDEST_REDIS)
    for module in info.get("modules", []):
        if str(module.get("name")).lower() in ("search", "searchlight", "ft"):
            number = int(module["ver"])
            _check_version(
                "Search", f"{number // 10_000}.{number // 100 % 100}.{number % 100}", OLDEST_SEARCH
            )


def _check_version(name: str, version: object, oldest: tuple[int, int]) -> None:
    numbers = tuple(int(part) for part in str(version).split(".")[:2] if part.isdigit())
    if numbers and numbers < oldest:
        raise SetupError(
            f"This server has {name} {version}, and Memhouse needs {oldest[0]}.{oldest[1]} or newer. "
            "Redis 8 has all that it needs."
        )
