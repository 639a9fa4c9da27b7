"""The second stage, on the learning queue: asking the extractor, and noting its proposals on each message."""

import functools
import json
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from pydantic_core import to_json

from memhouse import writes
from memhouse.contract.conversations import REDACTED
from memhouse.contract.zones import zone_named
from memhouse.errors import Unauthorized, Unavailable
from memhouse.local.settings import Settings
from memhouse.transport.redis import outages
from memory.faults import report
from memory.learning.choice import chosen_extractor
from memory.learning.proposals import Extractor, ExtractorDown
from memory.learning.stages import Entry
from memory.storage.keys import UserKeys
from memory.storage.record import LIVE, slot
from memory.storage.repository import Repository, id_in
from memory.storage.unit_of_work import UnitOfWork
from memory.verticals.conversations.record import PROPOSED, MessageRecord, Proposed

_STEP_SECONDS = 0.2
_ZONE_KEY = "timezone"
_MOST_KNOWN = 1000
_MOST_PENDING = 200


class Extraction:
    def __init__(
        self, repository: Repository[MessageRecord], facts: Repository[Any], settings: Settings
    ) -> None:
        self._repository = repository
        self._facts = facts
        self._settings = settings
        # A transaction that starts over must not ask a model, and pay for it, a second time.
        self._answers: dict[tuple[str, str], list[Proposed]] = {}

    @functools.cached_property
    def extractor(self) -> Extractor:
        return chosen_extractor(self._settings)

    def step(self, work: UnitOfWork, write: writes.LearnMessages, entry: Entry) -> None:
        done, down = int(entry.note("done") or 0), entry.note("down")
        deadline = time.monotonic() + _STEP_SECONDS
        answers, self._answers = self._answers, {}
        batch: list[MessageRecord] = []
        while done < len(write.ids) and time.monotonic() < deadline:
            message = work.one(self._repository, write.ids[done])
            done += 1
            if message is None or message.learning == "done" or message.proposals:
                continue
            asked = (message.id, message.text)
            try:
                if down:
                    raise ExtractorDown(down)
                proposals = answers[asked] if asked in answers else self._proposals(work.keys, message, batch)
            except (Unavailable, Unauthorized):
                raise
            except ExtractorDown as error:
                # The call's other messages would each wait as long, to no end.
                problem = down = str(error)
            except Exception as error:  # noqa: BLE001 - kept on the message, and it fails the receipt
                problem = report(error, f"learning from {message.id}")
            else:
                self._answers[asked] = proposals
                state = "waiting" if proposals else "done"
                batch.append(message.but(proposals=proposals, learning=state, problem=None))
                continue
            batch.append(message.but(learning="failed", problem=problem))
        work.put(*batch)
        if done < len(write.ids):
            entry.keep(done=done, down=down or "")
        else:
            entry.hand_back(write)

    def _proposals(
        self, keys: UserKeys, message: MessageRecord, batch: Sequence[MessageRecord]
    ) -> list[Proposed]:
        known = functools.cache(lambda: self._known(keys, message.project, batch))
        at = self._local_time(keys, message.valid_from)
        proposed = [
            Proposed(task=each.task, fields_json=to_json(each.fields).decode(), quote=each.quote)
            for each in self.extractor.extract(message.text, at, known)
            if each.quote.strip() and each.quote in message.text
        ]
        return list(dict.fromkeys(each for each in proposed if REDACTED.strip("[]") not in each.fields_json))

    def _local_time(self, keys: UserKeys, at: datetime) -> datetime:
        """Which day "tomorrow" is depends on the user's time zone."""
        with outages():
            facts = self._facts.find(keys, slot(_ZONE_KEY, live=True))
        zone = next((zone_named(str(fact.value)) for fact in facts if fact.holds_at(at)), None)
        return at.astimezone(zone) if zone and at.year > 1 else at

    def _known(
        self, keys: UserKeys, project: str | None, batch: Sequence[MessageRecord]
    ) -> list[tuple[str, str]]:
        """The live facts, and then those that earlier messages are about to add."""
        with outages():
            # First, so that a fact that is applied meanwhile is in one of the two.
            ids = [id_in(member) for member in self._repository.members(keys, PROPOSED)[-_MOST_PENDING:]]
            pending = [each for each in self._repository.get(keys, ids) if each.project == project]
            ids = [id_in(member) for member in self._facts.members(keys, LIVE)[-_MOST_KNOWN:]]
            now = datetime.now(UTC)
            facts = (fact for fact in self._facts.get(keys, ids) if fact.project in (None, project))
            shown = [fact.shown() for fact in facts if fact.holds_at(now)]
        known = [(fact["wording"].replace("_", " "), str(fact["value"])) for fact in shown]
        for each in (each for message in (*pending, *batch) for each in message.proposals):
            fields = json.loads(each.fields_json)
            if each.task == writes.RememberFact.task and "key" in fields and "value" in fields:
                known.append((str(fields["key"]), str(fields["value"])))
        return list(dict.fromkeys(known))
