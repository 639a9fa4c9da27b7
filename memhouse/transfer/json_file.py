"""JSON and JSON Lines: GeoJSON, a list of records with named fields, or an object of facts."""

import json
import re
from collections.abc import Iterator
from typing import Any

from memhouse.errors import InvalidInput
from memhouse.transfer import chats, geojson, headings, other_memories, tables
from memhouse.transfer.items import Found, Hints, Problem, Subject
from memhouse.transfer.rows import Row, Table
from memhouse.transfer.text import label, lines_of

# GeoJSON text sequences start each line with this.
_RECORD_SEPARATOR = "\x1e"


class _Object(dict[str, Any]):
    """Remembers a key that comes twice, as `allergy` may."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def is_json(data: bytes) -> bool:
    # Not any `[`, which may start a title above a CSV header.
    return (
        re.match(rb'\s*+(?:(?://|#)[^\r\n]*+\s*+)*+\x1e?(?:\{|\[\s*(?:[\[\]{"\d]|null|//|$))', data)
        is not None
    )


def _loads(text: str, first_line: int = 1) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_Object, strict=False)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno + first_line - 1}, column {error.colno}"
        raise InvalidInput(f"not valid JSON at {where}: {error.msg}") from None
    except (RecursionError, ValueError):
        raise InvalidInput("the JSON is nested too deeply, or has a number too long to read") from None


def read(text: str, hints: Hints) -> tuple[str, list[Found]]:
    lines = lines_of(text.replace(_RECORD_SEPARATOR, ""))
    try:
        document = _loads("\n".join(lines))
    except InvalidInput:
        filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
        # A damaged document has a few lines that look whole too, but its first line opens a list or object.
        whole = sum(bool(re.fullmatch(r"\s*(\{.*\}|\[.*\])\s*", line)) for _, line in filled)
        if len(filled) < 2 or whole * 2 < len(filled) or filled[0][1].rstrip().endswith(("[", "{")):
            raise
        records = [(f"line {n}", _line(line, n)) for n, line in filled]
        return _memories(records, hints) or ("JSON Lines", list(_records(records, hints)))
    if geojson.is_geojson(document):
        return "GeoJSON", list(geojson.read("", document))
    if isinstance(document, list):
        records = [(f"item {n}", item) for n, item in enumerate(document, 1)]
    elif isinstance(document, dict) and document.get("results") == [] and not document.get("relations"):
        return other_memories.MEM0, []
    else:
        records = (isinstance(document, dict) and other_memories.lists_in(document)) or [("item 1", document)]
    return _memories(records, hints) or ("JSON", list(_document(document, hints)))


def _memories(records: other_memories.Records, hints: Hints) -> tuple[str, list[Found]] | None:
    if hints.subject:
        return None
    if name := other_memories.format_of(records):
        return name, list(other_memories.read(records, hints))
    if name := chats.format_of(records):
        return name, chats.read(records)
    return None


def _line(line: str, number: int) -> Any:
    try:
        return _loads(line, number)
    except InvalidInput as error:
        return error


def _document(document: Any, hints: Hints) -> Iterator[Found]:
    if isinstance(document, _Object):
        inner = [
            value
            for name, value in document.pairs
            if label(name) in (*Subject, "data", "items", "records") and _holds_records(value)
        ]
        if len(inner) == 1:
            yield from _document(inner[0], hints)
        elif hints.subject not in (None, Subject.FACTS) or _is_one_record(document):
            yield from _records([("item 1", document)], hints)
        else:
            yield from _facts("", document)
    elif isinstance(document, list) and document[:1] != ["vcard"]:
        yield from _records([(f"item {n}", item) for n, item in enumerate(document, 1)], hints)
    else:
        raise InvalidInput("the JSON is not GeoJSON, a list of records or an object of facts")


def _holds_records(value: object) -> bool:
    return isinstance(value, dict) or (
        isinstance(value, list) and any(isinstance(v, dict | list) for v in value)
    )


def _is_one_record(record: _Object) -> bool:
    """Whether an object's members describe one entry, rather than being a fact each."""
    labels = set(map(label, record))
    subject = tables.subject_of(labels, Hints())
    if subject == Subject.FACTS:
        return "key" in labels or len(labels) == 2
    return (
        subject == Subject.PLACES
        and bool(labels & {"lat", "latitude"})
        and len(labels) == tables.familiarity(labels)
    )


def _facts(position: str, facts: _Object) -> Iterator[Found]:
    for key, value in facts.pairs:
        yield tables.fact(f"{position}, key {key[:60]!r}".removeprefix(", "), key, value)


def _records(records: list[tuple[str, Any]], hints: Hints) -> Iterator[Found]:
    objects = [record for _, record in records if isinstance(record, _Object)]
    if any(map(geojson.is_geojson, objects)):
        for position, record in records:
            failed = isinstance(record, InvalidInput)
            yield from [Problem(position, str(record))] if failed else geojson.read(position, record)
        return
    if any({"vertical", "record"} <= record.keys() for record in objects):
        raise InvalidInput("this is a Memhouse export that has lost its first line, which names its format")
    names = list(dict.fromkeys(name for record in objects for name in record))
    headings.check_mapping(names, hints.columns)
    subject, labels = tables.recognise(names, hints)
    label_of = dict(zip(names, labels, strict=True))
    # Objects of one member each, such as {"phone": "555"}, are facts whatever their keys.
    if not (hints.subject or any(len(o) > 1 for o in objects)):
        subject = None
    if (
        subject is None
        and len(objects) > 1
        and len(objects[0]) > 1
        and objects[0].keys() == objects[1].keys()
    ):
        # As facts, each record would only supersede the one before.
        raise InvalidInput("the records have no key and value, position or address, or email or phone")
    rows = []
    for position, record in records:
        if isinstance(record, _Object) and subject:
            cells = [(label_of[name], value) for name, value in record.pairs]
            rows.append(Row(position, cells, frozenset(name for name, _ in cells)))
        elif isinstance(record, _Object):
            yield from _facts(position, record)
        elif isinstance(record, list) and len(record) == 2 and not subject:
            yield tables.fact(position, *record)
        else:
            cause = (
                str(record) if isinstance(record, InvalidInput) else "not an object, nor a key and a value"
            )
            yield Problem(position, cause)
    if subject:
        yield from tables.read(Table(subject, dict(zip(labels, names, strict=True)), rows.__iter__), hints)
