"""Learning from a transcript, from its arrival to its outcome. Start reading here.

    read      a write worker stores the messages that are new                        transcripts.py
    tag       the learner has the extractor read each of the user's messages         tagging.py
    propose   what it found is noted on the message, as writes that wait             proposing.py
    apply     a write worker applies them one by one, under the verticals' rules     applying.py

An observe is one inbox entry throughout, so its receipt ends only with the last stage. The inbox's guarantees
hold for each stage: none is lost or applied twice, and an erase drops them all. A stage goes in steps of one
transaction each, and a handler that gives None is called again for the next step.

A relearn takes the same way, with the messages that are stored: relearning.py, then correcting.py.
"""

from memhouse.contract.common import Outcome
from memhouse.contract.conversations import LearnMessages, Observe
from memhouse.contract.learning import ApplyRelearning, ConfirmGuess, DiscardGuess, ListGuesses, Relearn
from memory.base.service import Dependencies
from memory.core.handlers import ReadHandlers, WriteHandlers
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting.service import Forgetting
from memory.learning.applying import Applier
from memory.learning.correcting import Corrector, queue_reviews
from memory.learning.extractors import uses_llm
from memory.learning.guesses import Guesses
from memory.learning.later_writes import LaterWrites
from memory.learning.outcomes import observed
from memory.learning.relearning import Relearner
from memory.learning.stages import Entry, Stage
from memory.learning.tagging import Tagging
from memory.learning.transcripts import TranscriptStep


class Learning:
    def __init__(self, dependencies: Dependencies, forgetting: Forgetting) -> None:
        self._dependencies, self._forgetting = dependencies, forgetting
        self._redis = dependencies.redis
        later_writes = LaterWrites(self._redis, dependencies.catalogue)
        # It sees every write, since any may take back what a waiting message is about to teach.
        self.follow = later_writes.follow
        self.tagging = Tagging(dependencies)
        self._applier = Applier(dependencies, forgetting, later_writes)
        self._relearner = Relearner(dependencies, self.tagging)
        self._corrector = Corrector(dependencies)
        self._guesses = Guesses(dependencies)

    def write_handlers(self) -> WriteHandlers:
        return {
            Observe: self._observe,
            LearnMessages: self._learn,
            Relearn: self._relearn,
            ApplyRelearning: self._apply_relearning,
            ConfirmGuess: self._guesses.confirm,
            DiscardGuess: self._guesses.discard,
        }

    def read_handlers(self) -> ReadHandlers:
        return {ListGuesses: self._guesses.page}

    def queue_reviews(self) -> dict[str, str]:
        """Have what an earlier release learned looked at again. Gives each user's receipt."""
        # An LLM would be paid for each message, so that is left to the operator.
        return {} if uses_llm(self._dependencies.settings) else queue_reviews(self._dependencies)

    def _observe(self, work: UnitOfWork, write: Observe) -> Outcome | None:
        entry = Entry(self._redis, work)
        result = TranscriptStep(self._dependencies, self._forgetting, work, write, entry).take()
        if not isinstance(result, LearnMessages):
            return result
        entry.move_to(Stage.TAG, result)
        return None

    def _learn(self, work: UnitOfWork, write: LearnMessages) -> Outcome | None:
        entry = Entry(self._redis, work)
        match entry.stage:
            case Stage.READ:  # A replay, whose messages are stored already.
                entry.move_to(Stage.TAG, write)
            case Stage.TAG:
                if self.tagging.step(work, write, entry):
                    entry.move_to(Stage.APPLY, write)
            case Stage.APPLY:
                if (messages := self._applier.step(work, write, entry)) is not None:
                    return observed(write, messages, self._applier.replies_dropped(work, messages))
        return None

    def _relearn(self, work: UnitOfWork, write: Relearn) -> Outcome | None:
        entry = Entry(self._redis, work)
        if entry.stage == Stage.READ:
            entry.move_to(Stage.TAG, write)
            return None
        result = self._relearner.step(work, write, entry)
        if not isinstance(result, ApplyRelearning):
            return result
        entry.move_to(Stage.APPLY, result)
        return None

    def _apply_relearning(self, work: UnitOfWork, write: ApplyRelearning) -> Outcome | None:
        entry = Entry(self._redis, work)
        if entry.stage == Stage.READ:  # A replay.
            entry.move_to(Stage.APPLY, write)
        elif self._corrector.step(work, write, entry):
            messages = self._applier.step(work, write, entry)
            return None if messages is None else self._corrector.finish(work, write, messages)
        return None
