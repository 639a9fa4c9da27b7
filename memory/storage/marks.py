"""What a record keeps of each write that a conversation made to it, so that the write can be undone."""

from datetime import datetime
from typing import Annotated
from urllib.parse import quote

from pydantic import AwareDatetime, BaseModel, ConfigDict, Json, PlainSerializer, TypeAdapter, field_validator

# Stored as text: redis-om would make a float of it, and guess its unit when reading it back.
Timestamp = Annotated[AwareDatetime, PlainSerializer(datetime.isoformat, return_type=str)]

# Prefixes in a vertical's lookup set.
WROTE = "wrote|"
REVIVE = "revive|"

_CHANGES: TypeAdapter[object] = TypeAdapter(Json[dict[str, tuple[str | None, str | None]]])


def scope(conversation: str, agent: str | None) -> str:
    return f"{of_conversation(conversation)}{quote(agent or '', safe='')}|"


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
    at: Timestamp
    # The id of the message that taught it, if it was learned.
    message: str | None = None
    # The confirmations that it added and took away, and what it added to their count.
    added: list[Timestamp] = []
    removed: list[Timestamp] = []
    times: int = 0
    # For each part that it changed: the value before, as JSON, and a hash of the value after.
    changes_json: str = "{}"

    @field_validator("changes_json")
    @classmethod
    def _are_changes(cls, text: str) -> str:
        _CHANGES.validate_python(text)
        return text
