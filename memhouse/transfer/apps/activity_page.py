"""Takeout's My Activity as HTML, which is its default, turned into the records of its JSON form."""

import html
import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from memhouse.errors import InvalidInput
from memhouse.transfer.items import WHOLE_FILE, Notice, Record
from memhouse.transfer.text import one_line, without_html, without_tags

_CARD = re.compile(r'<div class="outer-cell\b[^<>]*>')
_CELL = re.compile(r'<div class="content-cell\b[^<>]*>')
_BREAK = re.compile(r"<br ?/?>")
# A prompt is escaped, so the first such element begins the reply.
_REPLY = re.compile(r"<(?:p|h\d|ul|ol|pre|table|blockquote|div|hr)\b")
_TIME = re.compile(r"(?=.*\d{4}).*\d[:.]\d\d[:.]\d\d\b.* (?P<zone>[A-Z]{2,5}(?:[+−-][\d:]{1,5})?)")
_LONGEST_TIME = 60
# Google lists attachments between the prompt and its time.
_ATTACHED = re.compile(
    r"\s*(?:Attached \d+ files?|\d+ generated images?)\.?\s*|\s*-(?:\s|&nbsp;)+<a .*", re.S
)


def is_page(text: str) -> bool:
    return text.lstrip()[:1] == "<" and '<div class="outer-cell' in text


def records(page: str) -> Iterator[Record]:
    for number, card in enumerate(_CARD.split(page)[1:], 1):
        try:
            record, zone = _record(card)
        except InvalidInput as error:
            yield f"entry {number}", error
            continue
        yield f"entry {number}", record
        if zone:
            yield f"entry {number}", Notice(WHOLE_FILE, f"{zone}. Takeout's JSON form has exact times")


def _record(card: str) -> tuple[dict[str, Any], str | None]:
    header, body, *rest = [*_CELL.split(card), ""]
    first_block = _REPLY.search(body)
    lines = _BREAK.split(body[: first_block.start()] if first_block else body)
    texts = [html.unescape(without_tags(line)) for line in lines]
    times = [
        n for n, text in enumerate(texts) if len(text) < _LONGEST_TIME and _TIME.fullmatch(one_line(text))
    ]
    if not times:
        raise InvalidInput("the entry has no time that can be read; export My Activity as JSON")
    at, end = _moment(one_line(texts[times[-1]])), times[-1]
    prompt = [text for line, text in zip(lines[:end], texts, strict=False) if not _ATTACHED.fullmatch(line)]
    reply = "<br>".join(lines[end + 1 :]) + (body[first_block.start() :] if first_block else "")
    record: dict[str, Any] = {
        "header": without_html(header),
        "title": "\n".join(prompt).strip(),
        "time": at.isoformat(),
        "details": " ".join(rest),
    }
    if without_html(reply):
        record["safeHtmlItem"] = [{"html": reply}]
    # CST, IST and others each stand for several zones.
    zone = texts[end].split()[-1]
    is_exact = zone.startswith(("UTC", "GMT"))
    return record, None if is_exact else f"the time zone {zone} is read as UTC{at:%z}"


def _moment(written: str) -> datetime:
    # It takes a second to load, and no other format needs it.
    import dateparser

    # Where Google writes the month first, it writes its name.
    order = "YMD" if written[:4].isdigit() else "DMY"
    settings: Any = {"DATE_ORDER": order, "STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
    at = dateparser.parse(written.replace("−", "-"), settings=settings)
    if at is None or at.tzinfo is None:
        raise InvalidInput(f"the time {written!r} cannot be read; export My Activity as JSON")
    return at
