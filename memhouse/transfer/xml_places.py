"""Places from GPX waypoints and KML placemarks."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.sax import parseString

from memhouse.errors import InvalidInput
from memhouse.transfer import contacts, coordinates, places, text
from memhouse.transfer.coordinates import NOWHERE, Position
from memhouse.transfer.items import Draft, Found, Notice, Problem

_DECLARATION = re.compile(r"<\?xml\s[^>]*\?>")
_KML_SHAPES = ("linestring", "linearring", "polygon", "track", "multitrack", "model")
_ENTRIES = {
    "GPX": {"wpt": "waypoint", "rte": "route", "trk": "track"},
    "KML": {
        "placemark": "placemark",
        "photooverlay": "photo",
        "groundoverlay": "overlay",
        "networklink": "link",
    },
}
_ROOTS = {"gpx": "GPX", **dict.fromkeys(("kml", "document", "folder", "placemark"), "KML")}
# Nothing inside these is read, and they are what makes a file large.
_SKIPPED = (*_KML_SHAPES, "rte", "trk")
_DEEPEST = 200
_MOST_ELEMENTS_IN_ENTRY = 50_000


class _Entries(ContentHandler):
    """Builds one entry at a time, without namespaces, which apps often forget to declare."""

    def __init__(self, take: Callable[[str, Element], None]) -> None:
        super().__init__()
        self.format, self._take = "", take
        self._counts: Counter[str] = Counter()
        self._builder: TreeBuilder | None = None
        self._position = ""
        self._depth = self._entry_depth = self._elements = 0
        self._skip_below = _DEEPEST

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise InvalidInput(f"the XML is nested deeper than {_DEEPEST} levels")
        if self._depth > self._skip_below:
            return
        tag = _local(name)
        if self._depth == 1:
            if tag not in _ROOTS:
                raise InvalidInput(f"the XML is neither GPX nor KML: it starts with <{tag}>")
            self.format = _ROOTS[tag]
        if self._builder is None:
            if (noun := _ENTRIES[self.format].get(tag)) is None:
                return
            self._counts[noun] += 1
            # Some apps write the whole file on one line, so the line alone would not do.
            line = self._locator.getLineNumber()  # type: ignore[attr-defined]
            self._position = f"line {line}, {noun} {self._counts[noun]}"
            self._builder, self._entry_depth, self._elements = TreeBuilder(), self._depth, 0
        self._elements += 1
        if self._elements > _MOST_ELEMENTS_IN_ENTRY:
            raise InvalidInput(f"{self._position}: it has more than {_MOST_ELEMENTS_IN_ENTRY} elements")
        self._builder.start(tag, dict(attrs.items()))
        if tag in _SKIPPED:
            self._skip_below = self._depth

    def endElement(self, name: str) -> None:
        if self._builder and self._depth <= self._skip_below:
            self._skip_below = _DEEPEST
            element = self._builder.end(_local(name))
            if self._depth == self._entry_depth:
                self._builder = None
                self._take(self._position, element)
        self._depth -= 1

    def characters(self, content: str) -> None:
        if self._builder and self._depth < self._skip_below:
            self._builder.data(content)


def _local(name: str) -> str:
    return name.rpartition(":")[2].lower()


def is_xml(document: str) -> bool:
    return bool(re.match(r"(?i)\s*<(?:[?!]|(?:\w+:)?(?:gpx|kml|document|folder|placemark)\b)", document))


def read(document: str) -> tuple[str, list[Found]]:
    # What the declaration says of the encoding is no longer true.
    document = _DECLARATION.sub(lambda match: "\n" * match[0].count("\n"), document, count=1)
    found: list[Found] = []
    entries = _Entries(lambda position, element: found.extend(_entry(position, element)))
    try:
        parseString(document.encode(), entries)
    except DefusedXmlException:
        raise InvalidInput("the XML declares entities or an outside DTD, which are never expanded") from None
    except SAXParseException as error:
        raise InvalidInput(f"line {error.getLineNumber()}: not valid XML: {error.getMessage()}") from None
    return entries.format, found


def _entry(position: str, element: Element) -> Iterator[Found]:
    try:
        if element.tag == "wpt":
            yield _waypoint(position, element)
        elif element.tag == "placemark" or element.find("point") is not None:
            yield from _placemark(position, element)
        elif element.tag == "networklink":
            yield Notice(position, "left out: a link to another file is never followed")
        elif element.tag.endswith("overlay"):
            yield Notice(position, "left out: a picture with no point is not a place")
        else:
            yield places.not_a_point(position)
    except InvalidInput as error:
        yield Problem(position, str(error))


def _text(parent: Element, path: str) -> str:
    element = parent.find(path)
    return "" if element is None else text.tidy("".join(element.itertext()))


def _waypoint(position: str, waypoint: Element) -> Draft:
    where = coordinates.position(waypoint.get("lat"), waypoint.get("lon"))
    if None in where:
        raise InvalidInput("a waypoint needs lat and lon")
    # OsmAnd's address is text. Garmin's has an element for each part, and comes twice.
    address = waypoint.find("extensions//address")
    name = _text(waypoint, "name")
    notes = [text.without_html(_text(waypoint, tag)) for tag in ("desc", "cmt")]
    return places.draft(
        position,
        name,
        where,
        "" if address is None else contacts.joined(address.itertext()),
        [note for note in notes if note != name],
    )


def _placemark(position: str, placemark: Element) -> Iterator[Found]:
    points = [_kml_point(_text(point, "coordinates")) for point in placemark.iter("point")]
    if not points and any(element.tag in _KML_SHAPES for element in placemark.iter()):
        yield places.not_a_point(position)
        return
    # My Maps keeps its table's columns in Data, and QGIS in SimpleData.
    columns = {text.label(data.get("name", "")): _text(data, "value") for data in placemark.iter("data")}
    columns |= {text.label(data.get("name", "")): _text(data, ".") for data in placemark.iter("simpledata")}
    name = _text(placemark, "name") or places.name_in(columns)
    address = _text(placemark, "address") or places.first(columns, places.ADDRESSES)
    description = text.without_html(_text(placemark, "description"))
    for point in points or [NOWHERE]:
        notes = [description] if description else places.texts(columns, places.NOTES)
        yield places.draft(position, name, point, address, notes)


def _kml_point(written: str) -> Position:
    if not written:
        return NOWHERE
    numbers = re.sub(r"\s*,\s*", ",", written).split()[0].rstrip(",").split(",")
    if len(numbers) not in (2, 3):
        raise InvalidInput(f"the coordinates {written[:60]!r} are not longitude,latitude[,height]")
    return coordinates.position(numbers[1], numbers[0])
