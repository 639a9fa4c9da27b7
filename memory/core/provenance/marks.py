"""What a record keeps of each write that a conversation made to it, so that the write can be undone."""

from datetime import datetime
from typing import Annotated
from urllib.parse import quote, unquote

from pydantic import (
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    Json,
    PlainSerializer,
    TypeAdapter,
    field_validator,
)

from memhouse.contract.common import State

# Stored as text: redis-om would make a float of it, and guess its unit when reading it back.
Timestamp = Annotated[AwareDatetime, PlainSerializer(datetime.isoformat, return_type=str)]

# Prefixes in a vertical's lookup set.
WROTE = "wrote|"
REVIVE = "revive|"

# What takes a record out of history.
LIVE_AGAIN = {"state": State.LIVE, "valid_to": None, "superseded_by": None}

_CHANGES: TypeAdapter[object] = TypeAdapter(Json[dict[str, tuple[str | None, str | None]]])


def is_general(project: str | None) -> bool:
    """For `exclude_if`: what belongs to no project is stored and exported without the field."""
    return project is None


def scope(conversation: str, agent: str | None, project: str | None = None) -> str:
    return f"{in_project(conversation, project)}{quote(agent or '', safe='')}|"


def in_project(conversation: str, project: str | None) -> str:
    """The start of a `scope`. With no project, it is the start of every project's too."""
    return of_conversation(conversation) + ("" if project is None else f"{quote(project, safe='')}@")


def scope_in(member: str) -> tuple[str, str | None, str | None]:
    """The conversation, agent and project of a lookup whose prefix is followed by a `scope`."""
    _, conversation, writer, *_ = member.split("|")
    project, _, agent = writer.rpartition("@")
    return unquote(conversation), unquote(agent) or None, unquote(project) or None


def times_in(member: str) -> tuple[int, int]:
    """When a conversation first and last wrote to a record, in microseconds, from its WROTE lookup."""
    first, last = member.split("|")[3:5]
    return int(first), int(last)


def of_conversation(conversation: str) -> str:
    return f"{quote(conversation, safe='')}|"


def said_in(message_id: str) -> str:
    """The lookup prefix of the memories that quote a message."""
    return f"said|{message_id}|"


def taught(memory_id: str) -> str:
    """The lookup prefix of the messages that taught or ended a memory."""
    return f"taught|{memory_id}|"


class Mark(BaseModel):
    """It lives in the record, so a forget, an erase or an export takes it along."""

    model_config = ConfigDict(frozen=True)

    conversation: str
    agent: str | None = None
    project: Annotated[str | None, Field(exclude_if=is_general)] = None
    at: Timestamp
    # The id of the message that taught it, if it was learned.
    message: str | None = None
    # The confirmations that it added and took away, and what it added to their count.
    added: list[Timestamp] = []
    removed: list[Timestamp] = []
    times: int = 0
    # For each part that it changed: the value before, as JSON, and a hash of the value after.
    changes_json: str = "{}"

    @property
    def where(self) -> str:
        return scope(self.conversation, self.agent, self.project)

    @field_validator("changes_json")
    @classmethod
    def _are_changes(cls, text: str) -> str:
        _CHANGES.validate_python(text)
        return text
