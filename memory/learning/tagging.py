"""The tag stage, on the learning queue: the extractor reads each of the user's messages."""

import functools
import time

from memhouse.contract.conversations import SPEC, LearnMessages
from memhouse.errors import Unauthorized, Unavailable
from memory.base.service import Dependencies
from memory.core.faults import report
from memory.core.steps import StepNotes
from memory.core.unit_of_work import UnitOfWork
from memory.learning.extractors import chosen_extractor
from memory.learning.proposals import Extraction, Extractor, ExtractorDown
from memory.learning.proposing import with_proposals
from memory.learning.utterances import Utterances
from memory.verticals.conversations.record import MessageRecord

# After this long the learner commits, and turns to any other user who waits.
STEP_SECONDS = 0.2


class Tagging:
    def __init__(self, dependencies: Dependencies) -> None:
        self._messages = dependencies.services[SPEC.name].repository
        self._settings = dependencies.settings
        self.utterances = Utterances(dependencies)
        # A transaction that starts over must not ask a model, and pay for it, a second time.
        self._answers: dict[tuple[str, str], Extraction] = {}

    @functools.cached_property
    def extractor(self) -> Extractor:
        return chosen_extractor(self._settings)

    def step(self, work: UnitOfWork, write: LearnMessages, notes: StepNotes) -> bool:
        """True once all the messages have their proposals."""
        done, down = notes.number("done"), notes.note("down")
        deadline = time.monotonic() + STEP_SECONDS
        answers, self._answers = self._answers, {}
        batch: dict[str, MessageRecord] = {}
        while done < len(write.ids) and time.monotonic() < deadline:
            message = work.one(self._messages, write.ids[done])
            done += 1
            if message is None or message.learning == "done" or message.proposals:
                continue
            asked = (message.id, message.text)
            try:
                if down:
                    raise ExtractorDown(down)
                said = self.utterances.of(work.keys, message, batch)
                self._answers[asked] = answers.get(asked) or self.extractor.extract(said)
                batch[message.id] = with_proposals(message, self._answers[asked], said)
                continue
            except (Unavailable, Unauthorized):
                raise
            except ExtractorDown as error:
                # The call's other messages would each wait as long, to no end.
                problem = down = str(error)
            except Exception as error:  # noqa: BLE001 - kept on the message, and it fails the receipt
                problem = report(error, f"learning from {message.id}")
            batch[message.id] = message.but(learning="failed", problem=problem)
        work.put(*batch.values())
        notes.keep(done=done, down=down or "")
        return done == len(write.ids)
