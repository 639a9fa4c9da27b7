"""What a write would do, without doing it."""

from datetime import datetime
from typing import Any, Self

from pydantic import Field, model_validator

from memhouse import limits
from memhouse.contract.common import Action, Outcome, Result, State
from memhouse.contract.fields import Key
from memhouse.contract.requests import WRITES, UserRead, Write


class Snapshot(Result):
    """What a reader sees of a memory. A write that leaves all this as it is has no effect on it."""

    text: str
    state: State
    valid_from: datetime | None = None
    valid_to: datetime | None = None
    until: datetime | None = None
    pinned: bool = False
    metadata: dict[str, Any] = Field(default_factory=dict)
    # Of a message, a note and a place.
    role: str | None = None
    thread: str | None = None
    lat: float | None = None
    lon: float | None = None


class Change(Result):
    """`before` is null for a memory that is added or cannot be read, and `after` for one that is deleted."""

    id: str
    vertical: str
    project: str | None = None
    action: Action
    before: Snapshot | None = None
    after: Snapshot | None = None
    # Of the stored memory, for the write's `expect`.
    version: str | None = None


class Preview(Result):
    """`changes` may be cut short. `total` is its whole length, which the outcome's `effects` add up to."""

    outcome: Outcome
    changes: list[Change]
    total: int


class PreviewWrite(UserRead[Preview]):
    """What a write would do now: its outcome, and each memory that it would change. Nothing is stored."""

    route = "preview"
    patience = 150
    task: Key | None = Field(default=None, description="The write's task name, such as `facts.retract`.")
    fields: dict[str, Any] = Field(default_factory=dict, description="The write's own fields.")
    receipt: Key | None = Field(default=None, description="Instead of a task: a failed write, as replayed.")
    limit: int = Field(default=200, ge=0, le=limits.PAGE_SIZE)

    @model_validator(mode="after")
    def _names_one_write(self) -> Self:
        if (self.task is None) == (self.receipt is None):
            raise ValueError("give a task or a receipt")
        if self.task is not None and self.task not in WRITES:
            raise ValueError("task: there is no such write")
        if self.fields.get("user", self.user) != self.user:
            raise ValueError("fields: the write must be of the same user")
        return self

    def request(self) -> type[Write]:
        """Whoever may not send this write may not preview it."""
        return WRITES[self.task] if self.task else Write

    def write(self) -> Write:
        """The write that `task` names. It is in this read's agent and project, unless it gives its own."""
        request = self.request()
        return request.parse(self.scope_for(request) | self.fields)
