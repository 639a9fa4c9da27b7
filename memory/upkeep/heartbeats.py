"""Which workers and Flowers are alive. A solo worker cannot answer Celery's ping while it works.

A process has a role for each queue that it serves. One that falls silent without signing off stays on
the roll as dead, until it is started again or one with a new name starts in its place.
"""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from memhouse.transport.clock import redis_now
from memhouse.transport.redis import Client
from memory.core import keys

FLOWER = "flower"
FLUSHER = "flusher"
BEAT_SECONDS = 1.5
_ALIVE_SECONDS = 6
# Less than the above, so that a process that is restarted at once never shows as dead.
_REPLACEABLE_SECONDS = 4
_REPLACING_SECONDS = 2 * _ALIVE_SECONDS
_MOURNED_SECONDS = 3600


@dataclass
class Roll:
    """The names of one role's processes."""

    alive: list[str] = field(default_factory=list)
    dead: list[str] = field(default_factory=list)


class Heartbeat:
    def __init__(self, redis: Client, name: str, roles: Sequence[str]) -> None:
        self._redis = redis
        self._name = name
        # It tells this run of the process from earlier ones.
        token = secrets.token_hex(4)
        self._members = [f"{role}|{name}|{token}" for role in roles]
        self._roles = set(roles)
        self._yet_to_replace = set(roles)
        self._started: float | None = None

    def beat(self) -> None:
        now = redis_now(self._redis).timestamp()
        self._started = self._started or now
        self._redis.zadd(keys.WORKERS, dict.fromkeys(self._members, now))
        self._redis.zremrangebyscore(keys.WORKERS, 0, now - _MOURNED_SECONDS)
        if abs(now - self._started) <= _REPLACING_SECONDS:
            self._replace(now, self._started)

    def sign_off(self) -> None:
        self._redis.zrem(keys.WORKERS, *self._members)

    def _replace(self, now: float, started: float) -> None:
        """Take the place of all earlier runs under this name. With a new name, take that of one other."""
        earlier = {
            member: abs(now - beaten) > _REPLACEABLE_SECONDS
            for member, beaten in _beats(self._redis)
            if _role_in(member) in self._roles and not started <= beaten <= now
        }
        self._yet_to_replace -= {_role_in(member) for member in earlier if _name_in(member) == self._name}
        for member in (member for member, is_silent in earlier.items() if is_silent):
            role = _role_in(member)
            if _name_in(member) == self._name:
                self._redis.zrem(keys.WORKERS, member)
            elif role in self._yet_to_replace and self._redis.zrem(keys.WORKERS, member):
                self._yet_to_replace.remove(role)


def roll_call(redis: Client) -> defaultdict[str, Roll]:
    now = redis_now(redis).timestamp()
    rolls: defaultdict[str, Roll] = defaultdict(Roll)
    for member, beaten in _beats(redis):
        roll = rolls[_role_in(member)]
        (roll.alive if abs(now - beaten) <= _ALIVE_SECONDS else roll.dead).append(_name_in(member))
    return rolls


def clear_roll(redis: Client) -> None:
    """For a house that starts afresh. Whatever is alive is back on it with its next beat."""
    now = redis_now(redis).timestamp()
    if silent := [member for member, beaten in _beats(redis) if abs(now - beaten) > 2 * BEAT_SECONDS]:
        redis.zrem(keys.WORKERS, *silent)


def _beats(redis: Client) -> list[tuple[str, float]]:
    return [(member.decode(), at) for member, at in redis.zrange(keys.WORKERS, 0, -1, withscores=True)]


def _role_in(member: str) -> str:
    return member.partition("|")[0]


def _name_in(member: str) -> str:
    return member.partition("|")[2].rpartition("|")[0]
