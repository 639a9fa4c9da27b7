"""An observe is one inbox entry that passes through three stages, so its receipt ends only with the last.

    a write worker stores the messages  →  the learner extracts  →  a write worker applies the proposals

The inbox's guarantees so hold for each stage: none is lost or applied twice, and an erase drops them all.
"""

from memhouse.results import Vertical
from memhouse.transport.clock import own_micros
from memhouse.transport.messages import LEARNING_QUEUE
from memhouse.transport.protocol import serialised
from memhouse.transport.scripts import inbox_script
from memhouse.writes import Write
from memory.core.steps import StepNotes


class Entry(StepNotes):
    """The inbox entry of the write being applied."""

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
