"""Erasing one project, a bounded step at a time. Each step is a transaction, so any worker can resume."""

import functools
from typing import Any

from memhouse import writes
from memhouse.contract.conversations import SPEC
from memhouse.contract.projects import EraseProject
from memhouse.contract.registry import VERTICALS
from memhouse.results import Outcome, Status
from memhouse.transport.clock import to_micros
from memhouse.transport.inbox import once_prefix
from memory.base.service import Dependencies, Service
from memory.core.provenance.marks import WROTE, scope_in
from memory.core.record import of_project
from memory.core.repository import id_in
from memory.core.steps import StepNotes
from memory.core.task_results import drop_results
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting.links import Links
from memory.forgetting.undoing import Undoer

_BATCH = 200
_DROPPED = Outcome(status=Status.DROPPED, reason="Its project was erased before it was applied.")


class ProjectEraser:
    def __init__(self, dependencies: Dependencies, undoer: Undoer) -> None:
        self._redis = dependencies.redis
        self._services = dependencies.services
        self._undoer = undoer

    def step(self, work: UnitOfWork, write: EraseProject) -> Outcome | None:
        entry = StepNotes(self._redis, work)
        if not entry.note("dropped"):
            entry.keep(dropped=self._undoer.drop_writes(work, functools.partial(_is_its, write), _DROPPED))
            return None
        services, done = list(self._services.values()), int(entry.note("done") or 0)
        count = int(entry.note("count") or 0)
        if done == len(services):
            # Or a file that was imported before could not be imported again.
            if tokens := list(self._redis.sscan_iter(work.keys.once, f"{once_prefix(write.project)}*", 1000)):
                work.also(lambda pipe: pipe.srem(work.keys.once, *tokens))
            return Outcome(status=Status.DELETED, count=count, dropped_writes=entry.number("dropped") or None)
        service = services[done]
        records, cursor = service.repository.page(
            work.keys, of_project(write.project), entry.note("known"), _BATCH
        )
        # A note or a message that was sent after the erase may have been applied ahead of it.
        ids = [each.id for each in records if max(each.created_at, each.confirmed_at) <= work.now]
        work.delete(*work.get(service.repository, ids))
        drop_results(self._redis, work, set(ids))
        if service.model.vertical == SPEC.name:
            links = Links(service.repository, self._services)
            for message in (each for each in records if each.id in ids and each.lessons):
                links.unquote(work, message.id)
        is_done = not (cursor or ids or self._unmark(work, write, service))
        entry.keep(count=count + len(ids), done=done + is_done, known=cursor or "")
        return None

    def _unmark(self, work: UnitOfWork, write: EraseProject, service: Service[Any]) -> bool:
        """General memories lose the marks of the project's conversations. False once none has one."""
        now = to_micros(work.now)
        ids = [
            id_in(member)
            for member in service.repository.members(work.keys, WROTE)
            if scope_in(member)[2] == write.project and int(member.split("|")[3]) <= now
        ]
        for record in work.get(service.repository, list(dict.fromkeys(ids))[:_BATCH]):
            kept = [mark for mark in record.marks if mark.project != write.project or mark.at > work.now]
            work.put(record.but(marks=kept))
        return bool(ids)


def _is_its(write: EraseProject, task: str, fields: dict[str, Any]) -> bool:
    request, spec = writes.WRITES.get(task), VERTICALS.get(task.partition(".")[0])
    if request is None or request.forgets or not (spec and spec.by_project):
        return False
    named = fields["record"] if issubclass(request, writes.Restore) else fields
    return bool(named.get("project") == write.project)
