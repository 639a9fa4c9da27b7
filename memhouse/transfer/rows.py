"""A record with named cells: a row of CSV, or an object in a JSON list."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from memhouse.transfer.text import tidy


@dataclass(frozen=True)
class Row:
    """Cells are (label, value) pairs, not a mapping, because a heading can come twice."""

    position: str
    cells: list[tuple[str, Any]]

    def values(self) -> dict[str, Any]:
        """The first filled cell under each label."""
        return {label: value for label, value in reversed(self.cells) if value not in ("", None)}

    def texts(self) -> Iterator[tuple[str, str]]:
        """Every cell as text, with one for each item of a JSON list."""
        for label, value in self.cells:
            for item in value if isinstance(value, list) else [value]:
                if isinstance(item, str | int | float):
                    yield label, tidy(str(item)) if item != "" else ""
