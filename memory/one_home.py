"""One home and one workplace, though each can be stored both as a place and as a fact.

It looks at what a write has planned, in the same transaction. Where the place and the fact now disagree,
the later statement is sent to the other vertical too, whose own rules move the earlier one to history.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from concepts.language.street_addresses import HOME_NAMES, WORK_NAMES, may_agree, mentions
from memhouse import writes
from memhouse.contract.facts import RetractFact
from memhouse.contract.ids import normalise
from memhouse.results import Outcome, State, Status, Vertical
from memory.base.conflict import OUTDATED, is_old_news
from memory.base.service import Service
from memory.core.details import DetailedRecord
from memory.core.record import Record, slot
from memory.core.unit_of_work import UnitOfWork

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
_SITES = (_HOME, _WORK)
_BOTH = (Vertical.FACTS, Vertical.PLACES)


@dataclass(frozen=True)
class _Claim:
    """What a fact or a place says. `text` is None for a place with no address."""

    record: Record
    name: str
    text: str | None
    at: datetime

    @classmethod
    def of(cls, record: Record | None, *, lasting: bool = True) -> "_Claim | None":
        # Places are general, so a project's fact bears on none.
        if record is None or record.project or record.vertical not in (Vertical.FACTS, Vertical.PLACES):
            return None
        fields = vars(record)
        if isinstance(record, DetailedRecord):
            # New notes do not confirm where it is.
            times = record.detail_times()
            stated = [times[detail] for detail in ("address", "lat") if fields[detail] is not None]
            return cls(record, fields["name"], fields["address"], max(stated)) if stated else None
        # A temporary address, or a second one that is kept on purpose, is no move.
        if lasting and (fields["interim"] or fields["kept"]):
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
        if not spec or spec.name not in _BOTH or isinstance(write, writes.Restore):
            return outcome
        if write.forgets:
            return self._forget(work, write, outcome)
        changes = [(_Claim.of(before), _Claim.of(after)) for before, after in work.changes()]
        if isinstance(write, RetractFact):
            self._retract(work, write, [(old, new) for old, new in changes if old and new])
            return outcome
        closed = [
            new for old, new in changes if old and new and old.record.is_live and not new.record.is_live
        ]
        live = [new for _, new in changes if new and new.record.is_live]
        # A place that is corrected stays live, and its wrong version is a new record.
        is_correction = isinstance(write, writes.CorrectFact) or any(
            new and not old and new.record.state == State.CORRECTED for old, new in changes
        )
        for site in _SITES:
            own_live, own_closed = ([c for c in claims if c.is_about(site)] for claims in (live, closed))
            for claim in own_live if isinstance(write, writes.Statement) else ():
                if is_correction:
                    self._correct(work, write, site, claim)
                elif not self._state(work, write, site, claim, has_moved=bool(own_closed)):
                    outcome = outcome.model_copy(update={"status": Status.OUTDATED, "reason": OUTDATED})
            for claim in own_closed:
                if claim.record.state == State.ENDED:
                    same = [c for c in self._others(work, site, claim) if c.agrees_with(claim)]
                    self._end(work, write, claim, same)
            for claim in closed:
                if claim.is_fact and claim.name == site.depends_on and claim.record.state != State.CORRECTED:
                    self._leave(work, write, site, claim, [c for c in live if c.name == claim.name])
        return outcome

    def _correct(self, work: UnitOfWork, write: writes.Write, site: _Site, new: _Claim) -> None:
        at = getattr(write, "at", None) or work.now
        for other in self._others(work, site, new) if new.text else ():
            if other.text and not other.agrees_with(new) and not is_old_news(at, other.at):
                shared = {**_scope(write), "at": at}
                self._handle(
                    work,
                    writes.CorrectFact(**shared, key=site.key, value=new.text, old=other.text)
                    if other.is_fact
                    else writes.SavePlace(**shared, name=other.name, address=new.text, correct=True),
                )

    def _retract(
        self, work: UnitOfWork, write: writes.Write, changes: Sequence[tuple[_Claim, _Claim]]
    ) -> None:
        """A move that never was did not move the place, nor end the address."""
        for site in _SITES:
            for old, new in changes:
                if old.is_about(site) and old.record.is_live and new.record.state == State.CORRECTED:
                    self._retract_place(work, site, old)
                elif old.name == site.depends_on and new.record.is_live and old.record.valid_to:
                    self._return(work, site, old.record.valid_to)

    def _retract_place(self, work: UnitOfWork, site: _Site, wrong: _Claim) -> None:
        places = self._others(work, site, wrong, live=None)
        for place in (each for each in places if each.record.is_live and each.agrees_with(wrong)):
            work.put(place.record.but(state=State.CORRECTED, valid_to=work.now, stored_at=work.now))
            replaced = [
                each
                for each in places
                if each.record.superseded_by == place.record.id and each.record.state == State.SUPERSEDED
                if not each.agrees_with(wrong)
            ]
            if replaced:
                work.put(_live_again(max(replaced, key=lambda each: each.at), work.now))

    def _return(self, work: UnitOfWork, site: _Site, left_at: datetime) -> None:
        claims = [claim for vertical in _BOTH for claim in self._stored(work, site, vertical, None)]
        if not any(claim.record.is_live for claim in claims):
            ended = [c for c in claims if c.record.state == State.ENDED and c.record.valid_to == left_at]
            work.put(
                *(_live_again(claim, work.now) for claim in ended if not vars(claim.record).get("ended_all"))
            )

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

        claims = [claim for vertical in _BOTH for claim in self._stored(work, site, vertical, True)]
        self._end(work, write, old, list(filter(belonged, claims)))

    def _end(self, work: UnitOfWork, write: writes.Write, cause: _Claim, claims: Sequence[_Claim]) -> None:
        at = cause.record.valid_to or work.now
        said_at = max(at, write.said_at or work.now) if isinstance(write, writes.EndFact) else at
        for claim in (claim for claim in claims if not is_old_news(said_at, claim.at)):
            if claim.is_fact:
                ending = {"key": claim.name, "value": claim.text, "at": at, "said_at": said_at}
                self._handle(work, writes.EndFact(**_scope(write), **ending))
            else:
                ended_at = max(at, claim.record.valid_from)
                work.put(claim.record.but(state=State.ENDED, valid_to=ended_at, stored_at=work.now))

    def _forget(self, work: UnitOfWork, write: writes.Write, outcome: Outcome) -> Outcome:
        """An address that is forgotten goes from the other vertical too."""
        deleted = [c for old, new in work.changes() if not new and (c := _Claim.of(old, lasting=False))]
        for site in _SITES:
            forgotten = [claim for claim in deleted if claim.is_about(site)]
            is_named = isinstance(write, writes.ForgetFact) and self._names(write, site)
            if not (forgotten or is_named):
                continue
            vertical = Vertical.PLACES if is_named or forgotten[0].is_fact else Vertical.FACTS
            others = self._stored(work, site, vertical, None)
            tied = [other.record for other in others if _is_tied(write, other, forgotten, is_named)]
            if tied:
                self._services[vertical].forget_records(work, tied)
                if outcome.status == Status.NOT_FOUND:
                    outcome = outcome.model_copy(update={"status": Status.DELETED, "count": len(tied)})
        return outcome

    def _names(self, write: writes.ForgetFact, site: _Site) -> bool:
        match = self._services[Vertical.FACTS].dependencies.catalogue.matcher().resolve(write.key)
        return match.key == site.key and not match.past

    def _others(self, work: UnitOfWork, site: _Site, claim: _Claim, live: bool | None = True) -> list[_Claim]:
        return self._stored(work, site, Vertical.PLACES if claim.is_fact else Vertical.FACTS, live)

    def _stored(self, work: UnitOfWork, site: _Site, vertical: Vertical, live: bool | None) -> list[_Claim]:
        # The two verticals have a lane each, so a record may be added to the other one meanwhile.
        work.watch(work.keys.lookup(vertical))
        repository = self._services[vertical].repository
        names = [site.key] if vertical == Vertical.FACTS else site.place_names
        records = [record for name in names for record in work.find(repository, slot(name, live))]
        return [claim for record in records if (claim := _Claim.of(record))]


def _is_tied(write: writes.Write, other: _Claim, forgotten: Sequence[_Claim], is_named: bool) -> bool:
    value = getattr(write, "value", None)
    if is_named and (value is None or may_agree(other.text or "", str(value))):
        return True
    # A position gives away the address of its time. An id names one spell at an address, and no other.
    return any(
        _overlap(other.record, claim.record)
        if other.text is None or (isinstance(write, writes.ById) and other.agrees_with(claim))
        else other.agrees_with(claim)
        for claim in forgotten
    )


def _overlap(a: Record, b: Record) -> bool:
    return all(y.valid_to is None or x.valid_from < y.valid_to for x, y in ((a, b), (b, a)))


def _live_again(claim: _Claim, now: datetime) -> Record:
    return claim.record.but(state=State.LIVE, valid_to=None, superseded_by=None, stored_at=now)


def _scope(write: writes.Write) -> dict[str, Any]:
    return {"user": write.user, "agent": write.agent, "conversation": write.conversation}


def _short(claim: _Claim) -> str:
    """A name without the country or suffix after its comma."""
    return (claim.text or "").partition(",")[0]
