"""Discoveries: free text."""

from datetime import datetime

from pydantic import Field, field_validator

from memhouse.contract.common import Memory, Page, Vertical
from memhouse.contract.fields import Key, Label, Text
from memhouse.contract.ids import derived_id, normalise
from memhouse.contract.plain_dates import Until, is_after_at
from memhouse.contract.requests import IMPORT, ById, Paged, Restore, Statement, VerticalSpec, Write


class Discovery(Memory):
    text: str
    thread: str | None
    # The first moment at which it no longer holds.
    until: datetime | None = None


class NoteDiscovery(Statement):
    """Note free text. A repeat reinforces it."""

    task = "discoveries.note"
    text: Text
    thread: Label | None = None
    until: Until | None = Field(
        default=None, description="When it stops holding, and is deleted. A date includes its day."
    )
    replaces: Key | None = Field(default=None, description="The id of a note, which then goes to history.")

    _check_until = field_validator("until")(is_after_at)

    @field_validator("replaces")
    @classmethod
    def _is_a_note(cls, replaces: str | None) -> str | None:
        if replaces is not None and not replaces.startswith(f"{SPEC.id_prefix}_"):
            raise ValueError("must be the id of a note")
        return replaces

    def restores_if_lost(self) -> bool:
        # An import's token stands for the note's own content.
        return (self.once or "").startswith(f"{IMPORT}:")

    def lane(self) -> str:
        return SPEC.lane_of(discovery_id(self.user, self.text, self.agent, self.project))

    def second_lane(self) -> str | None:
        return self.replaces and SPEC.lane_of(self.replaces)


class ForgetDiscovery(ById):
    """Delete a discovery."""

    task = "discoveries.forget"
    forgets = True


class EndDiscovery(ById):
    """Record that a note no longer holds. It goes to history."""

    task = "discoveries.end"


class RetractDiscovery(ById):
    """Record that a note was never true. A note that it replaced is live again."""

    task = "discoveries.retract"


class RestoreDiscovery(Restore):
    task = "discoveries.restore"

    def lane(self) -> str:
        text, agent, project = (self.record.get(name) for name in ("text", "agent", "project"))
        return SPEC.lane_of(discovery_id(self.user, str(text), agent, project))

    def restated(self) -> Write:
        scope = {name: self.record.get(name) for name in ("agent", "project")}
        return NoteDiscovery(user=self.user, text=self.record["text"], **scope)


class ListDiscoveries(Paged[Page[Discovery]]):
    route = "discoveries/list"


class DiscoveryHistory(Paged[Page[Discovery]]):
    """The notes that were replaced, ended or retracted."""

    route = "discoveries/history"


SPEC = VerticalSpec(
    Vertical.DISCOVERIES,
    "discovery",
    RestoreDiscovery,
    lane_per_record=True,
    private_to_agent=True,
    by_project=True,
)


def discovery_id(user: str, text: str, agent: str | None = None, project: str | None = None) -> str:
    return derived_id(SPEC.id_prefix, user, normalise(text), agent, project)
