"""One home and one workplace, though each can be stored both as a place and as a fact.

It looks at what a write has planned, in the same transaction. Where the place and the fact now disagree,
the later statement is sent to the other vertical too, whose own rules move the earlier one to history.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from concepts.language.street_addresses import PLACE_NAMES, may_agree, mentions
from memhouse.contract.common import Outcome, State, Status, Vertical
from memhouse.contract.facts import CorrectFact, EndFact, ForgetFact, RememberFact, RetractFact
from memhouse.contract.ids import normalise
from memhouse.contract.places import EndPlace, RetractPlace, SavePlace
from memhouse.contract.requests import ById, Restore, Statement, Write
from memory.base.conflict import OUTDATED, is_old_news
from memory.base.service import Service
from memory.core.details import DetailedRecord
from memory.core.record import Record, slot
from memory.core.unit_of_work import UnitOfWork

# What is stated this close to a move or a new job belongs to the new one.
_SAME_OCCASION = timedelta(days=1)
# The key of each address, and the key of the fact whose change can leave that address behind.
_DEPENDS_ON = {"address": "city", "work_address": "employer"}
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
        if record is None or record.project or record.vertical not in _BOTH:
            return None
        fields = vars(record)
        if isinstance(record, DetailedRecord):
            # New notes do not confirm where it is.
            times = record.detail_times()
            stated = [times[detail] for detail in ("address", "lat") if fields[detail] is not None]
            return cls(record, fields["name"], fields["address"], max(stated)) if stated else None
        if fields["label"] not in (*_DEPENDS_ON, *_DEPENDS_ON.values()):
            return None
        # A temporary address, or a second one that is kept on purpose, is no move.
        if lasting and (fields["interim"] or fields["kept"]):
            return None
        return cls(record, fields["label"], str(record.shown()["value"]), record.confirmed_at)

    @property
    def is_fact(self) -> bool:
        return self.record.vertical == Vertical.FACTS

    def is_about(self, key: str) -> bool:
        return self.name == key if self.is_fact else normalise(self.name) in PLACE_NAMES.get(key, ())

    def agrees_with(self, other: "_Claim") -> bool:
        return bool(self.text and other.text and may_agree(self.text, other.text))


@dataclass(frozen=True)
class OneHome:
    services: Mapping[Vertical, Service[Any]]
    handle: Callable[[UnitOfWork, Write], Outcome | None]

    def settle(self, work: UnitOfWork, write: Write, outcome: Outcome) -> Outcome:
        """The write's outcome, which is `outdated` if the other vertical knew better."""
        spec = write.vertical()
        # An export is already settled, and its records come back one at a time.
        if not spec or spec.name not in _BOTH or isinstance(write, Restore):
            return outcome
        planned = work.changes()
        changes = [(_Claim.of(old), claim) for old, new in planned if (claim := _Claim.of(new))]
        for key in _DEPENDS_ON:
            site = _Site(key, self, work, write)
            if write.forgets:
                outcome = site.forget([old for old, new in planned if not new], outcome)
            elif not site.follow(changes):
                outcome = outcome.model_copy(update={"status": Status.OUTDATED, "reason": OUTDATED})
        return outcome


@dataclass(frozen=True)
class _Site:
    """The home or the workplace, during one write. `key` is that of its address fact."""

    key: str
    house: OneHome
    work: UnitOfWork
    write: Write

    def follow(self, changes: Sequence[tuple[_Claim | None, _Claim]]) -> bool:
        """False if the write is itself the older statement."""
        if isinstance(self.write, RetractFact | RetractPlace):
            self._retract((old, new) for old, new in changes if old)
            return True
        live = [new for _, new in changes if new.record.is_live]
        closed = [new for old, new in changes if old and old.record.is_live and not new.record.is_live]
        # A place that is corrected stays live, and its wrong version is a new record.
        is_correction = isinstance(self.write, CorrectFact) or any(
            not old and new.record.state == State.CORRECTED for old, new in changes
        )
        is_news, has_moved = True, any(claim.is_about(self.key) for claim in closed)
        for claim in live:
            if claim.is_about(self.key) and isinstance(self.write, Statement):
                if is_correction:
                    self._correct(claim, self.write.at or self.work.now)
                else:
                    is_news &= self._state(claim, has_moved)
        for claim in closed:
            if claim.is_about(self.key) and claim.record.state == State.ENDED:
                self._end(claim, filter(claim.agrees_with, self._others(claim)))
            elif claim.is_about(_DEPENDS_ON[self.key]) and claim.record.state != State.CORRECTED:
                self._leave(claim, [each for each in live if each.name == claim.name])
        return is_news

    def _state(self, new: _Claim, has_moved: bool) -> bool:
        rivals = [
            other
            for other in self._others(new)
            # A position cannot be compared with an address, so it gives way only to a known move.
            if not other.agrees_with(new) and (has_moved or (other.text and new.text))
        ]
        if later := next((other for other in rivals if is_old_news(new.at, other.at)), None):
            self.work.put(new.record.closed(State.SUPERSEDED, later.at, later.record))
            return False
        stated = {"at": new.at, "source": new.record.source}
        for other in rivals:
            if new.text is None:
                self.work.put(other.record.closed(State.SUPERSEDED, new.at, new.record))
            elif other.is_fact:
                self._send(RememberFact, key=self.key, value=new.text, **stated)
            else:
                self._send(SavePlace, name=other.name, address=new.text, **stated)
        return True

    def _correct(self, new: _Claim, at: datetime) -> None:
        for other in self._others(new) if new.text else ():
            if not other.text or other.agrees_with(new) or is_old_news(at, other.at):
                continue
            if other.is_fact:
                self._send(CorrectFact, key=self.key, value=new.text, old=other.text, at=at)
            else:
                self._send(SavePlace, name=other.name, address=new.text, correct=True, at=at)

    def _retract(self, changes: Iterable[tuple[_Claim, _Claim]]) -> None:
        """A move that never was did not move its counterpart, nor end the address."""
        for old, new in changes:
            if old.is_about(self.key) and old.record.is_live and new.record.state == State.CORRECTED:
                for other in filter(old.agrees_with, self._others(old)):
                    if other.is_fact:
                        self._send(RetractFact, key=self.key, value=other.text)
                    else:
                        self._send(RetractPlace, id=other.record.id)
            elif old.is_about(_DEPENDS_ON[self.key]) and new.record.is_live and old.record.valid_to:
                self._return(old.record.valid_to)

    def _return(self, left_at: datetime) -> None:
        records = [claim.record for claim in self._stored(_BOTH, live=None)]
        if any(record.is_live for record in records):
            return
        for record in records:
            if (
                record.state == State.ENDED
                and record.valid_to == left_at
                and not vars(record).get("ended_all")
            ):
                self.work.put(
                    record.but(state=State.LIVE, valid_to=None, superseded_by=None, stored_at=self.work.now)
                )

    def _leave(self, old: _Claim, new: list[_Claim]) -> None:
        """End an address that belonged to the city or the employer that has just gone to history."""
        left_at = old.record.valid_to or self.work.now

        def belonged(claim: _Claim) -> bool:
            if any(_is_in(claim, each) for each in new) or claim.at > left_at:
                return False
            if old.name == "city":
                return _is_in(claim, old)
            return left_at - claim.at > max(_SAME_OCCASION, claim.at - old.record.valid_from)

        self._end(old, filter(belonged, self._stored(_BOTH, live=True)))

    def _end(self, cause: _Claim, claims: Iterable[_Claim]) -> None:
        said_at = at = cause.record.valid_to or self.work.now
        if isinstance(self.write, EndFact | EndPlace):
            said_at = max(at, getattr(self.write, "said_at", None) or self.work.now)
        for claim in (claim for claim in claims if not is_old_news(said_at, claim.at)):
            if claim.is_fact:
                self._send(EndFact, key=claim.name, value=claim.text, at=at, said_at=said_at)
            else:
                self._send(EndPlace, id=claim.record.id, at=min(at, self.work.now))

    def forget(self, deleted: Iterable[Record | None], outcome: Outcome) -> Outcome:
        """An address that is forgotten goes from the other vertical too."""
        claims = (_Claim.of(record, lasting=False) for record in deleted)
        forgotten = [claim for claim in claims if claim and claim.is_about(self.key)]
        is_named = isinstance(self.write, ForgetFact) and self._is_its_key(self.write.key)
        if not (forgotten or is_named):
            return outcome
        vertical = Vertical.PLACES if is_named or forgotten[0].is_fact else Vertical.FACTS
        others = self._stored([vertical], live=None)
        if tied := [other.record for other in others if _is_tied(self.write, other, forgotten, is_named)]:
            self.house.services[vertical].forget_records(self.work, tied)
            if outcome.status == Status.NOT_FOUND:
                return outcome.model_copy(update={"status": Status.DELETED, "count": len(tied)})
        return outcome

    def _is_its_key(self, key: str) -> bool:
        match = self.house.services[Vertical.FACTS].dependencies.catalogue.matcher().resolve(key)
        return match.key == self.key and not match.past

    def _send(self, kind: type[Write], **fields: Any) -> None:
        scope = self.write.model_dump(include={"user", "agent", "conversation"})
        self.house.handle(self.work, kind(**scope, **fields))

    def _others(self, claim: _Claim) -> list[_Claim]:
        return self._stored([Vertical.PLACES if claim.is_fact else Vertical.FACTS], live=True)

    def _stored(self, verticals: Iterable[Vertical], live: bool | None) -> list[_Claim]:
        records = []
        for vertical in verticals:
            # The two verticals have a lane each, so a record may be added to the other one meanwhile.
            self.work.watch(self.work.keys.lookup(vertical))
            for name in [self.key] if vertical == Vertical.FACTS else PLACE_NAMES[self.key]:
                records += self.work.find(self.house.services[vertical].repository, slot(name, live))
        return [claim for record in records if (claim := _Claim.of(record))]


def _is_tied(write: Write, other: _Claim, forgotten: Sequence[_Claim], is_named: bool) -> bool:
    value = getattr(write, "value", None)
    if is_named and (value is None or may_agree(other.text or "", str(value))):
        return True
    # A position gives away the address of its time. An id names one spell at an address, and no other.
    return any(
        _overlap(other.record, claim.record)
        if other.text is None or (isinstance(write, ById) and other.agrees_with(claim))
        else other.agrees_with(claim)
        for claim in forgotten
    )


def _overlap(a: Record, b: Record) -> bool:
    return all(y.valid_to is None or x.valid_from < y.valid_to for x, y in ((a, b), (b, a)))


def _is_in(address: _Claim, name: _Claim) -> bool:
    """Whether it holds a city's or an employer's name, without the country or suffix after its comma."""
    return mentions(address.text or "", (name.text or "").partition(",")[0])
