"""A place as it is stored."""

from typing import ClassVar

from memhouse.contract.common import Kind, Vertical
from memhouse.contract.fields import Key, Latitude, Longitude, Remark
from memhouse.contract.ids import normalise
from memory.core.details import DetailedRecord
from memory.core.record import slot

Position = tuple[float, float]


def latitude_band(lat: float) -> str:
    """Sorts by latitude. Redis's own geo index would drop places beyond 85 degrees."""
    return f"geo|{max(0.0, lat + 90):012.8f}|"


class PlaceRecord(DetailedRecord, index=True):
    vertical: ClassVar[Vertical] = Vertical.PLACES
    kind: ClassVar[Kind | None] = Kind.PLACE

    name: Key
    lat: Latitude | None = None
    lon: Longitude | None = None
    address: Remark | None = None
    notes: Remark | None = None

    @property
    def position(self) -> Position | None:
        return None if self.lat is None or self.lon is None else (self.lat, self.lon)

    def lookups(self) -> set[str]:
        found = super().lookups() | {slot(normalise(self.name), self.is_live)}
        if self.is_live and self.position:
            found.add(f"{latitude_band(self.position[0])}{self.position[1]:.8f}|")
        return found

    def search_text(self) -> str:
        where = self.address or (f"{self.lat:.5f}, {self.lon:.5f}" if self.position else None)
        return ". ".join(filter(None, [f"{self.name}: {where}" if where else self.name, self.notes]))

    def held_details(self) -> list[str]:
        return [name for name in ("lat", "lon", "address", "notes") if getattr(self, name) is not None]
