"""Requests that name memories by id, or span the verticals. Each is handed on to their services."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Any

from memhouse import limits
from memhouse.contract.common import FadePoint, Outcome, Status, Vertical
from memhouse.contract.memories import ExportRecords, Fading, GetMemories, Pin, Touch, Unpin
from memhouse.contract.registry import vertical_of
from memhouse.contract.requests import ById
from memhouse.errors import InvalidInput
from memory.base.service import NOT_FOUND, Service
from memory.core.effects import snapshot_of
from memory.core.handlers import ReadHandlers, WriteHandlers
from memory.core.keys import UserKeys
from memory.core.record import PINNED, Record, of_project, slot, within
from memory.core.unit_of_work import UnitOfWork

_STEP, _MOST_BYTES = 20, 10 * limits.PAGE_BYTES


class Memories:
    def __init__(self, services: Mapping[Vertical, Service[Any]]) -> None:
        self._services = services

    def write_handlers(self) -> WriteHandlers:
        return {
            Pin: lambda work, write: self.set_pinned(work, write, True),
            Unpin: lambda work, write: self.set_pinned(work, write, False),
            Touch: self.touch,
        }

    def read_handlers(self) -> ReadHandlers:
        return {
            ExportRecords: lambda read: self._services[read.vertical].export(read),
            Fading: self.fading,
            GetMemories: self.get,
        }

    def set_pinned(self, work: UnitOfWork, write: ById, pinned: bool) -> Outcome:
        service = self._service_of(write.id)
        return service.set_pinned(work, write, pinned) if service else NOT_FOUND

    def touch(self, work: UnitOfWork, write: Touch) -> Outcome:
        count = sum(service.touch(work, ids, write) for service, ids in self._grouped(write.ids))
        return Outcome(status=Status.UPDATED if count else Status.NOT_FOUND, count=count)

    def fading(self, read: Fading) -> list[FadePoint]:
        service = self._service_of(read.id)
        return service.fading(read) if service else []

    def get(self, read: GetMemories) -> list[dict[str, Any]]:
        keys, found, size = UserKeys.of(read.user), {}, 0
        for service, ids in self._grouped(read.ids):
            records = []
            # A few at a time, since each may be megabytes long.
            for start in range(0, len(ids), _STEP):
                some = service.repository.get(keys, ids[start : start + _STEP])
                if (size := size + sum(len(each.model_dump_json()) for each in some)) > _MOST_BYTES:
                    raise InvalidInput(
                        f"ids: these memories hold more than {_MOST_BYTES} bytes; ask for fewer"
                    )
                records += [x for x in some if x.is_visible_to(read.agent, read.project) and snapshot_of(x)]
            for record, memory in zip(records, service.presented(keys, records), strict=True):
                found[record.id] = {"vertical": record.vertical, "memory": memory}
        return [found[each] for each in dict.fromkeys(read.ids) if each in found]

    def load(self, keys: UserKeys, ids: list[str]) -> list[Record]:
        """The live records among `ids` that can be recalled."""
        records = [
            record for service, own in self._grouped(ids) for record in service.repository.get(keys, own)
        ]
        return _holding(record for record in records if record.kind)

    def pinned(self, keys: UserKeys) -> list[Record]:
        repositories = [service.repository for service in self._services.values() if service.model.kind]
        return _holding(record for repository in repositories for record in repository.find(keys, PINNED))

    def filed_under(self, keys: UserKeys, key: str, project: str | None = None) -> list[Record]:
        """The live facts of a canonical key: the project's, and the general ones."""
        prefixes = dict.fromkeys(within(each, slot(key, live=True)) for each in (project, None))
        facts = self._services[Vertical.FACTS].repository
        return _holding(record for prefix in prefixes for record in facts.find(keys, prefix))

    def overridden(self, keys: UserKeys, project: str) -> frozenset[str]:
        """The keys whose general values a project does not see, since it has its own."""
        own = _holding(self._services[Vertical.FACTS].repository.find(keys, of_project(project, live=True)))
        return frozenset(key for record in own if (key := record.searchable().key))

    def _service_of(self, record_id: str) -> Service[Any] | None:
        spec = vertical_of(record_id)
        return self._services[spec.name] if spec else None

    def _grouped(self, ids: Iterable[str]) -> list[tuple[Service[Any], list[str]]]:
        groups: dict[Service[Any], list[str]] = {}
        for record_id in dict.fromkeys(ids):
            if service := self._service_of(record_id):
                groups.setdefault(service, []).append(record_id)
        return list(groups.items())


def _holding(records: Iterable[Record]) -> list[Record]:
    now = datetime.now(UTC)
    return [record for record in records if record.holds_at(now)]
