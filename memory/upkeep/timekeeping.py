"""Living with a clock that jumps.

While only Redis's clock is wrong, the house keeps time by its own machines (transport/clock.lua). If
theirs jump ahead too, nothing can tell that from time passing. Decay then waits a day before it believes
it, and once the clock is back, all that was dated ahead is redated (transport/jumps.lua, redating.py).
"""

import time
from dataclasses import dataclass, fields
from datetime import datetime, timedelta
from typing import Self

from memhouse import limits
from memhouse.contract.admin import Check
from memhouse.transport.clock import from_micros, own_micros, redis_now, to_micros
from memhouse.transport.keys import CLOCK_JUMPS
from memhouse.transport.redis import Client
from memhouse.transport.scripts import inbox_script
from memory.core import keys

LOCK_SECONDS = 10
_SECOND = 1_000_000
_SKEW = limits.CLOCK_SKEW_SECONDS * _SECOND
_LEAST_JUMP_SECONDS = 3600
_DAY = 86_400 * _SECOND
# It goes on while the machine sleeps, so that sleep is not taken for a jump.
_STEADY_CLOCK = getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)


@dataclass(frozen=True)
class Jumps:
    """What the house has seen of its clock, in microseconds. 0 stands for never."""

    seen: int = 0
    ahead_at: int = 0
    ahead_by: int = 0
    # When a running worker saw its own clock jump ahead. Otherwise the house may only have been off.
    witnessed_at: int = 0
    back_at: int = 0
    back_by: int = 0
    # The last user whose records have been redated, while that goes on.
    mending: str | None = None

    @classmethod
    def read(cls, redis: Client) -> Self:
        marks = {name.decode(): value.decode() for name, value in redis.hgetall(CLOCK_JUMPS).items()}
        times = {each.name: int(marks.get(each.name, 0)) for each in fields(cls) if each.name != "mending"}
        return cls(**times, mending=marks.get("mending"))


class Timekeeper:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._script = redis.register_script(inbox_script("memory.upkeep", "tick", "jumps"))
        self._offset = _wall_offset()

    def tick(self) -> None:
        mending = self._script([keys.BEAT_LOCK, keys.BROKER_LOCK], [own_micros(), LOCK_SECONDS * 1000])
        before, self._offset = self._offset, _wall_offset()
        if self._offset - before > _LEAST_JUMP_SECONDS:
            self._redis.hset(CLOCK_JUMPS, "witnessed_at", own_micros())
        if mending:
            self._reset_schedule()

    def decay_time(self) -> datetime:
        """Now, less a jump ahead that is under a day old."""
        self.tick()
        now, jumps = redis_now(self._redis), Jumps.read(self._redis)
        is_fresh = to_micros(now) - jumps.ahead_at < _DAY
        return now - timedelta(microseconds=jumps.ahead_by) if is_fresh else now

    def _reset_schedule(self) -> None:
        """Beat would wait for the times that it noted during the jump. With no last run, a task is due."""
        for entry in self._redis.zrange(keys.BEAT_SCHEDULE, 0, -1):
            self._redis.hdel(entry, "meta")
            self._redis.zadd(keys.BEAT_SCHEDULE, {entry: 0}, xx=True)


def accept_clock(redis: Client) -> None:
    """Take the present time as right, though the house has seen a later one."""
    redis.hdel(CLOCK_JUMPS, "seen")
    Timekeeper(redis).tick()


def clock_check(redis: Client) -> Check:
    seconds, micros = redis.time()
    skew = seconds * _SECOND + micros - own_micros()
    now, jumps = to_micros(redis_now(redis)), Jumps.read(redis)
    behind = max(jumps.seen, int(redis.get(keys.CLOCK) or 0)) - now
    held = f"decay holds back until {_moment(jumps.ahead_at + _DAY)}"
    ok = False
    if abs(skew) > _SKEW:
        detail = f"Redis's clock is {_span(skew)} {'ahead of' if skew > 0 else 'behind'} this machine's"
    elif behind > _SKEW:
        detail = (
            f"the clock has jumped back by {_span(behind)}; "
            "if it is right now, run `python -m workers.run accept-clock`"
        )
    elif jumps.mending is not None:
        detail = f"the clock has come back from a jump of {_span(jumps.back_by)}; redating memories"
    elif 0 <= now - jumps.witnessed_at < _DAY:
        detail = f"the clock has jumped ahead by {_span(jumps.ahead_by)}; {held}"
    else:
        ok, detail = True, "agrees with Redis's"
        if now - jumps.ahead_at < _DAY:
            detail = f"the house was off for {_span(jumps.ahead_by)}, or the clock jumped ahead; {held}"
        elif now - jumps.back_at < _DAY:
            detail = f"recovered from a jump of {_span(jumps.back_by)} at {_moment(jumps.back_at)}"
    return Check(name="clock", ok=ok, detail=detail, figures={"clock_skew_seconds": skew / _SECOND})


def _wall_offset() -> float:
    return own_micros() / _SECOND - time.clock_gettime(_STEADY_CLOCK)


def _span(micros: int) -> str:
    return str(timedelta(seconds=abs(micros) // _SECOND)).removesuffix(", 0:00:00")


def _moment(micros: int) -> str:
    return f"{from_micros(micros):%Y-%m-%d %H:%M} UTC"
