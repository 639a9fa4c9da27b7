"""Discoveries: free text."""

from memhouse.contract.common import Memory, Page, Vertical
from memhouse.contract.fields import Label, Text
from memhouse.contract.ids import derived_id, normalise
from memhouse.contract.requests import ById, Paged, Restore, Statement, VerticalSpec, Write


class Discovery(Memory):
    text: str
    thread: str | None


class NoteDiscovery(Statement):
    """Note free text. A repeat reinforces it."""

    task = "discoveries.note"
    text: Text
    thread: Label | None = None

    def lane(self) -> str:
        return SPEC.lane_of(discovery_id(self.user, self.text, self.agent))


class ForgetDiscovery(ById):
    """Delete a discovery."""

    task = "discoveries.forget"
    forgets = True


class RestoreDiscovery(Restore):
    task = "discoveries.restore"

    def lane(self) -> str:
        return SPEC.lane_of(discovery_id(self.user, str(self.record.get("text")), self.record.get("agent")))

    def restated(self) -> Write:
        return NoteDiscovery(user=self.user, text=self.record["text"], agent=self.record.get("agent"))


class ListDiscoveries(Paged[Page[Discovery]]):
    route = "discoveries/list"


SPEC = VerticalSpec(
    Vertical.DISCOVERIES, "discovery", RestoreDiscovery, lane_per_record=True, private_to_agent=True
)


def discovery_id(user: str, text: str, agent: str | None = None) -> str:
    return derived_id(SPEC.id_prefix, user, normalise(text), agent)
