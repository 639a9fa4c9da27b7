"""A memory, or a piece of a long one, as the prompt weighs it."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, tzinfo
from functools import cached_property, lru_cache

from concepts.language.days import Mention, days_in, weekly_days
from concepts.language.roles import roles_in_prose
from concepts.language.street_addresses import plain_name
from concepts.language.words import word_set, words_of
from memhouse.contract.common import Kind
from memory.core.record import Record
from memory.core.searchable import Searchable
from memory.core.versions import version_of
from memory.search import wording
from memory.search.candidates import NAMED_KINDS
from memory.search.embedding import Vectors
from memory.search.intents import Intents, intents
from memory.search.pieces import WHOLE, Span
from memory.search.terms import query_terms
from memory.verticals.conversations.record import MessageRecord
from memory.verticals.facts.record import FactRecord

# What is stated this close together stands side by side. Anything later may replace it.
SAME_OCCASION = timedelta(days=1)

_LONGEST_READ = 1000
_REMEMBERED_TEXTS = 8192
_PLACES_KEYS = {"home": "address", "work": "work_address"}
_YEARLY = word_set("birthday anniversary")


@dataclass(frozen=True)
class Gist:
    """A text's words, read once."""

    text: str

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(words_of(self.text))

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(query_terms(self.text))

    @cached_property
    def roles(self) -> frozenset[str]:
        return frozenset(role for _, _, role in roles_in_prose(self.words))

    @cached_property
    def intents(self) -> Intents:
        return intents(self.text)


gist = lru_cache(_REMEMBERED_TEXTS)(Gist)


@lru_cache(_REMEMBERED_TEXTS)
def _days(text: str, written_on: date) -> tuple[Mention, ...]:
    return tuple(days_in(text, written_on))


class Candidate:
    """`span` is a part of its text. With `as_said`, a message has the clauses that search leaves out too."""

    def __init__(self, record: Record, span: Span | None = None, *, as_said: bool = False) -> None:
        self.record, self.span = record, span
        self.indexed = memory = record.searchable()
        self.id, self.kind = memory.id, memory.kind
        self.fact = record if isinstance(record, FactRecord) else None
        self.message = record if isinstance(record, MessageRecord) else None
        self.is_note = self.kind not in NAMED_KINDS
        whole = self.message.text if self.message and as_said else memory.text
        start, end = span or (0, len(whole))
        self.is_part = end - start < len(whole)
        self.text = ("..." if start else "") + whole[start:end] + ("..." if end < len(whole) else "")
        # A fact's key, or the name of a place or a contact, and the rest.
        self.title, _, self.value = ("", "", self.text) if self.is_note else self.text.partition(": ")
        self.place_name = ""
        if self.kind == Kind.PLACE:
            self.title = vars(record)["name"]
            self.place_name = plain_name(self.title)
        self.attribute = (self.fact.attribute or self.fact.label) if self.fact else ""
        # The concept that it answers.
        self.key = self.attribute or _PLACES_KEYS.get(self.place_name, "")
        self.until = self.fact.until if self.fact else None
        self.question = "" if memory.is_reply else wording.question_before(whole, memory.before)
        # With the stamp of the recipe that made it.
        self.vector: tuple[str, Vectors] | None = None

    @cached_property
    def version(self) -> str:
        return version_of(self.record)

    @cached_property
    def gist(self) -> Gist:
        return gist(self.text[:_LONGEST_READ])

    @cached_property
    def title_gist(self) -> Gist:
        return gist(self.title)

    @cached_property
    def terms(self) -> frozenset[str]:
        """With those of the words that it answers."""
        own = self.gist.terms if len(self.text) <= _LONGEST_READ else frozenset(query_terms(self.text))
        return own | gist(self.indexed.before if self.indexed.is_reply else self.question).terms

    @cached_property
    def weekdays(self) -> frozenset[int]:
        """The days of the week on which it recurs."""
        return weekly_days(self.gist.text)

    @cached_property
    def is_yearly(self) -> bool:
        return self.fact is not None and self.attribute.rpartition("_")[2] in _YEARLY

    def as_indexed(self) -> Searchable:
        """What its vector is made from."""
        start, end = self.span if self.span and not self.indexed.is_reply else (0, WHOLE)
        return replace(self.indexed, text=self.indexed.text[start:end])

    def holds_at(self, now: datetime) -> bool:
        return self.fact.as_at(now).holds_at(now) if self.fact else self.record.holds_at(now)

    def written_on(self, zone: tzinfo) -> date:
        return day_in(self.indexed.last_at, zone)

    def days(self, zone: tzinfo) -> tuple[Mention, ...]:
        """The days that it speaks of. Its "tomorrow" counts from when it was said."""
        return () if self.indexed.is_reply else _days(self.value[:_LONGEST_READ], self.written_on(zone))


def day_in(moment: datetime, zone: tzinfo) -> date:
    # A zone would push the first and the last day of the calendar off its ends.
    return (moment.astimezone(zone) if date.min.year < moment.year < date.max.year else moment).date()
