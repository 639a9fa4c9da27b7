"""Forgetting a conversation, a bounded step at a time. Each is a transaction, so any worker can resume."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from memhouse import writes
from memhouse.contract.conversations import DEFAULT_CONVERSATION, SPEC
from memhouse.results import Outcome, State, Status
from memhouse.transport.clock import to_micros
from memory.base.service import NOT_FOUND, Dependencies, Service
from memory.intake.turns import end_entries
from memory.learning.stages import Entry
from memory.storage.failed import failed_of, remove_failed
from memory.storage.marks import REVIVE, WROTE, Mark, of_conversation, scope
from memory.storage.record import Record
from memory.storage.repository import Repository, id_in
from memory.storage.task_results import drop_results
from memory.storage.unit_of_work import UnitOfWork
from memory.verticals.conversations import journal
from memory.verticals.conversations.links import Links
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
        entry = Entry(self._redis, work)
        count = int(entry.note("count") or 0)
        if not entry.note("dropped"):
            entry.keep(dropped=self._drop_writes(work, write))
            return None
        others = [service for vertical, service in self._services.items() if vertical != SPEC.name]
        for service in others:
            if undone := self._undo(work, write, service):
                entry.keep(count=count + undone)
                return None
        if any(self._revive(work, service) for service in others):
            entry.keep()
            return None
        if ids := self._ids(work, write, self._repository, SENT):
            messages = work.get(self._repository, ids)
            work.delete(*messages)
            for message in (message for message in messages if message.lessons):
                self._links.unquote(work, message.id)
            entry.keep(count=count + sum(bool(message.text) for message in messages))
            return None
        return (
            Outcome(status=Status.DELETED, count=count)
            if count or entry.note("dropped") != "0"
            else NOT_FOUND
        )

    def _drop_writes(self, work: UnitOfWork, write: writes.ForgetConversation) -> int:
        """Its earlier writes, queued or failed, go first, so that none lands behind the forget."""
        work.watch(work.keys.failed)
        failed = [x.receipt for x in failed_of(self._redis, work.keys) if _is_its(write, x.task, x.fields)]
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
                if task and _is_its(write, task.decode(), json.loads(fields))
            ]
        if queued:
            work.also(lambda pipe: end_entries(pipe, work.keys, queued, _DROPPED))
        if failed:
            work.also(lambda pipe: remove_failed(pipe, work.keys, failed))
        return len(queued) + len(failed)

    def _undo(self, work: UnitOfWork, write: writes.ForgetConversation, service: Service[Any]) -> int:
        def is_undone(mark: Mark) -> bool:
            return mark.conversation == write.id and mark.at <= work.now and _may_undo(write, mark.agent)

        def is_earlier(member: str) -> bool:
            return int(member.split("|")[3]) <= to_micros(work.now)

        records = work.get(service.repository, self._ids(work, write, service.repository, WROTE, is_earlier))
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
        return len(records)

    def _revive_predecessors(
        self, work: UnitOfWork, service: Service[Any], deleted: Sequence[Record]
    ) -> None:
        """Also those that no write of this conversation closed, such as one that arrived late."""
        gone = {record.id for record in deleted}
        slots = {
            p.rsplit("|", 2)[0] + "|past|" for r in deleted for p in r.lookups() if p.startswith("slot|")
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

    def _ids(
        self,
        work: UnitOfWork,
        write: writes.ForgetConversation,
        repository: Repository[Any],
        prefix: str,
        is_wanted: Callable[[str], bool] = lambda _: True,
    ) -> list[str]:
        scopes = (
            [scope(write.id, write.agent), scope(write.id, None)]
            if write.agent
            else [of_conversation(write.id)]
        )
        members = [m for each in scopes for m in repository.members(work.keys, prefix + each, _BATCH)]
        return list(dict.fromkeys(id_in(member) for member in members if is_wanted(member)))


def _may_undo(write: writes.ForgetConversation, agent: str | None) -> bool:
    return write.agent is None or agent in (None, write.agent)


def _is_its(write: writes.ForgetConversation, task: str, fields: dict[str, Any]) -> bool:
    request = writes.WRITES.get(task)
    if request is None or request.forgets:
        return False
    if request is writes.RestoreMessage:
        fields = fields["record"]
    conversation = fields.get("conversation") or (DEFAULT_CONVERSATION if request is writes.Observe else None)
    return conversation == write.id and _may_undo(write, fields.get("agent"))
