"""Places: one per name. A new position or address supersedes the old one. They never fade."""

import math
from collections.abc import Collection
from datetime import datetime
from typing import Any

from memhouse.contract.common import Outcome, State, Status
from memhouse.contract.ids import normalise
from memhouse.contract.places import (
    EndPlace,
    ForgetPlace,
    GetPlace,
    ListPlaces,
    PlaceHistory,
    PlacesNear,
    RenamePlace,
    RestorePlace,
    RetractPlace,
    SavePlace,
)
from memhouse.contract.requests import Write
from memory.base.service import NOT_FOUND, Service, holding, past_values, store
from memory.core.handlers import ReadHandlers, WriteHandlers
from memory.core.keys import UserKeys
from memory.core.record import LIVE, PAST, slot
from memory.core.repository import id_in
from memory.core.unit_of_work import UnitOfWork
from memory.core.versions import version_of
from memory.verticals.places import rules
from memory.verticals.places.record import PlaceRecord, latitude_band


class Places(Service[PlaceRecord]):
    model = PlaceRecord

    def write_handlers(self) -> WriteHandlers:
        return {
            SavePlace: self.save,
            RenamePlace: self.rename,
            EndPlace: self.end,
            RetractPlace: self.retract,
            ForgetPlace: self.forget,
            RestorePlace: self.restore,
        }

    def read_handlers(self) -> ReadHandlers:
        return {
            GetPlace: self.get,
            PlaceHistory: self.history,
            PlacesNear: self.near,
            ListPlaces: lambda read: self.list_page(read, PAST if read.past else LIVE),
        }

    def save(self, work: UnitOfWork, write: SavePlace) -> Outcome:
        record = PlaceRecord(
            **work.new_fields(self.model.vertical, write),
            name=write.name.strip(),
            lat=write.lat,
            lon=write.lon,
            address=(write.address or "").strip() or None,
            notes=(write.notes or "").strip() or None,
        )
        live = work.find(self.repository, slot(normalise(record.name), live=True))
        old = next(iter(live), None)
        if old and (write.correct or rules.is_amendment(old, record)):
            verdict = rules.amend(
                old, record, write.clear, State.CORRECTED if write.correct else State.SUPERSEDED
            )
            return store(work, verdict)
        return self.file(work, record, write.clear)

    def file(self, work: UnitOfWork, new: PlaceRecord, clear: Collection[str] = ()) -> Outcome:
        name = normalise(new.name)
        live = work.find(self.repository, slot(name, live=True))
        if clear and not live and not new.held_details():
            return NOT_FOUND
        if same := next((old for old in live if rules.is_same(old, new)), None):
            return store(work, rules.restate(same, new, clear))
        return self.supersede(work, name, new, rules.compare)

    def rename(self, work: UnitOfWork, write: RenamePlace) -> Outcome:
        records, name = self._named(work, write.name), write.new_name.strip()
        live = next((record for record in records if record.is_live), None)
        if live is None:
            return NOT_FOUND
        if any(other.is_live and other.id != live.id for other in self._named(work, name)):
            return Outcome(status=Status.REJECTED, id=live.id, reason="Another place has that name.")
        work.put(*(record.but(name=name) for record in records))
        return Outcome(status=Status.UNCHANGED if name == live.name else Status.UPDATED, id=live.id)

    def end(self, work: UnitOfWork, write: EndPlace) -> Outcome:
        place = work.one(self.repository, write.id)
        if place is None or not place.is_live:
            return NOT_FOUND
        ended_at = max(write.at or work.now, place.valid_from)
        work.put(place.but(state=State.ENDED, valid_to=ended_at, stored_at=work.now))
        return Outcome(status=Status.ENDED, id=place.id)

    def retract(self, work: UnitOfWork, write: RetractPlace) -> Outcome:
        place = work.one(self.repository, write.id)
        if place is None or place.state == State.CORRECTED:
            return NOT_FOUND
        changed = rules.retract(self._named(work, place.name), place, work.now)
        work.put(*changed)
        return Outcome(status=Status.UPDATED, id=place.id, count=sum(each.is_live for each in changed))

    def forget(self, work: UnitOfWork, write: ForgetPlace) -> Outcome:
        return self.delete(work, self._named(work, write.name), lambda failed: _saves(failed, write.name))

    def forgotten_with(self, work: UnitOfWork, record: PlaceRecord) -> list[PlaceRecord]:
        return rules.with_versions(self._named(work, record.name), record)

    def concerns(self, write: Write, record: PlaceRecord) -> bool:
        return _saves(write, record.name)

    def restored_before(self, work: UnitOfWork, record: PlaceRecord) -> PlaceRecord | None:
        if (known := super().restored_before(work, record)) or not record.is_live:
            return known
        return holding(self._named(work, record.name), record, lambda each: rules.is_same(each, record))

    def weight_after(self, record: PlaceRecord, days: float) -> float:
        return 1.0

    def is_spent(self, record: PlaceRecord, now: datetime) -> bool:
        return False

    def get(self, read: GetPlace) -> PlaceRecord | None:
        return next(iter(self._find(read, live=True)), None)

    def history(self, read: PlaceHistory) -> list[PlaceRecord]:
        return past_values(self._find(read, live=False))

    def near(self, read: PlacesNear) -> list[dict[str, Any]]:
        keys = UserKeys.of(read.user)
        degrees = min(180.0, math.degrees(read.km / rules.EARTH_RADIUS_KM)) + 1e-6
        south, north = [f"[{latitude_band(read.lat + side * degrees)}" for side in (-1, 1)]
        here = (read.lat, read.lon)
        ids = []
        for member in self.redis.zrangebylex(keys.lookup(self.model.vertical), south, north):
            _, lat, lon, _ = member.split(b"|")
            if rules.distance_km(here, (float(lat) - 90, float(lon))) <= read.km + rules.SAME_POSITION_KM:
                ids.append(id_in(member.decode()))
        found = [
            {
                **place.shown(),
                "version": version_of(place),
                "distance_km": rules.distance_km(here, place.position),
            }
            for place in self.repository.get(keys, ids)
            if place.is_live and place.position
        ]
        return sorted(found, key=lambda place: place["distance_km"])

    def _find(self, read: GetPlace | PlaceHistory, live: bool) -> list[PlaceRecord]:
        return self.repository.find(UserKeys.of(read.user), slot(normalise(read.name), live))

    def _named(self, work: UnitOfWork, name: str) -> list[PlaceRecord]:
        return work.find(self.repository, slot(normalise(name)))


def _saves(write: Write, name: str) -> bool:
    return isinstance(write, SavePlace) and normalise(write.name) == normalise(name)
