"""The bases of all requests, and the traits that each declares.

Routes, tasks, retries, tokens and restore read these traits, so none of them keeps a table of verticals.
"""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import Field, TypeAdapter

from memhouse import limits
from memhouse.contract.common import (
    Vertical,
)
from memhouse.contract.fields import (
    JsonObject,
    Key,
    Label,
    PastMoment,
    Request,
    UserId,
)
from memhouse.contract.ids import digest
from memhouse.contract.metadata import Metadata, Where

AnswerT = TypeVar("AnswerT")

ERASE_LANE = "erase"
# The source of an imported entry, and the start of its `once` token.
IMPORT = "import"
# Each fills as its requests are defined, or its verticals registered.
WRITES: dict[str, type["Write"]] = {}
READS: dict[str, type["Read[Any]"]] = {}
VERTICALS: dict[str, "VerticalSpec"] = {}


class Sender(StrEnum):
    """Who may send a request. The operator may send any."""

    USER = "user"
    OPERATOR = "operator"


class Call(Request):
    """A request to the house."""

    sender: ClassVar[Sender] = Sender.USER
    # Whether it changes anything.
    changes: ClassVar[bool]
    # Whether it may be sent again when its reply is lost.
    repeatable: ClassVar[bool] = True
    # Whether it covers all of a user's projects, whichever one its sender is in.
    spans_projects: ClassVar[bool] = False

    @classmethod
    def scope_fields(cls) -> list[str]:
        """The fields that a client fills in with its own user, agent, conversation and project."""
        names = ["user", "agent", "conversation", *([] if cls.spans_projects else ["project"])]
        return [name for name in names if name in cls.model_fields]

    def scope_for(self, request: type["Call"]) -> dict[str, Any]:
        """This call's scope, as fields of a request that is made on its behalf."""
        return self.model_dump(include=set(request.scope_fields()), exclude_none=True)


class Write(Call):
    """Its fields are the task's keyword arguments and the HTTP body. Its receipt makes it repeatable."""

    changes = True
    task: ClassVar[str]
    # Whether Redis's files must be rewritten afterwards, to be rid of the deleted text.
    forgets: ClassVar[bool] = False

    user: UserId
    agent: Key | None = Field(default=None, description="The agent that writes.")
    conversation: Key | None = Field(default=None, description="The conversation that it comes from.")
    project: Key | None = Field(default=None, description="The project that it is made in.")
    expect: dict[Key, Key] | None = Field(
        default=None,
        max_length=limits.LIST_ITEMS,
        description="Memories' versions by id, as last seen. If one has changed or gone, the write is stale.",
    )
    once: Key | None = Field(
        default=None, description="A later write with the same token, user and project changes nothing."
    )

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "task" in vars(cls):
            WRITES[cls.task] = cls

    def lane(self) -> str:
        """Writes of one user in one lane apply in the order they were queued; lanes run in parallel."""
        return self.task.partition(".")[0]

    def second_lane(self) -> str | None:
        """The lane of another record that it changes. It keeps its place there too, unless it has `once`."""
        return None

    def vertical(self) -> "VerticalSpec | None":
        """None for a write that spans the verticals."""
        return VERTICALS.get(self.task.partition(".")[0])

    def restores_if_lost(self) -> bool:
        """Whether its handler decides what a used `once` token means, since what it stored may be gone."""
        return False

    def check(self, ask: "Callable[[Read[Any]], Any]") -> None:
        """Before it is queued, raise InvalidInput for a fault that only the house can see."""


class Statement(Write):
    at: PastMoment | None = Field(default=None, description="When this was true. Default: when queued.")
    source: Label | None = None
    metadata: Metadata | None = None


class ById(Write):
    id: Key

    def lane(self) -> str:
        spec = self.vertical()
        return spec.lane_of(self.id) if spec else "unknown"

    def vertical(self) -> "VerticalSpec | None":
        return vertical_of(self.id)


class Restore(Write):
    """Put back one exported record."""

    record: JsonObject

    def restated(self) -> Write:
        """A plain write that names the same memory, by which a forget finds a restore that failed."""
        raise NotImplementedError


class Read(Call, Generic[AnswerT]):
    """Answered at once, and not queued. Its fields are the body of `POST /v1/<route>`."""

    changes = False
    route: ClassVar[str]
    # Seconds that a client waits for the answer, beyond any `wait` that it asked for.
    patience: ClassVar[float] = 15

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "route" in vars(cls):
            READS[cls.route] = cls

    @classmethod
    def answer_type(cls) -> Any:
        """The type that this class gave for AnswerT."""
        return next(
            arguments[0]
            for base in cls.__mro__
            if issubclass(base, Read) and (arguments := base.__pydantic_generic_metadata__["args"])
        )

    @classmethod
    @functools.cache
    def answer_adapter(cls) -> TypeAdapter[Any]:
        return TypeAdapter(cls.answer_type())


class UserRead(Read[AnswerT], Generic[AnswerT]):
    user: UserId
    agent: Key | None = Field(default=None, description="The agent that reads. Default: it sees them all.")
    project: Key | None = Field(default=None, description="Its memories are read with the general ones.")


class Order(StrEnum):
    """The order of a list. The first two go by when a memory was stored."""

    OLDEST = "oldest"
    NEWEST = "newest"
    LAST_STATED = "last_stated"
    NAME = "name"


class Paged(UserRead[AnswerT], Generic[AnswerT]):
    cursor: Label | None = None
    limit: int = Field(default=200, ge=1, le=limits.PAGE_SIZE)
    where: Where = None
    contains: Label | None = Field(default=None, description="Only memories that hold all these words.")
    id: Key | None = Field(default=None, description="Only the memory with this id.")
    order: Order = Order.OLDEST
    own_only: bool = Field(
        default=False, description="Only the project's own memories. With no project, only the general ones."
    )


@dataclass(frozen=True)
class VerticalSpec:
    """What the rest of the house needs to know of a vertical."""

    name: Vertical
    id_prefix: str
    restore: type[Restore]
    # The record's field that an outcome's `key` is read from, if the key may be in the user's own words.
    key_field: str | None = None
    # Whether its records cannot affect each other, so that each can have a lane of its own.
    lane_per_record: bool = False
    # Whether a record written with `agent=` is hidden from the other agents.
    private_to_agent: bool = False
    # Whether a record written with `project=` belongs to that project. If not, all its records are general.
    by_project: bool = False
    export_page: int = 200

    def lane_of(self, record_id: str) -> str:
        return digest(record_id) if self.lane_per_record else self.name


def register(*specs: VerticalSpec) -> None:
    VERTICALS.update({spec.name: spec for spec in specs})


def vertical_of(record_id: str) -> VerticalSpec | None:
    prefix = record_id.partition("_")[0]
    return next((spec for spec in VERTICALS.values() if spec.id_prefix == prefix), None)
