"""Tools for places."""

from typing import Annotated, Literal

from pydantic import Field

from memhouse import reads, writes
from memhouse.contract.fields import Key, Latitude, Longitude, Remark
from memhouse.results import Outcome, Status
from memhouse.tools.outcomes import reply_to
from memhouse.tools.tool import SOURCE, Joined, Listed, Real, Tool
from memhouse.tools.wording import listing, place_line
from memhouse.transport.connection import Connection

_SAVED = {
    Status.CREATED: "Saved.",
    Status.REINFORCED: "Already known, and now confirmed again.",
    Status.REFINED: "Saved: the new details were added to the place.",
    Status.UPDATED: "Saved.",
    Status.SUPERSEDED: "Saved. It superseded the earlier location of this name, which is kept as history.",
}


class SavePlace(Tool):
    """Save a place that matters to the user, by name. Saving the same name with another address or
    position moves the place."""

    tool_name = "save_place"
    name: Annotated[Key, Real] = Field(description='What the user calls it: "home", "climbing gym".')
    address: Annotated[Remark | None, Joined] = Field(default=None, description="As the user gave it.")
    lat: Latitude | None = Field(default=None, description="Latitude in degrees, with lon. Never guess it.")
    lon: Longitude | None = Field(default=None, description="Longitude in degrees.")
    notes: Annotated[Remark | None, Joined] = Field(default=None, description="Anything else.")
    clear: Annotated[list[Literal["position", "address", "notes"]], Listed] = Field(
        default=[], description="Details to remove."
    )
    correct: bool = Field(default=False, description="True if it was stored wrongly, and has not moved.")

    def run(self, house: Connection) -> str:
        # Models fill a position that they do not know with zeros. Nothing but a buoy is at 0, 0.
        unknown = set() if self.lat or self.lon else {"lat", "lon"}
        receipt = house.write(writes.SavePlace, **self.model_dump(exclude=unknown), source=SOURCE)
        return reply_to(receipt, lambda outcome: self._explain(house, outcome))

    def _explain(self, house: Connection, outcome: Outcome) -> str:
        place = house.read(reads.GetPlace, name=self.name)
        lines = [f"current: {place_line(place)}"] if place else []
        if outcome.status == Status.SUPERSEDED:
            past = house.read(reads.PlaceHistory, name=self.name)
            lines += [f"replaced: {place_line(old)}" for old in past if old.superseded_by == outcome.id]
        said = _SAVED.get(outcome.status) or f"{outcome.status.capitalize()}. {outcome.reason or ''}"
        return f"{said}\n{listing('In memory', lines)}"


class FindPlacesNear(Tool):
    """List the user's saved places around a position, nearest first. To find one by name, use recall."""

    tool_name = "find_places_near"
    read_only = True
    lat: Latitude = Field(description="Latitude in degrees.")
    lon: Longitude = Field(description="Longitude in degrees.")
    km: float = Field(default=5, ge=0, description="How far to look, in kilometres.")

    def run(self, house: Connection) -> str:
        if places := house.read(reads.PlacesNear, lat=self.lat, lon=self.lon, km=self.km):
            return listing("Places, nearest first", map(place_line, places))
        return (
            f"No saved place is within {self.km:g} km. Try a larger km. "
            "A place saved without a position is found only by recall."
        )
