"""Tell from its headings what a table holds, and read its rows as that."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from memhouse.errors import InvalidInput
from memhouse.transfer import birthdays, contact_table, contacts, coordinates, headings, places
from memhouse.transfer.coordinates import NOWHERE, Position
from memhouse.transfer.items import WHOLE_FILE, Draft, Found, Hints, Notice, Problem, Subject
from memhouse.transfer.rows import Row, Table
from memhouse.transfer.text import one_line, tidy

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


@lru_cache(maxsize=4096)
def _is_axis(label: str) -> bool:
    return bool(_LATITUDE.fullmatch(label) or _LONGITUDE.fullmatch(label))


def familiarity(labels: Collection[str]) -> int:
    """How many of these headings are known, for finding the header among titles and data."""
    known = {*_KEYS, *VALUES, *_PLACE_LABELS}
    return sum(label in known or _is_axis(label) or bool(contact_table.role(label)) for label in set(labels))


def recognise(written: Sequence[str], hints: Hints) -> tuple[Subject | None, list[str]]:
    """What a table with these headings holds, and their labels."""
    labels = headings.plain(written, hints.columns)
    subject = subject_of(labels, hints)
    if subject == Subject.FACTS:
        return subject, labels
    english = headings.of_contacts(written, hints.columns)
    # Names in two halves are people's, whatever else the table has.
    halves = {"given", "family"} <= set(map(contact_table.role, english))
    if (subject != Subject.PLACES or halves) and subject_of(english, hints) == Subject.CONTACTS:
        return Subject.CONTACTS, english
    return subject, labels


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


def read(table: Table, hints: Hints) -> Iterator[Found]:
    order = hints.dates
    if not order and "birthday" in map(contact_table.role, table.headings):
        order = birthdays.order_in(
            contact_table.written_birthday(r) for r in table.rows() if isinstance(r, Row)
        )
    unread: set[str] = set()
    for row in table.rows():
        if not isinstance(row, Row):
            yield row
            continue
        try:
            if table.subject == Subject.CONTACTS:
                found = list(contact_table.read(row, order))
            else:
                found = [_fact(row) if table.subject == Subject.FACTS else _place(row)]
        except InvalidInput as error:
            found = [Problem(row.position, str(error))]
        if isinstance(found[-1], Draft):
            unread.update(_unread(row, found[-1]))
        yield from found
    unread.discard(headings.IGNORED)
    if unread:
        names = ", ".join(repr(heading[:60]) for label, heading in table.headings.items() if label in unread)
        advice = "To keep one, name its field, as in --map 'HEADING=notes'"
        yield Notice(WHOLE_FILE, f"columns with data that were not read: {names}. {advice}")


def _unread(row: Row, draft: Draft) -> Iterator[str]:
    row = replace(row, cells=[(label, cell) for label, cell in row.cells if cell not in ("", None, [], {})])
    if draft.subject == Subject.CONTACTS:
        yield from contact_table.unread(row, draft.fields.get("name", ""))
    elif draft.subject == Subject.FACTS:
        used = (*_key_and_value(row), "at", "source", "rule")
        yield from (label for label, _ in row.cells if label not in used)
    else:
        kept = one_line(" ".join(str(draft.fields.get(field, "")) for field in ("name", "address", "notes")))
        for label, cell in row.cells:
            gave_link = label in _LINKS and "metadata" in draft.fields
            if not (
                gave_link or _is_axis(label) or label in (*_XS, *_YS, *_PAIRS) or one_line(str(cell)) in kept
            ):
                yield label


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


def _key_and_value(row: Row) -> list[str]:
    return [next((label for label in labels if label in row.labels), "") for labels in (_KEYS, VALUES)]


def _fact(row: Row) -> Draft:
    cells, (key, value) = row.values(), _key_and_value(row)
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
    # Several columns may be mapped to the notes.
    notes += [cell for label, cell in row.texts() if label == "notes"]
    name = _place_name(row)
    draft = places.draft(row.position, name, where, address, notes)
    if not link:
        return draft
    # In Google's saved lists, the link is all that tells two branches of a shop apart.
    identity = (
        draft if where != NOWHERE or address else places.draft(row.position, name, where, "", [*notes, link])
    )
    return replace(draft, fields={**draft.fields, "metadata": {"url": link}}, identity=identity.fields)


def _place_name(row: Row) -> str:
    if any(label in places.NAMES or label.endswith("name") for label in row.labels):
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
