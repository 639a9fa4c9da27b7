"""Places: one per name. A new position or address supersedes the old one. They never fade."""

import math
from datetime import datetime
from typing import Any, ClassVar, Self

from concepts.values import Comparison
from memhouse import reads, writes
from memhouse.fields import Key, Latitude, Longitude, Remark
from memhouse.identity import normalise
from memhouse.keys import UserKeys
from memhouse.results import Kind, Outcome, Rule, Vertical
from memory.base.record import Record
from memory.base.service import ReadHandlers, Service, WriteHandlers, holding, outcome_of, past_values, slot
from memory.base.shelf import id_in
from memory.base.work import Work

_EARTH_RADIUS_KM = 6371.0088
# Closer than a metre is the same position, whatever a file rounded it to.
_SAME_POSITION_KM = 0.001

Position = tuple[float, float]


def distance_km(a: Position, b: Position) -> float:
    lat_a, lon_a, lat_b, lon_b = map(math.radians, (*a, *b))
    chord = (
        math.sin((lat_b - lat_a) / 2) ** 2
        + math.cos(lat_a) * math.cos(lat_b) * math.sin((lon_b - lon_a) / 2) ** 2
    )
    return 2 * _EARTH_RADIUS_KM * math.asin(min(1.0, math.sqrt(chord)))


def _latitude_band(lat: float) -> str:
    """Sorts by latitude. Redis's own geo index would drop places beyond 85 degrees."""
    return f"geo|{max(0.0, lat + 90):012.8f}|"


class PlaceRecord(Record, index=True):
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
            found.add(f"{_latitude_band(self.position[0])}{self.position[1]:.8f}|")
        return found

    def search_text(self) -> str:
        where = self.address or (f"{self.lat:.5f}, {self.lon:.5f}" if self.position else None)
        return ". ".join(filter(None, [f"{self.name}: {where}" if where else self.name, self.notes]))

    def refined_by(self, other: Self) -> Self:
        located = self if self.position else other
        return self.but(
            lat=located.lat,
            lon=located.lon,
            address=self.address or other.address,
            notes=other.notes or self.notes,
        )


def compare(old: PlaceRecord, new: PlaceRecord) -> Comparison:
    agreements = []
    if old.position and new.position:
        agreements.append(distance_km(old.position, new.position) < _SAME_POSITION_KM)
    if old.address and new.address:
        agreements.append(normalise(old.address) == normalise(new.address))
    # An address for a place known only by position, or the reverse, may well be a move.
    both_say_where = all(place.position or place.address for place in (old, new))
    if not all(agreements) or (both_say_where and not agreements):
        return Comparison.DIFFERENT
    return Comparison.SAME if old.refined_by(new) == old else Comparison.MORE_PRECISE


class Places(Service[PlaceRecord]):
    model = PlaceRecord

    def write_handlers(self) -> WriteHandlers:
        return {
            writes.SavePlace: self.save,
            writes.ForgetPlace: self.forget,
            writes.RestorePlace: self.restore,
        }

    def read_handlers(self) -> ReadHandlers:
        return {
            reads.GetPlace: self.get,
            reads.PlaceHistory: self.history,
            reads.PlacesNear: self.near,
            reads.ListPlaces: self.list_page,
        }

    def save(self, work: Work, write: writes.SavePlace) -> Outcome:
        record = PlaceRecord(
            **work.new_fields(self.model.vertical, write.at, write.source),
            name=write.name.strip(),
            lat=write.lat,
            lon=write.lon,
            address=(write.address or "").strip() or None,
            notes=(write.notes or "").strip() or None,
        )
        return self.file(work, record)

    def file(self, work: Work, new: PlaceRecord) -> Outcome:
        return outcome_of(*self.file_by_rule(work, normalise(new.name), [new], Rule.SUPERSEDE, compare))

    def forget(self, work: Work, write: writes.ForgetPlace) -> Outcome:
        return self.delete(work, self._named(work, write.name), lambda failed: _saves(failed, write.name))

    def forgotten_with(self, work: Work, record: PlaceRecord) -> list[PlaceRecord]:
        return self._named(work, record.name) if record.is_live else [record]

    def concerns(self, write: writes.Write, record: PlaceRecord) -> bool:
        return _saves(write, record.name)

    def restored_before(self, work: Work, record: PlaceRecord) -> PlaceRecord | None:
        return super().restored_before(work, record) or (
            holding(self._named(work, record.name), record, lambda r: compare(r, record) == Comparison.SAME)
            if record.is_live
            else None
        )

    def weight_after(self, record: PlaceRecord, days: float) -> float:
        return 1.0

    def is_spent(self, record: PlaceRecord, now: datetime) -> bool:
        return False

    def get(self, read: reads.GetPlace) -> PlaceRecord | None:
        return next(
            iter(self.shelf.find(UserKeys.of(read.user), slot(normalise(read.name), live=True))), None
        )

    def history(self, read: reads.PlaceHistory) -> list[PlaceRecord]:
        return past_values(self.shelf.find(UserKeys.of(read.user), slot(normalise(read.name), live=False)))

    def near(self, read: reads.PlacesNear) -> list[dict[str, Any]]:
        keys = UserKeys.of(read.user)
        degrees = min(180.0, math.degrees(read.km / _EARTH_RADIUS_KM)) + 1e-6
        south, north = [f"[{_latitude_band(read.lat + side * degrees)}" for side in (-1, 1)]
        here = (read.lat, read.lon)
        ids = []
        for member in self.redis.zrangebylex(keys.lookup(self.model.vertical), south, north):
            _, lat, lon, _ = member.split(b"|")
            if distance_km(here, (float(lat) - 90, float(lon))) <= read.km + _SAME_POSITION_KM:
                ids.append(id_in(member.decode()))
        found = [
            {**place.shown(), "distance_km": distance_km(here, place.position)}
            for place in self.shelf.get(keys, ids)
            if place.is_live and place.position
        ]
        return sorted(found, key=lambda place: place["distance_km"])

    def _named(self, work: Work, name: str) -> list[PlaceRecord]:
        return work.find(self.shelf, slot(normalise(name)))


def _saves(write: writes.Write, name: str) -> bool:
    return isinstance(write, writes.SavePlace) and normalise(write.name) == normalise(name)
