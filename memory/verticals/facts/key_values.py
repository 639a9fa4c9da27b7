"""One key's values in a store. A list or a history may be long, so no more is read than a rule needs."""

from collections.abc import Container
from dataclasses import replace
from datetime import datetime

from concepts.matcher import Match
from memhouse.contract.common import Rule, Status
from memhouse.contract.fields import Scalar
from memory.base.conflict import Verdict, is_old_news
from memory.core.record import slot
from memory.verticals.facts import corrections, dosing, timeline
from memory.verticals.facts.record import FactRecord, ValuesAs, turns_lookup, value_lookups
from memory.verticals.facts.store import FactStore

_OVER = "Its time is over, so it is in history."


class KeyValues:
    def __init__(self, store: FactStore, match: Match) -> None:
        self._store, self._now = store, store.now
        self._match, self._label = match, match.key
        self._live = slot(match.key, live=True)
        self.compare = ValuesAs(match.value_type)

    # Reading.

    def all(self) -> list[FactRecord]:
        return self._store.find(slot(self._label))

    def meant(self) -> list[FactRecord]:
        """All, or for a key such as `old address` only the past values."""
        return corrections.past_values(self.all(), self._now) if self._match.past else self.all()

    def at(self, moment: datetime | None) -> list[FactRecord]:
        """The values that it has, or had at a moment."""
        if self._match.past:
            return [r for r in self.meant() if moment is None or (r.valid_to and r.valid_to <= moment)]
        if moment:
            return timeline.true_at(self.all(), moment)
        return [record for record in self._store.find(self._live) if record.holds_at(self._now)]

    def history(self, value: Scalar | None) -> list[FactRecord]:
        stored, now = self.all(), self._now
        if value is not None:
            stored = corrections.with_own_past(stored, self.compare.naming(stored, value), self.compare, now)
        return [
            record for record in stored if record.valid_to or (record.is_live and not record.holds_at(now))
        ]

    def is_list(self) -> bool:
        """Whether it holds a list now, whatever the table says."""
        return self._live_rule() == Rule.COEXIST and self.has_live()

    def has_live(self) -> bool:
        first = self._store.first(self._live)
        if first is None or first.as_at(self._now).is_live:
            return first is not None
        return any(record.as_at(self._now).is_live for record in self._store.find(self._live))

    def met_by(self, new: FactRecord) -> list[FactRecord]:
        """The records that can bear on a new one."""
        at = new.confirmed_at
        if new.rule == Rule.COEXIST:
            return self._store.find(*self._alike(new.value), *self._turns(at))
        if new.rule == Rule.IMMUTABLE:
            return self.all()
        live = self._store.find(self._live)
        is_latest = any(not r.interim for r in live) and not any(
            is_old_news(at, r.confirmed_at) for r in live
        )
        return self._store.find(self._live, *self._turns(at)) if is_latest or at >= self._now else self.all()

    def ended_by(self, value: Scalar | None, at: datetime) -> list[FactRecord]:
        """The records that can bear on an end."""
        is_list = self._live_rule() == Rule.COEXIST
        prefixes = self._alike(value) if value is not None and is_list else [self._live, *self._turns(at)]
        found = self._store.find(*prefixes)
        return self.all() if any(at < record.valid_from for record in found) else found

    # Writing.

    def state(self, new: FactRecord) -> Verdict[FactRecord]:
        """File a live record under the key's rule."""
        new = self.in_keeping(new)
        verdict = timeline.state(new, self.met_by(new), self.compare)
        if verdict.status == Status.CREATED and new.rule == Rule.COEXIST and self.has_live():
            verdict = replace(verdict, status=Status.ADDED)
        if verdict.record.is_live and not verdict.record.as_at(self._now).is_live:
            verdict = replace(verdict, reason=_OVER)
        return self.apply(verdict)

    def state_as_dose(self, new: FactRecord, beside: Container[str] = ()) -> Verdict[FactRecord]:
        """The same. If it is a new dose of a medicine, the old dose ends, unless its id is in `beside`."""
        verdict = self.state(new)
        if verdict.record.id != new.id or not dosing.is_dose(verdict.record):
            return verdict
        settled = dosing.settle(verdict.record, [record for record in self.all() if record.id not in beside])
        return self.apply(settled) if settled else verdict

    def apply(self, verdict: Verdict[FactRecord]) -> Verdict[FactRecord]:
        record = verdict.record
        if record.rule == Rule.COEXIST:  # Its value may have been refined.
            record = self._in_list(record)
        self._store.put(*(each.as_at(self._now) for each in (*verdict.others, record)))
        self._store.delete(*verdict.dropped)
        self._store.restack(self._label)
        return verdict

    def in_keeping(self, new: FactRecord) -> FactRecord:
        """A key's live values are all of a list, or none is. If the new one or they are, the others join."""
        if new.rule == Rule.SUPERSEDE:
            return self._kept(new) if self.is_list() else new
        if new.rule == Rule.COEXIST and self._live_rule() == Rule.SUPERSEDE:
            self._store.put(*(self._kept(record).as_at(self._now) for record in self._store.find(self._live)))
        return new

    def _live_rule(self) -> Rule | None:
        first = self._store.first(self._live)
        return first.rule if first else None

    def _turns(self, at: datetime) -> list[str]:
        return [turns_lookup(self._label)] if at < self._now else []

    def _alike(self, value: Scalar) -> list[str]:
        return value_lookups(self._match, value)

    def _kept(self, record: FactRecord) -> FactRecord:
        return self._in_list(record.but(kept=True, rule=Rule.COEXIST, suspended_until=None))

    def _in_list(self, record: FactRecord) -> FactRecord:
        return record.but(links=sorted({*(record.links or ()), *self._alike(record.value)}))
