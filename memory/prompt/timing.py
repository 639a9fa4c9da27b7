"""How surely a memory belongs to the days that a message names."""

from datetime import tzinfo

from concepts.prose.days import Mention
from memory.prompt.cards import Card, day_in
from memory.prompt.message import Message

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
# What lasts longer than this is no event, and what recurs weekly is no news in a longer period.
_FORTNIGHT = 14


def fit(card: Card, period: Mention, message: Message, zone: tzinfo) -> float:
    """From 0 to 1."""
    if not (card.fact or card.is_note):
        return 0.0
    days, length = card.days(zone), (period.last - period.first).days + 1
    if card.is_yearly:
        return 0.8 * any(_recurs_in(each, period) for each in days if each.first == each.last)
    if spans := [(each.last - each.first).days for each in days if each.meets(period)]:
        return 1.0 if min(spans) < max(_FORTNIGHT, length - 1) else 0.3
    written = card.written_on(zone)
    if (
        card.fact
        and card.fact.until
        and written <= period.last
        and period.first <= day_in(card.fact.until, zone)
    ):
        return 0.7
    if card.weekdays and period.last >= message.today and length <= _FORTNIGHT:
        names = {_WEEKDAYS[(period.first.weekday() + step) % 7] for step in range(length)}
        if names & card.weekdays:
            return 0.6
    if period.first <= written <= period.last and message.looks_back:
        return 0.35 if card.fact else 0.45 if days else 0.85 if card.tells_of_an_event else 0.55
    return 0.0


def _recurs_in(day: Mention, period: Mention) -> bool:
    first, last = period.first.timetuple()[:3], period.last.timetuple()[:3]
    return any(first <= (year, day.first.month, day.first.day) <= last for year in (first[0], last[0]))
