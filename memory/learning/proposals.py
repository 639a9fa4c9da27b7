"""What an extractor is given, and what it gives back. It only proposes: the verticals' rules decide."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, Protocol

from memhouse.errors import MemhouseError

Task = Literal["facts.remember", "facts.end", "contacts.save", "places.save"]
# The user's live facts, as key and value. It reads Redis, so an extractor calls it only if it must.
KnownFacts = Callable[[], Sequence[tuple[str, str]]]


@dataclass(frozen=True)
class Proposal:
    """A write's own fields, and the message's exact words that it rests on.

    The user, source and conversation are added later, and so is the message's time unless `at` is given.
    """

    task: Task
    fields: dict[str, Any]
    quote: str


class ExtractorError(MemhouseError):
    """The extractor could not read this message. Its text holds none of the user's words."""


class ExtractorDown(ExtractorError):
    """The extractor cannot read any message for now."""


class Extractor(Protocol):
    def extract(self, text: str, at: datetime, known: KnownFacts) -> list[Proposal]:
        """What one message of the user's, sent at `at`, teaches."""
