"""`house.places`."""

import builtins
from collections.abc import Iterable, Iterator

from memhouse.client.section import Labels, Section, When, listed
from memhouse.client.threads import AsyncSection, async_call, async_items, async_write
from memhouse.contract.places import (
    EndPlace,
    ForgetPlace,
    GetPlace,
    ListPlaces,
    Place,
    PlaceHistory,
    PlacesNear,
    RenamePlace,
    RetractPlace,
    SavePlace,
)
from memhouse.transport.receipt import Receipt


class Places(Section):
    def save(
        self,
        name: str,
        lat: float | None = None,
        lon: float | None = None,
        address: str | None = None,
        *,
        notes: str | None = None,
        clear: Iterable[str] = (),
        at: When = None,
        source: str | None = None,
        metadata: Labels = None,
        correct: bool = False,
    ) -> Receipt:
        """Save a place. A different position or address under the same name supersedes the old one.

        `clear` names details to remove: "position", "address" or "notes".
        With `correct` it has not moved: the details that are given replace wrong ones, and the others stay.
        """
        return self._connection.write(
            SavePlace,
            name=name,
            lat=lat,
            lon=lon,
            address=address,
            notes=notes,
            clear=listed(clear),
            at=at,
            source=source,
            metadata=metadata,
            correct=correct,
        )

    def rename(self, name: str, new_name: str) -> Receipt:
        """Give a place another name. It is rejected if another place has that name."""
        return self._connection.write(RenamePlace, name=name, new_name=new_name)

    def end(self, id: str, at: When = None) -> Receipt:
        """Record that a place was the user's and is not now. It goes to its history."""
        return self._connection.write(EndPlace, id=id, at=at)

    def retract(self, id: str) -> Receipt:
        """Record that a place was never there. Where it was before is live again."""
        return self._connection.write(RetractPlace, id=id)

    def forget(self, name: str) -> Receipt:
        return self._connection.write(ForgetPlace, name=name)

    def get(self, name: str) -> Place | None:
        return self._connection.read(GetPlace, name=name)

    def history(self, name: str) -> builtins.list[Place]:
        return self._connection.read(PlaceHistory, name=name)

    def near(self, lat: float, lon: float, km: float = 5) -> builtins.list[Place]:
        """Places within `km`, nearest first."""
        return self._connection.read(PlacesNear, lat=lat, lon=lon, km=km)

    def list(
        self, *, where: Labels = None, contains: str | None = None, order: str = "oldest", past: bool = False
    ) -> Iterator[Place]:
        """The live places, or with `past`, those in history."""
        return self._connection.every(ListPlaces, where=where, contains=contains, order=order, past=past)


class AsyncPlaces(AsyncSection):
    save = async_write(Places.save)
    rename = async_write(Places.rename)
    end = async_write(Places.end)
    retract = async_write(Places.retract)
    forget = async_write(Places.forget)
    get = async_call(Places.get)
    history = async_call(Places.history)
    near = async_call(Places.near)
    list = async_items(Places.list)
