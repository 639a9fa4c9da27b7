"""The stage that an observe or a relearn has reached, and moving its inbox entry on to the next."""

from enum import StrEnum

from memhouse.contract.common import Vertical
from memhouse.contract.requests import Write
from memhouse.transport.clock import own_micros
from memhouse.transport.protocol import serialised
from memhouse.transport.queues import LEARNING_QUEUE
from memhouse.transport.scripts import inbox_script
from memory.core.steps import StepNotes


class Stage(StrEnum):
    READ = "read"
    # Proposing has no stage of its own: it shares a transaction with tagging.
    TAG = "tag"
    APPLY = "apply"


# Most proposals are facts, and in the facts' lane they apply in the user's order.
_LANES = {Stage.TAG: LEARNING_QUEUE, Stage.APPLY: Vertical.FACTS.value}


class Entry(StepNotes):
    """The inbox entry of the write being applied."""

    @property
    def stage(self) -> Stage:
        if noted := self.note("stage"):
            return Stage(noted)
        # A new entry has no note. Nor has one that an earlier format moved on, so there its lane tells.
        lane = self.note("lane")
        return next((stage for stage in _LANES if _LANES[stage] == lane), Stage.READ)

    def is_behind(self, lane: str) -> bool:
        """Whether a write that was sent before this one still waits in another lane."""
        return bool(self._redis.zcount(self._work.keys.lane(lane), 0, f"({self.note('order')}"))

    def move_to(self, stage: Stage, write: Write) -> None:
        """The entry becomes `write`, under the same receipt and with the same place in line."""
        work, queue = self._work, LEARNING_QUEUE if stage == Stage.TAG else ""
        self.keep(stage=stage)
        # Sent whole: a script that a restart had forgotten would fail alone, in the middle of a transaction.
        script = inbox_script("memory.learning", "hand_on", "fairness")
        arguments = (work.keys.owner, work.seed, write.task, serialised(write), _LANES[stage], queue)
        work.also(lambda pipe: pipe.eval(script, 0, own_micros(), *arguments))
