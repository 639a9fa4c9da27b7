"""Tell from its headings what a table holds, and read its rows as that."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from memhouse.errors import InvalidInput
from memhouse.transfer import contact_table, contacts, coordinates, places
from memhouse.transfer.coordinates import NOWHERE, Position
from memhouse.transfer.items import Draft, Found, Hints, Problem, Subject
from memhouse.transfer.rows import Row
from memhouse.transfer.text import tidy

_KEYS = ("key", "factkey", "fact", "attribute", "field", "property", "name")
VALUES = ("value", "values", "factvalue")
_UNIT = r"(?:deg|degrees|dd|decimal|decimaldegrees|wgs84|n|e)?"
_LATITUDE = re.compile(
    rf"(?:gps|geo|decimal|location)?(?:lat|latitude|breite|breitengrad|breedtegraad|latitud|latitudine){_UNIT}"
)
_LONGITUDE = re.compile(
    r"(?:gps|geo|decimal|location)?"
    rf"(?:lon|lng|long|longitude|lange|laenge|langengrad|lengtegraad|longitud|longitudine){_UNIT}"
)
_XS, _YS = ("x", "xcoord", "pointx"), ("y", "ycoord", "pointy")
_PAIRS = (
    *("wkt", "geometry", "geom", "thegeom", "coordinates", "coords", "latlon", "latlng", "latlong"),
    *("latitudelongitude", "gps", "koordinaten"),
)
_LINKS = ("url", "googlemapsurl", "itemcontenturl", "link")
_ADDRESS_PARTS = ("street", "city", "town", "state", "region", "postcode", "postalcode", "zip", "country")
_PLACE_LABELS = {*places.NAMES, *places.ADDRESSES, *places.NOTES, *_XS, *_YS, *_PAIRS, *_LINKS}
_WKT_SHAPE = re.compile(r"(?i)(MULTI)?(LINESTRING|POLYGON)|GEOMETRYCOLLECTION")


def _is_axis(label: str) -> bool:
    return bool(_LATITUDE.fullmatch(label) or _LONGITUDE.fullmatch(label))


def familiarity(labels: Collection[str]) -> int:
    """How many of these headings are known, for finding the header among titles and data."""
    known = {*_KEYS, *VALUES, *_PLACE_LABELS}
    return sum(label in known or _is_axis(label) or bool(contact_table.role(label)) for label in set(labels))


def subject_of(labels: Collection[str], hints: Hints) -> Subject | None:
    roles = set(map(contact_table.role, labels))

    def has(names: Collection[str]) -> bool:
        return any(label in names for label in labels)

    positioned = any(map(_is_axis, labels)) or (has(_XS) and has(_YS)) or has(_PAIRS)
    personal = bool(roles & {"emails", "phones", "birthday", "nicknames"})
    # Most telling first: a list of restaurants has phone numbers, and one of people has addresses.
    signs = (
        (Subject.FACTS, has(VALUES) and has(_KEYS[:-1])),
        (Subject.CONTACTS, {"given", "family"} <= roles),
        (Subject.PLACES, positioned),
        (Subject.CONTACTS, personal or {"name", "company"} <= roles),
        (Subject.PLACES, has(places.NAMES) and (has(places.ADDRESSES) or has(_LINKS))),
        (Subject.FACTS, has(VALUES) and has(_KEYS)),
        (
            hints.subject,
            hints.subject != Subject.FACTS and (has(places.NAMES) or bool(roles & {"name", "given"})),
        ),
    )
    return next((subject for subject, shown in signs if shown and hints.subject in (None, subject)), None)


def read(subject: Subject, rows: Sequence[Row], hints: Hints) -> Iterator[Found]:
    if subject == Subject.CONTACTS:
        yield from contact_table.read(rows, hints)
        return
    for row in rows:
        try:
            yield _fact(row) if subject == Subject.FACTS else _place(row)
        except InvalidInput as error:
            yield Problem(row.position, str(error))


def fact(position: str, key: object, value: object, **more: object) -> Draft:
    fields = {"key": key, "value": value, **more}
    return Draft(
        position,
        Subject.FACTS,
        {
            name: tidy(item) if isinstance(item, str) else item
            for name, item in fields.items()
            if item is not None
        },
    )


def _fact(row: Row) -> Draft:
    cells, labels = row.values(), dict(row.cells)
    key = next((label for label in _KEYS if label in labels), "")
    value = next((label for label in VALUES if label in labels), "")
    if key not in cells or value not in cells:
        raise InvalidInput(f"the {'value' if key in cells else 'key'} is empty")
    rule = cells.get("rule")
    return fact(
        row.position,
        cells[key],
        cells[value],
        at=cells.get("at"),
        source=cells.get("source"),
        rule=rule.lower() if isinstance(rule, str) else rule,
    )


def _place(row: Row) -> Found:
    cells = row.values()
    pair, link = places.first(cells, _PAIRS), places.first(cells, _LINKS)
    if _WKT_SHAPE.match(pair):
        return places.not_a_point(row.position)
    if any(isinstance(cells.get(label), list | dict) for label in _PAIRS):
        raise InvalidInput("the position's order is unclear; give lat and lon by name, or use GeoJSON")
    where = _position(cells)
    if where == NOWHERE:
        where = coordinates.from_pair(pair) if pair else coordinates.from_map_link(link)
    street = places.first(cells, places.ADDRESSES)
    address = contacts.joined(
        [street, *(part for part in places.texts(cells, _ADDRESS_PARTS) if part not in street)]
    )
    notes = places.texts(cells, places.NOTES)
    if where == NOWHERE and not address:
        # In Google's saved lists, the link is all that tells two branches of a shop apart.
        notes.append(link)
    return places.draft(row.position, _place_name(row), where, address, notes)


def _place_name(row: Row) -> str:
    if any(label in places.NAMES or label.endswith("name") for label, _ in row.cells):
        return places.name_in(row.values())
    # As in `Station,Lat,Lon`: the first column of words that has no other meaning.
    spare = (cell for label, cell in row.texts() if label not in _PLACE_LABELS and not _is_axis(label))
    return next((cell for cell in spare if re.search(r"[^\W\d_]{2}", cell)), "")


def _position(cells: dict[str, Any]) -> Position:
    lat = next((cell for label, cell in cells.items() if _LATITUDE.fullmatch(label)), None)
    lon = next((cell for label, cell in cells.items() if _LONGITUDE.fullmatch(label)), None)
    if lat is None and lon is None:
        return coordinates.position(places.first(cells, _YS), places.first(cells, _XS))
    return coordinates.position(lat, lon)
