"""System state: an assistant's own bookkeeping."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import Field

from memhouse.contract.common import Memory, Page, Vertical
from memhouse.contract.fields import JsonValue, Key
from memhouse.contract.requests import Paged, Restore, UserRead, VerticalSpec, Write


class SystemEntry(Memory):
    key: str
    value: Any
    expires_at: datetime | None


class SetSystem(Write):
    """Set a piece of system state. It is never recalled."""

    task = "system.set"
    key: Key
    value: JsonValue
    ttl: Annotated[float, Field(gt=0, le=1e10)] | None = Field(default=None, description="Seconds.")


class DeleteSystem(Write):
    """Delete a piece of system state."""

    task = "system.delete"
    forgets = True
    key: Key


class RestoreSystem(Restore):
    task = "system.restore"

    def restated(self) -> Write:
        return SetSystem(user=self.user, key=self.record["label"], value=None, agent=self.record.get("agent"))


class GetSystem(UserRead[SystemEntry | None]):
    route = "system/get"
    key: Key


class ListSystem(Paged[Page[SystemEntry]]):
    route = "system/list"
    every_agent: bool = Field(default=False, description="With no `agent`, list the agents' keys too.")


# A piece of system state can be far larger than any other record, so its export pages are short.
SPEC = VerticalSpec(
    Vertical.SYSTEM, "system", RestoreSystem, key_field="label", private_to_agent=True, export_page=20
)
