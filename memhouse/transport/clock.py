"""The house has one clock, Redis's, counted in microseconds."""

from datetime import UTC, datetime, timedelta

from memhouse.transport.redis import Client

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def from_micros(micros: int) -> datetime:
    return _EPOCH + timedelta(microseconds=micros)


def to_micros(moment: datetime) -> int:
    return (moment - _EPOCH) // timedelta(microseconds=1)


def redis_now(redis: Client) -> datetime:
    seconds, micros = redis.time()
    return from_micros(seconds * 1_000_000 + micros)
