"""When two places are the same, and what a second statement does to one. Pure functions."""

import math
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from concepts.language.street_addresses import is_respelling
from concepts.values import Comparison
from memhouse.contract.common import State, Status
from memhouse.contract.ids import normalise
from memory.base.conflict import Verdict, is_old_news
from memory.core.details import OVERRULED
from memory.verticals.places.record import PlaceRecord, Position

EARTH_RADIUS_KM = 6371.0088
# Closer than a metre is the same position, whatever a file rounded it to.
SAME_POSITION_KM = 0.001
_FIELDS = {"position": ["lat", "lon"]}


def distance_km(a: Position, b: Position) -> float:
    lat_a, lon_a, lat_b, lon_b = map(math.radians, (*a, *b))
    chord = (
        math.sin((lat_b - lat_a) / 2) ** 2
        + math.cos(lat_a) * math.cos(lat_b) * math.sin((lon_b - lon_a) / 2) ** 2
    )
    return 2 * EARTH_RADIUS_KM * math.asin(min(1.0, math.sqrt(chord)))


def is_same(old: PlaceRecord, new: PlaceRecord) -> bool:
    agreements = []
    if old.position and new.position:
        agreements.append(distance_km(old.position, new.position) < SAME_POSITION_KM)
    if old.address and new.address:
        agreements.append(normalise(old.address) == normalise(new.address))
    # An address for a place known only by position, or the reverse, may well be a move.
    both_say_where = all(place.position or place.address for place in (old, new))
    return all(agreements) if agreements else not both_say_where


def compare(old: PlaceRecord, new: PlaceRecord) -> Comparison:
    return Comparison.of(is_same(old, new))


def restate(old: PlaceRecord, new: PlaceRecord, clear: Collection[str] = ()) -> Verdict[PlaceRecord]:
    """The same place, stated again. A detail that loses, whichever of the two had it, goes to history."""
    # Where it is agrees already, so the stored spelling stays.
    agreed = set(old.held_details()).intersection(new.held_details()) - {"notes"}
    details = _details(new, clear) | {name: getattr(old, name) for name in agreed}
    kept, overruled = old.restated(details, new.confirmed_at)
    unchanged = kept.says_the_same_as(old)
    kept = kept.confirmed_by(new)
    if before := _as_it_was(old, new, kept, State.SUPERSEDED):
        return Verdict(Status.UPDATED if clear else Status.REFINED, kept, before)
    if overruled:
        past = new.closed(State.SUPERSEDED, min(old.detail_times()[name] for name in overruled), kept)
        history = [past] if overruled.intersection(new.held_details()) else []
        return Verdict(Status.OUTDATED if unchanged else Status.REFINED, kept, history, OVERRULED)
    return Verdict(Status.REINFORCED if unchanged else Status.REFINED, kept)


def amend(old: PlaceRecord, new: PlaceRecord, clear: Collection[str], fate: State) -> Verdict[PlaceRecord]:
    """Only the details that are given change. The place as it was goes to history, in the state `fate`."""
    kept, overruled = old.restated(_details(new, clear), new.confirmed_at)
    if kept.says_the_same_as(old):
        status = Status.OUTDATED if overruled else Status.REINFORCED
    else:
        status = Status.SUPERSEDED if fate == State.SUPERSEDED else Status.UPDATED
    kept = kept.confirmed_by(new)
    return Verdict(status, kept, _as_it_was(old, new, kept, fate), OVERRULED if overruled else None)


def _as_it_was(old: PlaceRecord, new: PlaceRecord, kept: PlaceRecord, fate: State) -> list[PlaceRecord]:
    """For its history, if a detail is lost. With the new statement's id, so the live place keeps its own."""
    has_lost = any(getattr(kept, name) != getattr(old, name) for name in old.held_details())
    return [old.but(pk=new.id, pinned=False).closed(fate, new.confirmed_at, kept)] if has_lost else []


def is_amendment(old: PlaceRecord, new: PlaceRecord) -> bool:
    """Whether a later statement differs, and yet is plainly no move."""
    is_later = not is_old_news(new.confirmed_at, old.confirmed_at)
    return is_later and not is_same(old, new) and _is_same_site(old, new)


def _is_same_site(old: PlaceRecord, new: PlaceRecord) -> bool:
    if old.position and new.position and distance_km(old.position, new.position) < SAME_POSITION_KM:
        return True
    return bool(old.address and new.address and is_respelling(old.address, new.address))


def with_versions(stored: Sequence[PlaceRecord], place: PlaceRecord) -> list[PlaceRecord]:
    """A place with its own earlier wordings and notes, but not where it was before a move."""
    own = [each for each in stored if each.superseded_by == place.id]
    return [
        place,
        *(x for x in own if x.state == State.CORRECTED or is_same(x, place) or _is_same_site(x, place)),
    ]


def retract(stored: Sequence[PlaceRecord], wrong: PlaceRecord, now: datetime) -> list[PlaceRecord]:
    """What changes if a location was never true. The one that it replaced lasts as long as it did."""
    versions = with_versions(stored, wrong)
    changed = [
        wrong.but(state=State.CORRECTED, valid_to=now, superseded_by=None),
        *(each.but(state=State.CORRECTED) for each in versions[1:]),
    ]
    if replaced := [each for each in stored if each.superseded_by == wrong.id and each not in versions]:
        latest = max(replaced, key=lambda each: each.confirmed_at)
        changed.append(
            latest.but(state=wrong.state, valid_to=wrong.valid_to, superseded_by=wrong.superseded_by)
        )
    return [each.but(stored_at=now) for each in changed]


def _details(new: PlaceRecord, clear: Collection[str]) -> dict[str, Any]:
    cleared = (name for detail in clear for name in _FIELDS.get(detail, [detail]))
    return {name: getattr(new, name) for name in new.held_details()} | dict.fromkeys(cleared)
