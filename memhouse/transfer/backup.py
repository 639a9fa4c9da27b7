"""The house's own export: JSON Lines that restore it whole, history included.

    {"memhouse": "export", "format": 1, "user": null}      null stands for the whole house
    {"concepts": NAME, "text": ...}                        whole house only
    {"user": ..., "vertical": ..., "record": {...}}        a record, which only its vertical understands
    {"end": true, "lines": N}                              N counts the lines between the first and this

Nothing in it depends on when it was made, so an unchanged house gives an equal file. Both directions
stream.
"""

import io
import json
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any

from memhouse.client import House
from memhouse.contract.admin import GetOverview
from memhouse.contract.common import FORMAT_VERSION
from memhouse.contract.concepts import ConceptSources
from memhouse.contract.memories import ExportRecords
from memhouse.contract.registry import VERTICALS
from memhouse.contract.requests import Write
from memhouse.errors import IncompatibleStore, InvalidInput
from memhouse.transfer.encoding import detect
from memhouse.transfer.items import ConceptFile, Entry, ImportFile, Item, Notice, Problem

# JSON allows these raw in a string, but many tools split lines at them.
_LINE_BREAKS = {ord(character): f"\\u{ord(character):04x}" for character in "\x85\u2028\u2029"}
_HEADER_BYTES = 20_000


def write(house: House, user: str | None) -> Iterator[str]:
    # Asked first, so that a house that is down gives no output at all.
    users = house.read(GetOverview()).users
    if user is not None:
        users = [Write.parse({"user": user}).user]
    yield _line({"memhouse": "export", "format": FORMAT_VERSION, "user": user})
    count = 0
    for content in _contents(house, sorted(users), with_concepts=user is None):
        count += 1
        yield _line(content)
    yield _line({"end": True, "lines": count})


def _line(content: dict[str, Any]) -> str:
    return json.dumps(content, ensure_ascii=False).translate(_LINE_BREAKS) + "\n"


def _contents(house: House, users: list[str], with_concepts: bool) -> Iterator[dict[str, Any]]:
    if with_concepts:
        for name, text in sorted(house.read(ConceptSources()).items()):
            yield {"concepts": name, "text": text}
    for user in users:
        for spec in VERTICALS.values():
            vertical, cursor, limit = spec.name, None, spec.export_page
            while True:
                page = house.read(
                    ExportRecords(
                        user=user, vertical=vertical, cursor=cursor, limit=limit, own_only=bool(house.project)
                    )
                )
                yield from ({"user": user, "vertical": vertical, "record": record} for record in page.items)
                if not (cursor := page.cursor):
                    break


def read(file: IO[bytes], user: str | None) -> ImportFile | None:
    """None if the file is not an export.

    With `user`, one user's export is restored under that id, and the whole house's gives only that user.
    """
    start = file.read(_HEADER_BYTES)
    file.seek(0)
    # Windows PowerShell recodes what is redirected to a file as UTF-16.
    name = detect(start).name.lower()
    encoding = name if name.startswith(("utf-16", "utf-32")) else "utf-8-sig"
    header = _header(start.decode(encoding, errors="replace"))
    if header is None:
        return None
    size = sum(block.count(b"\n") for block in iter(lambda: file.read(1 << 20), b""))
    file.seek(0)
    lines = io.TextIOWrapper(file, encoding, errors="surrogateescape")
    whole_house = header.get("user") is None
    return ImportFile(
        "Memhouse export", max(size - 2, 0), _items(lines, user, whole_house), encoding.removesuffix("-sig")
    )


def _header(start: str) -> dict[str, Any] | None:
    header = None
    with suppress(ValueError, RecursionError):
        header, _ = json.JSONDecoder().raw_decode(start.lstrip())
    if not isinstance(header, dict) or "memhouse" not in header or "format" not in header:
        return None
    _check_format(header)
    return header


def _check_format(header: dict[str, Any]) -> None:
    version = header.get("format")
    if type(version) is not int or version < 1:
        raise InvalidInput("the export's first line does not give a format number")
    if version > FORMAT_VERSION:
        raise IncompatibleStore(
            f"This export has format {version}, and this Memhouse reads up to {FORMAT_VERSION}. "
            "Upgrade Memhouse."
        )


def _objects(lines: IO[str]) -> Iterator[tuple[str, dict[str, Any] | None]]:
    """Each line that is not blank. None stands for a damaged one."""
    number = 0
    try:
        for number, line in enumerate(lines, 1):
            if line.strip():
                content = None
                with suppress(ValueError, RecursionError):
                    content = json.loads(line)
                yield f"line {number}", content if isinstance(content, dict) else None
    except UnicodeError:
        yield f"line {number + 1}", None


def _items(lines: IO[str], user: str | None, whole_house: bool) -> Iterator[Item]:
    objects = _objects(lines)
    position, _ = next(objects)
    count, ended, others = 0, False, 0
    only = user if whole_house else None
    found = only is None
    for position, content in objects:
        if ended:
            # Its header would say whose records these are, and in which format.
            yield Problem(position, "the file goes on after its last line; import each export by itself")
            return
        if content and content.get("end") is True:
            ended = True
            if content.get("lines") != count:
                yield Problem(
                    position, f"the export had {content.get('lines')} entries, but {count} are here"
                )
            continue
        count += 1
        if content is None:
            yield Problem(position, "the line is damaged: it is not a JSON object")
        elif only is not None and content.get("user") != only:
            others += 1
        else:
            found = True
            yield _item(position, content, user)
    if not ended:
        yield Problem(position, "the export is cut short: its last line is missing")
    if not found:
        yield Problem("line 1", "this export is of a whole house, and holds nothing of that user")
    elif others:
        yield Notice("line 1", f"left out: {others} entries that are not this user's")


def _item(position: str, content: dict[str, Any], user: str | None) -> Item:
    if isinstance(content.get("concepts"), str) and isinstance(content.get("text"), str):
        return ConceptFile(position, content["concepts"], content["text"])
    spec = VERTICALS.get(str(content.get("vertical")))
    if spec is None:
        return Problem(position, f"vertical: must be one of {', '.join(VERTICALS)}")
    try:
        owner = content.get("user") if user is None else user
        return Entry(position, spec.restore.parse({"user": owner, "record": content.get("record")}))
    except InvalidInput as error:
        return Problem(position, str(error))
