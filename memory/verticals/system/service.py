"""System state: an assistant's own bookkeeping. It is read by exact key and never recalled."""

import json
from datetime import datetime, timedelta
from typing import Any

from memhouse import reads, writes
from memhouse.contract.ids import derived_id
from memhouse.contract.system import SPEC
from memhouse.results import Outcome
from memhouse.transport.clock import redis_now
from memory.base.service import ReadHandlers, Service, WriteHandlers, outcome_of
from memory.storage.keys import UserKeys
from memory.storage.unit_of_work import UnitOfWork
from memory.verticals.system import rules
from memory.verticals.system.record import SystemRecord


class SystemState(Service[SystemRecord]):
    model = SystemRecord

    def write_handlers(self) -> WriteHandlers:
        return {
            writes.SetSystem: self.set,
            writes.DeleteSystem: self.delete_key,
            writes.RestoreSystem: self.restore,
        }

    def read_handlers(self) -> ReadHandlers:
        return {reads.GetSystem: self.get, reads.ListSystem: self.list_unexpired}

    def set(self, work: UnitOfWork, write: writes.SetSystem) -> Outcome:
        record = SystemRecord(
            **work.new_fields(self.model.vertical, None, None),
            label=write.key,
            value_json=json.dumps(write.value, ensure_ascii=False),
            expires_at=work.now + timedelta(seconds=write.ttl) if write.ttl else None,
        )
        return self.file(work, self.rehomed(write.user, record))

    def file(self, work: UnitOfWork, new: SystemRecord) -> Outcome:
        verdict = rules.settle(new, work.one(self.repository, new.id), work.now)
        work.put(verdict.record)
        return outcome_of(verdict)

    def delete_key(self, work: UnitOfWork, write: writes.DeleteSystem) -> Outcome:
        records = work.get(self.repository, [self._id(write.user, write.key)])
        return self.delete(work, records, lambda failed: _sets(failed, write.key))

    def concerns(self, write: writes.Write, record: SystemRecord) -> bool:
        return _sets(write, record.label)

    def rehomed(self, user: str, record: SystemRecord) -> SystemRecord:
        return record.but(pk=self._id(user, record.label))

    def restored_before(self, work: UnitOfWork, record: SystemRecord) -> SystemRecord | None:
        known = work.one(self.repository, record.id)
        return known if known and known.confirmed_at >= record.confirmed_at else None

    def weight_after(self, record: SystemRecord, days: float) -> float:
        return 1.0

    def is_spent(self, record: SystemRecord, now: datetime) -> bool:
        return rules.has_expired(record, now)

    def get(self, read: reads.GetSystem) -> SystemRecord | None:
        records = self.repository.get(UserKeys.of(read.user), [self._id(read.user, read.key)])
        return next(iter(self._unexpired(records)), None)

    def list_unexpired(self, read: reads.ListSystem) -> dict[str, Any]:
        page = self.list_page(read)
        return {**page, "items": self._unexpired(page["items"])}

    def _unexpired(self, records: list[SystemRecord]) -> list[SystemRecord]:
        now = redis_now(self.redis)
        return [record for record in records if not self.is_spent(record, now)]

    def _id(self, user: str, key: str) -> str:
        return derived_id(SPEC.id_prefix, user, key)


def _sets(write: writes.Write, key: str) -> bool:
    return isinstance(write, writes.SetSystem) and write.key == key
