"""JSON and JSON Lines as records, each with its position. A line that is damaged gives way to its error."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

import ijson

from memhouse.errors import InvalidInput
from memhouse.transfer.items import Record
from memhouse.transfer.text import lines_of

# GeoJSON text sequences start each line with this.
_RECORD_SEPARATOR = "\x1e"
_DEEPEST = 200
_DEPTHS = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
# Members under which an answer or an export holds its records.
_LISTS = ("results", "memories", "entities", "relations", "conversations", "chats")


class Object(dict[str, Any]):
    """Remembers a key that comes twice, as `allergy` may."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


class Lines(list[Record]):
    """The records of JSON Lines, which is no one document."""


def is_json(text: str) -> bool:
    # Not any `[`, which may start a title above a CSV header.
    return bool(
        re.match(r'(?a)\s*+(?:(?://|#)[^\r\n]*+\s*+)*+\x1e?(?:\{|\[\s*(?:[\[\]{"\d]|null|//|$))', text)
    )


def parsed(text: str) -> Any:
    """The document, or its Lines."""
    lines = lines_of(text.replace(_RECORD_SEPARATOR, ""))
    try:
        return _loads("\n".join(lines))
    except InvalidInput:
        filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
        # A damaged document has a few lines that look whole too, but its first line opens a list or object.
        whole = sum(bool(re.fullmatch(r"\s*(\{.*\}|\[.*\])\s*", line)) for _, line in filled)
        if len(filled) < 2 or whole * 2 < len(filled) or filled[0][1].rstrip().endswith(("[", "{")):
            raise
        return Lines((f"line {n}", _line(line, n)) for n, line in filled)


def records_in(document: Any) -> list[Record]:
    if isinstance(document, Lines):
        return document
    if isinstance(document, list):
        return [(f"item {n}", item) for n, item in enumerate(document, 1)]
    lists = [name for name in _LISTS if isinstance(document, dict) and isinstance(document.get(name), list)]
    records = [(f"{name}, item {n}", item) for name in lists for n, item in enumerate(document[name], 1)]
    return records or [("item 1", document)]


def streamed(file: IO[bytes]) -> Iterator[Record]:
    """The items of a list in UTF-8, one at a time. Not `ijson.items`, which sets no limit on nesting."""
    number, depth, item = 1, 0, ijson.ObjectBuilder()
    try:
        for event, value in ijson.basic_parse(file, use_float=True):
            before, depth = depth, depth + _DEPTHS.get(event, 0)
            if depth > _DEEPEST:
                raise InvalidInput(f"item {number}: the JSON is nested too deeply, over {_DEEPEST} levels")
            if before and depth:
                item.event(event, value)
                if depth == 1:
                    yield f"item {number}", item.value
                    number, item = number + 1, ijson.ObjectBuilder()
    except (ijson.JSONError, UnicodeError) as error:
        cause = str(error).partition("\n")[0][:100]
        raise InvalidInput(f"item {number}: not valid JSON, or cut short: {cause}") from None


def _loads(text: str, first_line: int = 1) -> Any:
    try:
        return json.loads(text, object_pairs_hook=Object, strict=False)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno + first_line - 1}, column {error.colno}"
        is_cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        raise InvalidInput(
            f"not valid JSON at {where}: {'it is cut short' if is_cut else error.msg}"
        ) from None
    except (RecursionError, ValueError):
        raise InvalidInput("the JSON is nested too deeply, or has a number too long to read") from None


def _line(line: str, number: int) -> Any:
    try:
        return _loads(line, number)
    except InvalidInput as error:
        return error
