"""Tools for places."""

from functools import partial

from memhouse.contract import tools
from memhouse.contract.common import Outcome, Status
from memhouse.contract.places import EndPlace, GetPlace, PlaceHistory, PlacesNear, SavePlace
from memory.tools.replies import listing, place_line
from memory.tools.session import Session, ToolError

_NO_SUCH_PLACE = "Nothing was changed: no saved place has this name. Try recall."
_SAVED = {
    Status.CREATED: "Saved.",
    Status.REINFORCED: "Already known, and now confirmed again.",
    Status.REFINED: "Saved: the new details were added to the place.",
    Status.UPDATED: "Saved.",
    Status.SUPERSEDED: "Saved. It superseded the earlier location of this name, which is kept as history.",
}


def save(house: Session, call: tools.SavePlace) -> str:
    if call.ended:
        return _end(house, call.name)
    # Models fill a position that they do not know with zeros. Nothing but a buoy is at 0, 0.
    unknown = set() if call.lat or call.lon else {"lat", "lon"}
    details = call.model_dump(exclude={"ended", *unknown})
    return house.write(SavePlace, partial(_saved, house, call.name), **details)


def _saved(house: Session, name: str, outcome: Outcome) -> str:
    place = house.read(GetPlace, name=name)
    lines = [f"current: {place_line(place)}"] if place else []
    if outcome.status == Status.SUPERSEDED:
        past = house.read(PlaceHistory, name=name)
        lines += [f"replaced: {place_line(old)}" for old in past if old.superseded_by == outcome.id]
    said = _SAVED.get(outcome.status) or f"{outcome.status.capitalize()}. {outcome.reason or ''}"
    return f"{said}\n{listing('In memory', lines)}"


def _end(house: Session, name: str) -> str:
    if (place := house.read(GetPlace, name=name)) is None:
        raise ToolError(_NO_SUCH_PLACE)
    return house.write(EndPlace, _ended, id=place.id)


def _ended(outcome: Outcome) -> str:
    if outcome.status != Status.ENDED:
        raise ToolError(_NO_SUCH_PLACE)
    return "Ended, and kept as history."


def find_near(house: Session, call: tools.FindPlacesNear) -> str:
    if places := house.read(PlacesNear, **call.model_dump()):
        return listing("Places, nearest first", map(place_line, places))
    return (
        f"No saved place is within {call.km:g} km. Try a larger km. "
        "A place saved without a position is found only by recall."
    )
