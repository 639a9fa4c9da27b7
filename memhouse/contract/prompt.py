"""Memories as text for a prompt."""

from datetime import date, datetime
from enum import StrEnum
from typing import Annotated, Generic

from pydantic import AliasChoices, Field, StringConstraints, ValidatorFunctionWrapHandler, WrapValidator

from memhouse import limits
from memhouse.contract.common import Kind, Result, Vertical
from memhouse.contract.fields import Moment
from memhouse.contract.metadata import Where
from memhouse.contract.requests import AnswerT, UserRead

_FIRST_YEAR, _LAST_YEAR = 1900, 9000


def _with_its_offset(given: datetime | str, check: ValidatorFunctionWrapHandler) -> datetime:
    moment: datetime = check(given)
    if not _FIRST_YEAR <= moment.year <= _LAST_YEAR:
        raise ValueError(f"must be in the years {_FIRST_YEAR} to {_LAST_YEAR}")
    return datetime.fromisoformat(given.upper()) if isinstance(given, str) else given


# The offset says when the caller's day begins, so it is kept.
Now = Annotated[Moment, WrapValidator(_with_its_offset)]
Tokens = Annotated[int, Field(ge=1, le=1_000_000)]
Message = Annotated[str, StringConstraints(strict=True, max_length=limits.TEXT_LENGTH)]


class Shown(Result):
    """A memory as a prompt has it, with what a caller needs to act on it."""

    id: str
    vertical: Vertical
    kind: Kind
    version: str = Field(description="For a write's `expect`, to act only on what was seen.")
    text: str = Field(description="Three dots stand for any part that is not shown.")
    past: bool = Field(description="Whether it has ended or been replaced.")
    conversation: str | None
    message: str | None = Field(description="The message that taught it. For a message, its own id.")


class PromptLine(Result):
    """A line of a prompt, word for word. In a profile the values of one key share a line."""

    heading: str
    text: str
    shortened: bool = Field(description="Whether it holds only a part of a long memory.")
    memories: list[Shown]


class Context(Result):
    """Text for a prompt, the ids of the memories in it, and its lines without the headings."""

    text: str
    ids: list[str]
    lines: list[PromptLine]


class Reason(StrEnum):
    """Why a memory was brought into a prompt, or left out."""

    PINNED = "pinned"
    ASKED_FOR = "asked_for"
    TOPIC = "topic"
    PERSON = "person"
    PREFERENCE = "preference"
    IN_PERIOD = "in_period"
    HISTORY = "history"
    OVERVIEW = "overview"

    UNRELATED = "unrelated"
    OUTRANKED = "outranked"
    SOMEONE_ELSE = "someone_else"
    OUTSIDE_PERIOD = "outside_period"
    NOT_CURRENT = "not_current"
    REPEATED = "repeated"
    IN_PROFILE = "in_profile"
    NO_ROOM = "no_room"


class Considered(Shown):
    """A memory that was weighed for a message. It is left out only if neither part of the prompt has it."""

    brought: bool = Field(description="Whether it is in the context.")
    in_profile: bool
    reason: Reason
    detail: str = Field(description="The reason in everyday words.")
    score: float = Field(description="From 0 to 1: how likely the message is to need it.")


class Period(Result):
    """Days in the user's time zone, both included."""

    first: date
    last: date


class Explanation(Context):
    """A context, with how its message was read and what became of each memory that was weighed."""

    prompt: str = Field(description="All that the assistant gets: the profile, and then the context.")
    profile: Context
    searched_for: list[str]
    read_in_part: bool = Field(description="Whether the message was too long for all of it to be searched.")
    topics: list[str]
    people: list[str]
    periods: list[Period]
    time_zone: str
    memories: list[Considered]


class _ForPrompt(UserRead[AnswerT], Generic[AnswerT]):
    max_tokens: Tokens = 500
    now: Now | None = Field(default=None, description="The user's present. Default: the house's clock.")
    where: Where = None


class BuildProfile(_ForPrompt[Context]):
    """What holds in every conversation with this user, as text for a prompt, in a stable order."""

    route = "profile"


class _ForMessage(_ForPrompt[AnswerT], Generic[AnswerT]):
    query: Message = Field(
        validation_alias=AliasChoices("query", "message"),
        description="The user's message. It may also be sent as `message`.",
    )
    without_profile: bool = Field(default=False, description="Leave out what the profile gives.")
    profile_tokens: Tokens = Field(default=500, description="The `max_tokens` of that profile.")


class BuildContext(_ForMessage[Context]):
    """Pinned facts and the memories that a message needs, as text for a prompt."""

    route = "context"
    touch: bool = Field(
        default=False, description="Restart the fading of what is brought. A read-only token touches nothing."
    )


class ExplainContext(_ForMessage[Explanation]):
    """The whole prompt for a message, what it leaves out, and why. Touches nothing."""

    route = "context/why"
