"""What each write does to one user's facts."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from concepts.english import english
from concepts.spelling import split
from concepts.tenses import PREVIOUS
from memhouse.contract.common import Outcome, Rule, State, Status
from memhouse.contract.facts import AcceptFact, CorrectFact, EndFact, ForgetFact, RememberFact, RetractFact
from memhouse.contract.fields import Scalar
from memhouse.errors import InvalidInput
from memhouse.limits import KEY_LENGTH
from memory.base.conflict import ONCE_TRUE, Verdict
from memory.base.service import outcome_of
from memory.verticals.facts import corrections, timeline
from memory.verticals.facts.key_values import KeyValues
from memory.verticals.facts.placement import Filer, Placement
from memory.verticals.facts.record import FactRecord

# A list of values has one outcome: that of the item that changed the most.
_MOST_TELLING = ("superseded", "created", "added", "updated", "refined", "reinforced")
_NO_SUCH_VALUE = Outcome(status=Status.NOT_FOUND, reason="The key has no such live value.")
_NEVER_STATED = Outcome(status=Status.NOT_FOUND, reason="The key has no such value, live or past.")
_NO_SUCH_PAST = Outcome(status=Status.NOT_FOUND, reason="The key has no one past value that this can mean.")
_NOT_REJECTED = Outcome(status=Status.NOT_FOUND, reason="No rejected write has this id.")
_UNSEEN = Outcome(status=Status.STALE, reason="The key has a value that was not there when it was last seen.")
_AMBIGUOUS = "This key can mean several people, so nothing was changed. Say whose fact it is by their name."
_MOST_LOOK_ALIKES = 20


class Ambiguous(Exception):
    def __init__(self, places: Sequence[Placement]) -> None:
        namings = [each.person.namings[-1] for each in places if each.person and each.person.namings]
        ids = list(dict.fromkeys(naming.id for naming in namings))[:_MOST_LOOK_ALIKES]
        self.outcome = Outcome(status=Status.REJECTED, reason=_AMBIGUOUS, look_alikes=ids)


class Writer:
    """Plans one write. A method may raise `Ambiguous`.

    `new_fields` gives the bookkeeping of one more record. `target` is the fact that the write names by id.
    """

    def __init__(
        self, filer: Filer, new_fields: Callable[[], dict[str, Any]] = dict, target: FactRecord | None = None
    ) -> None:
        self._filer, self._now = filer, filer.now
        self._new_fields = new_fields
        self._target = target and target.as_at(filer.now)

    def remember(self, write: RememberFact) -> Outcome:
        filer, old, at = self._filer, self._target, self._at(write.at)
        if old and not old.is_live:
            return _NO_SUCH_VALUE
        place, *others = [filer.place_as_filed(old)] if old else filer.places(filer.parse(write.key), at)
        if others:
            raise Ambiguous([place, *others])
        values, is_past, rule = filer.values(place), place.match.past, filer.rule_at(place, write.rule)
        if (write.until or old) and rule == Rule.IMMUTABLE:
            return Outcome(status=Status.REJECTED, reason=timeline.CANNOT_END)
        if write.keep_both and rule == Rule.IMMUTABLE and isinstance(write.value, list):
            raise InvalidInput("value: this key cannot change, so it holds one value")
        if is_past and write.until and write.until > self._now:
            raise InvalidInput("until: is still to come, but the key names a past value")
        if not (write.keep_both or is_past):
            write.check_rule(rule)

        is_list = write.keep_both or bool(old and old.kept) or filer.is_listed(place, write.rule)
        kept = is_list and not is_past
        chosen, ending = filer.chosen_rule(place, write.rule), None
        stated = write.value if isinstance(write.value, list) else [write.value]
        # A repeat replaces nothing, and a temporary value only suspends a key's one value.
        suspends = write.until and rule == Rule.SUPERSEDE
        if old and not suspends and not any(values.compare.agree(old.value, each) for each in stated):
            ending = self._end(values, old.value, at, self._now)
            if ending and ending.status != Status.ENDED:
                return outcome_for(ending)
        verdicts = [self._state(write, place, self._new(write.key, x, place, chosen, kept)) for x in stated]
        if ending:
            verdicts[0] = values.apply(timeline.succeeding(verdicts[0], ending.record))
        telling = next((x for status in _MOST_TELLING for x in verdicts if x.status == status), verdicts[0])
        return outcome_for(telling, len(verdicts) if len(verdicts) > 1 else None)

    def _state(self, write: RememberFact, place: Placement, new: FactRecord) -> Verdict[FactRecord]:
        values = self._filer.values(place)
        if write.until:
            new = new.but(until=max(write.until, new.valid_from), interim=True)
        elif place.match.past:
            is_outright = not {PREVIOUS, "used_to"}.isdisjoint(english().rewrite(split(write.key)))
            return values.apply(timeline.state_past(new, values.all(), values.compare, ends_it=is_outright))
        return values.state(new) if write.keep_both else values.state_as_dose(new)

    def accept(self, write: AcceptFact) -> Outcome:
        if (rejected := self._target) is None or rejected.state != State.REJECTED:
            return _NOT_REJECTED
        place = self._filer.place_as_filed(rejected)
        values = self._filer.values(place)
        displaced = {record.id for record in values.at(None) if record.rule != Rule.COEXIST}
        if write.expect and not displaced <= write.expect.keys():
            return _UNSEEN
        self._filer.store.delete(rejected)
        statement = self._new(rejected.written_key, rejected.value, place, rejected.chosen_rule)
        new = rejected.confirmed_by(statement).but(state=State.LIVE)
        is_correction = displaced and new.rule == Rule.IMMUTABLE
        verdict = corrections.correct(new, None, values.all(), values.compare) if is_correction else None
        return outcome_for(values.apply(verdict) if verdict else values.state_as_dose(new))

    def end(self, write: EndFact) -> Outcome:
        at, value = self._at(write.at), self._target.value if self._target else write.value
        place, said_at = self._one_place(write.key, value, at), max(at, self._at(write.said_at))
        verdict = None if place.match.past else self._end(self._filer.values(place), value, at, said_at)
        if verdict is None:
            return _NO_SUCH_VALUE
        return outcome_for(verdict, 1 + len(verdict.others) if verdict.status == Status.ENDED else None)

    def _end(
        self, values: KeyValues, value: Scalar | None, at: datetime, said_at: datetime
    ) -> Verdict[FactRecord] | None:
        stored = self._without_twins(values, values.ended_by(value, at))
        verdict = timeline.end(stored, value, at, said_at, self._now, values.compare)
        return values.apply(verdict) if verdict and verdict.status == Status.ENDED else verdict

    def correct(self, write: CorrectFact) -> Outcome:
        target = self._target
        old = target.value if target else write.old
        place = self._one_place(write.key, old, self._at(write.at), is_statement=True)
        values = self._filer.values(place)
        stored = self._without_twins(values, values.all())
        new = self._new(write.key, write.value, place, self._filer.chosen_rule(place, None))
        if place.match.past or (target and not target.is_live):
            verdict = corrections.correct_past(new, old, [target] if target else stored, values.compare)
        else:
            new = values.in_keeping(new)
            write.check_rule(new.rule)
            if old is None and not values.has_live():
                return outcome_for(values.state(new))
            verdict = corrections.correct(new, old, stored, values.compare)
        if verdict is None:
            return _NO_SUCH_PAST if place.match.past else _NO_SUCH_VALUE
        if verdict.record.role:  # Its value may be spelled anew.
            naming = verdict.record.but(chosen_rule=new.chosen_rule)
            verdict = replace(verdict, record=self._filer.filed(naming, place))
        return outcome_for(values.apply(verdict))

    def retract(self, write: RetractFact) -> Outcome:
        place, store = self._one_place(write.key, write.value, self._now), self._filer.store
        values = self._filer.values(place)
        stated = [self._target] if self._target else [record.as_at(self._now) for record in values.meant()]
        stated = [record for record in stated if record.state in (*ONCE_TRUE, State.REJECTED)]
        if not (named := values.compare.naming(stated, write.value)):
            return _NEVER_STATED
        # Of several spells of one value, the latest is meant.
        wrong = max(named, key=lambda record: (record.is_live, record.valid_from, record.created_at))
        verdict = corrections.retract(wrong, [record.as_at(self._now) for record in values.all()], self._now)
        values.apply(replace(verdict, others=[]))
        for record in verdict.others:
            store.put(values.in_keeping(record) if record.is_live else record)
        store.restack(place.match.key)
        return outcome_for(verdict, sum(record.is_live for record in verdict.others))

    def to_forget(self, write: ForgetFact) -> tuple[Placement, list[FactRecord]]:
        place = self._one_place(write.key, write.value, self._now)
        values = self._filer.values(place)
        if write.value is None:
            return place, values.meant()
        named = values.compare.naming(values.meant(), write.value)
        return place, corrections.with_corrections(values.all(), named)

    def _one_place(
        self, key: str, value: Scalar | None, at: datetime, *, is_statement: bool = False
    ) -> Placement:
        """A value can tell which of several people is meant, and so can a key that the house gave out."""
        if self._target:
            return self._filer.place_as_filed(self._target)
        places = self._filer.places_in_use(key, at, widely=False)
        if len(places) == 1:
            return places[0]

        def fits(values: KeyValues) -> bool:
            return bool(values.all() if value is None else values.compare.naming(values.all(), value))

        fitting = [place for place in places if fits(self._filer.values(place))]
        if given_out := [place for place in fitting if place.match.key == key]:
            return given_out[0]
        if value is not None and len(fitting) == 1:
            return fitting[0]
        if fitting or (is_statement and value is None):
            raise Ambiguous(places)
        return places[0]

    def _without_twins(self, values: KeyValues, stored: list[FactRecord]) -> list[FactRecord]:
        """Without the live values that agree with the target, and so could be taken for it."""
        if not (target := self._target):
            return stored
        agree = values.compare.agree
        return [r for r in stored if r.id == target.id or not (r.is_live and agree(r.value, target.value))]

    def _at(self, at: datetime | None) -> datetime:
        return min(at or self._now, self._now)

    def _new(
        self, key: str, value: Scalar, place: Placement, chosen: Rule | None, kept: bool = False
    ) -> FactRecord:
        record = FactRecord(
            **self._new_fields(),
            # Facts are filed anew by this key, so it must lead to the target's place as the write's may not.
            written_key=self._target.wording[:KEY_LENGTH] if self._target else key,
            value_json=json.dumps(value, ensure_ascii=False),
            chosen_rule=chosen,
            label=place.match.key,
            rule=place.match.rule,
            fades=place.match.fades,
            matched=place.match.matched,
            dose_settled=True,
            kept=kept and (chosen or place.match.rule) == Rule.SUPERSEDE,
        )
        return self._filer.filed(record, place)


def outcome_for(verdict: Verdict[FactRecord], count: int | None = None) -> Outcome:
    # Only the table's own keys are stored in an outcome: it must hold none of the user's words.
    key = verdict.record.label if verdict.record.matched else None
    return outcome_of(verdict).model_copy(update={"key": key, "count": count})
