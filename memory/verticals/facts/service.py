"""Facts: each key is matched to a concept, whose rule decides what a new value does."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, TypeVar, cast

from concepts.matcher import Matcher
from concepts.values import Comparison
from memhouse import reads, writes
from memhouse.contract.facts import EndFact, RetractFact
from memhouse.contract.requests import vertical_of
from memhouse.results import Check, Outcome, Resolution, Scalar, State, Status, Vertical
from memhouse.transport.clock import redis_now
from memory.base.conflict import ONCE_TRUE
from memory.base.fading import power_law
from memory.base.service import NOT_FOUND, Dependencies, Service, holding
from memory.core.handlers import ReadHandlers, WriteHandlers
from memory.core.keys import CONCEPT_REVISION, UserKeys
from memory.core.record import EVERY, LIVE, REJECTED, of_project, slot
from memory.core.unit_of_work import UnitOfWork
from memory.people.acquaintance import AddressBook, Entry
from memory.verticals.facts import reading, rules, storing
from memory.verticals.facts.changing import Ambiguous, Changes, outcome_for, rule_at
from memory.verticals.facts.curation import Curation
from memory.verticals.facts.directory import Directory
from memory.verticals.facts.moving import Arrivals, follow, place_of
from memory.verticals.facts.people import People
from memory.verticals.facts.projects import is_personal, keys_of, overlaid
from memory.verticals.facts.record import FILED_UNDER, FactRecord, ValuesAs, filing_stamp
from memory.verticals.facts.shelf import Shelf
from memory.verticals.facts.unnaming import unname
from memory.verticals.facts.upgrading import by_project, end_old_doses, refile, refiled, restored

ByKey = writes.RememberFact | writes.CorrectFact | writes.ForgetFact | EndFact | RetractFact
WriteT = TypeVar("WriteT", bound=ByKey | writes.AcceptFact)

_STARTS_EARLIER = "It was stored already, and now counts from this earlier time."


class Facts(Service[FactRecord]):
    model = FactRecord

    def __init__(self, dependencies: Dependencies) -> None:
        super().__init__(dependencies)
        self.catalogue = dependencies.catalogue
        self.curation = Curation(self.repository, self.catalogue, dependencies.inbox, self.is_filed_under)

    def prepare(self) -> None:
        # A new release may have changed the format or the shipped concept table.
        self.curation.queue_moves()

    def checks(self) -> list[Check]:
        problems = self.catalogue.problems()
        detail = "; ".join(problems) or f"{len(self.catalogue.matcher().table.concepts)} in the table"
        return [Check(name="concepts", ok=not problems, detail=detail)]

    def write_handlers(self) -> WriteHandlers:
        return {
            writes.RememberFact: self._handler(Changes.remember),
            writes.CorrectFact: self._handler(Changes.correct),
            EndFact: self._handler(Changes.end),
            RetractFact: self._handler(Changes.retract),
            writes.AcceptFact: self._handler(Changes.accept),
            writes.ForgetFact: self.forget,
            writes.RefileFacts: self.refile,
            writes.RestoreFact: self.restore,
        }

    def read_handlers(self) -> ReadHandlers:
        return {
            reads.GetFact: self.values,
            reads.FactHistory: self.history,
            reads.ListFacts: self.live,
            reads.RejectedFacts: lambda read: self.list_page(read, REJECTED),
            reads.FactTimeline: self.timeline,
            reads.ListPeople: lambda read: self._persons(read, lambda each: each.everyone(read.contains)),
            reads.AboutPerson: self.about,
            reads.ResolveKey: self.resolve,
            **self.curation.read_handlers(),
        }

    # Writes.

    def catch_up(self, work: UnitOfWork) -> bool:
        """Move the user's facts to a format or a table that has changed since their last write."""
        # A change after this check would send the write to a key that its records have not moved to yet.
        work.watch(CONCEPT_REVISION)
        matcher = self.catalogue.matcher()
        if self.is_filed_under(work.keys, matcher):
            return False
        before = work.find(self.repository, EVERY)
        work.delete(*before)
        work.put(*refiled(before, matcher.resolve, work.now))
        notes = work.keys.notes(self.model.vertical)
        work.also(lambda pipe: pipe.hset(notes, FILED_UNDER, filing_stamp(matcher.table)))
        return True

    def is_filed_under(self, keys: UserKeys, matcher: Matcher) -> bool:
        filed_under = self.redis.hget(keys.notes(self.model.vertical), FILED_UNDER)
        return filed_under is None or filed_under.decode() == filing_stamp(matcher.table)

    def refile(self, work: UnitOfWork, write: writes.RefileFacts) -> Outcome:
        # Every write catches up before its handler runs, so nothing is left to do here.
        return Outcome(status=Status.UPDATED) if self.repository.members(work.keys, EVERY, 1) else NOT_FOUND

    def _handler(
        self, change: Callable[[Changes, WriteT], Outcome]
    ) -> Callable[[UnitOfWork, WriteT], Outcome]:
        def handle(work: UnitOfWork, write: WriteT) -> Outcome:
            target_id = (
                write.replaces if isinstance(write, writes.RememberFact) else getattr(write, "id", None)
            )
            target = work.one(self.repository, target_id) if target_id else None
            if target_id and not (target and target.is_visible_to(write.agent, write.project)):
                return NOT_FOUND
            project = target.project if target else self._project_of(work.keys, cast(ByKey, write))
            people = self._writer(work, project, may_add=not isinstance(write, EndFact | RetractFact))
            try:
                outcome = change(self._changes(work, people, write, project, target), write)
            except Ambiguous as ambiguous:
                return ambiguous.outcome
            _follow(work, people, project)
            is_earlier = any(old and new and new.valid_from < old.valid_from for old, new in work.changes())
            if outcome.status == Status.REINFORCED and is_earlier:
                return outcome.model_copy(
                    update={"reason": f"{_STARTS_EARLIER} {outcome.reason or ''}".strip()}
                )
            return outcome

        return handle

    def forget(self, work: UnitOfWork, write: writes.ForgetFact) -> Outcome:
        project = self._project_of(work.keys, write)
        people = self._writer(work, project)
        try:
            place, records = self._changes(work, people, write, project).to_forget(write)
        except Ambiguous as ambiguous:
            return ambiguous.outcome
        labels = {place.match.key, people.resolve(write.key).key}
        values = ValuesAs(place.match.value_type)
        outcome = self.delete(
            work,
            records,
            lambda failed: (
                self._is_in(work.keys, failed, project)
                and _states(people, failed, labels, write.value, values)
            ),
        )
        return outcome.model_copy(update={"key": place.match.key if place.match.matched else None})

    def delete(
        self, work: UnitOfWork, records: Sequence[FactRecord], is_about: Callable[[writes.Write], bool]
    ) -> Outcome:
        outcome = super().delete(work, records, is_about)
        for project, own in by_project(records).items():
            people = self._writer(work, project)
            for label in {record.label for record in own}:
                storing.restack(people.shelf, label, work.now)
            unname(people, own)
            _follow(work, people, project)
        return outcome

    def forgotten_with(self, work: UnitOfWork, record: FactRecord) -> list[FactRecord]:
        return rules.with_corrections(
            self._writer(work, record.project).shelf.find(slot(record.label)), [record]
        )

    def concerns(self, write: writes.Write, record: FactRecord) -> bool:
        keys = UserKeys(record.owner)
        people = self._people_of(keys, record.project)
        labels = {record.label, people.resolve(record.written_key).key}
        values = ValuesAs(people.place_as_filed(record).match.value_type)
        return self._is_in(keys, write, record.project) and _states(
            people, write, labels, record.value, values
        )

    def file(self, work: UnitOfWork, new: FactRecord) -> Outcome:
        people = self._writer(work, new.project, may_add=True)
        new, match = restored(people, new)
        people.shelf.delete(*filter(None, [people.shelf.get(new.id)]))
        if new.is_live:
            outcome = outcome_for(storing.store(people.shelf, new, match, work.now))
            end_old_doses(people.shelf, new)
        else:
            people.shelf.put(new)
            outcome = Outcome(status=Status.CREATED, id=new.id)
        _follow(work, people, new.project)
        return outcome

    def restore(self, work: UnitOfWork, write: writes.Restore) -> Outcome:
        record = self.model.from_export(write.record, work.keys.owner, work.now)
        if known := self.restored_before(work, record):
            return Outcome(status=Status.UNCHANGED, id=known.id)
        return self.file(work, record)

    def restored_before(self, work: UnitOfWork, record: FactRecord) -> FactRecord | None:
        known = super().restored_before(work, record)
        if known or not record.is_live:
            return known
        people = self._writer(work, record.project)
        record, match = restored(people, record)
        values = ValuesAs(match.value_type)
        stored = storing.met_by(people.shelf, record, match, work.now)
        return holding(stored, record, lambda other: values(other, record) != Comparison.DIFFERENT)

    def resettle(self, work: UnitOfWork, records: Sequence[FactRecord]) -> None:
        """After statements were taken back: suspensions, roles and people follow from what is left."""
        for project, own in by_project(records).items():
            people = self._writer(work, project)
            arrivals = Arrivals(people)
            for record in own:
                if left := people.shelf.get(record.id):
                    arrivals.move(left, place_of(people, left, stays=True))
            arrivals.settle()
            for label in {record.label for record in own}:
                storing.restack(people.shelf, label, work.now)
            _follow(work, people, project)

    def _project_of(self, keys: UserKeys, call: ByKey | reads.ResolveKey) -> str | None:
        """The project in which a key is filed, or None for the general facts."""
        return None if not call.project or is_personal(call.key, self._people_of(keys)) else call.project

    def _is_in(self, keys: UserKeys, write: writes.Write, project: str | None) -> bool:
        return isinstance(write, ByKey) and self._project_of(keys, write) == project

    def _writer(self, work: UnitOfWork, project: str | None, *, may_add: bool = False) -> People:
        matcher = self.catalogue.matcher()
        if may_add:
            notes = work.keys.notes(self.model.vertical)
            work.also(lambda pipe: pipe.hsetnx(notes, FILED_UNDER, filing_stamp(matcher.table)))
        return People(Shelf.to_write(self.repository, work, project), matcher.resolve, work.now)

    def _changes(
        self,
        work: UnitOfWork,
        people: People,
        write: writes.Write,
        project: str | None,
        target: FactRecord | None = None,
    ) -> Changes:
        return Changes(
            people, lambda: work.new_fields(self.model.vertical, write) | {"project": project}, target
        )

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

    # Reads.

    def live(self, read: reads.ListFacts) -> dict[str, Any]:
        keys, now = UserKeys.of(read.user), datetime.now(UTC)
        own = self.repository.find(keys, of_project(read.project, live=True)) if read.project else []
        overridden = keys_of(record for record in own if record.holds_at(now))
        records, cursor = self.listing.page(
            read,
            LIVE,
            lambda each: bool(each.project or each.label not in overridden) and self.is_shown(each, read),
        )
        return {"items": records, "cursor": cursor}

    def history(self, read: reads.FactHistory) -> list[FactRecord]:
        """A project that has a value for a key has its own past too, though that may be empty."""
        keys = UserKeys.of(read.user)
        general = reading.history_of(self._people_of(keys), read.key, read.value)
        if read.project is None:
            return general
        people = self._people_of(keys, read.project)
        overridden = keys_of(reading.values_of(people, read.key, None))
        own = reading.history_of(people, read.key, read.value)
        return overlaid([record for record in general if record.label not in overridden], own)

    def values(self, read: reads.GetFact) -> list[FactRecord]:
        keys = UserKeys.of(read.user)
        own = (
            reading.values_of(self._people_of(keys, read.project), read.key, read.as_of)
            if read.project
            else []
        )
        return overlaid(reading.values_of(self._people_of(keys), read.key, read.as_of), own)

    def about(self, read: reads.AboutPerson) -> list[dict[str, Any]]:
        keys = UserKeys.of(read.user)
        for fact in self.repository.get(keys, [read.who]) if vertical_of(read.who) else ():
            if fact.is_visible_to(read.agent, read.project):
                return self._directory(keys, fact.project).behind_fact(fact)
        return self._persons(read, lambda each: each.about(read.who))

    def _persons(
        self, read: reads.ListPeople | reads.AboutPerson, find: Callable[[Directory], list[dict[str, Any]]]
    ) -> list[dict[str, Any]]:
        keys = UserKeys.of(read.user)
        own = find(self._directory(keys, read.project)) if read.project else []
        # Someone who is only a contact is in both.
        return find(self._directory(keys)) + [each for each in own if each["facts"] or each["past_roles"]]

    def timeline(self, read: reads.FactTimeline) -> dict[str, Any]:
        records, cursor = self.listing.page(
            read, EVERY, lambda record: record.state in ONCE_TRUE and Service.is_shown(self, record, read)
        )
        return {"items": records, "cursor": cursor}

    def is_shown(self, record: FactRecord, read: reads.Paged[Any]) -> bool:
        return super().is_shown(record, read) and (not record.is_live or record.holds_at(datetime.now(UTC)))

    def resolve(self, read: reads.ResolveKey) -> Resolution:
        resolve = self.catalogue.matcher().resolve
        people = People(Shelf.of([]), resolve, datetime.now(UTC))
        if read.user:
            keys = UserKeys.of(read.user)
            people = self._people_of(keys, self._project_of(keys, read))
        key_reading = people.read(read.key)
        place, *others = people.places_of(key_reading, people.now)
        place = people.unbound(key_reading) if others else place
        match = place.match
        # Until someone is known, the table's own reading is all that there is to report.
        if place.someone and not people.is_known(place.someone):
            match = resolve(read.key)
        elif place.someone:
            match = replace(match, owner=place.someone.id)
        fields = {"key": match.full_key, "past_of": match.key if match.past else None}
        return Resolution.model_validate(match).model_copy(
            update=fields | {"rule": rule_at(people, place, read.rule)}
        )

    def contacts_in_role(self, keys: UserKeys, who: str) -> Sequence[Entry] | None:
        return self._directory(keys).contacts_in_role(who)

    def _directory(self, keys: UserKeys, project: str | None = None) -> Directory:
        contacts = cast(AddressBook, self.dependencies.services[Vertical.CONTACTS])
        return Directory(self._people_of(keys, project), contacts, keys, self.catalogue.matcher().table)

    def _people_of(self, keys: UserKeys, project: str | None = None) -> People:
        """Until a move to a new format or table has run, the facts are read as if it had."""
        matcher = self.catalogue.matcher()
        if self.is_filed_under(keys, matcher):
            shelf = Shelf.to_read(self.repository, keys, project)
        else:
            own = by_project(self.repository.find(keys, EVERY)).get(project, [])
            shelf, _ = refile(own, matcher.resolve, redis_now(self.redis))
        return People(shelf, matcher.resolve, datetime.now(UTC))


def _follow(work: UnitOfWork, people: People, project: str | None) -> None:
    changes = [
        (old, new)
        for old, new in work.changes()
        if isinstance(one := old or new, FactRecord) and one.project == project
    ]
    follow(people, cast(list[tuple[FactRecord | None, FactRecord | None]], changes))


def _states(
    people: People, write: writes.Write, labels: set[str], value: Scalar | None, values: ValuesAs
) -> bool:
    """Whether a failed write names one of these keys and, if one is given, this value."""
    if not isinstance(write, ByKey):
        return False
    places = people.places(write.key, people.now)
    if labels.isdisjoint([people.resolve(write.key).key, *(place.match.key for place in places)]):
        return False
    stated = write.value if isinstance(write.value, list) else [write.value, getattr(write, "old", None)]
    return value is None or any(item is not None and values.agree(item, value) for item in stated)
