"""Conversations: messages are stored, learned from in stages, and forgotten in part or as a whole."""

import functools
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from memhouse import reads, writes
from memhouse.contract.conversations import SPEC
from memhouse.contract.learning import ApplyRelearning, Relearn
from memhouse.contract.requests import Order
from memhouse.results import Check, Outcome, Status, Vertical
from memhouse.transport.messages import LEARNING_QUEUE
from memory.base.fading import days_between, half_life
from memory.base.service import Dependencies, Service
from memory.core.handlers import ReadHandlers, WriteHandlers
from memory.core.keys import UserKeys
from memory.core.provenance.marks import of_conversation
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting.links import Links
from memory.forgetting.sweeping import Sweeper
from memory.forgetting.undoing import Undoer
from memory.learning.applying import Teacher
from memory.learning.choice import prepare_extractor
from memory.learning.extracting import Extraction
from memory.learning.health import learning_check
from memory.learning.llm_settings import uses_llm
from memory.learning.relearning import Relearner
from memory.learning.retractions import Retractions
from memory.learning.settling import Settler, queue_reviews
from memory.learning.stages import Entry
from memory.learning.surroundings import Surroundings
from memory.learning.wishes import Wishes
from memory.verticals.conversations.describing import Describer
from memory.verticals.conversations.observing import Observer
from memory.verticals.conversations.record import IN, MessageRecord
from memory.verticals.conversations.summaries import ConversationList

# However soon its text goes, a message is known for this long if its transcript is sent again.
_KNOWN_DAYS = 30
_UNLEARNED = "It was exported before it had been learned from."


class Conversations(Service[MessageRecord]):
    model = MessageRecord
    # A message that was learned whole is not searched, but it is there.
    counted = held = IN

    def __init__(self, dependencies: Dependencies) -> None:
        super().__init__(dependencies)
        self._links = Links(self.repository, dependencies.services)
        self._retractions = Retractions(self.redis, dependencies.catalogue)
        self._undoer = Undoer(self.repository, dependencies, self._links)
        self._sweeper = Sweeper(self.repository, dependencies, self._links)
        self._wishes = Wishes(self.repository, dependencies, self._links, self._sweeper)
        self._teacher = Teacher(
            self.repository, dependencies, self._retractions, self._links, self._wishes.intercept
        )

    @functools.cached_property
    def extraction(self) -> Extraction:
        facts = self.dependencies.services[Vertical.FACTS].repository
        surroundings = Surroundings(self.repository, facts, self.dependencies.catalogue)
        return Extraction(self.repository, surroundings, self.settings)

    @functools.cached_property
    def _relearner(self) -> Relearner:
        facts = self.dependencies.services[Vertical.FACTS].repository
        return Relearner(self.repository, facts, self.extraction, self._teacher.guard)

    def prepare(self) -> None:
        prepare_extractor(self.settings)
        # An LLM would be paid for each message, so that is left to the operator.
        if not uses_llm(self.settings):
            self.queue_reviews()

    def queue_reviews(self) -> dict[str, str]:
        return queue_reviews(self.repository, self.dependencies.inbox)

    def checks(self) -> list[Check]:
        return [learning_check(self.redis, self.settings)]

    def write_handlers(self) -> WriteHandlers:
        return {
            writes.Observe: Observer(self.repository, self.dependencies, self._undoer, self._sweeper).observe,
            writes.LearnMessages: self.learn,
            Relearn: self.relearn,
            ApplyRelearning: self.apply_relearning,
            writes.RestoreMessage: self.restore,
        }

    def read_handlers(self) -> ReadHandlers:
        return {
            reads.ListConversations: ConversationList(self.repository, self.dependencies.services).page,
            reads.ListMessages: self.messages,
        }

    def learn(self, work: UnitOfWork, write: writes.LearnMessages) -> Outcome | None:
        """The lane that it waits in says how far it has got. A replay begins in its own."""
        entry = Entry(self.redis, work)
        lane = entry.note("lane")
        if lane == Vertical.FACTS:
            outcome = self._teacher.step(work, write, entry)
            return outcome and self._wishes.reported(work, write, outcome)
        if lane == LEARNING_QUEUE:
            self.extraction.step(work, write, entry)
        else:
            entry.hand_to_learner(write)
        return None

    def relearn(self, work: UnitOfWork, write: Relearn) -> Outcome | None:
        entry = Entry(self.redis, work)
        if entry.note("lane") == LEARNING_QUEUE:
            return self._relearner.step(work, write, entry)
        entry.hand_to_learner(write)
        return None

    def apply_relearning(self, work: UnitOfWork, write: ApplyRelearning) -> Outcome | None:
        entry, settler = Entry(self.redis, work), Settler(self.dependencies, self._teacher.guard)
        if entry.note("lane") != Vertical.FACTS:
            entry.hand_back(write)
        elif not settler.step(work, write, entry) and (outcome := self._teacher.step(work, write, entry)):
            return settler.finish(work, write, outcome)
        return None

    def follow(self, work: UnitOfWork, write: writes.Write, outcome: Outcome | None) -> None:
        if outcome and write.vertical() is not SPEC and not isinstance(write, writes.Erase):
            deleted = [old for old, new in work.changes() if old and not new and old.vertical != SPEC.name]
            self._retractions.note(work, write, outcome, deleted)

    def restored_before(self, work: UnitOfWork, record: MessageRecord) -> MessageRecord | None:
        """An export brings back a message of which only the hash is left."""
        known = super().restored_before(work, record)
        return None if known and record.text and not known.text else known

    def file(self, work: UnitOfWork, new: MessageRecord) -> Outcome:
        if new.learning == "waiting":
            new = new.but(learning="failed", problem=_UNLEARNED)
        work.put(new.but(proposals=[]))
        return Outcome(status=Status.CREATED, id=new.id)

    def concerns(self, write: writes.Write, record: MessageRecord) -> bool:
        return isinstance(write, writes.Observe) and any(
            said.content == record.text for said in write.messages
        )

    def weight_after(self, record: MessageRecord, days: float) -> float:
        return half_life(days, 1, self.settings)

    def is_spent(self, record: MessageRecord, now: datetime) -> bool:
        days = self.settings.message_days
        if days is None or record.pinned:
            return False
        return days_between(record.stored_at, now) > max(days, _KNOWN_DAYS)

    def decayed(self, record: MessageRecord, now: datetime) -> MessageRecord | None:
        days = self.settings.message_days
        is_due = days is not None and days_between(record.stored_at, now) > days
        if (
            is_due
            and record.text
            and not (record.pinned or record.learning != "done" or self.is_spent(record, now))
        ):
            return record.blanked()
        return super().decayed(record, now)

    def listed_text(self, record: MessageRecord) -> str:
        return record.text

    def is_shown(self, record: MessageRecord, read: reads.Paged[Any]) -> bool:
        if isinstance(read, reads.ListMessages) and read.waiting and record.learning != "waiting":
            return False
        return bool(record.text) and super().is_shown(record, read)

    def messages(self, read: reads.ListMessages) -> dict[str, Any]:
        keys, conversation = UserKeys.of(read.user), read.of
        if read.start:
            first = next(iter(self.repository.get(keys, [read.start])), None)
            if first is None or not self.is_shown(first, read):
                return {"items": []}
            # A page begins after its cursor, so the cursor is put just short of the message.
            short_of = first.place() + "~" if read.order == Order.NEWEST else first.place()[:-1]
            conversation = first.conversation
            read = read.model_copy(update={"cursor": read.cursor or short_of})
        return self.list_page(read, IN + (of_conversation(conversation) if conversation else ""))

    def presented(self, keys: UserKeys, records: Sequence[MessageRecord]) -> list[dict[str, Any]]:
        return Describer(self.dependencies.services).messages(keys, records)
