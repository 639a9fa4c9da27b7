"""System state: an assistant's own bookkeeping. It is read by exact key and never recalled."""

import json
from datetime import datetime, timedelta
from typing import Any

from memhouse import limits
from memhouse.contract.common import Outcome
from memhouse.contract.ids import derived_id
from memhouse.contract.requests import Paged, Write
from memhouse.contract.system import SPEC, DeleteSystem, GetSystem, ListSystem, RestoreSystem, SetSystem
from memhouse.transport.clock import redis_now
from memory.base.service import Service, store
from memory.core.handlers import ReadHandlers, WriteHandlers
from memory.core.keys import UserKeys
from memory.core.unit_of_work import UnitOfWork
from memory.verticals.system import rules
from memory.verticals.system.record import SystemRecord


class SystemState(Service[SystemRecord]):
    model = SystemRecord

    def write_handlers(self) -> WriteHandlers:
        return {
            SetSystem: self.set,
            DeleteSystem: self.delete_key,
            RestoreSystem: self.restore,
        }

    def read_handlers(self) -> ReadHandlers:
        return {GetSystem: self.get, ListSystem: self.list_page}

    def set(self, work: UnitOfWork, write: SetSystem) -> Outcome:
        record = SystemRecord(
            **work.new_fields(self.model.vertical, write),
            label=write.key,
            value_json=json.dumps(write.value, ensure_ascii=False),
            expires_at=work.now + timedelta(seconds=write.ttl) if write.ttl else None,
        )
        return self.file(work, self.rehomed(write.user, record))

    def file(self, work: UnitOfWork, new: SystemRecord) -> Outcome:
        return store(work, rules.settle(new, work.one(self.repository, new.id), work.now))

    def delete_key(self, work: UnitOfWork, write: DeleteSystem) -> Outcome:
        records = work.get(self.repository, [self._id(write.user, write.key, write.agent)])
        return self.delete(work, records, lambda failed: _sets(failed, write.key, write.agent))

    def concerns(self, write: Write, record: SystemRecord) -> bool:
        return _sets(write, record.label, record.agent)

    def rehomed(self, user: str, record: SystemRecord) -> SystemRecord:
        return record.but(pk=self._id(user, record.label, record.agent))

    def restored_before(self, work: UnitOfWork, record: SystemRecord) -> SystemRecord | None:
        known = work.one(self.repository, record.id)
        return known if known and known.confirmed_at >= record.confirmed_at else None

    def weight_after(self, record: SystemRecord, days: float) -> float:
        return 1.0

    def is_spent(self, record: SystemRecord, now: datetime) -> bool:
        return rules.has_expired(record, now)

    def get(self, read: GetSystem) -> SystemRecord | None:
        records = self.repository.get(UserKeys.of(read.user), [self._id(read.user, read.key, read.agent)])
        return next((r for r in records if not rules.has_expired(r, redis_now(self.redis))), None)

    def is_shown(self, record: SystemRecord, read: Paged[Any]) -> bool:
        """Each agent has keys of its own, and so has a caller with no agent."""
        expired = record.expires_at and rules.has_expired(record, redis_now(self.redis))
        is_own = record.agent == read.agent or (isinstance(read, ListSystem) and read.every_agent)
        return is_own and not expired and super().is_shown(record, read)

    def listed_text(self, record: SystemRecord) -> str:
        return f"{record.label} {record.value_json[: limits.TEXT_LENGTH]}"

    def _id(self, user: str, key: str, agent: str | None) -> str:
        return derived_id(SPEC.id_prefix, user, key, agent)


def _sets(write: Write, key: str, agent: str | None) -> bool:
    return isinstance(write, SetSystem) and (write.key, write.agent) == (key, agent)
