"""Taking writes back from a vertical's records, and making live again what those writes had replaced."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from memhouse.contract.common import Outcome, State
from memory.core.provenance import journal
from memory.core.provenance.marks import LIVE_AGAIN, REVIVE, Mark
from memory.core.record import Record, within
from memory.core.repository import Repository, id_in
from memory.core.task_results import drop_results
from memory.core.unit_of_work import UnitOfWork


class Undoable(Protocol):
    """What an undo needs of a vertical's service."""

    repository: Repository[Any]

    def file(self, work: UnitOfWork, new: Any) -> Outcome: ...

    def resettle(self, work: UnitOfWork, records: Sequence[Any]) -> None: ...


def take_back(
    work: UnitOfWork, service: Undoable, records: Sequence[Record], is_undone: Callable[[Mark], bool]
) -> None:
    """A record that would be live again is only flagged, since a later write may have replaced it too."""
    if not records:
        return
    deleted = []
    for record in records:
        after = journal.undone(record, is_undone)
        if after is None:
            deleted.append(record)
        elif after.is_live and not record.is_live:
            work.put(after.but(**{name: getattr(record, name) for name in LIVE_AGAIN}, reviving=True))
        else:
            work.put(after)
    work.delete(*deleted)
    _flag_predecessors(work, service, deleted)
    drop_results(service.repository.redis, work, {record.id for record in deleted})
    service.resettle(work, records)


def revive(work: UnitOfWork, service: Undoable) -> bool:
    """File one flagged record again, by its vertical's rules. False once there is none."""
    members = service.repository.members(work.keys, REVIVE, 1)
    for record in work.get(service.repository, [id_in(member) for member in members]):
        work.overlook(lambda other: other.reviving)
        work.delete(record)
        service.file(work, record.but(**LIVE_AGAIN, reviving=False, stored_at=work.now))
        service.resettle(work, [record])
    return bool(members)


def _flag_predecessors(work: UnitOfWork, service: Undoable, deleted: Sequence[Record]) -> None:
    """Also those that no undone write closed, such as one that arrived late."""
    gone = {record.id for record in deleted}
    slots = {
        prefix.rsplit("|", 2)[0] + "|past|"
        for record in deleted
        for prefix in record.lookups()
        if prefix.startswith(within(record.project, "slot|"))
    }
    for record in (record for slot in slots for record in work.find(service.repository, slot)):
        planned = work.planned(record)
        if planned and planned.state == State.SUPERSEDED and planned.superseded_by in gone:
            work.put(planned.but(reviving=True))
