"""An observe is one inbox entry that passes through three stages, so its receipt ends only with the last.

    a write worker stores the messages  →  the learner extracts  →  a write worker applies the proposals

The inbox's guarantees so hold for each stage: none is lost or applied twice, and an erase drops them all.
"""

from memhouse.results import Vertical
from memhouse.transport.clock import own_micros
from memhouse.transport.messages import LEARNING_QUEUE
from memhouse.transport.protocol import serialised
from memhouse.transport.redis import Client
from memhouse.transport.scripts import inbox_script
from memhouse.writes import Write
from memory.core.unit_of_work import UnitOfWork

_NOTES = ["lane", "order", "known", "done", "down", "dropped", "count"]


class Entry:
    """The inbox entry of the write being applied. It is watched, so no step can commit twice."""

    def __init__(self, redis: Client, work: UnitOfWork) -> None:
        self._redis = redis
        self._work = work
        self._key = work.keys.inbox(work.seed)
        self._notes = dict(zip(_NOTES, redis.hmget(self._key, _NOTES), strict=True))

    def note(self, name: str) -> str | None:
        value = self._notes[name]
        return value.decode() if value else None

    def keep(self, **notes: str | int) -> None:
        """Note how far this step has got. While it gets further, the limit on all its steps starts afresh."""
        tries = self._work.keys.tries(self._work.seed)
        self._work.also(lambda pipe: pipe.hdel(tries, "spent", "errors"))
        if notes:
            self._work.also(
                lambda pipe: pipe.hset(self._key, mapping={name: str(notes[name]) for name in notes})
            )

    def is_behind(self, lane: str) -> bool:
        """Whether a write that was sent before this one still waits in another lane."""
        return bool(self._redis.zcount(self._work.keys.lane(lane), 0, f"({self.note('order')}"))

    def hand_to_learner(self, write: Write) -> None:
        self._hand_on(write, LEARNING_QUEUE, LEARNING_QUEUE)

    def hand_back(self, write: Write) -> None:
        """To the lane of the facts, which most proposals are, so that they apply in the user's order."""
        self._hand_on(write, Vertical.FACTS.value, "")

    def _hand_on(self, write: Write, lane: str, queue: str) -> None:
        work = self._work
        # Sent whole: a script that a restart had forgotten would fail alone, in the middle of a transaction.
        script = inbox_script("memory.learning", "hand_on", "fairness")
        arguments = (work.keys.owner, work.seed, write.task, serialised(write), lane, queue)
        work.also(lambda pipe: pipe.eval(script, 0, own_micros(), *arguments))
