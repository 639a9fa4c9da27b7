"""A memory as a prompt sees it: its words read once, and the line that shows it."""

import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from functools import cached_property, lru_cache
from typing import Protocol, Self, cast

from concepts.prose.days import WEEKDAY, Mention, days_in
from concepts.prose.sentences import Sentence, is_english, looks_back, sentences
from concepts.prose.topics import Touched, roles, topics
from concepts.prose.words import word_set, words_of
from memhouse.results import Kind
from memory.base.addresses import plain_name
from memory.search.tokens import query_terms
from memory.storage.record import Record

NAMED_KINDS = (Kind.FACT, Kind.PLACE, Kind.CONTACT)
# What is stated this close together stands side by side. Anything later may replace it.
SAME_OCCASION = timedelta(days=1)

_LONGEST_READ = 1000
_REMEMBERED_TEXTS = 4096
_WEEKLY = re.compile(rf"\b({WEEKDAY})s\b|\b(?:every|each) (?:other |second )?({WEEKDAY})\b")
_YEARLY = word_set("birthday anniversary")
_TASTES = word_set("likes dislikes preferences preference custom_instruction pet_peeve fear")


class Fact(Protocol):
    """What is read of the facts vertical's record."""

    label: str
    matched: bool
    until: datetime | None
    attribute: str | None
    person_name: str | None
    person_role: str | None
    role: str | None
    holders: dict[str, str]
    undated: bool

    def as_at(self, moment: datetime) -> Self: ...
    def holds_at(self, now: datetime) -> bool: ...


@dataclass(frozen=True)
class Gist:
    words: tuple[str, ...]
    terms: frozenset[str]
    topics: Touched
    roles: frozenset[str]
    # Whether it states a taste, a limit or a rule.
    stands: bool
    is_english: bool


@lru_cache(_REMEMBERED_TEXTS)
def gist(text: str) -> Gist:
    words = words_of(text)
    return Gist(
        tuple(words),
        frozenset(query_terms(text)),
        topics().touched_by(text),
        frozenset(role for _, _, role in roles().particular(words)),
        any(Sentence(each).states_preference for each in sentences(text)),
        is_english(words),
    )


@lru_cache(_REMEMBERED_TEXTS)
def _days(text: str, written_on: date) -> tuple[Mention, ...]:
    return tuple(days_in(text, written_on))


@lru_cache(_REMEMBERED_TEXTS)
def _told(message: str) -> str:
    """A message from its first telling sentence to its last. What lies between ties them together."""
    telling = [each for each in sentences(message) if Sentence(each).tells]
    return (
        message[message.find(telling[0]) : message.rfind(telling[-1]) + len(telling[-1])] if telling else ""
    )


class Card:
    """`span` is the part of a long text that matters here."""

    def __init__(self, record: Record, span: tuple[int, int] | None = None) -> None:
        self.record = record
        self.memory = memory = record.searchable()
        self.id, self.kind = memory.id, memory.kind
        start, end = span or (0, len(memory.text))
        self.text = (
            ("..." if start else "") + memory.text[start:end] + ("..." if end < len(memory.text) else "")
        )
        self.is_message = self.kind == Kind.MESSAGE
        told = _told(self.text) if self.is_message and len(self.text) <= _LONGEST_READ else self.text
        # An old question or order that says nothing of its speaker.
        self.is_idle = not told
        self.text = told or self.text
        self.fact = cast(Fact, record) if self.kind == Kind.FACT else None
        self.is_note = self.kind not in NAMED_KINDS
        # A fact's key, or the name of a place or a contact, and the rest.
        self.title, _, self.value = ("", "", self.text) if self.is_note else self.text.partition(": ")
        self.place_name = ""
        if self.kind == Kind.PLACE:
            self.title = vars(record)["name"]
            self.place_name = plain_name(self.title)
        self.attribute = (self.fact.attribute or self.fact.label) if self.fact else ""

    @cached_property
    def gist(self) -> Gist:
        return gist(self.text[:_LONGEST_READ])

    @cached_property
    def title_gist(self) -> Gist:
        return gist(self.title)

    @cached_property
    def terms(self) -> frozenset[str]:
        return self.gist.terms if len(self.text) <= _LONGEST_READ else frozenset(query_terms(self.text))

    @cached_property
    def spaced(self) -> str:
        return " ".join(self.gist.words) + " "

    @property
    def tells_of_an_event(self) -> bool:
        return not self.is_message or looks_back(self.text[:_LONGEST_READ].lower())

    @cached_property
    def stands(self) -> bool:
        return self.gist.stands or self.attribute in _TASTES or not _TASTES.isdisjoint(self.title_gist.words)

    @cached_property
    def weekdays(self) -> frozenset[str]:
        """The days of the week on which it recurs."""
        return frozenset(one or other for one, other in _WEEKLY.findall(" ".join(self.gist.words)))

    @cached_property
    def is_yearly(self) -> bool:
        return self.fact is not None and self.attribute.rpartition("_")[2] in _YEARLY

    def holds_at(self, now: datetime) -> bool:
        return self.fact.as_at(now).holds_at(now) if self.fact else self.record.holds_at(now)

    def written_on(self, zone: tzinfo) -> date:
        return day_in(self.memory.last_at, zone)

    def days(self, zone: tzinfo) -> tuple[Mention, ...]:
        """The days that it speaks of. Its "tomorrow" counts from when it was said."""
        return _days(self.value[:_LONGEST_READ], self.written_on(zone))


def day_in(moment: datetime, zone: tzinfo) -> date:
    # A zone would push the first and the last day of the calendar off its ends.
    return (moment.astimezone(zone) if date.min.year < moment.year < date.max.year else moment).date()
