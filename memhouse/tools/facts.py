"""Tools for facts. They read a model's call as a person would, and change nothing when in doubt."""

from datetime import UTC, date, datetime, timedelta
from typing import Annotated

from pydantic import Field

from memhouse import limits, reads, writes
from memhouse.contract import facts as contract
from memhouse.contract.fields import Key
from memhouse.results import Fact, Outcome, Rule, Scalar, State, Status
from memhouse.tools import endings, parts
from memhouse.tools.endings import current
from memhouse.tools.negation import Negation, negation_in
from memhouse.tools.outcomes import reply_to
from memhouse.tools.times import End, Start, end_of, said_at
from memhouse.tools.tool import SOURCE, AnyValues, OneValue, Tool, ToolError
from memhouse.tools.wording import fact_line, listing, quote
from memhouse.transport.connection import Connection

FactKey = Annotated[Key, Field(description="The fact's key, as in remember_fact.")]

_REMEMBERED = {
    Status.CREATED: "Stored.",
    Status.ADDED: "Added. This key holds several values, and the others still stand.",
    Status.REINFORCED: "Already known, and now confirmed again.",
    Status.REFINED: "Refined: the stored value is now the more precise one.",
    Status.UPDATED: "Already known. Its end is changed.",
    Status.SUPERSEDED: "Stored. It superseded the earlier value, which is kept as history.",
    Status.OUTDATED: "Outdated: a different value was confirmed later, so this one is kept only as history.",
    Status.REJECTED: (
        "Rejected: this fact cannot change, and a different value is stored. Ask the user which is right. "
        "If the stored value is wrong, call correct_fact."
    ),
}
_SUSPENDS = "Stored for that time. The earlier value is current again afterwards."
_KEEP_BOTH = " If both are true, remember the earlier value again with keep_both."
_EVERY_VALUE = ("all", "everything", "*")


class RememberFact(Tool):
    """Remember one fact, as a key and a value, also when it has changed: a new city replaces the old one,
    while a second allergy or to-do is added."""

    tool_name = "remember_fact"
    key: Key = Field(
        description='A short name: "city", "allergy". Say whose it is if not the user\'s: "sister\'s city".'
    )
    value: AnyValues = Field(description='One value, without the key: "Ghent", "3 May 1990".')
    at: Start = Field(default=None, description="Only for the past: when it became true, as 2021-06-01.")
    until: End = Field(default=None, description="Only if it is temporary: its last day.")
    keep_both: bool = Field(default=False, description="True adds it beside the stored value.")

    def run(self, house: Connection) -> str:
        at = said_at(house, self.at)
        if isinstance(self.value, str) and not self.keep_both:
            if endings.says_nothing(self.value):
                self._refuse_to_empty(house)
            elif not self.until and (negation := negation_in(self.value)):
                return self._negate(house, negation, self.value, at)
        return self._store(house, self.value, at)

    def _refuse_to_empty(self, house: Connection) -> None:
        live = house.read(reads.GetFact, key=self.key)
        if any(not endings.says_nothing(fact.value) for fact in live):
            raise endings.which("If these values are no longer true, call end_fact", live)

    def _negate(self, house: Connection, negation: Negation, value: str, at: datetime | None) -> str:
        filed = house.read(reads.ResolveKey, key=self.key)
        live = house.read(reads.GetFact, key=self.key)
        stopped = endings.stopped_by(negation, value, live, filed.key, filed.rule)
        if stopped is False and negation.instead:
            return self._store(house, negation.instead, at)
        if stopped is False and (filed.matched or filed.how == "qualified" or filed.rule == Rule.COEXIST):
            raise endings.nothing_to_end(house, negation.what, live)
        if isinstance(stopped, bool):
            return self._store(house, value, at)
        replies = [endings.end(house, self.key, [stopped], _within_day(self.at, at, [stopped]))]
        if endings.keeps_its_words(filed.key):
            return "\n".join([*replies, self._store(house, value, at)])
        if negation.instead:
            replies.append(self._store(house, negation.instead, at))
        if negation.says_more:
            text = f"{self.key.replace('_', ' ')}: {value}"
            receipt = house.write(writes.NoteDiscovery, text=text, at=at, source=SOURCE)
            replies.append(reply_to(receipt, lambda noted: f"The whole remark is noted as [{noted.id}]."))
        return "\n".join(replies)

    def _store(self, house: Connection, value: Scalar | list[Scalar], at: datetime | None) -> str:
        keep_both = self.keep_both
        if isinstance(value, list) and not keep_both:
            filed = house.read(reads.ResolveKey, key=self.key)
            if filed.rule != Rule.COEXIST and filed.matched:
                raise ToolError("Nothing was stored: this key holds one value. Give one, or set keep_both.")
            keep_both = filed.rule != Rule.COEXIST
        receipt = house.write(
            writes.RememberFact,
            key=self.key,
            value=value,
            at=at,
            until=end_of(house, self.until),
            keep_both=keep_both,
            source=SOURCE,
        )
        return reply_to(receipt, lambda outcome: self._explain(house, outcome, value, at))

    def _explain(
        self, house: Connection, outcome: Outcome, value: Scalar | list[Scalar], at: datetime | None
    ) -> str:
        endings.refuse_if_unclear(house, outcome)
        if outcome.status == Status.REJECTED and (self.until or not outcome.id):
            raise ToolError(f"Nothing was stored. {outcome.reason}")
        live = house.read(reads.GetFact, key=self.key)
        stated = [f for f in live if f.id == outcome.id or (isinstance(value, list) and f.value in value)]
        over = {} if self.keep_both or self.until else endings.contradicted(house, stated, live)
        also = [endings.end(house, old.key, [old], at) for old in over.values()]
        said, lines = _REMEMBERED.get(outcome.status, outcome.status), current(house, self.key)
        if outcome.status == Status.SUPERSEDED and (
            doses := _replaced(house, self.key, outcome, State.ENDED)
        ):
            said, lines = f"Stored. {outcome.reason}", lines + doses
        elif outcome.status == Status.SUPERSEDED and self.until:
            said = _SUSPENDS
        elif outcome.status == Status.SUPERSEDED:
            said += "" if house.read(reads.ResolveKey, key=self.key).matched else _KEEP_BOTH
            lines += _replaced(house, self.key, outcome, State.SUPERSEDED)
        elif outcome.status != Status.REJECTED and outcome.reason:
            said = f"{said.partition(':')[0].rstrip('.')}. {outcome.reason}"
        if also:
            said = "Stored. It contradicts an earlier value, which is ended below."
        return "\n".join([said, *([listing("In memory", lines)] if lines else []), *also])


def _within_day(given: date | None, at: datetime | None, facts: list[Fact]) -> datetime | None:
    """A value that was confirmed on the day that it ended, ended after that."""
    if at is None or isinstance(given, datetime):
        return at
    return max([at, *(fact.confirmed_at for fact in facts if fact.confirmed_at < at + timedelta(days=1))])


class EndFact(Tool):
    """End a fact that was true and is not now: a medicine stopped, a job left, a to-do done. It is kept as
    history."""

    tool_name = "end_fact"
    key: FactKey
    value: OneValue | None = Field(
        default=None, description="Which value, or part of it. Omit it to end all."
    )
    at: Start = Field(default=None, description="When it ended, as 2024-03-02. Omit it for now.")

    def run(self, house: Connection) -> str:
        at = said_at(house, self.at)
        if at and at > datetime.now(UTC) + timedelta(seconds=limits.CLOCK_SKEW_SECONDS):
            raise ToolError("Nothing was changed: `at` is still to come. Use remember_fact with `until`.")
        live = house.read(reads.GetFact, key=self.key)
        text = "" if self.value is None else str(self.value)
        if self.value is None and "value" in self._blank and len(live) > 1:
            raise endings.which('Say which value has ended, or "all"', live)
        if not live:
            raise endings.nothing_to_end(house, text, live)
        if self.value is None or (text.lower() in _EVERY_VALUE and not parts.fitting(text, live, "")):
            return endings.end(house, self.key, live, _within_day(self.at, at, live), whole=True)
        negation = None if parts.fitting(text, live, live[0].key) else negation_in(text)
        if fact := endings.the_one(negation.what if negation else text, live, live[0].key):
            return endings.end(house, self.key, [fact], _within_day(self.at, at, [fact]))
        # The house knows that 68 °F is 20 °C, which the words do not show.
        receipt = house.write(writes.EndFact, key=self.key, value=self.value, at=at)
        return reply_to(receipt, lambda outcome: endings.explain(house, self.key, [], outcome, text))


class CorrectFact(Tool):
    """Replace a stored fact that was never true, even a birthday. Use it only once the user has said that it
    is a mistake. For a change, use remember_fact."""

    tool_name = "correct_fact"
    destructive = True
    key: FactKey
    value: OneValue = Field(description="The right value.")
    old: OneValue | None = Field(default=None, description="The wrong value, where a key holds several.")

    def run(self, house: Connection) -> str:
        old = self.old
        if isinstance(old, str) and (live := house.read(reads.GetFact, key=self.key)):
            fact = endings.the_one(old, live, live[0].key) if parts.fitting(old, live, live[0].key) else None
            old = fact.value if fact else old
        receipt = house.write(writes.CorrectFact, key=self.key, value=self.value, old=old, source=SOURCE)
        return reply_to(receipt, lambda outcome: self._explain(house, outcome))

    def _explain(self, house: Connection, outcome: Outcome) -> str:
        endings.refuse_if_unclear(house, outcome)
        lines = current(house, self.key)
        if outcome.status == Status.NOT_FOUND and not lines:
            raise ToolError("Nothing was corrected: this key has no value. Use remember_fact, or recall.")
        if outcome.status == Status.NOT_FOUND:
            raise ToolError(listing("Nothing was corrected: `old` must be one of these values", lines))
        if outcome.status in (Status.REJECTED, Status.OUTDATED):
            raise ToolError(listing(f"Nothing was corrected. {outcome.reason}", lines))
        if outcome.status == Status.SUPERSEDED:
            lines += _replaced(house, self.key, outcome, State.CORRECTED)
        said = {Status.CREATED: "Stored. There was no value to correct.", Status.REINFORCED: "Already right."}
        return f"{said.get(outcome.status, 'Corrected.')}\n{listing('In memory', lines)}"


class RetractFact(Tool):
    """Take back a stored fact that was never true, when the user gives no right value. What it replaced is
    current again."""

    tool_name = "retract_fact"
    destructive = True
    key: FactKey
    value: OneValue = Field(description="The wrong value.")

    def run(self, house: Connection) -> str:
        value, live = self.value, house.read(reads.GetFact, key=self.key)
        past = [str(fact.value) for fact in house.read(reads.FactHistory, key=self.key)]
        if isinstance(value, str) and value not in past and live and parts.fitting(value, live, live[0].key):
            fact = endings.the_one(value, live, live[0].key)
            value = fact.value if fact else value
        receipt = house.write(contract.RetractFact, key=self.key, value=value)
        return reply_to(receipt, lambda outcome: self._explain(house, outcome))

    def _explain(self, house: Connection, outcome: Outcome) -> str:
        endings.refuse_if_unclear(house, outcome)
        lines = current(house, self.key)
        if outcome.status == Status.NOT_FOUND:
            said = "Nothing was changed: this key has no such value"
            raise ToolError(listing(said, lines) if lines else f"{said}. Try recall.")
        return (
            f"Retracted.\n{listing('In memory', lines)}" if lines else "Retracted. The key has no value now."
        )


class GetFact(Tool):
    """Look up one fact by its key: its current values, and those it had before."""

    tool_name = "get_fact"
    read_only = True
    key: FactKey

    def run(self, house: Connection) -> str:
        lines = current(house, self.key)
        for fact in reversed(house.read(reads.FactHistory, key=self.key)):
            if fact.suspended_until:
                lines.append(f"set aside for now: {fact_line(fact)}")
            elif fact.state in (State.SUPERSEDED, State.ENDED):
                lines.append(f"no longer true: {fact_line(fact)}")
        if not lines:
            return f"No fact is stored under {quote(self.key)}. It may be under another name: try recall."
        return listing("In memory", lines)


def _replaced(house: Connection, key: str, outcome: Outcome, state: State) -> list[str]:
    past = [
        f
        for f in house.read(reads.FactHistory, key=key)
        if f.superseded_by == outcome.id and f.state == state
    ]
    if not past:
        return []
    # The first of those closed last: a correction also closes the rejected writes that followed the value.
    return [f"replaced: {fact_line(max(past, key=lambda fact: fact.valid_to or fact.valid_from))}"]
