"""Searching across the verticals."""

from datetime import datetime
from typing import Any

from pydantic import Field

from memhouse import limits
from memhouse.contract.common import Kind, Result, Vertical
from memhouse.contract.fields import Label, Moment, Query
from memhouse.contract.metadata import Where
from memhouse.contract.prompt import Now
from memhouse.contract.requests import UserRead


class Hit(Result):
    """A recalled memory. Higher `score` is better; `parts` says what it is made of."""

    id: str
    vertical: Vertical
    kind: Kind
    text: str
    score: float
    parts: dict[str, float]
    at: datetime
    source: str | None
    pinned: bool
    agent: str | None = None
    conversation: str | None = None
    message: str | None = Field(
        default=None, description="The message that taught it. For a message, its own id."
    )
    project: str | None = None
    metadata: dict[str, Any] = Field(default_factory=dict)
    role: str | None = Field(default=None, description="Whose message it is: user, assistant or other.")
    speaker: str | None = None
    excerpt: str | None = Field(default=None, description="The piece of a long text that matched.")
    version: str = Field(default="", description="For a write's `expect`, to act only on what was seen.")


class Recall(UserRead[list[Hit]]):
    """Search live facts, places, contacts and discoveries by words and meaning, best first."""

    route = "recall"
    query: Query
    limit: int = Field(default=10, ge=1, le=limits.RECALL_HITS)
    kinds: list[Kind] | None = None
    since: Moment | None = None
    until: Moment | None = None
    source: Label | None = None
    where: Where = None
    now: Now | None = Field(default=None, description="The user's present, for the days that a query names.")
