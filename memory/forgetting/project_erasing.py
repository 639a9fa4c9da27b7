"""Erasing one project, a bounded step at a time. Each step is a transaction, so any worker can resume."""

import functools
from typing import Any

from memhouse.contract.common import Outcome, Status
from memhouse.contract.projects import EraseProject
from memhouse.contract.registry import VERTICALS
from memhouse.contract.requests import Restore, Write
from memhouse.transport.clock import to_micros
from memhouse.transport.inbox import once_prefix
from memory.base.service import Dependencies, Service
from memory.core.provenance.marks import WROTE, scope_in, times_in
from memory.core.record import of_project
from memory.core.repository import id_in
from memory.core.steps import StepNotes
from memory.core.task_results import drop_results
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting import earlier_writes
from memory.forgetting.sources import Sources
from memory.verticals.conversations.record import MessageRecord

_BATCH = 200
_DROPPED = "Its project was erased before it was applied."


class ProjectEraser:
    def __init__(self, dependencies: Dependencies, sources: Sources) -> None:
        self._redis, self._services, self._sources = dependencies.redis, dependencies.services, sources

    def step(self, work: UnitOfWork, write: EraseProject) -> Outcome | None:
        notes = StepNotes(self._redis, work)
        if not notes.note("dropped"):
            notes.keep(
                dropped=earlier_writes.drop(self._redis, work, functools.partial(_is_its, write), _DROPPED)
            )
            return None
        services, done, count = list(self._services.values()), notes.number("done"), notes.number("count")
        if done == len(services):
            # Or a file that was imported before could not be imported again.
            if tokens := list(self._redis.sscan_iter(work.keys.once, f"{once_prefix(write.project)}*", 1000)):
                work.also(lambda pipe: pipe.srem(work.keys.once, *tokens))
            return Outcome(status=Status.DELETED, count=count, dropped_writes=notes.number("dropped") or None)
        service = services[done]
        records, cursor = service.repository.page(
            work.keys, of_project(write.project), notes.note("known"), _BATCH
        )
        # A note or a message that was sent after the erase may have been applied ahead of it.
        ids = [each.id for each in records if max(each.created_at, each.confirmed_at) <= work.now]
        work.delete(*work.get(service.repository, ids))
        drop_results(self._redis, work, set(ids))
        for each in records:
            if isinstance(each, MessageRecord) and each.lessons and each.id in ids:
                self._sources.unquote(work, each.id)
        is_done = not (cursor or ids or self._unmark(work, write, service))
        notes.keep(count=count + len(ids), done=done + is_done, known=cursor or "")
        return None

    def _unmark(self, work: UnitOfWork, write: EraseProject, service: Service[Any]) -> bool:
        """General memories lose the marks of the project's conversations. False once none has one."""
        now = to_micros(work.now)
        ids = [
            id_in(member)
            for member in service.repository.members(work.keys, WROTE)
            if scope_in(member)[2] == write.project and times_in(member)[0] <= now
        ]
        for record in work.get(service.repository, list(dict.fromkeys(ids))[:_BATCH]):
            kept = [mark for mark in record.marks if mark.project != write.project or mark.at > work.now]
            work.put(record.but(marks=kept))
        return bool(ids)


def _is_its(write: EraseProject, request: type[Write], fields: dict[str, Any]) -> bool:
    spec = VERTICALS.get(request.task.partition(".")[0])
    named = fields["record"] if issubclass(request, Restore) else fields
    return bool(spec and spec.by_project and named.get("project") == write.project)
