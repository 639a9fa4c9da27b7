"""Gemini's part of Google Takeout's My Activity: a record for each prompt, the newest first."""

import html
import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import Any

from memhouse.errors import InvalidInput
from memhouse.transfer import moments
from memhouse.transfer.items import WHOLE_FILE, Notice, Record
from memhouse.transfer.text import without_html, without_tags

NAME = "Gemini"
_PRODUCT = re.compile(r"Gemini|\bBard\b")
# Google's label before a prompt. It is in the account's language.
_LABEL = re.compile(r"(?:Prompted|Asked|Said|Branched):?(?:\s|\Z)|送信したメッセージ[:：]")
_ANY_LABEL = re.compile(r"[^\xa0\n]{1,40}\xa0")
_LINK = re.compile(r"gemini\.google\.com/(?:u/\d+/)?app/(?:c/)?([\w-]+)")
_CODE = re.compile(r"(?is)(<pre\b.*?(?:</pre>|\Z))")
# Older exports do not say which chat a prompt is of. After this long, the next is taken to begin another.
_SITTING = timedelta(minutes=30)
_NO_PROMPT = Notice(WHOLE_FILE, "left out: activity that is no prompt to Gemini, such as feedback")
_UNKNOWN_LABEL = Notice(WHOLE_FILE, "kept as written: prompts that begin with a label of Google's")


def wrote(record: dict[str, Any]) -> bool:
    names = f"{record.get('header')} {record.get('products')}"
    return {"title", "time"} <= record.keys() and ("safeHtmlItem" in record or bool(_PRODUCT.search(names)))


def conversations(records: Iterable[Record]) -> Iterator[Record]:
    own: list[tuple[datetime, str, dict[str, Any]]] = []
    for position, record in records:
        try:
            if not isinstance(record, dict):
                yield position, record
            elif not wrote(record):
                yield position, _NO_PROMPT
            elif (at := moments.read(record["time"])) and isinstance(record["title"], str):
                # The HTML form has whole seconds, and both forms must give the same messages.
                own.append((at.replace(microsecond=0), position, record))
            else:
                raise InvalidInput("a prompt needs a title and a time")
        except InvalidInput as error:
            yield position, error
    knows_label = any(_LABEL.match(record["title"]) for _, _, record in own)
    sitting, last = "", None
    # Prompts of one second keep their order.
    own.reverse()
    for at, position, record in sorted(own, key=lambda each: each[0]):
        reply = _reply(record.get("safeHtmlItem"))
        label = (_LABEL if knows_label else _ANY_LABEL).match(record["title"])
        if not (label if knows_label else reply):
            yield position, _NO_PROMPT
            continue
        if not label:
            yield position, _UNKNOWN_LABEL
        if last is None or at - last > _SITTING:
            sitting = f"{at:%Y%m%d-%H%M%S}"
        last = at
        link = _LINK.search(f"{record.get('titleUrl')} {record.get('details')}")
        prompt = record["title"][label.end() if label else 0 :]
        messages = [{"role": "user", "content": prompt}, {"role": "assistant", "content": reply}]
        id = f"gemini-{link[1] if link else sitting}"
        yield position, {"id": id, "at": at.isoformat(), "messages": messages}


def _reply(items: object) -> str:
    written = (
        [each.get("html") for each in items if isinstance(each, dict)] if isinstance(items, list) else []
    )
    pieces = _CODE.split("\n".join(each for each in written if isinstance(each, str)))
    # Every second piece is code, whose indentation counts.
    texts = (
        html.unescape(without_tags(piece)).strip("\n")
        if number % 2
        else without_html(f"<p>{piece}".replace("</th>", " "))
        for number, piece in enumerate(pieces)
    )
    return "\n".join(filter(None, texts))
