"""What an extractor is given, and what it gives back. It only proposes: the verticals' rules decide."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, Protocol

from concepts.table import ConceptTable, shipped_table
from memhouse.errors import MemhouseError

Task = Literal[
    "facts.remember", "facts.end", "facts.correct", "facts.retract", "contacts.save", "places.save"
]
# The user's live facts, as key and value. It reads Redis, so an extractor calls it only if it must.
KnownFacts = Callable[[], Sequence[tuple[str, str]]]

# More than this from one message is a pasted list, or an attack on the store.
MOST_PROPOSALS = 50
TOO_MANY = f"It states over {MOST_PROPOSALS} things. The later ones were kept in it, but not learned."


@dataclass(frozen=True)
class Before:
    """The exchange before a message, and whether a frame such as a role play was still open after it."""

    user: str = ""
    assistant: str = ""
    in_frame: bool = False


@dataclass(frozen=True)
class Utterance:
    """One message of the user's. `at` is in the user's time zone, if that is known."""

    text: str
    at: datetime
    before: Before = Before()
    known: KnownFacts = list
    table: ConceptTable = field(default_factory=shipped_table)


@dataclass(frozen=True)
class Proposal:
    """A write's own fields, and the message's exact words that it rests on.

    The user, source and conversation are added later, and so is the message's time unless `at` is given.
    """

    task: Task
    fields: dict[str, Any]
    quote: str
    # The chance that it is right. An LLM gives none.
    confidence: float | None = None
    # The words plainly tell of a change.
    changes: bool = False


@dataclass(frozen=True)
class Doubt:
    """Words that might have taught something, and why they did not. `reason` holds none of them."""

    key: str
    start: int
    end: int
    reason: str
    confidence: float | None = None
    # They more likely than not give the user's own value for `key`, so the owner is asked to confirm them.
    is_own_value: bool = False


@dataclass
class Extraction:
    """All that an extractor found in one message."""

    proposals: list[Proposal] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    # Why the message, or a part of it, was not read.
    unread: str | None = None
    # Where the words are role play, a draft or pasted text, and whether the next message may be so too.
    frames: list[tuple[int, int]] = field(default_factory=list)
    frame_goes_on: bool = False
    # The user asks that this message not be kept, or nor the one before, or that something be forgotten.
    is_private: bool = False
    drops_previous: bool = False
    to_forget: list[str] = field(default_factory=list)

    def leave_unread(self, start: int, end: int) -> None:
        self.unread = f"It is long, so characters {start:,} to {end:,} were kept but not read."


class ExtractorError(MemhouseError):
    """The extractor could not read this message. Its text holds none of the user's words."""


class ExtractorDown(ExtractorError):
    """The extractor cannot read any message for now."""


class Extractor(Protocol):
    def extract(self, said: Utterance) -> Extraction: ...
