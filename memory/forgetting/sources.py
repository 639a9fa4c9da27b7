"""Keeps messages in step with the memories that they taught, in the transaction that changes those."""

import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from concepts.language.quotes import cut
from memhouse.contract.common import State, Status, Vertical
from memhouse.contract.conversations import FORGOTTEN
from memhouse.contract.discoveries import discovery_id
from memory.base.service import Dependencies
from memory.core.provenance.marks import said_in, taught
from memory.core.record import Record
from memory.core.repository import RecordT, Repository, id_in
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


def with_quote_cut(memory: RecordT, cut: Callable[[str], str]) -> RecordT:
    left = cut(memory.quote or "")
    return memory.but(quote=None if left in ("", FORGOTTEN) else left)


class Sources:
    """The messages that memories were learned from."""

    def __init__(self, dependencies: Dependencies) -> None:
        self._redis, self._services = dependencies.redis, dependencies.services
        self._repository: Repository[MessageRecord] = self._services[Vertical.CONVERSATIONS].repository

    def forget(self, work: UnitOfWork, memory: Record) -> None:
        """Take a forgotten memory's words out of its messages, and out of other memories' quotations."""
        values = values_of(memory.shown())
        for message_id, message in self._messages_of(work, memory).items():
            quotes = [x.quote for x in message.lessons if x.id in _ids(memory)] if message else []
            if message_id == memory.message and memory.quote:
                quotes.append(memory.quote)
            for quote in dict.fromkeys(quotes or [""]):
                message = message and message.without(quote, values, work.now)
                cutting = functools.partial(cut, quote=quote, values=values)
                work.put(*(with_quote_cut(other, cutting) for other in self.quoting(work, message_id)))
            if message:
                work.put(message.untaught(_ids(memory)))
                self.cut_replies(work, message, values)

    def cut_replies(self, work: UnitOfWork, message: MessageRecord, values: Sequence[str]) -> None:
        """A reply that repeats a value means the same by it, however common the word."""
        work.put(*(reply.without("", values, work.now) for reply in self._replies(work, message)))

    def _replies(self, work: UnitOfWork, message: MessageRecord) -> list[MessageRecord]:
        return [each for each in self._answers(work, message) if each.role == "assistant"]

    def _answers(self, work: UnitOfWork, message: MessageRecord) -> list[MessageRecord]:
        """The messages that hold its end as their `before`."""
        ids = [id_in(member) for member in self._repository.members(work.keys, answering(message.id))]
        return [planned for each in work.get(self._repository, ids) if (planned := work.planned(each))]

    def discard_replies(self, work: UnitOfWork, message: MessageRecord) -> list[MessageRecord]:
        """A reply would repeat the words that are going."""
        work.watch_lookup(Vertical.CONVERSATIONS)
        replies = [reply.discarded(work.now) for reply in self._replies(work, message) if reply.text]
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
        """Bring in step what repeats a message that is to change: the next one's `before`, and its note."""
        for old, new in work.changes():
            if isinstance(old, MessageRecord) and isinstance(new, MessageRecord):
                ending = new.ending()
                for answer in self._answers(work, new) if ending != old.ending() else ():
                    if answer.text and answer.before != ending:
                        work.reindex(answer.but(before=ending))
                if new.is_copy and new.text and old.is_outdated != new.is_outdated:
                    self._settle_note(work, new)

    def _settle_note(self, work: UnitOfWork, copy: MessageRecord) -> None:
        """An imported note ends when a fact that its copy taught does, and is live again if the fact is."""
        user = (self._redis.get(work.keys.user) or b"").decode()
        note_id = discovery_id(user, copy.text, copy.agent, copy.project)
        note = work.one(self._services[Vertical.DISCOVERIES].repository, note_id)
        if note and note.is_live and copy.is_outdated:
            work.put(note.but(state=State.ENDED, valid_to=max(work.now, note.confirmed_at)))
        elif note and note.state == State.ENDED and not copy.is_outdated:
            work.put(note.but(state=State.LIVE, valid_to=None))

    def _refresh(self, work: UnitOfWork, memory: Record) -> None:
        """A sentence is recalled only while the memory that it taught is live."""
        for message in filter(None, self._messages_of(work, memory).values()):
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
                for message in self._messages_of(work, memory).values()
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

    def _messages_of(self, work: UnitOfWork, memory: Record) -> dict[str, MessageRecord | None]:
        """None stands for the message that it quotes, if that is past its retention."""
        ids = [id_in(m) for each in _ids(memory) for m in self._repository.members(work.keys, taught(each))]
        ids = list(dict.fromkeys([*ids, *filter(None, [memory.message])]))
        return dict.fromkeys(ids) | {each.id: work.planned(each) for each in work.get(self._repository, ids)}


def _ids(memory: Record) -> list[str]:
    return [memory.id, *memory.formerly]
