"""Facts: values filed under canonical keys."""

import json
from collections.abc import Callable
from typing import Any

from pydantic import Field

from memhouse.contract.common import Memory, Page, Rule, Vertical
from memhouse.contract.concepts import ResolveKey
from memhouse.contract.fields import Key, Moment, Scalar, Value, Values
from memhouse.contract.requests import Paged, Read, Restore, Statement, UserRead, VerticalSpec, Write
from memhouse.errors import InvalidInput


class Fact(Memory):
    key: str
    value: Scalar
    rule: Rule
    fades: bool


class FactStatement(Statement):
    key: Key

    def rule_question(self) -> ResolveKey | None:
        """The read that gives this key's rule, if `check_rule` could refuse the write."""
        raise NotImplementedError

    def check_rule(self, rule: Rule) -> None:
        raise NotImplementedError

    def check(self, ask: Callable[[Read[Any]], Any]) -> None:
        if question := self.rule_question():
            self.check_rule(ask(question).rule)


class RememberFact(FactStatement):
    """Store a fact under its concept's rule."""

    task = "facts.remember"
    value: Values
    rule: Rule | None = Field(default=None, description="The rule for a new key that matches no concept.")

    def rule_question(self) -> ResolveKey | None:
        return (
            ResolveKey(user=self.user, key=self.key, rule=self.rule) if isinstance(self.value, list) else None
        )

    def check_rule(self, rule: Rule) -> None:
        if isinstance(self.value, list) and rule != Rule.COEXIST:
            raise InvalidInput(f"value: a list needs a key whose rule is coexist, and this key's is {rule}")


class CorrectFact(FactStatement):
    """Replace a value that was never true, even an immutable one."""

    task = "facts.correct"
    value: Value
    old: Value | None = None

    def rule_question(self) -> ResolveKey | None:
        return ResolveKey(user=self.user, key=self.key) if self.old is None else None

    def check_rule(self, rule: Rule) -> None:
        if self.old is None and rule == Rule.COEXIST:
            raise InvalidInput("old: this key holds several values, so say which one was wrong")


class ForgetFact(Write):
    """Delete a key, or one of its values, with its history."""

    task = "facts.forget"
    forgets = True
    key: Key
    value: Value | None = None


class RefileFacts(Write):
    """Move a user's facts to the keys that the concept table now gives them."""

    task = "facts.refile"


class RestoreFact(Restore):
    task = "facts.restore"

    def restated(self) -> Write:
        return RememberFact(
            user=self.user, key=self.record["written_key"], value=json.loads(self.record["value_json"])
        )


class GetFact(UserRead[list[Fact]]):
    """The live values of a key, or those it had at `as_of`."""

    route = "facts/get"
    key: Key
    as_of: Moment | None = None


class FactHistory(UserRead[list[Fact]]):
    """The values that a key no longer has, oldest first."""

    route = "facts/history"
    key: Key


class ListFacts(Paged[Page[Fact]]):
    route = "facts/list"


class RejectedFacts(Paged[Page[Fact]]):
    """Values that contradicted an immutable fact, kept for review."""

    route = "facts/rejected"


SPEC = VerticalSpec(Vertical.FACTS, "fact", RestoreFact, key_field="label")
