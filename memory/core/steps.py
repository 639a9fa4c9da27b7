"""How far a write that goes in steps has got."""

from collections.abc import Mapping

from memhouse.transport.redis import Client
from memory.core.unit_of_work import UnitOfWork


class StepNotes:
    """They are kept on the write's inbox entry. That is watched, so no step can commit twice."""

    def __init__(self, redis: Client, work: UnitOfWork) -> None:
        self._redis = redis
        self._work = work
        self._key = work.keys.inbox(work.seed)

    def note(self, name: str) -> str | None:
        value = self._redis.hget(self._key, name)
        return value.decode() if value else None

    def number(self, name: str) -> int:
        return int(self.note(name) or 0)

    def keep(self, **notes: str | int) -> None:
        """Note how far this step has got. While it gets further, the limit on all its steps starts afresh."""
        tries = self._work.keys.tries(self._work.seed)
        self._work.also(lambda pipe: pipe.hdel(tries, "spent", "errors"))
        if notes:
            self.add(notes)

    def add(self, notes: Mapping[str, str | int]) -> None:
        self._work.also(lambda pipe: pipe.hset(self._key, mapping={name: notes[name] for name in notes}))
