"""Recognise another app's file by its content, and turn it into write requests."""

import io
import json
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from typing import IO, Any

from memhouse.contract.conversations import Observe
from memhouse.contract.ids import digest
from memhouse.errors import InvalidInput
from memhouse.transfer import chats, csv_file, encoding, json_file, places, secrets, text, vcard, xml_places
from memhouse.transfer.items import (
    DISCOVERIES,
    MESSAGES,
    WHOLE_FILE,
    Draft,
    Entry,
    Found,
    Hints,
    Item,
    Notice,
    Problem,
    Reading,
    Subject,
)
from memhouse.writes import NoteDiscovery, RememberFact, SaveContact, SavePlace, Write

SOURCE = "import"
# These files are read whole, and a small archive can unpack to any size.
LARGEST_FILE = 500_000_000
# Maps pack to a tenth or a thirtieth of their size. Only a file of endless repeats packs far better.
_TIGHTEST_PACKING = 100
_SMALL_FILE = 1_000_000

_WRITES: dict[str, type[Write]] = {
    Subject.CONTACTS: SaveContact,
    Subject.PLACES: SavePlace,
    Subject.FACTS: RememberFact,
    DISCOVERIES: NoteDiscovery,
    MESSAGES: Observe,
}
_SPREADSHEET = "this is a spreadsheet; save it as CSV first"
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": _SPREADSHEET,
    b"\x1f\x8b": "the file is compressed; unpack it first",
    b"dn: ": "this is LDIF; export the address book as vCard or CSV",
    b"BEGIN:VCALENDAR": "this is a calendar, not contacts, places or facts",
}


@dataclass(frozen=True)
class _Contents:
    format: str
    size: int
    found: Iterable[Found]
    encoding: encoding.Encoding


def read(data: bytes, user: str, hints: Hints) -> Reading:
    return read_file(io.BytesIO(data), user, hints)


def read_file(file: IO[bytes], user: str, hints: Hints) -> Reading:
    """Raises InvalidInput if the file as a whole cannot be read. A bad entry is a Problem among the items."""
    if (messages := chats.read_export(file)) is not None:
        contents = _Contents(chats.CHATGPT, len(messages), messages, encoding.Encoding("utf-8"))
    else:
        if file.seek(0, io.SEEK_END) > LARGEST_FILE:
            raise InvalidInput(f"the file is larger than {LARGEST_FILE} bytes; split it")
        file.seek(0)
        contents = _recognise(file.read(), hints)
    found = iter(contents.found)
    # The first entry tells what the file holds. Only places must all be read first, to be named.
    start: list[Found] = []
    for item in found:
        start.append(item)
        if isinstance(item, Draft):
            if hints.subject not in (None, item.subject):
                raise InvalidInput(f"this {contents.format} file holds {item.subject}, not {hints.subject}")
            if item.subject == Subject.PLACES:
                start += found
            break
    name_of = places.namer(
        item.identity or item.fields
        for item in start
        if isinstance(item, Draft) and item.subject == Subject.PLACES
    )
    name = contents.encoding.name
    if contents.encoding.guessed:
        advice = "If names look wrong, give the right one with --encoding"
        start.insert(
            0, Notice(WHOLE_FILE, f"it is not UTF-8, and its encoding is guessed to be {name}. {advice}")
        )
    return Reading(contents.format, contents.size, _requests(chain(start, found), user, hints, name_of), name)


def _recognise(data: bytes, hints: Hints) -> _Contents:
    if data.startswith(b"PK\x03\x04"):
        return _kmz(data, hints)
    for start, refusal in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise InvalidInput(refusal)
    data, coded = encoding.narrowed(data, hints.encoding)
    data = text.unfenced(data)
    if not data.strip():
        raise InvalidInput("the file is empty")
    if xml_places.is_xml(data):
        return _xml(data, coded)
    if json_file.is_json(data):
        name, found = json_file.read(encoding.decode(data, coded.name), hints)
        return _Contents(name, len(found), found, coded)
    if vcard.is_vcard(data):
        # Quoted-printable hides its bytes from the guess.
        charset = coded.name if coded.guessed or hints.encoding else "cp1252"
        if coded.guessed and (declared := vcard.declared_encoding(data)):
            coded = encoding.Encoding(declared)
        return _Contents("vCard", vcard.count(data), vcard.read(data, charset, hints), coded)
    return _Contents("CSV", *csv_file.read(encoding.decode(data, coded.name), hints), coded)


def _xml(data: bytes, coded: encoding.Encoding) -> _Contents:
    declared = xml_places.declared_encoding(data)
    if coded.guessed and declared and not declared.lower().startswith("utf"):
        coded = encoding.Encoding(declared)
    name, found = xml_places.read(encoding.decode(data, coded.name))
    return _Contents(name, len(found), found, coded)


def _kmz(data: bytes, hints: Hints) -> _Contents:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = archive.namelist()
            layers = [name for name in names if name.lower().endswith(".kml") and "__MACOSX/" not in name]
            if not layers:
                spreadsheet = {"xl/workbook.xml", "content.xml"} & set(names)
                raise InvalidInput(_SPREADSHEET if spreadsheet else "the archive is not KMZ; unpack it first")
            most = min(LARGEST_FILE, max(_SMALL_FILE, len(data) * _TIGHTEST_PACKING))
            if sum(archive.getinfo(name).file_size for name in layers) > most:
                raise InvalidInput(
                    f"the archive unpacks to more than {most} bytes, the limit for its size; "
                    "unpack it, and import the KML file"
                )
            documents = {name: archive.read(name) for name in layers}
    # zipfile raises RuntimeError for a password, and its subclass for an unknown compression.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InvalidInput(f"the archive cannot be unpacked: {error}") from None
    found: list[Found] = []
    for name, document in documents.items():
        layer = _xml(*encoding.narrowed(document, hints.encoding))
        found += (replace(item, position=f"{name}, {item.position}") for item in layer.found)
    return _Contents("KMZ", len(found), found, layer.encoding)


def _requests(
    found: Iterable[Found], user: str, hints: Hints, name_of: Callable[[Mapping[str, Any]], str]
) -> Iterator[Item]:
    seen: Counter[str] = Counter()
    for item in found:
        if not isinstance(item, Draft):
            yield item
            continue
        content = _fingerprint(item, hints)
        # Counting repeats lets A, B, A for one key end at A. The token leaves a place's made-up name out,
        # since that depends on what else the file holds.
        seen[content] += 1
        if (cleaned := secrets.without_secrets(item)) != item:
            yield Notice(item.position, "a secret, such as a password or a key, was redacted")
            item = cleaned
        fields: dict[str, Any] = {"source": SOURCE, "user": user, **item.fields, **hints.scope}
        if "metadata" in hints.scope:
            fields["metadata"] = item.fields.get("metadata", {}) | hints.scope["metadata"]
        fields["once"] = f"{SOURCE}:{content}:{seen[content]}"
        if item.subject == Subject.PLACES:
            fields["name"] = name_of(item.identity or item.fields)
            if not fields["name"]:
                yield Problem(item.position, "a place needs a name, an address, or both lat and lon")
                continue
        try:
            yield Entry(item.position, _WRITES[item.subject].parse(fields))
        except InvalidInput as error:
            yield Problem(item.position, str(error))


def _fingerprint(draft: Draft, hints: Hints) -> str:
    """Houses keep these, so a change here would make every earlier import look new."""
    fields = dict(draft.identity or draft.fields)
    if draft.subject in (DISCOVERIES, MESSAGES) and "agent" in hints.scope:
        # Each agent has discoveries and messages of its own.
        fields["agent"] = hints.scope["agent"]
    if draft.subject == Subject.CONTACTS:
        # Moving a column is no edit.
        fields = {name: sorted(value) if isinstance(value, list) else value for name, value in fields.items()}
    return digest(json.dumps([draft.subject, fields], sort_keys=True))
