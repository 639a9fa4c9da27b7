"""Places from GeoJSON, with Google Takeout's shapes, and to GeoJSON."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any
from urllib.parse import unquote_plus

from memhouse.contract.places import Place
from memhouse.errors import InvalidInput
from memhouse.transfer import coordinates, places
from memhouse.transfer.coordinates import NOWHERE, Position
from memhouse.transfer.items import Found, Problem
from memhouse.transfer.text import label

_SHAPES = ("LineString", "MultiLineString", "Polygon", "MultiPolygon")
_GEOMETRIES = ("Point", "MultiPoint", "GeometryCollection", *_SHAPES)
# WGS 84, and the national systems within two metres of it.
_IN_DEGREES = re.compile(r"(?i)(CRS:?84|WGS ?84|\b(4326|4979|4258|4269|4283|4167|4674|6668|7844))$")
_TAKEOUT_FILLER = "No location information is available for this saved place"


def is_geojson(value: object) -> bool:
    value = _labelled(value)
    features = value.get("features")
    return (
        (isinstance(features, list) and ("type" in value or any(isinstance(f, dict) for f in features)))
        or (value.get("type") == "Feature" and ("geometry" in value or "properties" in value))
        or (value.get("type") in _GEOMETRIES and ("coordinates" in value or "geometries" in value))
    )


def read(position: str, value: Any) -> Iterator[Found]:
    """A collection, a feature or a bare geometry. `position` is empty for a whole file."""
    members = _labelled(value)
    if isinstance(members.get("features"), list):
        system = places.first(_labelled(_labelled(members.get("crs")).get("properties")), ["name", "code"])
        if system and not _IN_DEGREES.search(system):
            raise InvalidInput(f"the coordinates are in {system}, not degrees; export them as EPSG:4326")
        for number, feature in enumerate(members["features"], 1):
            yield from read(f"{position}, feature {number}".removeprefix(", "), feature)
        return
    position = position or "feature 1"
    try:
        yield from _feature(position, value)
    except InvalidInput as error:
        yield Problem(position, str(error))


def _labelled(value: object) -> dict[str, Any]:
    return {label(name): item for name, item in value.items()} if isinstance(value, dict) else {}


def _feature(position: str, feature: object) -> Iterator[Found]:
    if not isinstance(feature, dict):
        raise InvalidInput("a feature must be a JSON object")
    feature = _labelled(feature)
    geometry = feature if feature.get("type") in _GEOMETRIES else feature.get("geometry")
    points = _points(geometry)
    if points is None:
        yield places.not_a_point(position)
        return
    properties = _labelled(feature.get("properties"))
    location = _labelled(properties.get("location"))
    known = {**_labelled(properties.get("tags")), **location, **properties}
    name, address = places.name_in(known), places.first(known, places.ADDRESSES)
    address = address or _openstreetmap_address(known)
    notes = [note for note in places.texts(known, places.NOTES) if note != _TAKEOUT_FILLER]
    link = places.first(known, ["googlemapsurl"])
    # Takeout's labelled places have just a name and an address. Elsewhere, [0, 0] is a real position.
    if (link or location or set(properties) == {"name", "address"}) and points in ([], [(0, 0)]):
        old = _labelled(location.get("geocoordinates")) or location
        point = coordinates.position(old.get("latitude"), old.get("longitude"))
        points = [] if point in (NOWHERE, (0, 0)) else [point]
    if link and not (name or address or points):
        points = [coordinates.from_map_link(link)]
        if points == [NOWHERE]:
            query = re.search(r"[?&]q=([^&]+)", link)
            name = unquote_plus(query[1]) if query else link
    for point in points or [NOWHERE]:
        draft = places.draft(position, name, point, address, notes)
        yield (
            replace(draft, fields={**draft.fields, "metadata": {"url": link}}, identity=draft.fields)
            if link
            else draft
        )


def _openstreetmap_address(tags: dict[str, Any]) -> str:
    lines = (("addrstreet", "addrhousenumber"), ("addrpostcode", "addrcity"))
    return ", ".join(filter(None, (" ".join(places.texts(tags, line)) for line in lines)))


def _points(geometry: object) -> list[Position] | None:
    """The points of a geometry, or None if it has only lines and areas."""
    if geometry is None or geometry == {}:
        return []
    if not isinstance(geometry, dict):
        raise InvalidInput("a geometry must be a JSON object")
    geometry = _labelled(geometry)
    kind, numbers = label(str(geometry.get("type", "Point"))), geometry.get("coordinates")
    if kind in map(label, _SHAPES):
        return None
    if kind == "geometrycollection" and isinstance(members := geometry.get("geometries"), list):
        found = [point for member in members for point in _points(member) or []]
        return None if members and not found else found
    if kind not in ("point", "multipoint") or not isinstance(numbers, list):
        raise InvalidInput("the geometry lacks a GeoJSON type or its coordinates")
    pairs = [numbers] if kind == "point" and numbers else numbers
    if not all(isinstance(pair, list) and len(pair) >= 2 for pair in pairs):
        raise InvalidInput("a point needs a longitude and a latitude")
    return [coordinates.position(pair[1], pair[0]) for pair in pairs]


def write(saved: Iterable[Place]) -> Iterator[str]:
    yield '{"type": "FeatureCollection", "features": ['
    for number, place in enumerate(saved):
        point = {"type": "Point", "coordinates": [place.lon, place.lat]}
        feature = {
            "type": "Feature",
            "geometry": None if place.lat is None else point,
            # `notes` is there even when null, or the file would read as Takeout's, where [0, 0] is nowhere.
            "properties": {"name": place.name, "address": place.address, "notes": place.notes},
        }
        yield (",\n" if number else "\n") + json.dumps(feature, ensure_ascii=False)
    yield "\n]}\n"
