"""The concept table: how keys are matched, and the changes that an operator makes to it."""

from pydantic import Field

from memhouse import limits
from memhouse.contract.common import Result, Rule, State
from memhouse.contract.fields import Key, Scalar, Text, UserId
from memhouse.contract.requests import Read, Sender


class Resolution(Result):
    """Where a fact with this key would be filed, and how that was decided."""

    key: str
    rule: Rule
    matched: bool
    score: float
    how: str
    nearest: str | None = None
    past_of: str | None = None
    """The key whose past values this one names: `address` for `old address`."""


class NearMiss(Result):
    key: str
    nearest: str | None
    score: float
    count: int


class ConceptInfo(Result):
    key: str
    rule: Rule
    value_type: str
    aliases: list[str]
    profile: bool = False
    examples: list[str] = Field(default_factory=list)


class LosingValue(Result):
    """A live value that a change sends to history (`superseded`) or to the rejected writes."""

    value: Scalar
    state: State
    # The values that are live in its place.
    kept: list[Scalar]


class Move(Result):
    """Facts of one user that a change to the concept table files under another key, or another rule.

    `count` is the live values that move, and `past` the values in history that go with them. `merged` counts
    those that the new key has already. `superseded` and `rejected` count the values in `losing`.
    """

    user: str
    old_key: str
    new_key: str
    count: int
    superseded: int
    rejected: int
    past: int = 0
    merged: int = 0
    losing: list[LosingValue] = Field(default_factory=list)


class TableChange(Result):
    applied: bool
    moves: list[Move]


class ResolveKey(Read[Resolution]):
    """Where a fact would be filed. With a user, the rule is the one their key was first given."""

    route = "concepts/resolve"
    user: UserId | None = None
    project: Key | None = None
    key: Key
    rule: Rule | None = None


class NearMisses(Read[list[NearMiss]]):
    """Keys that matched no concept, most used first, for one user or all."""

    route = "concepts/misses"
    user: UserId | None = None


class ListConcepts(Read[list[ConceptInfo]]):
    route = "concepts/list"


class ChangeTable(Read[TableChange]):
    patience = 600
    sender = Sender.OPERATOR
    changes = True
    repeatable = False
    dry_run: bool = False


class AddAlias(ChangeTable):
    """Give a concept another name, and move the facts stored under that name."""

    route = "concepts/alias"
    alias: Key
    concept: Key


class RemoveAlias(ChangeTable):
    """Take back an alias that an operator added, and move the facts stored under that name out again."""

    route = "concepts/unalias"
    alias: Key


class AddConcept(ChangeTable):
    """Add a concept, and move the facts stored under its names."""

    route = "concepts/add"
    key: Key
    rule: Rule = Rule.SUPERSEDE
    value_type: Key = "text"
    aliases: list[Key] = Field(default_factory=list, max_length=limits.LIST_ITEMS)
    profile: bool = Field(default=False, description="Put its values in each user's profile.")
    examples: list[Text] = Field(
        default_factory=list,
        max_length=limits.LIST_ITEMS,
        description="Sentences that state it, each with its value in square brackets.",
    )


class SetRule(ChangeTable):
    """Change what a different value does under a key, and settle the stored values by the new rule."""

    route = "concepts/rule"
    key: Key
    rule: Rule


class LoadConcepts(ChangeTable):
    """Add or replace the operator's table file called `name`. Null text removes it."""

    route = "concepts/load"
    name: Key
    text: Text | None


class ConceptSources(Read[dict[str, str]]):
    """The operator's table files, by name."""

    route = "concepts/sources"
    sender = Sender.OPERATOR
