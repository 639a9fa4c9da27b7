"""What reading a file gives. A position is worded for a person: `line 12`, `feature 3`."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from memhouse.writes import Write


class Subject(StrEnum):
    """What other apps' files can hold."""

    CONTACTS = "contacts"
    PLACES = "places"
    FACTS = "facts"


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


@dataclass(frozen=True)
class Hints:
    """The owner's answers to what a file leaves open."""

    subject: Subject | None = None
    encoding: str | None = None
    dates: DateOrder | None = None


@dataclass(frozen=True)
class Draft:
    """An entry's fields as its file gives them, not yet checked."""

    position: str
    subject: Subject
    fields: dict[str, Any]


@dataclass(frozen=True)
class Entry:
    position: str
    write: Write


@dataclass(frozen=True)
class ConceptFile:
    """One of the operator's concept files, from the house's own export."""

    position: str
    name: str
    text: str


@dataclass(frozen=True)
class Problem:
    """An entry that did not go in. It makes the import fail, though the rest go in."""

    position: str
    message: str


@dataclass(frozen=True)
class Notice:
    """Something left out or kept as written, such as a track in a file of places. It is no failure."""

    position: str
    message: str


Found = Draft | Problem | Notice
Item = Entry | ConceptFile | Problem | Notice


@dataclass(frozen=True)
class Reading:
    """A recognised file. `items` may be read only once, and holds about `size` of them."""

    format: str
    size: int
    items: Iterable[Item]
