"""Undoing what a conversation or a message wrote. Each step is a transaction, so any worker can resume."""

import functools
import itertools
from collections.abc import Iterator
from typing import Any

from memhouse.contract.chat import text_digest
from memhouse.contract.common import Outcome, Status
from memhouse.contract.conversations import (
    DEFAULT_CONVERSATION,
    SPEC,
    ForgetConversation,
    Observe,
    RestoreMessage,
)
from memhouse.contract.requests import Write
from memhouse.transport.clock import to_micros
from memory.base.service import NOT_FOUND, Dependencies, Service
from memory.core.provenance import undo
from memory.core.provenance.marks import WROTE, Mark, in_project, scope_in, times_in
from memory.core.record import Record
from memory.core.repository import Repository, id_in
from memory.core.steps import StepNotes
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting import earlier_writes
from memory.forgetting.sources import LEARNABLE, Sources
from memory.verticals.conversations.record import COPY, SENT, MessageRecord

_BATCH = 100
_DROPPED = "Its conversation was forgotten before it was applied."


class Undoer:
    def __init__(self, dependencies: Dependencies, sources: Sources) -> None:
        self._redis, self._sources = dependencies.redis, sources
        self._messages: Repository[MessageRecord] = dependencies.services[SPEC.name].repository
        self._memories = {name: each for name, each in dependencies.services.items() if name != SPEC.name}

    def step(self, work: UnitOfWork, write: ForgetConversation) -> Outcome | None:
        """Its earlier writes go first, then what it wrote, and then its messages."""
        notes = StepNotes(self._redis, work)
        count = notes.number("count")
        if not notes.note("dropped"):
            notes.keep(
                dropped=earlier_writes.drop(self._redis, work, functools.partial(_is_its, write), _DROPPED)
            )
        elif undone := next(filter(None, (self._undo(work, write, x) for x in self._memories.values())), 0):
            notes.keep(count=count + undone)
        elif self.revive(work):
            notes.keep()
        elif members := list(
            itertools.islice(_members(self._messages, work, write, SENT, notes.note("known")), _BATCH)
        ):
            notes.keep(count=count + self._discard(work, members), known=members[-1])
        elif count or notes.number("dropped"):
            return Outcome(status=Status.DELETED, count=count, dropped_writes=notes.number("dropped") or None)
        else:
            return NOT_FOUND
        return None

    def take_back(self, work: UnitOfWork, message: MessageRecord) -> None:
        """Undo what one message taught. What that had replaced is then left for `revive`."""
        taught = {lesson.id for lesson in message.lessons}
        first, last = to_micros(message.created_at), to_micros(message.stored_at)

        def is_undone(mark: Mark) -> bool:
            return mark.message == message.id

        for service in (self._memories[vertical] for vertical in LEARNABLE if taught):
            ids = [
                id_in(member)
                for member in service.repository.members(work.keys, WROTE + message.where)
                if id_in(member) in taught or (times_in(member)[0] <= last and times_in(member)[1] >= first)
            ]
            records = [
                _signed(record, message) if taught & {record.id, *record.formerly} else record
                for record in work.get(service.repository, ids)
            ]
            undo.take_back(work, service, [r for r in records if any(map(is_undone, r.marks))], is_undone)
        self._sources.unquote(work, message.id)

    def take_back_copy(self, work: UnitOfWork, note: Record) -> None:
        """With an imported note go the message that is its copy, and what that alone taught."""
        for copy in work.find(self._messages, f"{COPY}{text_digest(note.shown()['text'])}|"):
            if (copy.agent, copy.project) == (note.agent, note.project):
                work.put(copy.discarded(work.now))
                self.take_back(work, copy)

    def revive(self, work: UnitOfWork) -> bool:
        """Make one record live again that an undone write had replaced. False once there is none."""
        if has_revived := any(undo.revive(work, service) for service in self._memories.values()):
            self._sources.settle(work)
        return has_revived

    def _undo(self, work: UnitOfWork, write: ForgetConversation, service: Service[Any]) -> int:
        def is_undone(mark: Mark) -> bool:
            return mark.at <= work.now and _reaches(write, mark.conversation, mark.agent, mark.project)

        members = _members(service.repository, work, write, WROTE, None)
        earlier = (id_in(member) for member in members if times_in(member)[0] <= to_micros(work.now))
        records = work.get(service.repository, list(dict.fromkeys(itertools.islice(earlier, _BATCH))))
        undo.take_back(work, service, records, is_undone)
        return len(records)

    def _discard(self, work: UnitOfWork, members: list[str]) -> int:
        messages = work.get(self._messages, [id_in(member) for member in members])
        work.put(
            *(each.discarded(work.now) for each in messages if each.text or not each.cut_at or each.unmet)
        )
        for message in (each for each in messages if each.lessons):
            self._sources.unquote(work, message.id)
        return sum(bool(each.text) for each in messages)


def _members(
    repository: Repository[Any],
    work: UnitOfWork,
    write: ForgetConversation,
    prefix: str,
    after: str | None,
) -> Iterator[str]:
    """The lookups of one kind that the undo reaches."""
    while page := repository.members(work.keys, prefix + in_project(write.id, write.project), _BATCH, after):
        yield from (member for member in page if _reaches(write, *scope_in(member)))
        after = page[-1]


def _reaches(
    write: ForgetConversation, conversation: str | None, agent: str | None, project: str | None
) -> bool:
    every_project = not (write.project or write.agent or write.own_only)
    is_in_reach = write.agent is None or agent in (None, write.agent)
    return conversation == write.id and is_in_reach and (every_project or project == write.project)


def _is_its(write: ForgetConversation, request: type[Write], fields: dict[str, Any]) -> bool:
    if request is RestoreMessage:
        fields = fields["record"]
    conversation = fields.get("conversation") or (DEFAULT_CONVERSATION if request is Observe else None)
    return _reaches(write, conversation, fields.get("agent"), fields.get("project"))


def _signed(record: Record, message: MessageRecord) -> Record:
    """A mark of format 2 names no message. Its conversation and its time tell which that was."""
    if any(mark.message == message.id for mark in record.marks):
        return record
    for place, mark in enumerate(record.marks):
        is_its = (mark.conversation, mark.at) == (message.conversation, message.created_at)
        if is_its and mark.message is None and mark.times <= 1:
            signed = mark.model_copy(update={"message": message.id})
            return record.but(marks=[*record.marks[:place], signed, *record.marks[place + 1 :]])
    return record
