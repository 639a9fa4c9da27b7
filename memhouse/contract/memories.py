"""Requests that name a memory by its id, or cover all of a user."""

from typing import Any

from pydantic import Field, ValidationInfo, field_validator

from memhouse import limits
from memhouse.contract.common import FadePoint, Memory, Page, Result, Vertical
from memhouse.contract.contacts import Contact
from memhouse.contract.conversations import Message
from memhouse.contract.discoveries import Discovery
from memhouse.contract.facts import Fact
from memhouse.contract.fields import Key, Keys
from memhouse.contract.places import Place
from memhouse.contract.requests import ERASE_LANE, ById, Paged, UserRead, Write
from memhouse.contract.system import SystemEntry


class Forget(ById):
    """Delete the memory with this id, whatever its kind."""

    task = "forget"
    forgets = True


class ForgetAbout(Write):
    """Forget all that mentions a subject. Memories are deleted, and messages lose those clauses."""

    task = "forget_about"
    forgets = True
    spans_projects = True
    subject: Key
    dry_run: bool = Field(default=False, description="Only list what would go.")
    verticals: list[Vertical] | None = Field(
        default=None, min_length=1, max_length=limits.LIST_ITEMS, description="Only these. Default: all."
    )

    def lane(self) -> str:
        return Vertical.FACTS.value


class Pin(ById):
    """Keep a memory from fading."""

    task = "pin"


class Unpin(ById):
    """Let a memory fade again."""

    task = "unpin"


class Touch(Write):
    """Record that these memories came up, which restarts their fading."""

    task = "touch"
    ids: Keys


class Erase(Write):
    """Delete all that the house holds of a user, queued writes included."""

    task = ERASE_LANE
    forgets = True
    spans_projects = True

    @field_validator("project")
    @classmethod
    def _names_none(cls, project: str | None) -> None:
        if project is not None:
            raise ValueError("this erases the whole user; `erase_project` erases one project")


class Fading(UserRead[list[FadePoint]]):
    """A memory's weight over the year after it last came up."""

    route = "fading"
    id: Key


_RESULTS: dict[str, type[Memory]] = {
    Vertical.FACTS: Fact,
    Vertical.PLACES: Place,
    Vertical.CONTACTS: Contact,
    Vertical.SYSTEM: SystemEntry,
    Vertical.DISCOVERIES: Discovery,
    Vertical.CONVERSATIONS: Message,
}


class StoredMemory(Result):
    vertical: str
    memory: Fact | Place | Contact | SystemEntry | Discovery | Message | Memory

    @field_validator("memory", mode="before")
    @classmethod
    def _as_its_vertical_gives_it(cls, memory: Any, info: ValidationInfo) -> Memory:
        return _RESULTS.get(info.data.get("vertical", ""), Memory).model_validate(memory)


class GetMemories(UserRead[list[StoredMemory]]):
    """The memories with these ids, of any kind and in any state. Those that are gone are left out."""

    route = "memories/get"
    ids: Keys


class ExportRecords(Paged[Page[dict[str, Any]]]):
    """A vertical's records as stored, history included."""

    route = "export"
    vertical: Vertical
