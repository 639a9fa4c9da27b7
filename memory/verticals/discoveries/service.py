"""Discoveries: free text. They coexist, a repeat reinforces, and they fade until they are purged."""

from datetime import datetime

from memhouse import reads, writes
from memhouse.contract.discoveries import discovery_id
from memhouse.results import Outcome
from memory.base.fading import days_between, half_life
from memory.base.service import ReadHandlers, Service, WriteHandlers, holding, outcome_of
from memory.storage.unit_of_work import UnitOfWork
from memory.verticals.discoveries import rules
from memory.verticals.discoveries.record import DiscoveryRecord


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

    def note(self, work: UnitOfWork, write: writes.NoteDiscovery) -> Outcome:
        fields = work.new_fields(self.model.vertical, write)
        record = DiscoveryRecord(**fields, text=write.text, thread=write.thread or None)
        return self.file(work, self.rehomed(write.user, record))

    def file(self, work: UnitOfWork, new: DiscoveryRecord) -> Outcome:
        verdict = rules.settle(new, work.one(self.repository, new.id))
        work.put(verdict.record)
        return outcome_of(verdict)

    def concerns(self, write: writes.Write, record: DiscoveryRecord) -> bool:
        return (
            isinstance(write, writes.NoteDiscovery)
            and discovery_id(write.user, write.text, write.agent) == record.id
        )

    def rehomed(self, user: str, record: DiscoveryRecord) -> DiscoveryRecord:
        return record.but(pk=discovery_id(user, record.text, record.agent))

    def restored_before(self, work: UnitOfWork, record: DiscoveryRecord) -> DiscoveryRecord | None:
        return holding(work.get(self.repository, [record.id]), record, lambda _: True)

    def weight_after(self, record: DiscoveryRecord, days: float) -> float:
        return half_life(days, record.times_confirmed, self.settings)

    def is_spent(self, record: DiscoveryRecord, now: datetime) -> bool:
        days = days_between(max(record.seen_at, record.stored_at), now)
        return not record.pinned and self.weight_after(record, days) < self.settings.discovery_purge_below
