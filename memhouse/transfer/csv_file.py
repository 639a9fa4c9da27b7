"""CSV as spreadsheets save it: any separator, a title above the header, empty rows."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from statistics import mode

from memhouse import limits
from memhouse.errors import InvalidInput
from memhouse.transfer import headings, tables
from memhouse.transfer.items import Found, Hints, Notice, Problem, Subject
from memhouse.transfer.rows import Row, Table
from memhouse.transfer.text import label, lines_of

_SEPARATORS = ",;\t|"
_HEADER_WITHIN_ROWS = 30
_MOST_COLUMNS = 2_000
_SNIFFED_CHARACTERS = 2_000
_DECIMAL_COMMA = re.compile(r"-?\d+,\d+")
_MAYBE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2},\d{3}")


@dataclass(frozen=True)
class _Header:
    line: int
    separator: str
    written: list[str]
    labels: list[str]
    subject: Subject


def read(text: str, hints: Hints) -> tuple[int, Iterator[Found]]:
    """The number of rows, and their entries."""
    # The default would stop at one embedded photo.
    csv.field_size_limit(max(csv.field_size_limit(), limits.REQUEST_BYTES))
    lines = [line.rstrip(" ") + "\n" for line in lines_of(text.rstrip("\x1a"))]
    header = _find_header(lines, hints)
    headings.check_mapping(header.written, hints.columns)
    names: dict[str, str] = {}
    for name, heading in zip(header.labels, header.written, strict=True):
        names.setdefault(name, heading or "(no heading)")
    table = Table(header.subject, names, lambda: _without_sum(_rows(lines, header), header))
    size = sum(1 for _ in _records(lines, header.separator, start=header.line))
    return size, tables.read(table, hints)


def is_table(text: str, hints: Hints) -> bool:
    """Whether it has a header with rows under it, and not just a sentence with "name, email" in it."""
    lines = [line + "\n" for line in lines_of(text)]
    try:
        header = _find_header(lines, hints)
    except InvalidInput:
        return False
    rows = islice(_records(lines, header.separator, start=header.line), _HEADER_WITHIN_ROWS)
    filled = [len(cells or ()) >= min(2, len(header.labels)) for _, cells in rows]
    return sum(filled) * 2 > len(filled)


def _rows(lines: list[str], header: _Header) -> Iterator[Row | Problem | Notice]:
    labels, separator = header.labels, header.separator
    every_label, as_written = frozenset(labels), list(map(label, header.written))
    for number, cells in _records(lines, separator, start=header.line - 1):
        position = f"line {number}"
        if cells is None:
            yield Problem(position, "a quote is opened and never closed")
        elif label(cells[0]) == as_written[0] and list(map(label, cells)) == as_written:
            continue  # The header, which comes again where files were joined.
        elif len(cells) > len(labels):
            cause = f"{len(cells)} cells under {len(labels)} headings"
            yield Problem(position, f"{cause}; a cell with {separator!r} in it needs quotes")
        elif len(labels) > 1 and lines[number - 1].startswith("# ") and len(cells) == 1:
            yield Notice(position, "left out: a comment")
        else:
            row = Row(position, list(zip(labels, cells, strict=False)), every_label)
            yield from (
                _with_decimal_points(row) if header.subject == Subject.FACTS and separator == ";" else [row]
            )


def _without_sum(rows: Iterator[Row | Problem | Notice], header: _Header) -> Iterator[Row | Problem | Notice]:
    last: Row | None = None
    count = 0
    for row in rows:
        if isinstance(row, Row) and header.subject != Subject.FACTS:
            if last:
                yield last
            last, count = row, count + 1
        else:
            if last and isinstance(row, Problem):
                yield last
                last = None
            yield row
    if last:
        is_sum = count > 1 and _is_sum(last)
        yield Notice(last.position, "left out: a spreadsheet's row of totals") if is_sum else last


def _is_sum(row: Row) -> bool:
    """`Total` is also a filling station, which would have an address or a note."""
    first, *rest = (cell for _, cell in row.cells)
    return label(first) in ("total", "totals", "sum") and not any(map(str.isalpha, "".join(rest)))


def _separator(line: str) -> str:
    """Each line is sniffed alone, since a title above the header need not have the table's separator."""
    sniffer = csv.Sniffer()
    sniffer.preferred = sorted(_SEPARATORS, key=line.count, reverse=True)
    try:
        return sniffer.sniff(line[:_SNIFFED_CHARACTERS], _SEPARATORS).delimiter
    except csv.Error:
        return sniffer.preferred[0]


def _find_header(lines: list[str], hints: Hints) -> _Header:
    """The row near the top with the most known headings."""
    top = []
    filled = (index for index, line in enumerate(lines) if line.strip(_SEPARATORS + ' "\n'))
    for index in islice(filled, _HEADER_WITHIN_ROWS):
        separator = _separator(lines[index])
        for number, cells in islice(_records(lines, separator, start=index), 1):
            if cells and len(cells) > _MOST_COLUMNS:
                raise InvalidInput(f"line {number}: a row has more than {_MOST_COLUMNS} columns")
            if cells:
                top.append((number, separator, cells))
    one_column = all(len(cells) == 1 for _, _, cells in top)
    # One known word makes no header: `email,ada@example.org` may well be a fact.
    least = 1 if one_column or hints.subject else 2
    headers = []
    for number, separator, cells in top:
        subject, labels = tables.recognise(cells, hints)
        if subject and (one_column or len(cells) > 1) and tables.familiarity(labels) >= least:
            # A column with no heading, or one in signs alone, must still have a name in the report.
            labels = [name or f"_{index}" for index, name in enumerate(labels)]
            headers.append(_Header(number, separator, cells, labels, subject))
    if hints.subject == Subject.FACTS and not headers:
        pair, separators = ["key", "value"], [separator for _, separator, cells in top if len(cells) == 2]
        headers = [_Header(1, mode(separators), pair, pair, Subject.FACTS)] if separators else []
    if not headers:
        raise InvalidInput(
            "the format is not vCard, GeoJSON, GPX, KML, JSON, Markdown or a Memhouse export, and no row "
            "is a CSV header. Facts need the columns key and value (or --as facts, for two columns with no "
            "header); places name, with lat and lon or address; contacts name, with email or phone. "
            "--map 'HEADING=FIELD' says what another heading means"
        )
    return max(headers, key=lambda header: (tables.familiarity(header.labels), -header.line))


def _with_decimal_points(row: Row) -> Iterator[Row | Notice]:
    """A spreadsheet separates with semicolons where numbers have a decimal comma."""
    cells = []
    for heading, cell in row.cells:
        if heading in tables.VALUES and _DECIMAL_COMMA.fullmatch(cell):
            if _MAYBE_THOUSANDS.fullmatch(cell):
                yield Notice(row.position, f"kept as written: the comma in {cell} may mark thousands")
            else:
                cell = cell.replace(",", ".")
        cells.append((heading, cell))
    yield Row(row.position, cells, row.labels)


def _records(lines: list[str], separator: str, start: int) -> Iterator[tuple[int, list[str] | None]]:
    """Each row that is not empty, with its first line. None stands for one with an unclosed quote."""
    while start < len(lines):
        rest = (lines[index] for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells: list[str] | None = next(reader)
            length = reader.line_num
        except csv.Error:
            # Text after a closing quote is harmless within one line. But a quote left open would swallow
            # the rows below, so give up on that one line only.
            harmless = reader.line_num == 1 and lines[start].count('"') % 2 == 0
            cells, length = _leniently(lines[start], separator) if harmless else None, 1
        if cells is not None:
            cells = [cell.strip() for cell in cells]
            while cells and not cells[-1]:
                cells.pop()
        if cells != []:
            yield start + 1, cells
        start += length


def _leniently(line: str, separator: str) -> list[str] | None:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return None
