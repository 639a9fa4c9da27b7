"""Undoing what a conversation or a message wrote. Each step is a transaction, so any worker can resume."""

import functools
import json
from collections.abc import Callable, Sequence
from typing import Any

from memhouse import writes
from memhouse.contract.conversations import DEFAULT_CONVERSATION, SPEC
from memhouse.results import Outcome, State, Status
from memhouse.transport.clock import to_micros
from memory.base.service import NOT_FOUND, Dependencies, Service
from memory.core.failed import failed_of, remove_failed
from memory.core.provenance import journal
from memory.core.provenance.marks import REVIVE, WROTE, Mark, in_project, scope
from memory.core.record import Record, within
from memory.core.repository import Repository, id_in
from memory.core.steps import StepNotes
from memory.core.task_results import drop_results
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting.links import LEARNABLE, Links
from memory.intake.lanes import end_entries
from memory.verticals.conversations.record import SENT, MessageRecord

_BATCH = 100
_DROPPED = Outcome(status=Status.DROPPED, reason="Its conversation was forgotten before it was applied.")
_LIVE = {"state": State.LIVE, "valid_to": None, "superseded_by": None}


class Undoer:
    def __init__(
        self, repository: Repository[MessageRecord], dependencies: Dependencies, links: Links
    ) -> None:
        self._repository = repository
        self._redis = dependencies.redis
        self._services = dependencies.services
        self._links = links

    def step(self, work: UnitOfWork, write: writes.ForgetConversation) -> Outcome | None:
        entry = StepNotes(self._redis, work)
        count = int(entry.note("count") or 0)
        if not entry.note("dropped"):
            entry.keep(dropped=self.drop_writes(work, functools.partial(_is_its, write), _DROPPED))
            return None
        others = [service for vertical, service in self._services.items() if vertical != SPEC.name]
        for service in others:
            if undone := self._undo(work, write, service):
                entry.keep(count=count + undone)
                return None
        if self.revive(work):
            entry.keep()
            return None
        if members := self._messages_after(work, write, entry.note("known") or ""):
            messages = work.get(self._repository, [id_in(member) for member in members])
            work.put(
                *(
                    message.discarded(work.now)
                    for message in messages
                    if message.text or not message.cut_at or message.unmet
                )
            )
            for message in (message for message in messages if message.lessons):
                self._links.unquote(work, message.id)
            entry.keep(count=count + sum(bool(message.text) for message in messages), known=members[-1])
            return None
        dropped = entry.number("dropped") or None
        return (
            Outcome(status=Status.DELETED, count=count, dropped_writes=dropped)
            if count or dropped
            else NOT_FOUND
        )

    def take_back(self, work: UnitOfWork, message: MessageRecord) -> None:
        """Undo what one message taught. What that had replaced is then left for `revive`."""
        taught = {lesson.id for lesson in message.lessons}
        first, last = to_micros(message.created_at), to_micros(message.stored_at)

        def is_undone(mark: Mark) -> bool:
            return mark.message == message.id

        for service in (self._services[vertical] for vertical in LEARNABLE if taught):
            ids = [
                id_in(member)
                for member in service.repository.members(work.keys, WROTE + message.where)
                if id_in(member) in taught
                or (int(member.split("|")[3]) <= last and int(member.split("|")[4]) >= first)
            ]
            records = [
                _signed(record, message) if taught & {record.id, *record.formerly} else record
                for record in work.get(service.repository, ids)
            ]
            self._take_back(work, service, [r for r in records if any(map(is_undone, r.marks))], is_undone)
        self._links.unquote(work, message.id)

    def revive(self, work: UnitOfWork) -> bool:
        """File one record again that an undo has reopened. False once there is none."""
        others = (service for vertical, service in self._services.items() if vertical != SPEC.name)
        if has_revived := any(self._revive(work, service) for service in others):
            self._links.settle(work)
        return has_revived

    def drop_writes(
        self, work: UnitOfWork, is_its: Callable[[str, dict[str, Any]], bool], outcome: Outcome
    ) -> int:
        """Earlier writes, queued or failed, go first, so that none lands behind the forget."""
        work.watch(work.keys.failed)
        failed = [x.receipt for x in failed_of(self._redis, work.keys) if is_its(x.task, x.fields)]
        pending = self._redis.zrangebyscore(work.keys.pending, 0, f"({to_micros(work.now)}")
        queued = []
        for start in range(0, len(pending), _BATCH):
            receipts = [receipt.decode() for receipt in pending[start : start + _BATCH]]
            reads = self._redis.pipeline(transaction=False)
            for receipt in receipts:
                reads.hmget(work.keys.inbox(receipt), "task", "fields")
            queued += [
                receipt
                for receipt, (task, fields) in zip(receipts, reads.execute(), strict=True)
                if task and is_its(task.decode(), json.loads(fields))
            ]
        if queued:
            work.also(lambda pipe: end_entries(pipe, work.keys, queued, outcome))
        if failed:
            work.also(lambda pipe: remove_failed(pipe, work.keys, failed))
        return len(queued) + len(failed)

    def _undo(self, work: UnitOfWork, write: writes.ForgetConversation, service: Service[Any]) -> int:
        def is_undone(mark: Mark) -> bool:
            return (
                mark.conversation == write.id
                and mark.at <= work.now
                and _may_undo(write, mark.agent, mark.project)
            )

        def is_earlier(member: str) -> bool:
            return int(member.split("|")[3]) <= to_micros(work.now)

        members = [
            m for each in _scopes(write) for m in service.repository.members(work.keys, WROTE + each, _BATCH)
        ]
        ids = list(dict.fromkeys(id_in(member) for member in members if is_earlier(member)))
        records = work.get(service.repository, ids)
        self._take_back(work, service, records, is_undone)
        return len(records)

    def _take_back(
        self,
        work: UnitOfWork,
        service: Service[Any],
        records: Sequence[Record],
        is_undone: Callable[[Mark], bool],
    ) -> None:
        deleted = []
        for record in records:
            after = journal.undone(record, is_undone)
            if after is None:
                work.delete(record)
                deleted.append(record)
            elif after.is_live and not record.is_live:
                # A later statement may have replaced it meanwhile, so its vertical's rules decide.
                closed = {name: getattr(record, name) for name in _LIVE}
                work.put(after.but(**closed, reviving=True))
            else:
                work.put(after)
        self._revive_predecessors(work, service, deleted)
        if records:
            drop_results(self._redis, work, {record.id for record in deleted})
            service.resettle(work, records)

    def _revive_predecessors(
        self, work: UnitOfWork, service: Service[Any], deleted: Sequence[Record]
    ) -> None:
        """Also those that no write of this conversation closed, such as one that arrived late."""
        gone = {record.id for record in deleted}
        slots = {
            p.rsplit("|", 2)[0] + "|past|"
            for r in deleted
            for p in r.lookups()
            if p.startswith(within(r.project, "slot|"))
        }
        for record in (record for slot in slots for record in work.find(service.repository, slot)):
            planned = work.planned(record)
            if planned and planned.state == State.SUPERSEDED and planned.superseded_by in gone:
                work.put(planned.but(reviving=True))

    def _revive(self, work: UnitOfWork, service: Service[Any]) -> bool:
        members = service.repository.members(work.keys, REVIVE, 1)
        for record in work.get(service.repository, [id_in(member) for member in members]):
            work.overlook(lambda other: other.reviving)
            work.delete(record)
            service.file(work, record.but(**_LIVE, reviving=False, stored_at=work.now))
            service.resettle(work, [record])
        return bool(members)

    def _messages_after(self, work: UnitOfWork, write: writes.ForgetConversation, cursor: str) -> list[str]:
        members = [
            m
            for each in _scopes(write)
            for m in self._repository.members(work.keys, SENT + each, _BATCH, cursor)
        ]
        return sorted(member for member in members if member > cursor)[:_BATCH]


def _scopes(write: writes.ForgetConversation) -> list[str]:
    if write.own_only:
        return [scope(write.id, write.agent, write.project)]
    if write.agent:
        return [scope(write.id, agent, write.project) for agent in (write.agent, None)]
    return [in_project(write.id, write.project)]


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


def _may_undo(write: writes.ForgetConversation, agent: str | None, project: str | None) -> bool:
    """As `_scopes` has it. Only a caller with neither an agent nor a project reaches into every project."""
    if write.own_only:
        return (agent, project) == (write.agent, write.project)
    if write.agent:
        return agent in (None, write.agent) and project == write.project
    return write.project in (None, project)


def _is_its(write: writes.ForgetConversation, task: str, fields: dict[str, Any]) -> bool:
    request = writes.WRITES.get(task)
    if request is None or request.forgets:
        return False
    if request is writes.RestoreMessage:
        fields = fields["record"]
    conversation = fields.get("conversation") or (DEFAULT_CONVERSATION if request is writes.Observe else None)
    return conversation == write.id and _may_undo(write, fields.get("agent"), fields.get("project"))
