"""Which workers are alive, by queue. A solo worker cannot answer Celery's ping while it works."""

from collections import Counter
from collections.abc import Sequence

from memhouse.transport.clock import redis_now
from memhouse.transport.redis import Client
from memory.storage import keys

BEAT_SECONDS = 1.5
_ALIVE_SECONDS = 6


def beat(redis: Client, worker: str, queues: Sequence[str]) -> None:
    now = redis_now(redis).timestamp()
    redis.zadd(keys.WORKERS, {f"{queue}|{worker}": now for queue in queues})
    redis.zremrangebyscore(keys.WORKERS, 0, now - _ALIVE_SECONDS)


def sign_off(redis: Client, worker: str, queues: Sequence[str]) -> None:
    redis.zrem(keys.WORKERS, *(f"{queue}|{worker}" for queue in queues))


def live_workers(redis: Client) -> Counter[str]:
    alive = redis.zrangebyscore(keys.WORKERS, redis_now(redis).timestamp() - _ALIVE_SECONDS, "+inf")
    return Counter(member.decode().partition("|")[0] for member in alive)
