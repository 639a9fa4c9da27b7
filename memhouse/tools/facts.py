"""Tools for facts."""

from typing import Annotated

from pydantic import Field

from memhouse import reads, writes
from memhouse.contract.fields import Key, PastMoment
from memhouse.results import Outcome, State, Status
from memhouse.tools.outcomes import reply_to
from memhouse.tools.tool import SOURCE, AnyValues, BlankIsNone, OneValue, Tool, ToolError
from memhouse.tools.wording import fact_line, listing, quote
from memhouse.transport.connection import Connection

FactKey = Annotated[
    Key,
    Field(
        description='A short name, such as "city", "allergy" or "birthday". '
        "Say whose it is if not the user's: \"sister's city\"."
    ),
]

_REMEMBERED = {
    Status.CREATED: "Stored.",
    Status.ADDED: "Added. This key holds several values, and the others still stand.",
    Status.REINFORCED: "Already known, and now confirmed again.",
    Status.REFINED: "Refined: the stored value is now the more precise one.",
    Status.SUPERSEDED: "Stored. It superseded the earlier value, which is kept as history.",
    Status.OUTDATED: "Outdated: a different value was confirmed later, so this one is kept only as history.",
    Status.REJECTED: (
        "Rejected: this fact cannot change, and a different value is stored. Ask the user which is right. "
        "If the stored value is wrong, call correct_fact."
    ),
}


class RememberFact(Tool):
    """Remember one fact about the user, as a key and a value. Use it also when a fact has changed: a new
    city replaces the old one, while a second allergy is added to the first."""

    tool_name = "remember_fact"
    key: FactKey
    value: AnyValues = Field(description='One value, without the key: "Ghent", "3 May 1990".')
    at: Annotated[PastMoment | None, BlankIsNone] = Field(
        default=None,
        description="Only for what was true in the past: when, as in 2021-06-01T12:00:00Z. Omit it for now.",
    )

    def run(self, house: Connection) -> str:
        receipt = house.write(writes.RememberFact, key=self.key, value=self.value, at=self.at, source=SOURCE)
        return reply_to(receipt, lambda outcome: self._explain(house, outcome))

    def _explain(self, house: Connection, outcome: Outcome) -> str:
        lines = _current(house, self.key)
        if outcome.status == Status.SUPERSEDED:
            lines += _replaced(house, self.key, outcome, State.SUPERSEDED)
        return f"{_REMEMBERED.get(outcome.status, outcome.status)}\n{listing('In memory', lines)}"


class CorrectFact(Tool):
    """Replace a stored fact that was never true, even one that cannot change, such as a birthday. Use it
    only once the user has said that the stored value is a mistake. For a change, use remember_fact."""

    tool_name = "correct_fact"
    destructive = True
    key: FactKey
    value: OneValue = Field(description="The right value.")
    old: Annotated[OneValue | None, BlankIsNone] = Field(
        default=None, description="The wrong value. Needed where a key holds several, such as allergies."
    )

    def run(self, house: Connection) -> str:
        receipt = house.write(writes.CorrectFact, key=self.key, value=self.value, old=self.old, source=SOURCE)
        return reply_to(receipt, lambda outcome: self._explain(house, outcome))

    def _explain(self, house: Connection, outcome: Outcome) -> str:
        lines = _current(house, self.key)
        if outcome.status == Status.NOT_FOUND and not lines:
            raise ToolError("Nothing was corrected: this key has no value. Use remember_fact, or recall.")
        if outcome.status == Status.NOT_FOUND:
            raise ToolError(listing("Nothing was corrected: `old` must be one of these values", lines))
        if outcome.status == Status.SUPERSEDED:
            lines += _replaced(house, self.key, outcome, State.CORRECTED)
        said = {Status.CREATED: "Stored. There was no value to correct.", Status.REINFORCED: "Already right."}
        return f"{said.get(outcome.status, 'Corrected.')}\n{listing('In memory', lines)}"


class GetFact(Tool):
    """Look up one fact by its key: its current values, and those it had before."""

    tool_name = "get_fact"
    read_only = True
    key: FactKey

    def run(self, house: Connection) -> str:
        past = [
            fact for fact in house.read(reads.FactHistory, key=self.key) if fact.state == State.SUPERSEDED
        ]
        lines = _current(house, self.key)
        lines += [f"no longer true: {fact_line(fact)}" for fact in reversed(past)]
        if not lines:
            return f"No fact is stored under {quote(self.key)}. It may be under another name: try recall."
        return listing("In memory", lines)


def _current(house: Connection, key: str) -> list[str]:
    return [f"current: {fact_line(fact)}" for fact in reversed(house.read(reads.GetFact, key=key))]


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
