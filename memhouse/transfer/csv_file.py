"""CSV as spreadsheets save it: any separator, a title above the header, empty rows."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from memhouse import limits
from memhouse.errors import InvalidInput
from memhouse.transfer import tables
from memhouse.transfer.items import Found, Hints, Notice, Problem, Subject
from memhouse.transfer.rows import Row
from memhouse.transfer.text import label, lines_of

_SEPARATORS = ",;\t|"
_HEADER_WITHIN_ROWS = 30
_LONGEST_HEADING = 60
_DECIMAL_COMMA = re.compile(r"-?\d+,\d+")
_MAYBE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2},\d{3}")


@dataclass(frozen=True)
class _Header:
    line: int
    separator: str
    labels: list[str]
    subject: Subject


def read(text: str, hints: Hints) -> tuple[str, list[Found]]:
    # The default would stop at one embedded photo.
    csv.field_size_limit(max(csv.field_size_limit(), limits.REQUEST_BYTES))
    lines = [line.rstrip(" ") + "\n" for line in lines_of(text.rstrip("\x1a"))]
    header = _find_header(lines, hints)
    rows: list[Row] = []
    found: list[Found] = []
    for number, cells in _records(lines, header.separator, start=header.line - 1):
        position = f"line {number}"
        if cells is None:
            found.append(Problem(position, "a quote is opened and never closed"))
        elif label(cells[0]) == header.labels[0] and _labels(cells) == header.labels:
            continue  # The header, which comes again where files were joined.
        elif len(cells) > len(header.labels):
            cause = f"{len(cells)} cells under {len(header.labels)} headings"
            found.append(Problem(position, f"{cause}; a cell with {header.separator!r} in it needs quotes"))
        elif len(header.labels) > 1 and lines[number - 1].startswith("# ") and len(cells) == 1:
            found.append(Notice(position, "left out: a comment"))
        else:
            cells += [""] * (len(header.labels) - len(cells))
            rows.append(Row(position, list(zip(header.labels, cells, strict=True))))
    if header.subject == Subject.FACTS and header.separator == ";":
        rows = [_with_decimal_points(row, found) for row in rows]
    elif header.subject != Subject.FACTS and len(rows) > 1 and _is_sum(rows[-1]):
        found.append(Notice(rows.pop().position, "left out: a spreadsheet's row of totals"))
    found += tables.read(header.subject, rows, hints)
    return "CSV", sorted(found, key=lambda item: int(item.position.removeprefix("line ")))


def _is_sum(row: Row) -> bool:
    """`Total` is also a filling station, which would have an address or a note."""
    first, *rest = (cell for _, cell in row.cells)
    return label(first) in ("total", "totals", "sum") and not any(map(str.isalpha, "".join(rest)))


def _labels(cells: list[str]) -> list[str]:
    # A unit in brackets, as in `Latitude (°)`, is no part of the name. `Phone (home)` is still a phone.
    return [
        label(re.sub(r"[(\[（].*[)\]）]\s*$", "", cell[:_LONGEST_HEADING])) or label(cell) for cell in cells
    ]


def _find_header(lines: list[str], hints: Hints) -> _Header:
    """The row near the top, under any separator, with the most known headings."""
    top = [
        (number, separator, _labels(cells))
        for separator in _SEPARATORS
        for number, cells in islice(_records(lines, separator, start=0), _HEADER_WITHIN_ROWS)
        if cells
    ]
    one_column = all(len(labels) == 1 for _, _, labels in top)
    # One known word makes no header: `email,ada@example.org` may well be a fact.
    least = 1 if one_column or hints.subject else 2
    headers = [
        _Header(number, separator, labels, subject)
        for number, separator, labels in top
        if (one_column or len(labels) > 1)
        and tables.familiarity(labels) >= least
        and (subject := tables.subject_of(labels, hints))
    ]
    if hints.subject == Subject.FACTS and not headers:
        pairs = Counter(separator for _, separator, labels in top if len(labels) == 2)
        headers = [
            _Header(1, separator, ["key", "value"], Subject.FACTS) for separator, _ in pairs.most_common(1)
        ]
    if not headers:
        raise InvalidInput(
            "the format is not vCard, GeoJSON, GPX, KML, JSON or a Memhouse export, and no row is a CSV "
            "header. Facts need the columns key and value (or --as facts, for two columns with no header); "
            "places name, with lat and lon or address; contacts name, with email or phone"
        )
    return max(headers, key=lambda header: (tables.familiarity(header.labels), -header.line))


def _with_decimal_points(row: Row, found: list[Found]) -> Row:
    """A spreadsheet separates with semicolons where numbers have a decimal comma."""
    cells = []
    for heading, cell in row.cells:
        if heading in tables.VALUES and _DECIMAL_COMMA.fullmatch(cell):
            if _MAYBE_THOUSANDS.fullmatch(cell):
                found.append(Notice(row.position, f"kept as written: the comma in {cell} may mark thousands"))
            else:
                cell = cell.replace(",", ".")
        cells.append((heading, cell))
    return Row(row.position, cells)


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
