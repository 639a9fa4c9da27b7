"""When two places are the same. Pure functions."""

import math

from concepts.values import Comparison
from memhouse.contract.ids import normalise
from memory.verticals.places.record import PlaceRecord, Position

EARTH_RADIUS_KM = 6371.0088


# Closer than a metre is the same position, whatever a file rounded it to.
SAME_POSITION_KM = 0.001


def distance_km(a: Position, b: Position) -> float:
    lat_a, lon_a, lat_b, lon_b = map(math.radians, (*a, *b))
    chord = (
        math.sin((lat_b - lat_a) / 2) ** 2
        + math.cos(lat_a) * math.cos(lat_b) * math.sin((lon_b - lon_a) / 2) ** 2
    )
    return 2 * EARTH_RADIUS_KM * math.asin(min(1.0, math.sqrt(chord)))


def compare(old: PlaceRecord, new: PlaceRecord) -> Comparison:
    agreements = []
    if old.position and new.position:
        agreements.append(distance_km(old.position, new.position) < SAME_POSITION_KM)
    if old.address and new.address:
        agreements.append(normalise(old.address) == normalise(new.address))
    # An address for a place known only by position, or the reverse, may well be a move.
    both_say_where = all(place.position or place.address for place in (old, new))
    if not all(agreements) or (both_say_where and not agreements):
        return Comparison.DIFFERENT
    return Comparison.SAME if old.refined_by(new) == old else Comparison.MORE_PRECISE
