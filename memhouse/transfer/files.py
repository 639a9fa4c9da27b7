"""Recognise another app's file by its content, and turn it into write requests."""

import io
import json
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from memhouse.contract.ids import digest
from memhouse.errors import InvalidInput
from memhouse.transfer import csv_file, json_file, places, text, vcard, xml_places
from memhouse.transfer.items import Draft, Entry, Found, Hints, Item, Problem, Reading, Subject
from memhouse.writes import RememberFact, SaveContact, SavePlace, Write

SOURCE = "import"
# These files are read whole, and a small archive can unpack to any size.
LARGEST_FILE = 500_000_000

_WRITES: dict[Subject, type[Write]] = {
    Subject.CONTACTS: SaveContact,
    Subject.PLACES: SavePlace,
    Subject.FACTS: RememberFact,
}
_SPREADSHEET = "this is a spreadsheet; save it as CSV first"
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": _SPREADSHEET,
    b"\x1f\x8b": "the file is compressed; unpack it first",
    b"dn: ": "this is LDIF; export the address book as vCard or CSV",
    b"BEGIN:VCALENDAR": "this is a calendar, not contacts, places or facts",
}


def read(data: bytes, user: str, hints: Hints) -> Reading:
    """Raises InvalidInput if the file as a whole cannot be read. A bad entry is a Problem among the items."""
    name, found = _recognise(data, hints)
    subjects = {item.subject for item in found if isinstance(item, Draft)}
    if hints.subject and subjects - {hints.subject}:
        raise InvalidInput(f"this {name} file holds {subjects.pop()}, not {hints.subject}")
    return Reading(name, len(found), list(_requests(found, user)))


def _recognise(data: bytes, hints: Hints) -> tuple[str, list[Found]]:
    if len(data) > LARGEST_FILE:
        raise InvalidInput(f"the file is larger than {LARGEST_FILE} bytes; split it")
    if data.startswith(b"PK\x03\x04"):
        return "KMZ", list(_kmz(data, hints))
    for start, refusal in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise InvalidInput(refusal)
    data = text.unfenced(text.narrowed(data, hints.encoding))
    if not data.strip():
        raise InvalidInput("the file is empty")
    if xml_places.is_xml(data):
        return xml_places.read(data)
    if json_file.is_json(data):
        return json_file.read(text.decode(data), hints)
    if vcard.is_vcard(data):
        return "vCard", list(vcard.read(data, hints))
    return csv_file.read(text.decode(data), hints)


def _kmz(data: bytes, hints: Hints) -> Iterator[Found]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = archive.namelist()
            layers = [name for name in names if name.lower().endswith(".kml") and "__MACOSX/" not in name]
            if not layers:
                spreadsheet = {"xl/workbook.xml", "content.xml"} & set(names)
                raise InvalidInput(_SPREADSHEET if spreadsheet else "the archive is not KMZ; unpack it first")
            if sum(archive.getinfo(name).file_size for name in layers) > LARGEST_FILE:
                raise InvalidInput(f"the archive unpacks to more than {LARGEST_FILE} bytes")
            documents = {name: archive.read(name) for name in layers}
    # zipfile raises RuntimeError for a password, and its subclass for an unknown compression.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InvalidInput(f"the archive cannot be unpacked: {error}") from None
    for name, document in documents.items():
        for item in xml_places.read(text.narrowed(document, hints.encoding))[1]:
            yield replace(item, position=f"{name}, {item.position}")


def _requests(found: list[Found], user: str) -> Iterator[Item]:
    name_of = places.namer(
        item.fields for item in found if isinstance(item, Draft) and item.subject == Subject.PLACES
    )
    seen: Counter[str] = Counter()
    for item in found:
        if not isinstance(item, Draft):
            yield item
            continue
        content = _fingerprint(item)
        # Counting repeats lets A, B, A for one key end at A. The token leaves a place's made-up name out,
        # since that depends on what else the file holds.
        seen[content] += 1
        fields: dict[str, Any] = {"source": SOURCE, **item.fields, "user": user}
        fields["once"] = f"{SOURCE}:{content}:{seen[content]}"
        if item.subject == Subject.PLACES:
            fields["name"] = name_of(item.fields)
            if not fields["name"]:
                yield Problem(item.position, "a place needs a name, an address, or both lat and lon")
                continue
        try:
            yield Entry(item.position, _WRITES[item.subject].parse(fields))
        except InvalidInput as error:
            yield Problem(item.position, str(error))


def _fingerprint(draft: Draft) -> str:
    """Houses keep these, so a change here would make every earlier import look new."""
    fields = dict(draft.fields)
    if draft.subject == Subject.CONTACTS:
        # Moving a column is no edit.
        fields = {name: sorted(value) if isinstance(value, list) else value for name, value in fields.items()}
    return digest(json.dumps([draft.subject, fields], sort_keys=True))
