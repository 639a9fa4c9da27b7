"""A table and its rows: those of CSV, or the objects in a JSON list."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from memhouse.transfer.items import Notice, Problem, Subject
from memhouse.transfer.text import tidy


@dataclass(frozen=True)
class Row:
    """Cells are (label, value) pairs, not a mapping, because a heading can come twice."""

    position: str
    cells: list[tuple[str, Any]]
    # The table's labels, those of the empty cells too.
    labels: frozenset[str]

    def values(self) -> dict[str, Any]:
        """The first filled cell under each label."""
        return {label: value for label, value in reversed(self.cells) if value not in ("", None)}

    def texts(self) -> Iterator[tuple[str, str]]:
        """Every cell as text, with one for each item of a JSON list."""
        for label, value in self.cells:
            for item in value if isinstance(value, list) else [value]:
                if isinstance(item, str | int | float):
                    yield label, tidy(str(item)) if item != "" else ""


@dataclass(frozen=True)
class Table:
    """`rows` reads them anew at each call, so that a large file's rows are never all in memory."""

    subject: Subject
    # The heading, as written, of each label.
    headings: dict[str, str]
    rows: Callable[[], Iterator[Row | Problem | Notice]]
