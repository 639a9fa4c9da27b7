"""Discoveries: free text. They coexist, a repeat reinforces, and they fade until they are purged."""

from datetime import datetime
from typing import ClassVar

from memhouse import reads, writes
from memhouse.fields import Label, Text
from memhouse.identity import discovery_id
from memhouse.results import Kind, Outcome, Status, Vertical
from memory.base.fading import days_between, half_life
from memory.base.record import Record
from memory.base.service import ReadHandlers, Service, WriteHandlers, holding
from memory.base.work import Work


class DiscoveryRecord(Record, index=True):
    vertical: ClassVar[Vertical] = Vertical.DISCOVERIES
    kind: ClassVar[Kind | None] = Kind.DISCOVERY

    text: Text
    thread: Label | None = None

    def search_text(self) -> str:
        return self.text

    def search_thread(self) -> str | None:
        return self.thread


class Discoveries(Service[DiscoveryRecord]):
    model = DiscoveryRecord

    def write_handlers(self) -> WriteHandlers:
        return {
            writes.NoteDiscovery: self.note,
            writes.ForgetDiscovery: self.forget_id,
            writes.RestoreDiscovery: self.restore,
        }

    def read_handlers(self) -> ReadHandlers:
        return {reads.ListDiscoveries: self.list_page}

    def note(self, work: Work, write: writes.NoteDiscovery) -> Outcome:
        fields = work.new_fields(self.model.vertical, write.at, write.source)
        record = DiscoveryRecord(**fields, text=write.text, thread=write.thread or None)
        return self.file(work, self.rehomed(write.user, record))

    def file(self, work: Work, new: DiscoveryRecord) -> Outcome:
        known = work.one(self.shelf, new.id)
        work.put(known.confirmed_by(new) if known else new)
        return Outcome(status=Status.REINFORCED if known else Status.CREATED, id=new.id)

    def concerns(self, write: writes.Write, record: DiscoveryRecord) -> bool:
        return isinstance(write, writes.NoteDiscovery) and discovery_id(write.user, write.text) == record.id

    def rehomed(self, user: str, record: DiscoveryRecord) -> DiscoveryRecord:
        return record.but(pk=discovery_id(user, record.text))

    def restored_before(self, work: Work, record: DiscoveryRecord) -> DiscoveryRecord | None:
        return holding(work.get(self.shelf, [record.id]), record, lambda _: True)

    def weight_after(self, record: DiscoveryRecord, days: float) -> float:
        return half_life(days, record.times_confirmed, self.settings)

    def is_spent(self, record: DiscoveryRecord, now: datetime) -> bool:
        days = days_between(max(record.seen_at, record.stored_at), now)
        return not record.pinned and self.weight_after(record, days) < self.settings.discovery_purge_below
