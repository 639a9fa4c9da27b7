"""Facts: each key is matched to a concept, whose rule decides what a new value does."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from concepts.matcher import Match, Matcher
from concepts.values import Comparison
from memhouse import reads, writes
from memhouse.contract.facts import EndFact, FactTimeline
from memhouse.results import Check, Outcome, Resolution, Rule, Scalar, Status
from memhouse.transport.clock import redis_now
from memory.base.conflict import ONCE_TRUE, Verdict
from memory.base.fading import power_law
from memory.base.service import (
    NOT_FOUND,
    Dependencies,
    ReadHandlers,
    Service,
    WriteHandlers,
    holding,
    in_time_order,
    outcome_of,
)
from memory.storage.keys import CONCEPT_REVISION, UserKeys
from memory.storage.record import EVERY, REJECTED, slot
from memory.storage.unit_of_work import UnitOfWork
from memory.verticals.facts import timeline
from memory.verticals.facts.curation import Curation
from memory.verticals.facts.record import FactRecord, ValuesAs, filing
from memory.verticals.facts.refiling import refiled
from memory.verticals.facts.rules import correct

_FILED_UNDER = "table"
# A list of values has one outcome: that of the item that changed the most.
_MOST_TELLING = (Status.CREATED, Status.ADDED, Status.REFINED, Status.REINFORCED)


class Facts(Service[FactRecord]):
    model = FactRecord

    def __init__(self, dependencies: Dependencies) -> None:
        super().__init__(dependencies)
        self.catalogue = dependencies.catalogue
        self.curation = Curation(self.repository, self.catalogue, dependencies.inbox, self.is_filed_under)

    def prepare(self) -> None:
        # A new release may have changed the shipped concept table.
        self.curation.queue_moves()

    def checks(self) -> list[Check]:
        problems = self.catalogue.problems()
        detail = "; ".join(problems) or f"{len(self.catalogue.matcher().table.concepts)} in the table"
        return [Check(name="concepts", ok=not problems, detail=detail)]

    def write_handlers(self) -> WriteHandlers:
        return {
            writes.RememberFact: self.remember,
            writes.CorrectFact: self.correct,
            EndFact: self.end,
            writes.ForgetFact: self.forget,
            writes.RefileFacts: self.refile,
            writes.RestoreFact: self.restore,
        }

    def read_handlers(self) -> ReadHandlers:
        return {
            reads.GetFact: self.get,
            reads.FactHistory: self.history,
            reads.ListFacts: self.list_page,
            reads.RejectedFacts: lambda read: self.list_page(read, REJECTED),
            FactTimeline: self.timeline,
            reads.ResolveKey: self.resolve,
            **self.curation.read_handlers(),
        }

    def catch_up(self, work: UnitOfWork) -> bool:
        """Move the user's facts to a table that has changed since their last write."""
        # A change after this check would send the write to a key that its records have not moved to yet.
        work.watch(CONCEPT_REVISION)
        matcher = self.catalogue.matcher()
        if self.is_filed_under(work.keys, matcher):
            return False
        before = work.find(self.repository, EVERY)
        work.delete(*before)
        work.put(*refiled(before, matcher.resolve, work.now))
        notes = work.keys.notes(self.model.vertical)
        work.also(lambda pipe: pipe.hset(notes, _FILED_UNDER, matcher.table.fingerprint))
        return True

    def remember(self, work: UnitOfWork, write: writes.RememberFact) -> Outcome:
        match, chosen = self._match(work, write.key, write.rule)
        values = write.value if isinstance(write.value, list) else [write.value]
        records = [self._new(work, write, value, match, chosen) for value in values]
        if write.until:
            records = [r.but(until=max(write.until, r.valid_from), interim=True) for r in records]
        stored = work.find(self.repository, slot(match.key))
        if records[0].rule == Rule.IMMUTABLE and write.until:
            return Outcome(status=Status.REJECTED, reason=timeline.CANNOT_END)
        if records[0].rule == Rule.SUPERSEDE and (
            write.keep_both or any(r.kept and r.holds_at(work.now) for r in stored)
        ):
            records = [r.but(kept=True, rule=Rule.COEXIST) for r in records]
            stored = [r.but(kept=True, rule=Rule.COEXIST) if r.is_live else r for r in stored]
        write.check_rule(records[0].rule)
        verdicts = self._file(work, records, stored, match)
        if len(verdicts) == 1:
            return _outcome(verdicts[0])
        telling = min(verdicts, key=lambda verdict: _MOST_TELLING.index(verdict.status))
        return _outcome(telling).model_copy(update={"count": len(verdicts)})

    def file(self, work: UnitOfWork, new: FactRecord) -> Outcome:
        match, chosen = self._match(work, new.written_key, new.chosen_rule)
        new = new.but(chosen_rule=chosen, **filing(match, chosen))
        return _outcome(*self._file(work, [new], work.find(self.repository, slot(match.key)), match))

    def _file(
        self, work: UnitOfWork, new: list[FactRecord], stored: list[FactRecord], match: Match
    ) -> list[Verdict[FactRecord]]:
        verdicts = []
        for record in new:
            verdicts.append(timeline.state(record, stored, ValuesAs(match.value_type)))
            stored = verdicts[-1].applied_to(stored)
        work.put(*timeline.as_at(stored, work.now))
        return verdicts

    def end(self, work: UnitOfWork, write: EndFact) -> Outcome:
        match = self.catalogue.matcher().resolve(write.key)
        stored = work.find(self.repository, slot(match.key))
        at = min(write.at or work.now, work.now)
        verdict = timeline.end(stored, write.value, at, work.now, ValuesAs(match.value_type))
        if verdict is None:
            return Outcome(status=Status.NOT_FOUND, reason="The key has no such live value.")
        work.put(*timeline.as_at(verdict.applied_to(stored), work.now))
        return _outcome(verdict)

    def correct(self, work: UnitOfWork, write: writes.CorrectFact) -> Outcome:
        match, chosen = self._match(work, write.key, None)
        new = self._new(work, write, write.value, match, chosen)
        write.check_rule(new.rule)
        verdict = correct(
            new, write.old, work.find(self.repository, slot(match.key)), ValuesAs(match.value_type)
        )
        if verdict is None:
            return Outcome(status=Status.NOT_FOUND, reason="The key has no such live value.")
        work.put(verdict.record, *verdict.others)
        work.delete(*verdict.dropped)
        return _outcome(verdict)

    def forget(self, work: UnitOfWork, write: writes.ForgetFact) -> Outcome:
        match = self.catalogue.matcher().resolve(write.key)
        records = work.find(self.repository, slot(match.key))
        if write.value is not None:
            records = _with_history(records, ValuesAs(match.value_type).naming(records, write.value), match)
        outcome = self.delete(work, records, lambda failed: self._states(failed, match, write.value))
        return outcome.model_copy(update={"key": match.key if match.matched else None})

    def forgotten_with(self, work: UnitOfWork, record: FactRecord) -> list[FactRecord]:
        match = self.catalogue.matcher().resolve(record.written_key)
        return _with_history(work.find(self.repository, slot(record.label)), [record], match)

    def concerns(self, write: writes.Write, record: FactRecord) -> bool:
        return self._states(write, self.catalogue.matcher().resolve(record.written_key), record.value)

    def refile(self, work: UnitOfWork, write: writes.RefileFacts) -> Outcome:
        # Every write catches up before its handler runs, so nothing is left to do here.
        return Outcome(status=Status.UPDATED) if self.repository.members(work.keys, EVERY, 1) else NOT_FOUND

    def rehomed(self, user: str, record: FactRecord) -> FactRecord:
        return record.but(**filing(self.catalogue.matcher().resolve(record.written_key), record.chosen_rule))

    def restored_before(self, work: UnitOfWork, record: FactRecord) -> FactRecord | None:
        match, _ = self._match(work, record.written_key, None)
        known = super().restored_before(work, record)
        if known or not record.is_live:
            return known
        values = ValuesAs(match.value_type)
        stored = work.find(self.repository, slot(match.key))
        return holding(stored, record, lambda other: values(other, record) != Comparison.DIFFERENT)

    def weight_after(self, record: FactRecord, days: float) -> float:
        return power_law(days, record.times_confirmed, self.settings) if record.fades else 1.0

    def is_spent(self, record: FactRecord, now: datetime) -> bool:
        return False

    def get(self, read: reads.GetFact) -> list[FactRecord]:
        keys = UserKeys.of(read.user)
        if read.as_of:
            return in_time_order(timeline.true_at(self.under(keys, read.key, None), read.as_of))
        now = datetime.now(UTC)
        return in_time_order([r for r in self.under(keys, read.key, live=True) if r.holds_at(now)])

    def history(self, read: reads.FactHistory) -> list[FactRecord]:
        now = datetime.now(UTC)
        records = self.under(UserKeys.of(read.user), read.key, None)
        return in_time_order([r for r in records if r.valid_to or (r.is_live and not r.holds_at(now))])

    def timeline(self, read: FactTimeline) -> dict[str, Any]:
        records, cursor = self.listing.page(
            read, EVERY, lambda record: record.state in ONCE_TRUE and Service.is_shown(self, record, read)
        )
        return {"items": records, "cursor": cursor}

    def is_shown(self, record: FactRecord, read: reads.Paged[Any]) -> bool:
        return super().is_shown(record, read) and (not record.is_live or record.holds_at(datetime.now(UTC)))

    def under(self, keys: UserKeys, key: str, live: bool | None) -> list[FactRecord]:
        """The records of a key. Until a move to a new table has run, they are read as if it had."""
        matcher = self.catalogue.matcher()
        label = matcher.resolve(key).key
        if self.is_filed_under(keys, matcher):
            return self.repository.find(keys, slot(label, live))
        moved = refiled(self.repository.find(keys, EVERY), matcher.resolve, redis_now(self.redis))
        return [record for record in moved if record.label == label and live in (None, record.is_live)]

    def resolve(self, read: reads.ResolveKey) -> Resolution:
        match = self.catalogue.matcher().resolve(read.key)
        live = (
            self.under(UserKeys.of(read.user), read.key, live=True) if read.user and not match.matched else []
        )
        rule = filing(match, live[0].chosen_rule if live else read.rule)["rule"]
        return Resolution.model_validate(match).model_copy(update={"rule": rule})

    def is_filed_under(self, keys: UserKeys, matcher: Matcher) -> bool:
        filed_under = self.redis.hget(keys.notes(self.model.vertical), _FILED_UNDER)
        return filed_under is None or filed_under.decode() == matcher.table.fingerprint

    def _match(self, work: UnitOfWork, key: str, rule: Rule | None) -> tuple[Match, Rule | None]:
        """The key's concept, and the rule that its first writer chose, if there is no concept."""
        matcher = self.catalogue.matcher()
        notes = work.keys.notes(self.model.vertical)
        work.also(lambda pipe: pipe.hsetnx(notes, _FILED_UNDER, matcher.table.fingerprint))
        match = matcher.resolve(key)
        if match.matched:
            return match, None
        live = work.find(self.repository, slot(match.key, live=True))
        return match, live[0].chosen_rule if live else rule

    def _new(
        self, work: UnitOfWork, write: writes.FactStatement, value: Scalar, match: Match, chosen: Rule | None
    ) -> FactRecord:
        return FactRecord(
            **work.new_fields(self.model.vertical, write),
            **filing(match, chosen),
            written_key=write.key,
            value_json=json.dumps(value, ensure_ascii=False),
            chosen_rule=chosen,
        )

    def _states(self, write: writes.Write, match: Match, value: Scalar | None) -> bool:
        """Whether a write names this key and, if one is given, this value."""
        if not isinstance(write, writes.RememberFact | writes.CorrectFact | writes.ForgetFact):
            return False
        if self.catalogue.matcher().resolve(write.key).key != match.key:
            return False
        stated = write.value if isinstance(write.value, list) else [write.value, getattr(write, "old", None)]
        values = ValuesAs(match.value_type)
        return value is None or any(item is not None and values.agree(item, value) for item in stated)


def _with_history(stored: list[FactRecord], named: Sequence[FactRecord], match: Match) -> list[FactRecord]:
    """All that goes when `named` is forgotten."""
    if any(record.is_live and record.rule != Rule.COEXIST for record in named):
        return stored
    values = ValuesAs(match.value_type)
    gone = {
        r.id
        for r in stored
        if any(r.id == n.id or (not r.is_live and values.agree(r.value, n.value)) for n in named)
    }
    if all(record.rule == Rule.COEXIST for record in named):
        while earlier := {record.id for record in stored if record.superseded_by in gone} - gone:
            gone |= earlier
    return [record for record in stored if record.id in gone]


def _outcome(verdict: Verdict[FactRecord]) -> Outcome:
    # Only the table's own keys are stored in an outcome: it must hold none of the user's words.
    record = verdict.record
    return outcome_of(verdict).model_copy(update={"key": record.label if record.matched else None})
