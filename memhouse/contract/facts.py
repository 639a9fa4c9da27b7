"""Facts: values filed under canonical keys."""

import json
from collections.abc import Callable
from datetime import datetime
from typing import Annotated, Any

from pydantic import Field, field_validator

from memhouse.contract.common import Memory, Page, Result, Rule, Vertical
from memhouse.contract.concepts import ResolveKey
from memhouse.contract.contacts import Contact
from memhouse.contract.fields import Key, Label, Scalar, Value, Values
from memhouse.contract.plain_dates import AsOf, Since, Until, is_after_at
from memhouse.contract.requests import Paged, Read, Restore, Statement, UserRead, VerticalSpec, Write
from memhouse.errors import InvalidInput

FactId = Annotated[
    Key | None, Field(description="Only this stored fact is meant, whatever the key can mean.")
]


class Fact(Memory):
    key: str
    value: Scalar
    rule: Rule
    fades: bool
    # The first moment at which a value that is true for a while no longer is.
    until: datetime | None = None
    # When a value that is suspended for a temporary one is live again.
    suspended_until: datetime | None = None
    # It was stated as a past value, so its times say when that was said, and not when it was true.
    undated: bool = False
    # The person or pet that it is about, by name or else by role. None for the user.
    about: str | None = None
    # The key without its person: `birthday` for `noor_birthday`.
    attribute: str = ""
    # The key in words, such as "wife Noor's birthday". As a key, it names this fact and no other.
    wording: str = ""
    # How sure the learner was, from 0 to 1. None for what a call or the owner stated.
    confidence: float | None = None
    # It was learned, but today's learner would not draw it from its message. It is left out of the profile.
    doubted: bool = False


class Person(Result):
    """A person or a pet. One who is known only by a role has no name."""

    name: str | None
    # What to call them in a key or in `about`, so that no namesake is meant.
    wording: str
    roles: list[str]
    past_roles: list[str]
    is_pet: bool
    # The live facts about them, and those that give them their roles.
    facts: list[Fact]
    # The contacts that they may be. With several, the house cannot tell which.
    contacts: list[Contact]


class FactStatement(Statement):
    key: Key
    at: Since | None = Field(default=None, description="When this was true. Default: when queued.")


class RememberFact(FactStatement):
    """Store a fact under its concept's rule."""

    task = "facts.remember"
    value: Values
    rule: Rule | None = Field(default=None, description="The rule for a new key that matches no concept.")
    until: Until | None = Field(
        default=None, description="When it stops being true. A date includes its day."
    )
    keep_both: bool = Field(default=False, description="Add it to the key's values, and replace none.")
    replaces: Key | None = Field(default=None, description="The id of the live fact that this one follows.")

    _check_until = field_validator("until")(is_after_at)

    def check(self, ask: Callable[[Read[Any]], Any]) -> None:
        if isinstance(self.value, list) and not self.keep_both:
            question = ResolveKey(user=self.user, project=self.project, key=self.key, rule=self.rule)
            self.check_rule(ask(question).rule)

    def check_rule(self, rule: Rule) -> None:
        if isinstance(self.value, list) and rule != Rule.COEXIST:
            raise InvalidInput(f"value: a list needs a key whose rule is coexist, and this key's is {rule}")


class CorrectFact(FactStatement):
    """Replace a value that was never true, even an immutable one."""

    task = "facts.correct"
    value: Value
    old: Value | None = None
    id: FactId = None

    def check(self, ask: Callable[[Read[Any]], Any]) -> None:
        if self.old is None and not self.id:
            self.check_rule(ask(ResolveKey(user=self.user, project=self.project, key=self.key)).rule)

    def check_rule(self, rule: Rule) -> None:
        if self.old is None and not self.id and rule == Rule.COEXIST:
            raise InvalidInput("old: this key holds several values, so say which one was wrong")


class EndFact(Write):
    """Record that a value was true and is not now. With no value, all of the key's values end."""

    task = "facts.end"
    key: Key
    value: Value | None = None
    id: FactId = None
    at: Since | None = Field(default=None, description="When it stopped being true. Default: when queued.")
    said_at: Since | None = Field(
        default=None,
        description="When the end was told. A value that was confirmed later stays. Default: when queued.",
    )


class RetractFact(Write):
    """Record that a value was never true. What it replaced is live again."""

    task = "facts.retract"
    key: Key
    value: Value
    id: FactId = None


class AcceptFact(Statement):
    """Make a rejected write live, in place of what it contradicted."""

    task = "facts.accept"
    id: Key


class ForgetFact(Write):
    """Delete a key with all its history, or one of its values with that value's own."""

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
            user=self.user,
            key=self.record["written_key"],
            value=json.loads(self.record["value_json"]),
            project=self.record.get("project"),
        )


class GetFact(UserRead[list[Fact]]):
    """The live values of a key, or those it had at `as_of`."""

    route = "facts/get"
    key: Key
    as_of: AsOf | None = None


class FactHistory(UserRead[list[Fact]]):
    """The values that a key no longer has, oldest first."""

    route = "facts/history"
    key: Key
    value: Value | None = Field(default=None, description="Only this value's own past.")


class ListFacts(Paged[Page[Fact]]):
    route = "facts/list"


class FactTimeline(Paged[Page[Fact]]):
    """All facts that are or once were true: live, temporary, suspended, ended and replaced ones."""

    route = "facts/timeline"


class ListPeople(UserRead[list[Person]]):
    """The people and pets that the facts know of. Those who hold a role come first."""

    route = "facts/people"
    contains: Label | None = Field(
        default=None, description="Only those whose name or roles hold these words."
    )


class AboutPerson(UserRead[list[Person]]):
    """Everyone that a name or a role can mean, with all that is known of them."""

    route = "facts/about"
    who: Key = Field(description='A name, a role such as "my wife", or the id of a fact about them.')


class RejectedFacts(Paged[Page[Fact]]):
    """Values that contradicted an immutable fact, and guesses of the learner, kept for review."""

    route = "facts/rejected"


SPEC = VerticalSpec(Vertical.FACTS, "fact", RestoreFact, key_field="label", by_project=True)
