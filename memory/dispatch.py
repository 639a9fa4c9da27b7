"""Hands each request to its handler."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from memhouse.contract.registry import vertical_of
from memhouse.reads import AnswerT, Read
from memhouse.results import Outcome, Status, Vertical
from memhouse.transport.redis import outages
from memhouse.writes import Write
from memory.base.service import Service
from memory.core.handlers import ReadHandlers, WriteHandlers
from memory.core.record import Record
from memory.core.unit_of_work import UnitOfWork
from memory.core.versions import version_of
from memory.one_home import OneHome

# Adds to what a write's handler has planned.
Follower = Callable[[UnitOfWork, Write, Outcome | None], None]

_STALE = Outcome(status=Status.STALE, reason="The memory has changed or gone since it was last seen.")


class Dispatcher:
    def __init__(
        self,
        services: Mapping[Vertical, Service[Any]],
        writes: Iterable[WriteHandlers],
        reads: Iterable[ReadHandlers],
        followers: Sequence[Follower],
    ) -> None:
        self._services = services
        self._followers = followers
        self._one_home = OneHome(services, self._handle)
        self._writes = {write: handler for handlers in writes for write, handler in handlers.items()}
        self.reads = {read: handler for handlers in reads for read, handler in handlers.items()}

    def apply(self, work: UnitOfWork, write: Write) -> Outcome | None:
        if (spec := write.vertical()) and self._services[spec.name].catch_up(work):
            return None
        if write.expect and not all(self._is_as_seen(work, *seen) for seen in write.expect.items()):
            return _STALE
        outcome = self._handle(work, write)
        outcome = outcome and self._one_home.settle(work, write, outcome)
        for follow in self._followers:
            follow(work, write, outcome)
        return outcome

    def _handle(self, work: UnitOfWork, write: Write) -> Outcome | None:
        return self._writes[type(write)](work, write)

    def answer(self, read: Read[AnswerT]) -> AnswerT:
        with outages():
            answer = self.reads[type(read)](read)
        validated: AnswerT = read.answer_adapter().validate_python(_shown(answer))
        return validated

    def _is_as_seen(self, work: UnitOfWork, record_id: str, version: str) -> bool:
        spec = vertical_of(record_id)
        record = work.one(self._services[spec.name].repository, record_id) if spec else None
        return record is not None and version_of(record) == version


def _shown(answer: object) -> object:
    if isinstance(answer, Record):
        return {**answer.shown(), "version": version_of(answer)}
    if isinstance(answer, list):
        return [_shown(item) for item in answer]
    if isinstance(answer, dict):
        return {name: _shown(value) for name, value in answer.items()}
    return answer
