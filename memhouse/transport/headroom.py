"""Lets the house go on working in a Redis that has reached `maxmemory`.

A forget needs a little room before it frees any, and so do the broker, beat and the writes that are ahead of
it in its lane. Redis gives that room only to a script that declares `allow-oom`. So a command that Redis
would refuse is sent inside such a script, and it is the inbox alone that turns new memories away.
"""

from typing import Any

_SCRIPT = "#!lua flags=allow-oom\nreturn redis.call(unpack(ARGV))"
# Those that the house, Kombu and Redbeat send, of the commands that Redis marks `denyoom`.
_NEED_ROOM = frozenset(
    {"SET", "SETNX", "SETEX", "INCRBY", "HSET", "HSETNX", "HINCRBY", "HEXPIRE"}
    | {"LPUSH", "RPUSH", "SADD", "ZADD", "ZINCRBY", "JSON.SET", "FT.CREATE"}
)
# Lua cannot unpack 8,000.
_MOST_ARGUMENTS = 7_000


class Packer:
    """A `command_packer` for redis-py, which reads the reply as that of the command itself."""

    def __init__(self, plain: Any) -> None:
        self._plain = plain

    def pack(self, *words: Any) -> Any:
        if words[0] in _NEED_ROOM and len(words) < _MOST_ARGUMENTS:
            return self._plain.pack("EVAL", _SCRIPT, 0, *words)
        return self._plain.pack(*words)
