"""Recognise another app's file by its content, and turn it into write requests."""

import io
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import IO, Any

from memhouse.contract.contacts import SaveContact
from memhouse.contract.conversations import Observe
from memhouse.contract.discoveries import NoteDiscovery
from memhouse.contract.facts import RememberFact
from memhouse.contract.ids import digest
from memhouse.contract.places import SavePlace
from memhouse.contract.requests import Write
from memhouse.errors import InvalidInput
from memhouse.transfer import (
    archives,
    chats,
    csv_file,
    encoding,
    histories,
    json_file,
    json_records,
    markdown,
    places,
    secrets,
    text,
    vcard,
    xml_places,
)
from memhouse.transfer.apps import activity_page
from memhouse.transfer.archives import Member, Unpacker
from memhouse.transfer.items import (
    DISCOVERIES,
    MESSAGES,
    WHOLE_FILE,
    Draft,
    Entry,
    Found,
    Hints,
    ImportFile,
    Item,
    Notice,
    Problem,
    Subject,
)

SOURCE = "import"

_START_CHARACTERS = 65_536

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


def read(data: bytes, user: str, hints: Hints) -> ImportFile:
    return read_file(io.BytesIO(data), user, hints)


def read_file(file: IO[bytes], user: str, hints: Hints) -> ImportFile:
    """Raises InvalidInput if the file as a whole cannot be read. A bad entry is a Problem among the items."""
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    is_archive = file.read(len(archives.ZIP_START)) == archives.ZIP_START
    file.seek(0)
    if is_archive:
        unpacker = Unpacker(size)
        with unpacker.members(file) as members:
            contents = _of_members(members, unpacker, hints)
    elif not hints.encoding and (history := histories.streamed(file)):
        contents = _chats(history)
    else:
        contents = _recognise(histories.whole(file, size), hints)
    return _reading(contents, user, hints)


def read_folder(folder: Path, user: str, hints: Hints) -> ImportFile:
    """The chats of all its files as one history, or else its Markdown notes."""
    return _reading(_of_members(archives.in_folder(folder), None, hints), user, hints)


def _reading(contents: _Contents, user: str, hints: Hints) -> ImportFile:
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
    return ImportFile(
        contents.format, contents.size, _requests(chain(start, found), user, hints, name_of), name
    )


def _recognise(data: bytes, hints: Hints) -> _Contents:
    for signature, refusal in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InvalidInput(refusal)
    coded = encoding.detect(data, hints.encoding)
    # The marks of every format are ASCII, so a damaged character does not matter to them.
    fenced = data.decode(coded.name, errors="replace").removeprefix("\ufeff")
    rough = text.unfenced(fenced)
    if not rough.strip():
        raise InvalidInput("the file is empty")
    start = "" if hints.subject or hints.columns else rough[:_START_CHARACTERS]
    is_markdown = bool(start) and markdown.is_plainly_markdown(start)
    if not is_markdown and not json_records.is_json(rough) and vcard.is_vcard(rough):
        return _cards(data, coded, hints)
    document = text.unfenced(encoding.decode(data, coded))
    if is_markdown:
        return _notes(document, coded)
    is_named = bool(start) and rough == fenced and hints.file_name.lower().endswith(markdown.SUFFIXES)
    if activity_page.is_page(document):
        if history := histories.of_records(activity_page.records(document)):
            return replace(_chats(history), encoding=coded)
        raise InvalidInput("this page of Google's My Activity has no prompt to Gemini that can be read")
    if xml_places.is_xml(document) and not is_named:
        return _xml(document, coded)
    if json_records.is_json(document):
        name, found = json_file.read(document, hints)
        return _Contents(name, len(found), found, coded)
    # Many other formats have comments that look like headings.
    is_text = Path(hints.file_name).suffix.lower() in ("", ".txt")
    if is_named or (is_text and markdown.has_marks(start) and not csv_file.is_table(start, hints)):
        return _notes(document, coded)
    return _Contents("CSV", *csv_file.read(document, hints), coded)


def _cards(data: bytes, coded: encoding.Encoding, hints: Hints) -> _Contents:
    """A vCard is read as bytes, since each of its properties may declare a charset."""
    # Quoted-printable hides its bytes from the guess.
    charset = coded.name if coded.guessed or hints.encoding else "cp1252"
    if not coded.guessed:
        data = encoding.decode(data, coded).encode()
    elif declared := vcard.declared_encoding(data):
        coded = encoding.Encoding(declared)
    return _Contents("vCard", vcard.count(data), vcard.read(data, charset, hints), coded)


def _xml(document: str, coded: encoding.Encoding) -> _Contents:
    name, found = xml_places.read(document)
    return _Contents(name, len(found), found, coded)


def _chats(history: histories.History) -> _Contents:
    found = chats.read(history.records)
    return _Contents(history.format, len(found), found, history.encoding)


def _notes(document: str, coded: encoding.Encoding) -> _Contents:
    found = markdown.read(document)
    return _Contents(markdown.NAME, len(found), found, coded)


def _of_members(members: list[Member], unpacker: Unpacker | None, hints: Hints) -> _Contents:
    if {"xl/workbook.xml", "content.xml"} & {member.name for member in members}:
        raise InvalidInput(_SPREADSHEET)
    layers = [each for each in members if each.name.lower().endswith(".kml")]
    notes = [each for each in members if each.name.lower().endswith(markdown.SUFFIXES)]
    if history := histories.among(members, unpacker, hints):
        contents = _chats(history)
        beside = Notice(WHOLE_FILE, "left out: the Markdown and KML beside the chats; import those alone")
        return replace(contents, found=chain([beside] if notes or layers else [], contents.found))
    if layers:
        return replace(_joined(layers, _xml, hints), format="KMZ")
    if notes:
        return _joined(notes, _notes, hints)
    raise InvalidInput(
        "it holds no chats, KML or Markdown; import any other file in it by itself. "
        "Takeout has Gemini's chats under My Activity, not under Gemini"
    )


def _joined(
    members: list[Member], reader: Callable[[str, encoding.Encoding], _Contents], hints: Hints
) -> _Contents:
    found: list[Found] = []
    encodings = []
    for member in members:
        try:
            with member.open() as file:
                data = histories.whole(file, member.size)
            coded = encoding.detect(data, hints.encoding)
            part = reader(encoding.decode(data, coded), coded)
        except InvalidInput as error:
            raise InvalidInput(f"{member.name}: {error}") from None
        found += (replace(item, position=f"{member.name}, {item.position}") for item in part.found)
        encodings.append(part.encoding)
    return _Contents(part.format, len(found), found, max(encodings, key=lambda each: each.guessed))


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
            yield Entry(item.position, _WRITES[item.subject].parse(fields), item.is_aside)
        except InvalidInput as error:
            # What is wrong with an aside has been said of its entry.
            if not item.is_aside:
                yield Problem(item.position, str(error))


def _fingerprint(draft: Draft, hints: Hints) -> str:
    """Houses keep these, so a change here would make every earlier import look new."""
    fields = dict(draft.identity or draft.fields)
    if draft.subject in (DISCOVERIES, MESSAGES) and "agent" in hints.scope:
        # Each agent has discoveries and messages of its own.
        fields["agent"] = hints.scope["agent"]
    if draft.subject in (Subject.FACTS, DISCOVERIES, MESSAGES) and "project" in hints.scope:
        fields["project"] = hints.scope["project"]
    if draft.subject == Subject.CONTACTS:
        # Moving a column is no edit.
        fields = {name: sorted(value) if isinstance(value, list) else value for name, value in fields.items()}
    return digest(json.dumps([draft.subject, fields], sort_keys=True))
