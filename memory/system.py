"""System state: an assistant's own bookkeeping. It is read by exact key and never recalled."""

import json
from datetime import datetime, timedelta
from typing import Any, ClassVar

from pydantic import field_validator

from memhouse import reads, writes
from memhouse.clock import redis_now
from memhouse.fields import Key
from memhouse.identity import derived_id
from memhouse.keys import UserKeys
from memhouse.results import Kind, Outcome, Status, Vertical
from memory.base.record import Record, Timestamp
from memory.base.service import ReadHandlers, Service, WriteHandlers
from memory.base.work import Work


class SystemRecord(Record, index=True):
    vertical: ClassVar[Vertical] = Vertical.SYSTEM
    kind: ClassVar[Kind | None] = None

    label: Key
    # As text, because Redis's JSON would round large integers.
    value_json: str
    expires_at: Timestamp | None = None

    @field_validator("value_json")
    @classmethod
    def _is_json(cls, text: str) -> str:
        json.loads(text)
        return text

    def shown(self) -> dict[str, Any]:
        return {**super().shown(), "key": self.label, "value": json.loads(self.value_json)}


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

    def set(self, work: Work, write: writes.SetSystem) -> Outcome:
        record = SystemRecord(
            **work.new_fields(self.model.vertical, None, None),
            label=write.key,
            value_json=json.dumps(write.value, ensure_ascii=False),
            expires_at=work.now + timedelta(seconds=write.ttl) if write.ttl else None,
        )
        return self.file(work, self.rehomed(write.user, record))

    def file(self, work: Work, new: SystemRecord) -> Outcome:
        old = work.one(self.shelf, new.id)
        if old is None or self.is_spent(old, work.now):
            work.put(new)
            return Outcome(status=Status.CREATED, id=new.id)
        # Only a replayed or restored write can be older than what is stored.
        if new.confirmed_at < old.confirmed_at:
            return Outcome(status=Status.OUTDATED, id=new.id, reason="The key was set again later.")
        work.put(new.but(created_at=old.created_at))
        same = (old.value_json, old.expires_at) == (new.value_json, new.expires_at)
        return Outcome(status=Status.UNCHANGED if same else Status.UPDATED, id=new.id)

    def delete_key(self, work: Work, write: writes.DeleteSystem) -> Outcome:
        records = work.get(self.shelf, [self._id(write.user, write.key)])
        return self.delete(work, records, lambda failed: _sets(failed, write.key))

    def concerns(self, write: writes.Write, record: SystemRecord) -> bool:
        return _sets(write, record.label)

    def rehomed(self, user: str, record: SystemRecord) -> SystemRecord:
        return record.but(pk=self._id(user, record.label))

    def restored_before(self, work: Work, record: SystemRecord) -> SystemRecord | None:
        known = work.one(self.shelf, record.id)
        return known if known and known.confirmed_at >= record.confirmed_at else None

    def weight_after(self, record: SystemRecord, days: float) -> float:
        return 1.0

    def is_spent(self, record: SystemRecord, now: datetime) -> bool:
        return record.expires_at is not None and record.expires_at <= now

    def get(self, read: reads.GetSystem) -> SystemRecord | None:
        records = self.shelf.get(UserKeys.of(read.user), [self._id(read.user, read.key)])
        return next(iter(self._unexpired(records)), None)

    def list_unexpired(self, read: reads.ListSystem) -> dict[str, Any]:
        page = self.list_page(read)
        return {**page, "items": self._unexpired(page["items"])}

    def _unexpired(self, records: list[SystemRecord]) -> list[SystemRecord]:
        now = redis_now(self.redis)
        return [record for record in records if not self.is_spent(record, now)]

    def _id(self, user: str, key: str) -> str:
        return derived_id(self.model.vertical, user, key)


def _sets(write: writes.Write, key: str) -> bool:
    return isinstance(write, writes.SetSystem) and write.key == key
