"""The line that shows a memory. Only its quotation is stored text."""

import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from memhouse.results import Kind
from memory.prompt.ageing import Ageing
from memory.prompt.cards import Card, day_in
from memory.prompt.shelves import Standing

_PERISHABLE = frozenset(
    {
        "age",
        "children_ages",
        "weight",
        "symptom",
        "injury",
        "mood",
        "location",
        "pregnancy_status",
        "debt",
        "savings",
    }
)
_FRESH = timedelta(days=30)
_RELATIVE = re.compile(r"^\D*$|\bago\b|^in |^the ")


@dataclass(frozen=True)
class Line:
    ids: tuple[str, ...]
    text: str
    before: str = ""
    after: str = ""


class Lines:
    def __init__(self, standing: Standing, ageing: Ageing) -> None:
        self._now, self._zone, self._ageing = standing.now, standing.zone, ageing
        self._today = day_in(standing.now, standing.zone)

    def of(self, card: Card, *, every_detail: bool = False) -> Line:
        if card.is_note:
            verb = "noted" if card.kind == Kind.DISCOVERY else "said"
            text = card.text if every_detail else self._ageing.without_older_details(card.text)
            return Line(
                (card.id,), text, f"{verb} {self._day(card.written_on(self._zone))}: ", self._aside(card)
            )
        if not card.holds_at(self._now) or self._ageing.is_overtaken(card):
            return Line((card.id,), card.text, "past: ", self._ending(card))
        if card.kind == Kind.CONTACT and not every_detail:
            return _contact(card, self._ageing.older_details(card))
        return Line((card.id,), card.text, "" if card.fact else f"{card.kind} ", self._aside(card))

    def _day(self, day: date) -> str:
        """With its year, unless that is the present one."""
        return f"{day.day} {_MONTHS[day.month - 1]}" + (
            f" {day.year}" if day.year != self._today.year else ""
        )

    def _last_day(self, end: datetime) -> str:
        # A plain date as `until` is stored as the midnight after it.
        return self._day(day_in(end - timedelta(microseconds=1), self._zone))

    def _ending(self, card: Card) -> str:
        if card.fact and card.fact.undated:
            return ""
        end = card.record.valid_to or (card.fact and card.fact.until)
        return f" (until {self._last_day(end)})" if end and end <= self._now else " (not at present)"

    def _aside(self, card: Card) -> str:
        if card.fact and card.fact.until:
            return f" (until {self._last_day(card.fact.until)})"
        if over := self._ageing.over_since(card):
            return f" (past: {self._day(over)})"
        if card.is_note:
            return " (since changed)" if self._ageing.outdated_terms(card) else ""
        is_old = card.attribute in _PERISHABLE and self._now - card.memory.last_at > _FRESH
        if is_old or (card.fact and any(_RELATIVE.search(each.words) for each in card.days(self._zone))):
            return f" (as of {self._day(card.written_on(self._zone))})"
        return ""


_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]


def _contact(card: Card, older: dict[str, list[str]]) -> Line:
    fields = vars(card.record)
    latest = {name: [item for item in fields[name] if item not in items] for name, items in older.items()}
    after = f" (also has older {' and '.join(older)})" if older else ""
    return Line((card.id,), card.record.but(**latest).search_text(), "contact ", after)
