"""What each write does to one user's facts."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from concepts.english import english
from concepts.matcher import Match
from concepts.spelling import split
from concepts.tenses import PREVIOUS
from memhouse import writes
from memhouse.contract.facts import EndFact, RetractFact
from memhouse.errors import InvalidInput
from memhouse.results import Outcome, Rule, Scalar, State, Status
from memory.base.conflict import ONCE_TRUE, Verdict
from memory.base.service import outcome_of
from memory.core.record import slot
from memory.verticals.facts import dosing, rules, storing, timeline
from memory.verticals.facts.people import People, Place
from memory.verticals.facts.reading import filed_under
from memory.verticals.facts.record import FactRecord, ValuesAs

# A list of values has one outcome: that of the item that changed the most.
_MOST_TELLING = (
    Status.SUPERSEDED,
    Status.CREATED,
    Status.ADDED,
    Status.UPDATED,
    Status.REFINED,
    Status.REINFORCED,
)
_NO_SUCH_VALUE = Outcome(status=Status.NOT_FOUND, reason="The key has no such live value.")
_NEVER_STATED = Outcome(status=Status.NOT_FOUND, reason="The key has no such value, live or past.")
_NO_SUCH_PAST = Outcome(status=Status.NOT_FOUND, reason="The key has no one past value that this can mean.")
_AMBIGUOUS = "This key can mean several people, so nothing was changed. Say whose fact it is by their name."
_NOT_REJECTED = Outcome(status=Status.NOT_FOUND, reason="No rejected write has this id.")
_UNSEEN = Outcome(status=Status.STALE, reason="The key has a value that was not there when it was last seen.")
_MOST_LOOK_ALIKES = 20


class Ambiguous(Exception):
    def __init__(self, places: Sequence[Place]) -> None:
        namings = [place.someone.namings[-1] for place in places if place.someone and place.someone.namings]
        ids = list(dict.fromkeys(naming.id for naming in namings))[:_MOST_LOOK_ALIKES]
        self.outcome = Outcome(status=Status.REJECTED, reason=_AMBIGUOUS, look_alikes=ids)


class Changes:
    """`new_fields` gives the bookkeeping of one more record. `target` is the fact that the write names by id.

    A method may raise `Ambiguous`.
    """

    def __init__(
        self, people: People, new_fields: Callable[[], dict[str, Any]], target: FactRecord | None = None
    ) -> None:
        self._target = target and target.as_at(people.now)
        self._people = people
        self._shelf = people.shelf
        self._now = people.now
        self._new_fields = new_fields

    def remember(self, write: writes.RememberFact) -> Outcome:
        old = self._target
        if old and not old.is_live:
            return _NO_SUCH_VALUE
        places = (
            [self._people.place_as_filed(old)] if old else self._people.places(write.key, self._at(write.at))
        )
        if len(places) > 1:
            raise Ambiguous(places)
        (place,) = places
        match, now = place.match, self._now
        chosen = chosen_rule(self._people, place, write.rule)
        kept = (
            write.keep_both
            or bool(old and old.kept)
            or (match.listed and chosen is None and write.rule is None)
        )
        rule = rule_at(self._people, place, write.rule)
        if (write.until or old) and rule == Rule.IMMUTABLE:
            return Outcome(status=Status.REJECTED, reason=timeline.CANNOT_END)
        if write.keep_both and rule == Rule.IMMUTABLE and isinstance(write.value, list):
            raise InvalidInput("value: this key cannot change, so it holds one value")
        if match.past and write.until and write.until > now:
            raise InvalidInput("until: is still to come, but the key names a past value")
        if not (write.keep_both or match.past):
            write.check_rule(rule)

        stated, ending = write.value if isinstance(write.value, list) else [write.value], None
        # A repeat replaces nothing, and a temporary value only suspends a key's one value.
        is_change = old and not any(ValuesAs(match.value_type).agree(old.value, each) for each in stated)
        if old and is_change and not (write.until and rule == Rule.SUPERSEDE):
            ending = self._end(match, old.value, self._at(write.at), now)
            if ending and ending.status != Status.ENDED:
                return outcome_for(ending)

        verdicts = []
        for value in stated:
            new = self._new(write.key, value, place, chosen, kept=kept and not match.past)
            if write.until:
                new = new.but(until=max(write.until, new.valid_from), interim=True)
            if match.past and not write.until:
                verdicts.append(self._past(new, place))
                continue
            verdict = storing.store(self._shelf, new, match, now)
            if verdict.record.id == new.id and not write.keep_both:
                verdict = self._redose(verdict, place)
            verdicts.append(verdict)
        if ending:
            verdicts[0] = self._as_successor(verdicts[0], ending.record, match)
        if len(verdicts) == 1:
            return outcome_for(verdicts[0])
        order = {status: place for place, status in enumerate(_MOST_TELLING)}
        telling = min(verdicts, key=lambda verdict: order.get(verdict.status, len(order)))
        return outcome_for(telling).model_copy(update={"count": len(verdicts)})

    def _as_successor(
        self, verdict: Verdict[FactRecord], ended: FactRecord, match: Match
    ) -> Verdict[FactRecord]:
        new = verdict.record.but(pinned=verdict.record.pinned or ended.pinned)
        replaced = ended.but(state=State.SUPERSEDED, superseded_by=new.id)
        status = Status.SUPERSEDED if new.is_live else verdict.status
        verdict = replace(verdict, status=status, record=new, others=[replaced], dropped=[])
        storing.apply(self._shelf, verdict, match, self._now)
        return verdict

    def accept(self, write: writes.AcceptFact) -> Outcome:
        rejected, now = self._target, self._now
        if rejected is None or rejected.state != State.REJECTED:
            return _NOT_REJECTED
        place = self._people.place_as_filed(rejected)
        live = [r for r in self._shelf.find(slot(rejected.label, live=True)) if r.holds_at(now)]
        displaced = {record.id for record in live if record.rule != Rule.COEXIST}
        if write.expect and not displaced <= write.expect.keys():
            return _UNSEEN
        self._shelf.delete(rejected)
        statement = self._new(rejected.written_key, rejected.value, place, rejected.chosen_rule, kept=False)
        new = rejected.confirmed_by(statement).but(state=State.LIVE)
        if live and new.rule == Rule.IMMUTABLE:
            stored = self._shelf.find(slot(new.label))
            verdict = rules.correct(new, None, stored, ValuesAs(place.match.value_type))
            assert verdict is not None
            storing.apply(self._shelf, verdict, place.match, now)
            return outcome_for(verdict)
        return outcome_for(self._redose(storing.store(self._shelf, new, place.match, now), place))

    def _redose(self, verdict: Verdict[FactRecord], place: Place) -> Verdict[FactRecord]:
        new = verdict.record
        if not dosing.is_dose(new):
            return verdict
        settled = dosing.settle(new, self._shelf.find(slot(new.label)))
        if settled:
            storing.apply(self._shelf, settled, place.match, self._now)
        return settled or verdict

    def _past(self, new: FactRecord, place: Place) -> Verdict[FactRecord]:
        match, terms = place.match, english().rewrite(split(new.written_key))
        stored = self._shelf.find(slot(match.key))
        is_outright = PREVIOUS in terms or "used_to" in terms
        verdict = timeline.state_past(new, stored, ValuesAs(match.value_type), ends_it=is_outright)
        storing.apply(self._shelf, verdict, match, self._now)
        return verdict

    def end(self, write: EndFact) -> Outcome:
        at = self._at(write.at)
        value = self._target.value if self._target else write.value
        match = self._one_place(write.key, value, at).match
        verdict = None if match.past else self._end(match, value, at, max(at, self._at(write.said_at)))
        if verdict is None:
            return _NO_SUCH_VALUE
        count = 1 + len(verdict.others) if verdict.status == Status.ENDED else None
        return outcome_for(verdict).model_copy(update={"count": count})

    def _end(
        self, match: Match, value: Scalar | None, at: datetime, said_at: datetime
    ) -> Verdict[FactRecord] | None:
        stored = storing.holding(self._shelf, match, value, at, self._now)
        if any(at < record.valid_from for record in stored):
            stored = self._shelf.find(slot(match.key))
        stored = self._without_twins(stored, match)
        verdict = timeline.end(stored, value, at, said_at, self._now, ValuesAs(match.value_type))
        if verdict and verdict.status == Status.ENDED:
            storing.apply(self._shelf, verdict, match, self._now)
        return verdict

    def correct(self, write: writes.CorrectFact) -> Outcome:
        place = self._one_place(write.key, write.old, self._at(write.at), is_statement=True)
        match, now = place.match, self._now
        values, stored = (
            ValuesAs(match.value_type),
            self._without_twins(self._shelf.find(slot(match.key)), match),
        )
        old = self._target.value if self._target else write.old
        new = self._new(write.key, write.value, place, chosen_rule(self._people, place, None), kept=False)
        if self._target and not self._target.is_live:
            verdict = rules.correct_past(new, None, [self._target], values)
        elif match.past:
            verdict = rules.correct_past(new, old, stored, values)
        else:
            new = storing.in_keeping(self._shelf, new, match, now)
            write.check_rule(new.rule)
            if old is None and not any(record.as_at(now).is_live for record in stored):
                return outcome_for(storing.store(self._shelf, new, match, now))
            verdict = rules.correct(new, old, stored, values)
        if verdict is None:
            return _NO_SUCH_PAST if match.past else _NO_SUCH_VALUE
        if verdict.record.role:  # Its value may be spelled anew.
            verdict = replace(verdict, record=self._people.filed(verdict.record, place, new.chosen_rule))
        storing.apply(self._shelf, verdict, match, now)
        return outcome_for(verdict)

    def retract(self, write: RetractFact) -> Outcome:
        match, now = self._one_place(write.key, write.value, self._now).match, self._now
        stored = [record.as_at(now) for record in self._shelf.find(slot(match.key))]
        stated = [record for record in stored if record.state in (*ONCE_TRUE, State.REJECTED)]
        if self._target:
            stated = [record for record in stated if record.id == self._target.id]
        named = ValuesAs(match.value_type).naming(
            rules.past_values(stored, now) if match.past else stated, write.value
        )
        if not named:
            return _NEVER_STATED
        # Of several spells of one value, the latest is meant.
        wrong = max(named, key=lambda record: (record.is_live, record.valid_from, record.created_at))
        verdict = rules.retract(wrong, stored, now)
        storing.apply(self._shelf, replace(verdict, others=[]), match, now)
        for record in verdict.others:
            self._shelf.put(storing.in_keeping(self._shelf, record, match, now) if record.is_live else record)
        storing.restack(self._shelf, match.key, now)
        return outcome_for(verdict).model_copy(update={"count": sum(r.is_live for r in verdict.others)})

    def to_forget(self, write: writes.ForgetFact) -> tuple[Place, list[FactRecord]]:
        place = self._one_place(write.key, write.value, self._now)
        stored = self._shelf.find(slot(place.match.key))
        if place.match.past:
            stored = rules.past_values(stored, self._now)
        if write.value is None:
            return place, stored
        named = ValuesAs(place.match.value_type).naming(stored, write.value)
        return place, rules.with_corrections(self._shelf.find(slot(place.match.key)), named)

    def _without_twins(self, stored: list[FactRecord], match: Match) -> list[FactRecord]:
        """Without the live values that agree with the target, and so could be taken for it."""
        if not (target := self._target):
            return stored
        agree = ValuesAs(match.value_type).agree
        return [r for r in stored if r.id == target.id or not (r.is_live and agree(r.value, target.value))]

    def _one_place(
        self, key: str, value: Scalar | None, at: datetime, *, is_statement: bool = False
    ) -> Place:
        """A value can tell which of several people is meant, and so can a key that the house gave out."""
        if self._target:
            return self._people.place_as_filed(self._target)
        places = filed_under(self._people, key, at, widely=False)
        if len(places) == 1:
            return places[0]
        held = [(place, self._shelf.find(slot(place.match.key))) for place in places]
        if value is not None:
            held = [(place, ValuesAs(place.match.value_type).naming(found, value)) for place, found in held]
        fitting = [place for place, found in held if found]
        if given_out := [place for place in fitting if place.match.key == key]:
            return given_out[0]
        if value is not None and len(fitting) == 1:
            return fitting[0]
        if fitting or (is_statement and value is None):
            raise Ambiguous(places)
        return places[0]

    def _at(self, at: datetime | None) -> datetime:
        return min(at or self._now, self._now)

    def _new(self, key: str, value: Scalar, place: Place, chosen: Rule | None, *, kept: bool) -> FactRecord:
        record = FactRecord(
            **self._new_fields(),
            written_key=key,
            value_json=json.dumps(value, ensure_ascii=False),
            label=place.match.key,
            rule=place.match.rule,
            fades=place.match.fades,
            matched=place.match.matched,
            dose_settled=True,
            kept=kept and (chosen or place.match.rule) == Rule.SUPERSEDE,
        )
        return self._people.filed(record, place, chosen)


def chosen_rule(people: People, place: Place, asked: Rule | None) -> Rule | None:
    """The rule that a key's first writer chose. It counts only where the key is no concept."""
    if place.match.matched:
        return None
    first = people.shelf.first(slot(place.match.key, live=True))
    return first.chosen_rule if first else asked


def rule_at(people: People, place: Place, asked: Rule | None) -> Rule:
    """The rule that a new value would meet."""
    chosen, match = chosen_rule(people, place, asked), place.match
    rule = chosen or match.rule
    is_listed = match.listed and chosen is None and asked is None
    is_list = is_listed or storing.is_list(people.shelf, match.key, people.now)
    return Rule.COEXIST if rule == Rule.SUPERSEDE and is_list else rule


def outcome_for(verdict: Verdict[FactRecord]) -> Outcome:
    # Only the table's own keys are stored in an outcome: it must hold none of the user's words.
    record = verdict.record
    return outcome_of(verdict).model_copy(update={"key": record.label if record.matched else None})
