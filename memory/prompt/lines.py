"""The line that shows a memory. Only its quotation is stored text."""

import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from concepts.language.words import word_set
from memhouse.contract.common import Kind
from memhouse.quoting import quoted
from memory.prompt.candidate import Candidate, day_in
from memory.prompt.snapshot import Snapshot

_PERISHABLE = word_set("age children_ages weight symptom injury mood location pregnancy_status debt savings")
_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
_FRESH = timedelta(days=30)
_RELATIVE = re.compile(r"^\D*$|\bago\b|^in |^the ")


@dataclass(frozen=True)
class Line:
    ids: tuple[str, ...]
    text: str
    before: str = ""
    after: str = ""
    # When a note or a message was written, and where in it the line begins. These stand last, in this order.
    place: tuple[float, ...] = ()
    # Whether the text is one piece of a long memory.
    is_part: bool = False


class Lines:
    def __init__(self, snapshot: Snapshot) -> None:
        self._zone, self._today, self._ageing = snapshot.zone, snapshot.today, snapshot.ageing
        self._past = snapshot.past_ids

    def of(self, memory: Candidate, *, every_detail: bool = False) -> Line:
        if memory.is_note:
            text = memory.text if every_detail else self._ageing.without_older_details(memory.text)
            asked = f", asked {quoted(memory.question)}" if memory.question else ""
            lead = f"{_verb(memory)} {self._day(memory.written_on(self._zone))}{asked}: "
            place = (memory.indexed.last_at.timestamp(), memory.indexed.position, *(memory.span or ()))
            return Line((memory.id,), text, lead, self._aside(memory), place, memory.is_part)
        if memory.id in self._past:
            return Line((memory.id,), memory.text, "past: ", self._ending(memory))
        if memory.kind == Kind.CONTACT and not every_detail:
            return _contact(memory, self._ageing.older_details(memory))
        return Line((memory.id,), memory.text, "" if memory.fact else f"{memory.kind} ", self._aside(memory))

    def _day(self, day: date) -> str:
        """With its year, unless that is the present one."""
        year = "" if day.year == self._today.year else f" {day.year}"
        return f"{day.day} {_MONTHS[day.month - 1]}{year}"

    def _last_day(self, end: datetime) -> str:
        # A plain date as `until` is stored as the midnight after it.
        return self._day(day_in(end - timedelta(microseconds=1), self._zone))

    def _ending(self, memory: Candidate) -> str:
        if memory.fact and memory.fact.undated:
            return ""
        end = memory.record.valid_to or memory.until
        is_over = end and day_in(end, self._zone) <= self._today
        return f" (until {self._last_day(end)})" if end and is_over else " (not at present)"

    def _aside(self, memory: Candidate) -> str:
        if memory.fact and memory.fact.until:
            return f" (until {self._last_day(memory.fact.until)})"
        is_stale = (
            memory.message
            and memory.text != memory.indexed.text
            and any(x.stale for x in memory.message.lessons)
        )
        if memory.is_note and ((is_stale and not memory.span) or self._ageing.outdated_terms(memory)):
            return " (since changed)"
        if over := self._ageing.over_since(memory):
            return f" (past: {self._day(over)})"
        if memory.is_note:
            return ""
        is_old = memory.attribute in _PERISHABLE and self._today - memory.written_on(self._zone) > _FRESH
        if is_old or (memory.fact and any(_RELATIVE.search(each.words) for each in memory.days(self._zone))):
            return f" (as of {self._day(memory.written_on(self._zone))})"
        return ""


def _verb(note: Candidate) -> str:
    """Whose words they are."""
    if not note.message:
        return "noted"
    if note.indexed.is_reply:
        return "the assistant said"
    if note.indexed.role != "user":
        return f"{quoted(note.message.speaker) if note.message.speaker else 'someone else'} said"
    return "pasted or made up" if note.message.framed else "said"


def _contact(memory: Candidate, older: dict[str, list[str]]) -> Line:
    fields = vars(memory.record)
    latest = {name: [item for item in fields[name] if item not in items] for name, items in older.items()}
    after = f" (also has older {' and '.join(older)})" if older else ""
    return Line((memory.id,), memory.record.but(**latest).search_text(), "contact ", after)
