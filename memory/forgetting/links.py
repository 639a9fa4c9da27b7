"""Keeps messages in step with the memories that they taught, in the transaction that changes those."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from concepts.language.quotes import cut
from memhouse.contract.conversations import FORGOTTEN
from memhouse.results import Status, Vertical
from memory.base.service import Service
from memory.core.provenance.marks import said_in, taught
from memory.core.record import Record
from memory.core.repository import Repository, id_in
from memory.core.unit_of_work import UnitOfWork
from memory.verticals.conversations.record import MessageRecord, answering

LEARNABLE = (Vertical.FACTS, Vertical.PLACES, Vertical.CONTACTS)


def values_of(fields: Mapping[str, Any]) -> list[str]:
    """The words by which a sentence would give away a memory, from its fields or those of its write."""
    if "value" in fields:
        values = fields["value"] if isinstance(fields["value"], list) else [fields["value"]]
        return [str(value) for value in values if value is not None and not isinstance(value, bool)]
    if "emails" in fields:
        return list(filter(None, [fields["name"], *fields["emails"], *fields["phones"]]))
    return list(filter(None, [fields.get("address")]))


class Links:
    def __init__(
        self, repository: Repository[MessageRecord], services: Mapping[Vertical, Service[Any]]
    ) -> None:
        self._repository = repository
        self._services = services

    def forget(self, work: UnitOfWork, memory: Record) -> None:
        """Take a forgotten memory's words out of its messages, and out of other memories' quotations."""
        values = values_of(memory.shown())
        for message_id, message in self._teachers(work, memory).items():
            quotes = [x.quote for x in message.lessons if x.id in _ids(memory)] if message else []
            if message_id == memory.message and memory.quote:
                quotes.append(memory.quote)
            for quote in dict.fromkeys(quotes or [""]):
                message = message and message.without(quote, values, work.now)
                for other in self.quoting(work, message_id):
                    left = cut(other.quote or "", quote, values)
                    work.put(other.but(quote=None if left in ("", FORGOTTEN) else left))
            if message:
                work.put(message.untaught(_ids(memory)))
                self.cut_replies(work, message, values)

    def cut_replies(self, work: UnitOfWork, message: MessageRecord, values: Sequence[str]) -> None:
        """A reply that repeats a value means the same by it, however common the word."""
        work.put(*(reply.without("", values, work.now) for reply in self.replies(work, message)))

    def replies(self, work: UnitOfWork, message: MessageRecord) -> list[MessageRecord]:
        return [each for each in self.answers(work, message) if each.role == "assistant"]

    def answers(self, work: UnitOfWork, message: MessageRecord) -> list[MessageRecord]:
        """The messages that hold its end as their `before`."""
        ids = [id_in(member) for member in self._repository.members(work.keys, answering(message.id))]
        return [planned for each in work.get(self._repository, ids) if (planned := work.planned(each))]

    def discard_replies(self, work: UnitOfWork, message: MessageRecord) -> list[MessageRecord]:
        """A reply would repeat the words that are going."""
        work.watch_lookup(Vertical.CONVERSATIONS)
        replies = [reply.discarded(work.now) for reply in self.replies(work, message) if reply.text]
        work.put(*replies)
        return replies

    def settle(self, work: UnitOfWork) -> None:
        """Bring messages in step with the memories, and then with the messages, that are to change."""
        for old, new in work.changes():
            is_moved = old and new and (old.is_live, old.formerly) != (new.is_live, new.formerly)
            if new and is_moved and new.vertical in LEARNABLE:
                self._refresh(work, new)
        self.pass_on(work)

    def pass_on(self, work: UnitOfWork) -> None:
        """Keep each `before` true to the message that it is the end of."""
        for old, new in work.changes():
            if isinstance(old, MessageRecord) and isinstance(new, MessageRecord):
                ending = new.ending()
                for answer in self.answers(work, new) if ending != old.ending() else ():
                    if answer.text and answer.before != ending:
                        work.reindex(answer.but(before=ending))

    def _refresh(self, work: UnitOfWork, memory: Record) -> None:
        """A sentence is recalled only while the memory that it taught is live."""
        for message in filter(None, self._teachers(work, memory).values()):
            lessons = [
                lesson.model_copy(update={"stale": not memory.is_live})
                if lesson.id in _ids(memory)
                else lesson
                for lesson in message.lessons
            ]
            work.put(message.but(lessons=lessons))

    def unquote(self, work: UnitOfWork, message_id: str) -> None:
        """The memories that quote a message that is going fall back on another that taught them, if any."""
        for memory in self.quoting(work, message_id):
            quotes = [
                {"quote": lesson.quote, "message": message.id}
                for message in self._teachers(work, memory).values()
                if message and message.id != message_id
                for lesson in message.lessons
                if lesson.id in _ids(memory) and lesson.quote and lesson.status != Status.ENDED
            ]
            work.put(memory.but(**next(iter(quotes), {"quote": None, "message": None})))

    def quoting(self, work: UnitOfWork, message_id: str) -> Iterator[Record]:
        for vertical in LEARNABLE:
            for record in work.find(self._services[vertical].repository, said_in(message_id)):
                if planned := work.planned(record):
                    yield planned

    def _teachers(self, work: UnitOfWork, memory: Record) -> dict[str, MessageRecord | None]:
        """None stands for the message that it quotes, if that is past its retention."""
        ids = [id_in(m) for each in _ids(memory) for m in self._repository.members(work.keys, taught(each))]
        ids = list(dict.fromkeys([*ids, *filter(None, [memory.message])]))
        return dict.fromkeys(ids) | {each.id: work.planned(each) for each in work.get(self._repository, ids)}


def _ids(memory: Record) -> list[str]:
    return [memory.id, *memory.formerly]
