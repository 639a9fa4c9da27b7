"""Markdown notes, such as an agent's MEMORY.md. Each list item, paragraph and row of a table is a note."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from memhouse.errors import InvalidInput
from memhouse.transfer.items import DISCOVERIES, WHOLE_FILE, Draft, Found, Notice
from memhouse.transfer.text import lines_of, one_line, tidy

NAME = "Markdown"
SUFFIXES = (".md", ".markdown", ".mdc")
_LONGEST = 5_000_000
_DEEPEST = 40
# A file with front matter and no headings is one memory, if it is no longer than this.
_ONE_NOTE = 2_000
_LONGEST_HEADING = 200

_HEADING, _ITEM = r"#{1,6}[ \t]+[^\s#]", r"(?:[-*+•]|\d{1,9}[.)])[ \t]+\S"
_MARK = re.compile(rf"(?m)^ {{0,3}}(?:{_HEADING}|{_ITEM}|(?:===+|§)[ \t]*$)")
_OPENING = re.compile(rf"\s*+(?:{_HEADING}|{_ITEM}|<!--)")
# What no CSV file with a comment on top goes on to have.
_BODY = re.compile(rf"(?m)^ {{0,3}}(?:{_ITEM}|#{_HEADING}|\|[ :]*---)")
_FRONT_MATTER = re.compile(r"(?s)\s*+---[ \t]*\n([\w-]+:.*?\n)---[ \t]*(?=\n|\Z)")
_FIELD = re.compile(r"(?m)^[ \t]*(name|title|description|type):[ \t]+(?![|>])(\S.*)")
_MARKER = re.compile(r"\s*(?:[-*+]|\d+[.)])[ \t]*")
_COMMENT = re.compile(r"(?s)<!--.*?(?:-->|\Z)")
_BOLD_LINE = re.compile(r"\*\*[^*\n]+\*\*:?")
# A title that names the file, and not what its notes are about.
_FILE_TITLE = re.compile(r"(?i)\b(?:memory|memories|notes)\b|\.md\b")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def has_marks(text: str) -> bool:
    return bool(_MARK.search(_lined(text)))


def is_plainly_markdown(text: str) -> bool:
    """Whether it opens and goes on as Markdown, whatever its tables and code might pass for."""
    text = _lined(text)
    is_xml = text.lstrip().startswith("<!--") and _COMMENT.sub("", text).lstrip().startswith("<")
    return bool(_FRONT_MATTER.match(text) or (_OPENING.match(text) and _BODY.search(text) and not is_xml))


def _lined(text: str) -> str:
    return "\n".join(lines_of(text))


@dataclass
class _Note:
    line: int
    text: str
    headings: list[str] = field(default_factory=list)


def read(text: str) -> list[Found]:
    if len(text) > _LONGEST:
        raise InvalidInput(f"Markdown may be up to {_LONGEST:,} characters long; split the file")
    text, about = _lined(text), {}
    if front := _FRONT_MATTER.match(text):
        about = {name: value.strip().strip("\"'") for name, value in _FIELD.findall(front[1])}
        text = "\n" * front[0].count("\n") + text[front.end() :]
    # Some agents part their entries with a section sign, and word processors have a bullet of their own.
    text = re.sub(r"(?m)^([ \t]*)•(?=\s)", r"\1-", re.sub(r"(?m)^§[ \t]*$", "", text))
    blocks = _blocks(text)
    if "description" in about and len(text) <= _ONE_NOTE and all(x.type != "heading" for x in blocks):
        body = tidy(_COMMENT.sub("", text)) or about["description"]
        return [_draft(_Note(1, body), about)]
    found: list[Found] = [_draft(note, about) for note in _notes(blocks, text.split("\n")) if note.text]
    if any(block.type == "html_block" and _COMMENT.search(block.content) for block in blocks):
        found.insert(0, Notice(WHOLE_FILE, "left out: comments"))
    return found


def _blocks(text: str) -> list[SyntaxTreeNode]:
    # A note is kept as it was written, so nothing inside a line is parsed.
    parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST + 2}).enable("table").disable("inline")
    tokens = parser.parse(text)
    if deep := next((token for token in tokens if token.level > _DEEPEST and token.map), None):
        raise InvalidInput(f"line {(deep.map or [0])[0] + 1}: lists or quotations are nested too deeply")
    return SyntaxTreeNode(tokens).children


def _notes(blocks: list[SyntaxTreeNode], lines: list[str]) -> list[_Note]:
    notes: list[_Note] = []
    headings: dict[str, str] = {}
    previous = ""
    for block in blocks:
        path = list(filter(None, headings.values()))
        if block.type == "heading":
            title = one_line(block.children[0].content)
            headings = {tag: words for tag, words in headings.items() if tag < block.tag}
            headings[block.tag] = "" if block.tag == "h1" and _FILE_TITLE.search(title) else title
        elif block.type in ("bullet_list", "ordered_list", "table"):
            # "Never use:" gives each item below it its meaning.
            if previous == "paragraph" and _leads_in(notes[-1].text):
                path.append(one_line(notes.pop().text))
            parts = _rows(block) if block.type == "table" else _items(block, lines)
            notes += (_Note(line, text, path) for line, text in parts)
        elif block.type in ("fence", "code_block") and previous == "paragraph":
            notes[-1].text += "\n" + _source(block, lines)[1]
        elif block.type != "hr":
            line, text = _source(block, lines)
            notes.append(
                _Note(line, tidy(_COMMENT.sub("", text)) if block.type == "html_block" else text, path)
            )
        previous = block.type
    return notes


def _leads_in(text: str) -> bool:
    return len(text) <= _LONGEST_HEADING and (
        text.rstrip("*_").endswith(":") or bool(_BOLD_LINE.fullmatch(text))
    )


def _source(block: SyntaxTreeNode, lines: list[str]) -> tuple[int, str]:
    start, end = block.map or (0, 0)
    return start + 1, tidy(textwrap.dedent("\n".join(lines[start:end])))


def _items(block: SyntaxTreeNode, lines: list[str]) -> Iterator[tuple[int, str]]:
    """An item keeps the items below it, which seldom make sense alone."""
    for item in block.children:
        line, text = _source(item, lines)
        first, _, rest = _MARKER.sub("", text, count=1).partition("\n")
        yield line, tidy(f"{first}\n{textwrap.dedent(rest)}")


def _rows(table: SyntaxTreeNode) -> Iterator[tuple[int, str]]:
    header, *rows = (row for part in table.children for row in part.children)
    names = [cell.children[0].content for cell in header.children]
    for row in rows:
        cells = zip(names, (cell.children[0].content for cell in row.children), strict=True)
        text = "; ".join(f"{name}: {cell}" if name else cell for name, cell in cells if cell)
        yield (row.map or (0, 0))[0] + 1, tidy(text)


def _draft(note: _Note, about: dict[str, str]) -> Draft:
    days = [day for day in map(_day, note.headings) if day]
    path = [
        each.strip("*_: ")[:_LONGEST_HEADING] for each in note.headings if not (days and _DAY.fullmatch(each))
    ]
    section = " > ".join(path)
    fields: dict[str, Any] = {"text": f"{section}: {note.text}" if section else note.text}
    identity = dict(fields)
    if metadata := about | ({"section": section} if section else {}):
        fields["metadata"] = metadata
    if days:
        fields["at"] = identity["at"] = days[-1].isoformat()
    return Draft(f"line {note.line}", DISCOVERIES, fields, identity)


def _day(heading: str) -> datetime | None:
    """The day that a journal's heading opens with. One that is yet to come is a plan's, and dates nothing."""
    try:
        day = datetime.fromisoformat(heading[:10]).replace(tzinfo=UTC) if _DAY.match(heading) else None
    except ValueError:
        return None
    return day if day and day <= datetime.now(UTC) else None
