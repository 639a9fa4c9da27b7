"""Requests that name memories by id, or span the verticals. Each is handed on to their services."""

from collections.abc import Iterable, Mapping
from typing import Any

from concepts.table import ConceptTable
from memhouse import reads, writes
from memhouse.identity import vertical_of
from memhouse.keys import UserKeys
from memhouse.results import FadePoint, Outcome, Status, Vertical
from memory.base.record import PINNED, Record
from memory.base.service import NOT_FOUND, ReadHandlers, Service, WriteHandlers, slot
from memory.base.work import Work
from memory.facts.service import Facts
from memory.search import Recaller
from memory.search_access import SearchAccess


class FanOut:
    def __init__(self, services: Mapping[Vertical, Service[Any]], facts: Facts, search: SearchAccess) -> None:
        self._services = services
        self._facts = facts
        self._search = search
        self._redis = facts.redis

    def write_handlers(self) -> WriteHandlers:
        return {
            writes.Forget: self.forget,
            writes.Pin: lambda work, write: self.set_pinned(work, write.id, True),
            writes.Unpin: lambda work, write: self.set_pinned(work, write.id, False),
            writes.Touch: self.touch,
        }

    def read_handlers(self) -> ReadHandlers:
        return {
            reads.Recall: lambda read: self._recaller().recall(read),
            reads.BuildContext: lambda read: self._recaller().context(read),
            reads.ExportRecords: lambda read: self._services[read.vertical].export(read),
            reads.Fading: self.fading,
        }

    def forget(self, work: Work, write: writes.Forget) -> Outcome:
        service = self._service_of(write.id)
        return service.forget_id(work, write) if service else NOT_FOUND

    def set_pinned(self, work: Work, record_id: str, pinned: bool) -> Outcome:
        service = self._service_of(record_id)
        return service.set_pinned(work, record_id, pinned) if service else NOT_FOUND

    def touch(self, work: Work, write: writes.Touch) -> Outcome:
        count = sum(service.touch(work, ids) for service, ids in self._grouped(write.ids))
        return Outcome(status=Status.UPDATED if count else Status.NOT_FOUND, count=count)

    def fading(self, read: reads.Fading) -> list[FadePoint]:
        service = self._service_of(read.id)
        return service.fading(UserKeys.of(read.user), read.id) if service else []

    def _recaller(self) -> Recaller:
        def table() -> ConceptTable:
            return self._facts.catalogue.matcher().table

        return Recaller(
            self._search.current(), self._redis, table, self._load, self._pinned, self._filed_under
        )

    def _load(self, keys: UserKeys, ids: list[str]) -> list[Record]:
        records = [record for service, own in self._grouped(ids) for record in service.shelf.get(keys, own)]
        return [record for record in records if record.is_live and record.kind]

    def _pinned(self, keys: UserKeys) -> list[Record]:
        shelves = [service.shelf for service in self._services.values() if service.model.kind]
        return [record for shelf in shelves for record in shelf.find(keys, PINNED)]

    def _filed_under(self, keys: UserKeys, key: str) -> list[Record]:
        return list(self._facts.shelf.find(keys, slot(key, live=True)))

    def _service_of(self, record_id: str) -> Service[Any] | None:
        vertical = vertical_of(record_id)
        return self._services[vertical] if vertical else None

    def _grouped(self, ids: Iterable[str]) -> list[tuple[Service[Any], list[str]]]:
        groups: dict[Service[Any], list[str]] = {}
        for record_id in dict.fromkeys(ids):
            if service := self._service_of(record_id):
                groups.setdefault(service, []).append(record_id)
        return list(groups.items())
