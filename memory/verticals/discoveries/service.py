"""Discoveries: free text. They coexist, a repeat reinforces, and they fade to a floor."""

from datetime import UTC, datetime
from typing import Any

from memhouse.contract.common import Outcome, State, Status
from memhouse.contract.discoveries import (
    DiscoveryHistory,
    EndDiscovery,
    ForgetDiscovery,
    ListDiscoveries,
    NoteDiscovery,
    RestoreDiscovery,
    RetractDiscovery,
    discovery_id,
)
from memhouse.contract.ids import digest
from memhouse.contract.requests import Paged, Write
from memhouse.transport.inbox import once_token
from memory.base.fading import days_between, half_life, halved
from memory.base.service import NOT_FOUND, Service, holding, store
from memory.core.handlers import ReadHandlers, WriteHandlers
from memory.core.record import PAST
from memory.core.unit_of_work import UnitOfWork
from memory.verticals.discoveries import rules
from memory.verticals.discoveries.record import DiscoveryRecord

_IMPORTED_BEFORE = Outcome(status=Status.UNCHANGED, reason="It was imported before.")


class Discoveries(Service[DiscoveryRecord]):
    model = DiscoveryRecord

    def write_handlers(self) -> WriteHandlers:
        return {
            NoteDiscovery: self.note,
            EndDiscovery: self.end,
            RetractDiscovery: self.retract,
            ForgetDiscovery: self.forget_id,
            RestoreDiscovery: self.restore,
        }

    def read_handlers(self) -> ReadHandlers:
        return {ListDiscoveries: self.list_page, DiscoveryHistory: self.history}

    def note(self, work: UnitOfWork, write: NoteDiscovery) -> Outcome:
        fields = work.new_fields(self.model.vertical, write)
        record = DiscoveryRecord(**fields, text=write.text, thread=write.thread or None, until=write.until)
        record = self.rehomed(write.user, record)
        known = work.one(self.repository, record.id)
        if write.restores_if_lost() and self._was_imported(work, write, record.id, known is not None):
            return _IMPORTED_BEFORE
        verdict = rules.settle(record, known)
        if write.replaces:
            old = work.one(self.repository, write.replaces)
            verdict = rules.replacing(verdict, old if old and _may_replace(write, old) else None)
        return store(work, verdict)

    def end(self, work: UnitOfWork, write: EndDiscovery) -> Outcome:
        note = self.by_id(work, write)
        if note is None or not note.holds_at(work.now):
            return NOT_FOUND
        return store(work, rules.end(note, work.now))

    def retract(self, work: UnitOfWork, write: RetractDiscovery) -> Outcome:
        wrong = self.by_id(work, write)
        if wrong is None or wrong.state == State.CORRECTED:
            return NOT_FOUND
        ids = [note.id for note in self.repository.scan(work.keys, PAST) if note.superseded_by == wrong.id]
        return store(work, rules.retract(wrong, work.get(self.repository, ids), work.now))

    def _was_imported(self, work: UnitOfWork, write: Write, record_id: str, is_stored: bool) -> bool:
        """An import brings back a note that was purged, but not one that was forgotten."""
        if not self.redis.sismember(work.keys.once, once_token(write) or ""):
            return False
        return is_stored or self.redis.hexists(work.keys.notes(self.model.vertical), _forgotten(record_id))

    def follow(self, work: UnitOfWork, write: Write, outcome: Outcome | None) -> None:
        changes = work.changes() if write.forgets else []
        gone = [old.id for old, new in changes if isinstance(old, DiscoveryRecord) and new is None]
        if gone:
            notes = work.keys.notes(self.model.vertical)
            work.also(lambda pipe: pipe.hset(notes, mapping={_forgotten(each): "" for each in gone}))

    def file(self, work: UnitOfWork, new: DiscoveryRecord) -> Outcome:
        return store(work, rules.settle(new, work.one(self.repository, new.id)))

    def concerns(self, write: Write, record: DiscoveryRecord) -> bool:
        return (
            isinstance(write, NoteDiscovery)
            and discovery_id(write.user, write.text, write.agent, write.project) == record.id
        )

    def rehomed(self, user: str, record: DiscoveryRecord) -> DiscoveryRecord:
        return record.but(pk=discovery_id(user, record.text, record.agent, record.project))

    def restored_before(self, work: UnitOfWork, record: DiscoveryRecord) -> DiscoveryRecord | None:
        known = work.get(self.repository, [record.id])
        return holding(known, record, lambda _: True) if record.is_live else next(iter(known), None)

    def weight_after(self, record: DiscoveryRecord, days: float) -> float:
        return half_life(days, record.times_confirmed, self.settings)

    def is_spent(self, record: DiscoveryRecord, now: datetime) -> bool:
        days = days_between(max(record.seen_at, record.stored_at), now)
        weight = halved(days, record.times_confirmed, self.settings)
        return record.has_expired(now) or (not record.pinned and weight < self.settings.discovery_purge_below)

    def is_shown(self, record: DiscoveryRecord, read: Paged[Any]) -> bool:
        return super().is_shown(record, read) and not record.has_expired(datetime.now(UTC))

    def history(self, read: DiscoveryHistory) -> dict[str, Any]:
        records, cursor = self.listing.page(read, PAST, lambda record: Service.is_shown(self, record, read))
        return {"items": records, "cursor": cursor}


def _may_replace(write: NoteDiscovery, old: DiscoveryRecord) -> bool:
    """Only within one project, or a decision of one would end a note that the others rely on."""
    return old.project == write.project and old.is_visible_to(write.agent)


def _forgotten(record_id: str) -> str:
    """The field of the vertical's notes which says that a note was forgotten."""
    return f"forgotten:{digest(record_id, 20)}"
