"""Messages: listing, restoring and retaining them. `memory.learning` stores them, and learns from them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from memhouse.contract.common import Outcome, Status
from memhouse.contract.conversations import ListConversations, ListMessages, Observe, RestoreMessage
from memhouse.contract.requests import Order, Paged, Write
from memory.base.fading import days_between, half_life
from memory.base.service import Service
from memory.core.handlers import ReadHandlers, WriteHandlers
from memory.core.keys import UserKeys
from memory.core.provenance.marks import of_conversation
from memory.core.unit_of_work import UnitOfWork
from memory.verticals.conversations.describing import Describer
from memory.verticals.conversations.record import IN, MessageRecord
from memory.verticals.conversations.summaries import ConversationList

# However soon its text goes, a message is known for this long if its transcript is sent again.
_KNOWN_DAYS = 30
_UNLEARNED = "It was exported before it had been learned from."


class Conversations(Service[MessageRecord]):
    model = MessageRecord
    # A message that was learned whole is not searched, but it is there.
    counted = held = IN

    def write_handlers(self) -> WriteHandlers:
        return {RestoreMessage: self.restore}

    def read_handlers(self) -> ReadHandlers:
        return {
            ListConversations: ConversationList(self.repository, self.dependencies.services).page,
            ListMessages: self.messages,
        }

    def restored_before(self, work: UnitOfWork, record: MessageRecord) -> MessageRecord | None:
        """An export brings back a message of which only the hash is left."""
        known = super().restored_before(work, record)
        return None if known and record.text and not known.text else known

    def file(self, work: UnitOfWork, new: MessageRecord) -> Outcome:
        if new.learning == "waiting":
            new = new.but(learning="failed", problem=_UNLEARNED)
        work.put(new.but(proposals=[]))
        return Outcome(status=Status.CREATED, id=new.id)

    def concerns(self, write: Write, record: MessageRecord) -> bool:
        return isinstance(write, Observe) and any(said.content == record.text for said in write.messages)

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

    def is_shown(self, record: MessageRecord, read: Paged[Any]) -> bool:
        if isinstance(read, ListMessages) and read.waiting and record.learning != "waiting":
            return False
        return bool(record.text) and super().is_shown(record, read)

    def messages(self, read: ListMessages) -> dict[str, Any]:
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
