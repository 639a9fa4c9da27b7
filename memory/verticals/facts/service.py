"""Facts: each key is matched to a concept, whose rule decides what a new value does."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any, cast

from concepts.values import Comparison
from memhouse.contract.admin import Check
from memhouse.contract.common import Outcome, State, Status, Vertical
from memhouse.contract.concepts import Resolution, ResolveKey
from memhouse.contract.facts import (
    AboutPerson,
    AcceptFact,
    CorrectFact,
    EndFact,
    FactHistory,
    FactTimeline,
    ForgetFact,
    GetFact,
    ListFacts,
    ListPeople,
    RefileFacts,
    RejectedFacts,
    RememberFact,
    RestoreFact,
    RetractFact,
)
from memhouse.contract.fields import Scalar
from memhouse.contract.requests import Restore, Statement, UserRead, Write, vertical_of
from memhouse.transport.clock import redis_now
from memory.base.conflict import ONCE_TRUE
from memory.base.fading import power_law
from memory.base.service import NOT_FOUND, Dependencies, Service, holding
from memory.core.handlers import ReadHandlers, WriteHandlers
from memory.core.keys import CONCEPT_REVISION, UserKeys
from memory.core.record import EVERY, LIVE, REJECTED, of_project, slot
from memory.core.unit_of_work import UnitOfWork
from memory.people.directory import Directory, HasContacts, Listed
from memory.verticals.facts.corrections import with_corrections
from memory.verticals.facts.curation import Curation
from memory.verticals.facts.moving import follow, move, place_of
from memory.verticals.facts.placement import Filer, Placement
from memory.verticals.facts.record import FactRecord, filing_note
from memory.verticals.facts.refiling import by_project, end_old_doses, refiled, restored
from memory.verticals.facts.store import FactStore, changes_in
from memory.verticals.facts.unnaming import unname
from memory.verticals.facts.writer import Ambiguous, Writer, outcome_for

ByKey = RememberFact | CorrectFact | ForgetFact | EndFact | RetractFact

_STARTS_EARLIER = "It was stored already, and now counts from this earlier time."


class Facts(Service[FactRecord]):
    model = FactRecord

    def __init__(self, dependencies: Dependencies) -> None:
        super().__init__(dependencies)
        self.catalogue = dependencies.catalogue
        self.curation = Curation(self.repository, self.catalogue, dependencies.inbox)

    def prepare(self) -> None:
        # A new release may have changed the format or the shipped concept table.
        self.curation.queue_moves()

    def checks(self) -> list[Check]:
        problems = self.catalogue.problems()
        detail = "; ".join(problems) or f"{len(self.catalogue.matcher().table.concepts)} in the table"
        return [Check(name="concepts", ok=not problems, detail=detail)]

    def write_handlers(self) -> WriteHandlers:
        return {
            RememberFact: partial(self._write, Writer.remember),
            CorrectFact: partial(self._write, Writer.correct),
            EndFact: partial(self._write, Writer.end),
            RetractFact: partial(self._write, Writer.retract),
            AcceptFact: partial(self._write, Writer.accept),
            ForgetFact: self.forget,
            RefileFacts: self.refile,
            RestoreFact: self.restore,
        }

    def read_handlers(self) -> ReadHandlers:
        return {
            GetFact: self.values,
            FactHistory: self.history,
            ListFacts: self.live,
            RejectedFacts: lambda read: self.list_page(read, REJECTED),
            FactTimeline: self.timeline,
            ListPeople: lambda read: self._persons(read, lambda each: each.everyone(read.contains)),
            AboutPerson: self.about,
            ResolveKey: self.resolve,
            **self.curation.read_handlers(),
        }

    # Writes.

    def catch_up(self, work: UnitOfWork) -> bool:
        """Move the user's facts to a format or a table that has changed since their last write."""
        # A change after this check would send the write to a key that its records have not moved to yet.
        work.watch(CONCEPT_REVISION)
        matcher = self.catalogue.matcher()
        if self.curation.is_filed_under(work.keys, matcher):
            return False
        before = work.find(self.repository, EVERY)
        work.delete(*before)
        work.put(*refiled(before, matcher.resolve, work.now))
        work.also(lambda pipe: pipe.hset(*filing_note(work.keys, matcher.table)))
        return True

    def refile(self, work: UnitOfWork, write: RefileFacts) -> Outcome:
        # Every write catches up before its handler runs, so nothing is left to do here.
        return Outcome(status=Status.UPDATED) if self.repository.members(work.keys, EVERY, 1) else NOT_FOUND

    def _write(self, plan: Callable[[Writer, Any], Outcome], work: UnitOfWork, write: ByKey) -> Outcome:
        target_id = write.replaces if isinstance(write, RememberFact) else getattr(write, "id", None)
        target = work.one(self.repository, target_id) if target_id else None
        if target_id and not (target and target.is_visible_to(write.agent, write.project)):
            return NOT_FOUND
        project = target.project if target else self._project_of(work.keys, write)
        filer = self._to_write(work, project, may_add=isinstance(write, Statement))
        writer = Writer(filer, lambda: work.new_fields(Vertical.FACTS, write) | {"project": project}, target)
        try:
            outcome = plan(writer, write)
        except Ambiguous as ambiguous:
            return ambiguous.outcome
        follow(filer, changes_in(work, project))
        is_earlier = (old and new and new.valid_from < old.valid_from for old, new in work.changes())
        if outcome.status == Status.REINFORCED and any(is_earlier):
            return outcome.model_copy(update={"reason": f"{_STARTS_EARLIER} {outcome.reason or ''}".strip()})
        return outcome

    def forget(self, work: UnitOfWork, write: ForgetFact) -> Outcome:
        project = self._project_of(work.keys, write)
        filer = self._to_write(work, project)
        try:
            place, records = Writer(filer).to_forget(write)
        except Ambiguous as ambiguous:
            return ambiguous.outcome
        outcome = self.delete(
            work,
            records,
            lambda x: self._is_in(work.keys, x, project) and _states(x, filer, place, write.key, write.value),
        )
        return outcome.model_copy(update={"key": place.match.key if place.match.matched else None})

    def delete(
        self, work: UnitOfWork, records: Sequence[FactRecord], is_about: Callable[[Write], bool]
    ) -> Outcome:
        outcome = super().delete(work, records, is_about)
        for project, own in by_project(records).items():
            filer = self._to_write(work, project)
            filer.store.restack(*(record.label for record in own))
            unname(filer, own)
            follow(filer, changes_in(work, project))
        return outcome

    def forgotten_with(self, work: UnitOfWork, record: FactRecord) -> list[FactRecord]:
        return with_corrections(self._to_write(work, record.project).store.find(slot(record.label)), [record])

    def concerns(self, write: Write, record: FactRecord) -> bool:
        keys = UserKeys(record.owner)
        filer = self._to_read(keys, record.project)
        is_stated = _states(write, filer, filer.place_as_filed(record), record.written_key, record.value)
        return is_stated and self._is_in(keys, write, record.project)

    def file(self, work: UnitOfWork, new: FactRecord) -> Outcome:
        filer = self._to_write(work, new.project, may_add=True)
        new, place = restored(filer, new)
        filer.store.delete(*filter(None, [filer.store.get(new.id)]))
        if new.is_live:
            outcome = outcome_for(filer.values(place).state(new))
            end_old_doses(filer.store, new)
        else:
            filer.store.put(new)
            outcome = Outcome(status=Status.CREATED, id=new.id)
        follow(filer, changes_in(work, new.project))
        return outcome

    def restore(self, work: UnitOfWork, write: Restore) -> Outcome:
        record = self.model.from_export(write.record, work.keys.owner, work.now)
        if known := self.restored_before(work, record):
            return Outcome(status=Status.UNCHANGED, id=known.id)
        return self.file(work, record)

    def restored_before(self, work: UnitOfWork, record: FactRecord) -> FactRecord | None:
        known = super().restored_before(work, record)
        if known or not record.is_live:
            return known
        filer = self._to_write(work, record.project)
        record, place = restored(filer, record)
        values = filer.values(place)
        return holding(
            values.met_by(record), record, lambda x: values.compare(x, record) != Comparison.DIFFERENT
        )

    def resettle(self, work: UnitOfWork, records: Sequence[FactRecord]) -> None:
        """After statements were taken back: suspensions, roles and people follow from what is left."""
        for project, own in by_project(records).items():
            filer = self._to_write(work, project)
            left = filter(None, (filer.store.get(record.id) for record in own))
            move(filer, ((record, place_of(filer, record, stays=True)) for record in left))
            filer.store.restack(*(record.label for record in own))
            follow(filer, changes_in(work, project))

    def _is_in(self, keys: UserKeys, write: Write, project: str | None) -> bool:
        return isinstance(write, ByKey) and self._project_of(keys, write) == project

    def _project_of(self, keys: UserKeys, call: ByKey | ResolveKey) -> str | None:
        """The project in which a key is filed, or None for the general facts."""
        return None if not call.project or self._to_read(keys).is_personal(call.key) else call.project

    def _to_write(self, work: UnitOfWork, project: str | None, *, may_add: bool = False) -> Filer:
        matcher = self.catalogue.matcher()
        if may_add:
            work.also(lambda pipe: pipe.hsetnx(*filing_note(work.keys, matcher.table)))
        return Filer(FactStore.to_write(self.repository, work, project), matcher.resolve)

    def _to_read(self, keys: UserKeys, project: str | None = None) -> Filer:
        """Until a move to a new format or table has run, the facts are read as if it had."""
        matcher = self.catalogue.matcher()
        if self.curation.is_filed_under(keys, matcher):
            return Filer(FactStore.to_read(self.repository, keys, project), matcher.resolve)
        own = [record for record in self.repository.find(keys, EVERY) if record.project == project]
        moved = refiled(own, matcher.resolve, redis_now(self.redis))
        return Filer(FactStore.of(moved, datetime.now(UTC)), matcher.resolve)

    # Decay.

    def weight_after(self, record: FactRecord, days: float) -> float:
        return power_law(days, record.times_confirmed, self.settings) if record.fades else 1.0

    def is_spent(self, record: FactRecord, now: datetime) -> bool:
        return False

    def decayed(self, record: FactRecord, now: datetime) -> FactRecord | None:
        # A past value that was stated as such is a memory of its own, and no trace of a change.
        if record.undated and record.state == State.ENDED:
            return record
        return super().decayed(record.as_at(now) if record.is_live else record, now)

    # Reads. A project's values for a key take the place of the general ones.

    def values(self, read: GetFact) -> list[FactRecord]:
        keys = UserKeys.of(read.user)
        own = self._to_read(keys, read.project).values_of(read.key, read.as_of) if read.project else []
        return _unless_overridden(self._to_read(keys).values_of(read.key, read.as_of), own) + own

    def history(self, read: FactHistory) -> list[FactRecord]:
        keys = UserKeys.of(read.user)
        general = self._to_read(keys).history_of(read.key, read.value)
        if read.project is None:
            return general
        # A project that has a value for a key has its own past too, though that may be empty.
        filer = self._to_read(keys, read.project)
        own = filer.history_of(read.key, read.value)
        return _unless_overridden(general, own + filer.values_of(read.key, None)) + own

    def live(self, read: ListFacts) -> dict[str, Any]:
        keys, now = UserKeys.of(read.user), datetime.now(UTC)
        own = self.repository.find(keys, of_project(read.project, live=True)) if read.project else []
        overridden = {record.overriding_key for record in own if record.holds_at(now)}

        def is_shown(record: FactRecord) -> bool:
            is_overridden = not record.project and record.label in overridden
            return not is_overridden and record.holds_at(now) and self.is_shown(record, read)

        records, cursor = self.listing.page(read, LIVE, is_shown)
        return {"items": records, "cursor": cursor}

    def timeline(self, read: FactTimeline) -> dict[str, Any]:
        records, cursor = self.listing.page(
            read, EVERY, lambda r: r.state in ONCE_TRUE and self.is_shown(r, read)
        )
        return {"items": records, "cursor": cursor}

    def resolve(self, read: ResolveKey) -> Resolution:
        filer = Filer(FactStore(datetime.now(UTC)), self.catalogue.matcher().resolve)
        if read.user:
            filer = self._to_read(keys := UserKeys.of(read.user), self._project_of(keys, read))
        place, *others = filer.places(key := filer.parse(read.key))
        place = Placement.unbound(key) if others else place
        match = place.match
        if person := place.person:
            # Until someone is known, the table's own reading is all that there is to report.
            match = (
                replace(match, owner=person.id) if filer.people.get(person.id) else filer.resolve(read.key)
            )
        fields = {"key": match.full_key, "past_of": match.key if match.past else None}
        return Resolution.model_validate(match).model_copy(
            update=fields | {"rule": filer.rule_at(place, read.rule)}
        )

    def about(self, read: AboutPerson) -> list[dict[str, Any]]:
        keys = UserKeys.of(read.user)
        for fact in self.repository.get(keys, [read.who]) if vertical_of(read.who) else ():
            if fact.is_visible_to(read.agent, read.project):
                return self._with_contacts(keys, self.directory(keys, fact.project).behind_fact(fact))
        return self._persons(read, lambda each: each.about(read.who, self.catalogue.matcher()))

    def directory(self, keys: UserKeys, project: str | None = None) -> Directory:
        contacts = cast(HasContacts, self.dependencies.services[Vertical.CONTACTS])
        return Directory(self._to_read(keys, project).people, contacts.address_book(keys))

    def _persons(
        self, read: UserRead[Any], find: Callable[[Directory], list[Listed]]
    ) -> list[dict[str, Any]]:
        keys = UserKeys.of(read.user)
        own = find(self.directory(keys, read.project)) if read.project else []
        # Someone who is only a contact is in both.
        own = [each for each in own if each.facts or each.past_roles]
        return self._with_contacts(keys, find(self.directory(keys)) + own)

    def _with_contacts(self, keys: UserKeys, people: Iterable[Listed]) -> list[dict[str, Any]]:
        contacts = self.dependencies.services[Vertical.CONTACTS].repository
        return [
            vars(each) | {"contacts": contacts.get(keys, [x.id for x in each.contacts])} for each in people
        ]


def _unless_overridden(general: Iterable[FactRecord], own: Iterable[FactRecord]) -> list[FactRecord]:
    overridden = {record.overriding_key for record in own}
    return [record for record in general if record.label not in overridden]


def _states(write: Write, filer: Filer, place: Placement, key: str, value: Scalar | None) -> bool:
    """Whether a failed write names this place or key and, if one is given, this value."""
    if not isinstance(write, ByKey):
        return False
    named = {filer.resolve(write.key).key, *(each.match.key for each in filer.places(filer.parse(write.key)))}
    stated = write.value if isinstance(write.value, list) else [write.value, getattr(write, "old", None)]
    agree = filer.values(place).compare.agree
    has_value = value is None or any(item is not None and agree(item, value) for item in stated)
    return has_value and not named.isdisjoint([place.match.key, filer.resolve(key).key])
