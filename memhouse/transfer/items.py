"""What reading a file gives. A position is worded for a person: `line 12`, `feature 3`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Final, Literal

from memhouse.contract.requests import Write

WHOLE_FILE = "the file"
# A position, and what a JSON file holds there. Where it is damaged, that is an InvalidInput.
Record = tuple[str, Any]


class Subject(StrEnum):
    """What other apps' files can hold."""

    CONTACTS = "contacts"
    PLACES = "places"
    FACTS = "facts"


# Not Subjects, since no table is read as these.
DISCOVERIES: Final = "discoveries"
MESSAGES: Final = "messages"


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


@dataclass(frozen=True)
class Hints:
    """The owner's answers to what a file leaves open."""

    subject: Subject | None = None
    encoding: str | None = None
    dates: DateOrder | None = None
    # The field that each of these headings holds.
    columns: Mapping[str, str] = field(default_factory=dict)
    # The user whom the owner named, for a file that names users of its own.
    user: str | None = None
    # The agent, project, conversation and metadata to give every entry.
    scope: Mapping[str, Any] = field(default_factory=dict)
    # Only for Markdown, which need have no mark in its content.
    file_name: str = ""


@dataclass(frozen=True)
class Draft:
    """An entry's fields as its file gives them, not yet checked."""

    position: str
    subject: Subject | Literal["discoveries", "messages"]
    fields: dict[str, Any]
    # What stands for the entry in its `once` token, where that is not `fields`. Houses keep the tokens, so
    # an entry that is read better than before must still give the same one.
    identity: dict[str, Any] | None = None
    # It only has the house learn from another entry's words, so it is not counted.
    is_aside: bool = False


@dataclass(frozen=True)
class Entry:
    position: str
    write: Write
    is_aside: bool = False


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
class ImportFile:
    """A recognised file. `items` may be read only once, and holds about `size` of them."""

    format: str
    size: int
    items: Iterable[Item]
    encoding: str = "utf-8"
