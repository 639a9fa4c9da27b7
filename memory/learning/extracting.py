"""The second stage, on the learning queue: asking the extractor, and noting its proposals on each message."""

import functools
import time

from memhouse import writes
from memhouse.errors import Unauthorized, Unavailable
from memhouse.local.settings import Settings
from memory.core.faults import report
from memory.core.repository import Repository
from memory.core.unit_of_work import UnitOfWork
from memory.learning.choice import chosen_extractor
from memory.learning.proposals import Extractor, ExtractorDown, Reading
from memory.learning.stages import Entry
from memory.learning.surroundings import Surroundings, with_reading
from memory.verticals.conversations.record import MessageRecord

# After this long the learner commits, and turns to any other user who waits.
STEP_SECONDS = 0.2


class Extraction:
    def __init__(
        self, repository: Repository[MessageRecord], surroundings: Surroundings, settings: Settings
    ) -> None:
        self._repository = repository
        self.surroundings = surroundings
        self._settings = settings
        # A transaction that starts over must not ask a model, and pay for it, a second time.
        self._answers: dict[tuple[str, str], Reading] = {}

    @functools.cached_property
    def extractor(self) -> Extractor:
        return chosen_extractor(self._settings)

    def step(self, work: UnitOfWork, write: writes.LearnMessages, entry: Entry) -> None:
        done, down = int(entry.note("done") or 0), entry.note("down")
        deadline = time.monotonic() + STEP_SECONDS
        answers, self._answers = self._answers, {}
        batch: dict[str, MessageRecord] = {}
        while done < len(write.ids) and time.monotonic() < deadline:
            message = work.one(self._repository, write.ids[done])
            done += 1
            if message is None or message.learning == "done" or message.proposals:
                continue
            asked = (message.id, message.text)
            try:
                if down:
                    raise ExtractorDown(down)
                said = self.surroundings.said(work.keys, message, batch)
                self._answers[asked] = answers[asked] if asked in answers else self.extractor.extract(said)
                batch[message.id] = with_reading(message, self._answers[asked], said)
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
        if done < len(write.ids):
            entry.keep(done=done, down=down or "")
        else:
            entry.hand_back(write)
