"""JSON and JSON Lines: GeoJSON, a list of records with named fields, or an object of facts."""

from collections.abc import Iterator
from typing import Any

from memhouse.errors import InvalidInput
from memhouse.transfer import (
    chats,
    geojson,
    headings,
    histories,
    json_records,
    other_memories,
    plain_facts,
    tables,
)
from memhouse.transfer.items import Found, Hints, Problem, Record, Subject
from memhouse.transfer.json_records import Lines, Object
from memhouse.transfer.rows import Row, Table
from memhouse.transfer.text import label


def read(text: str, hints: Hints) -> tuple[str, list[Found]]:
    document = json_records.parsed(text)
    if isinstance(document, Lines):
        return _memories(document, hints) or ("JSON Lines", list(_records(document, hints)))
    if geojson.is_geojson(document):
        return "GeoJSON", list(geojson.read("", document))
    if isinstance(document, dict) and document.get("results") == [] and not document.get("relations"):
        return other_memories.MEM0, []
    return _memories(json_records.records_in(document), hints) or ("JSON", list(_document(document, hints)))


def _memories(records: list[Record], hints: Hints) -> tuple[str, list[Found]] | None:
    if hints.subject:
        return None
    if name := other_memories.format_of(records):
        return name, list(other_memories.read(records, hints))
    if history := histories.of_records(records):
        return history.format, chats.read(history.records)
    return None


def _document(document: Any, hints: Hints) -> Iterator[Found]:
    if isinstance(document, Object):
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
            if not hints.subject:
                plain_facts.check([document.pairs])
            yield from _facts("", document)
    elif isinstance(document, list) and document[:1] != ["vcard"]:
        yield from _records([(f"item {n}", item) for n, item in enumerate(document, 1)], hints)
    else:
        raise InvalidInput("the JSON is not GeoJSON, a list of records or an object of facts")


def _holds_records(value: object) -> bool:
    return isinstance(value, dict) or (
        isinstance(value, list) and any(isinstance(v, dict | list) for v in value)
    )


def _is_one_record(record: Object) -> bool:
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


def _facts(position: str, facts: Object) -> Iterator[Found]:
    for key, value in facts.pairs:
        yield tables.fact(f"{position}, key {key[:60]!r}".removeprefix(", "), key, value)


def _records(records: list[Record], hints: Hints) -> Iterator[Found]:
    objects = [record for _, record in records if isinstance(record, Object)]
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
    if not (subject or hints.subject):
        pairs = [r for _, r in records if isinstance(r, list) and len(r) == 2 and isinstance(r[0], str)]
        plain_facts.check([*(each.pairs for each in objects), *([(key, value)] for key, value in pairs)])
    rows = []
    for position, record in records:
        if isinstance(record, Object) and subject:
            cells = [(label_of[name], value) for name, value in record.pairs]
            rows.append(Row(position, cells, frozenset(name for name, _ in cells)))
        elif isinstance(record, Object):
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
