"""Places: a position or an address under a name."""

from typing import Literal, Self

from pydantic import Field, model_validator

from memhouse.contract.common import Memory, Page, Vertical
from memhouse.contract.fields import Key, Latitude, Longitude, Remark
from memhouse.contract.plain_dates import Since
from memhouse.contract.requests import ById, Paged, Restore, Statement, UserRead, VerticalSpec, Write


class Place(Memory):
    name: str
    lat: float | None
    lon: float | None
    address: str | None
    notes: str | None
    distance_km: float | None = None


class SavePlace(Statement):
    """Save a place by name. A different position or address supersedes the old one."""

    task = "places.save"
    name: Key
    lat: Latitude | None = None
    lon: Longitude | None = None
    address: Remark | None = None
    notes: Remark | None = None
    clear: list[Literal["position", "address", "notes"]] = Field(default_factory=list, max_length=3)
    correct: bool = Field(
        default=False, description="The stored details were wrong, and it has not moved. The others stay."
    )

    @model_validator(mode="after")
    def _whole_position(self) -> Self:
        if (self.lat is None) != (self.lon is None):
            raise ValueError("lat and lon must be given together")
        given = {"position": self.lat is not None, "address": self.address, "notes": self.notes}
        if both := [detail for detail in self.clear if given[detail]]:
            raise ValueError(f"{both[0]} cannot be both given and cleared")
        return self


class RenamePlace(Write):
    """Give a place another name. Its history goes with it."""

    task = "places.rename"
    name: Key
    new_name: Key


class EndPlace(ById):
    """Record that a place was the user's and is not now. It goes to its history."""

    task = "places.end"
    at: Since | None = Field(default=None, description="When it stopped being theirs. Default: when queued.")


class RetractPlace(ById):
    """Record that a place was never there. Where it was before is live again."""

    task = "places.retract"


class ForgetPlace(Write):
    """Delete a place with its history."""

    task = "places.forget"
    forgets = True
    name: Key


class RestorePlace(Restore):
    task = "places.restore"

    def restated(self) -> Write:
        return SavePlace(user=self.user, name=self.record["name"])


class GetPlace(UserRead[Place | None]):
    route = "places/get"
    name: Key


class PlaceHistory(UserRead[list[Place]]):
    route = "places/history"
    name: Key


class PlacesNear(UserRead[list[Place]]):
    """Places within `km`, nearest first."""

    route = "places/near"
    lat: Latitude
    lon: Longitude
    km: float = Field(default=5, ge=0)


class ListPlaces(Paged[Page[Place]]):
    route = "places/list"
    past: bool = Field(default=False, description="List what is in history instead.")


SPEC = VerticalSpec(Vertical.PLACES, "place", RestorePlace, key_field="name")
