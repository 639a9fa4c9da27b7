"""One home and one workplace, though each can be stored both as a place and as a fact.

It looks at what a write has planned, in the same transaction. Where the place and the fact now disagree,
the later statement is sent to the other vertical too, whose own rules move the earlier one to history.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from memhouse import writes
from memhouse.contract.ids import normalise
from memhouse.results import Outcome, State, Status, Vertical
from memory.base.addresses import HOME_NAMES, WORK_NAMES, may_agree, mentions
from memory.base.conflict import OUTDATED, is_old_news
from memory.base.details import DetailedRecord
from memory.base.service import Service
from memory.storage.record import Record, slot
from memory.storage.unit_of_work import UnitOfWork

# What is stated this close to a move or a new job belongs to the new one.
_SAME_OCCASION = timedelta(days=1)


@dataclass(frozen=True)
class _Site:
    key: str
    place_names: tuple[str, ...]
    # The fact whose change can leave this address behind.
    depends_on: str


_HOME = _Site("address", HOME_NAMES, "city")
_WORK = _Site("work_address", WORK_NAMES, "employer")


@dataclass(frozen=True)
class _Claim:
    """What a fact or a place says. `text` is None for a place with no address."""

    record: Record
    name: str
    text: str | None
    at: datetime

    @classmethod
    def of(cls, record: Record | None) -> "_Claim | None":
        if record is None or record.vertical not in (Vertical.FACTS, Vertical.PLACES):
            return None
        fields = vars(record)
        if isinstance(record, DetailedRecord):
            # New notes do not confirm where it is.
            times = record.detail_times()
            stated = [times[detail] for detail in ("address", "lat") if fields[detail] is not None]
            return cls(record, fields["name"], fields["address"], max(stated)) if stated else None
        # A temporary address, or a second one that is kept on purpose, is no move.
        if fields["interim"] or fields["kept"]:
            return None
        return cls(record, fields["label"], str(record.shown()["value"]), record.confirmed_at)

    @property
    def is_fact(self) -> bool:
        return self.record.vertical == Vertical.FACTS

    def is_about(self, site: _Site) -> bool:
        return self.name == site.key if self.is_fact else normalise(self.name) in site.place_names

    def agrees_with(self, other: "_Claim") -> bool:
        return bool(self.text and other.text and may_agree(self.text, other.text))


class OneHome:
    def __init__(
        self,
        services: Mapping[Vertical, Service[Any]],
        handle: Callable[[UnitOfWork, writes.Write], Outcome | None],
    ) -> None:
        self._services = services
        self._handle = handle

    def settle(self, work: UnitOfWork, write: writes.Write, outcome: Outcome) -> Outcome:
        """The write's outcome, which is `outdated` if the other vertical knew better."""
        spec = write.vertical()
        # An export is already settled, and its records come back one at a time.
        if (
            not spec
            or spec.name not in (Vertical.FACTS, Vertical.PLACES)
            or isinstance(write, writes.Restore)
        ):
            return outcome
        changes = [(_Claim.of(before), _Claim.of(after), after is None) for before, after in work.changes()]
        closed = [
            new for old, new, _ in changes if old and new and old.record.is_live and not new.record.is_live
        ]
        live = [new for _, new, _ in changes if new and new.record.is_live]
        deleted = [old for old, _, is_deleted in changes if old and is_deleted]
        for site in (_HOME, _WORK):
            own_live, own_closed = ([c for c in claims if c.is_about(site)] for claims in (live, closed))
            for claim in own_live if isinstance(write, writes.Statement) else ():
                if not self._state(work, write, site, claim, has_moved=bool(own_closed)):
                    outcome = outcome.model_copy(update={"status": Status.OUTDATED, "reason": OUTDATED})
            for claim in own_closed:
                if claim.record.state == State.ENDED:
                    self._end(
                        work,
                        write,
                        claim,
                        [c for c in self._others(work, site, claim) if c.agrees_with(claim)],
                    )
            for claim in (claim for claim in deleted if claim.is_about(site)):
                self._forget_copies(work, site, claim)
            for claim in closed:
                if claim.is_fact and claim.name == site.depends_on and claim.record.state != State.CORRECTED:
                    self._leave(work, write, site, claim, [c for c in live if c.name == claim.name])
        return outcome

    def _state(
        self, work: UnitOfWork, write: writes.Write, site: _Site, new: _Claim, has_moved: bool
    ) -> bool:
        """False if the new statement is itself the older one."""
        rivals = [
            other
            for other in self._others(work, site, new)
            # A position cannot be compared with an address, so it gives way only to a known move.
            if not other.agrees_with(new) and (has_moved or (other.text and new.text))
        ]
        if later := next((other for other in rivals if is_old_news(new.at, other.at)), None):
            work.put(new.record.closed(State.SUPERSEDED, later.at, later.record))
            return False
        for other in rivals:
            if new.text is None:
                work.put(other.record.closed(State.SUPERSEDED, new.at, new.record))
                continue
            shared = {**_scope(write), "at": new.at, "source": new.record.source}
            if other.is_fact:
                self._handle(work, writes.RememberFact(**shared, key=site.key, value=new.text))
            else:
                self._handle(work, writes.SavePlace(**shared, name=other.name, address=new.text))
        return True

    def _leave(
        self, work: UnitOfWork, write: writes.Write, site: _Site, old: _Claim, new: list[_Claim]
    ) -> None:
        """End an address that belonged to the city or the employer that has just gone to history."""
        left_at = old.record.valid_to or work.now

        def belonged(claim: _Claim) -> bool:
            if any(mentions(claim.text or "", _short(each)) for each in new) or claim.at > left_at:
                return False
            if site is _HOME:
                return mentions(claim.text or "", _short(old))
            return left_at - claim.at > max(_SAME_OCCASION, claim.at - old.record.valid_from)

        claims = [
            *self._stored(work, site, Vertical.FACTS, True),
            *self._stored(work, site, Vertical.PLACES, True),
        ]
        self._end(work, write, old, list(filter(belonged, claims)))

    def _end(self, work: UnitOfWork, write: writes.Write, cause: _Claim, claims: Sequence[_Claim]) -> None:
        at = cause.record.valid_to or work.now
        for claim in (claim for claim in claims if not is_old_news(at, claim.at)):
            if claim.is_fact:
                self._handle(work, writes.EndFact(**_scope(write), key=claim.name, value=claim.text, at=at))
            else:
                work.put(claim.record.but(state=State.ENDED, valid_to=at, stored_at=work.now))

    def _forget_copies(self, work: UnitOfWork, site: _Site, forgotten: _Claim) -> None:
        """A copy is dated by the statement that it was made from."""
        for other in self._others(work, site, forgotten, live=None):
            if other.text == forgotten.text and other.record.valid_from in forgotten.record.confirmations:
                work.delete(other.record)

    def _others(self, work: UnitOfWork, site: _Site, claim: _Claim, live: bool | None = True) -> list[_Claim]:
        return self._stored(work, site, Vertical.PLACES if claim.is_fact else Vertical.FACTS, live)

    def _stored(self, work: UnitOfWork, site: _Site, vertical: Vertical, live: bool | None) -> list[_Claim]:
        # The two verticals have a lane each, so a record may be added to the other one meanwhile.
        work.watch(work.keys.lookup(vertical))
        repository = self._services[vertical].repository
        names = [site.key] if vertical == Vertical.FACTS else site.place_names
        records = [record for name in names for record in work.find(repository, slot(name, live))]
        return [claim for record in records if (claim := _Claim.of(record))]


def _scope(write: writes.Write) -> dict[str, Any]:
    return {"user": write.user, "agent": write.agent, "conversation": write.conversation}


def _short(claim: _Claim) -> str:
    """A name without the country or suffix after its comma."""
    return (claim.text or "").partition(",")[0]
