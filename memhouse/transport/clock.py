"""The house has one clock, counted in microseconds. It is Redis's, unless that has jumped."""

import time
from datetime import UTC, datetime, timedelta

from memhouse.transport.redis import Client
from memhouse.transport.scripts import inbox_script

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def from_micros(micros: int) -> datetime:
    return _EPOCH + timedelta(microseconds=micros)


def to_micros(moment: datetime) -> int:
    return (moment - _EPOCH) // timedelta(microseconds=1)


def own_micros() -> int:
    """This machine's time, which the scripts hold Redis's against."""
    return time.time_ns() // 1000


def redis_now(redis: Client) -> datetime:
    return from_micros(redis.eval(inbox_script("memhouse.transport", "now"), 0, own_micros()))
