"""Whether a memory belongs to the days that a request names. Pure."""

from collections.abc import Sequence
from datetime import tzinfo

from concepts.language.days import Mention
from memory.prompt.candidate import Candidate, day_in

# What lasts longer than this is no event, and what recurs weekly is no news in a longer period.
_FORTNIGHT = 14


def written_in(memory: Candidate, periods: Sequence[Mention], zone: tzinfo) -> bool:
    return any(each.first <= memory.written_on(zone) <= each.last for each in periods)


def speaks_of(memory: Candidate, periods: Sequence[Mention], zone: tzinfo) -> bool:
    return any(_speaks_of(memory, period, zone) for period in periods)


def _speaks_of(memory: Candidate, period: Mention, zone: tzinfo) -> bool:
    days, length = memory.days(zone), (period.last - period.first).days + 1
    if memory.is_yearly:
        return any(_recurs_in(each, period) for each in days if each.first == each.last)
    if any(each.meets(period) and (each.last - each.first).days < max(_FORTNIGHT, length) for each in days):
        return True
    if memory.until and memory.written_on(zone) <= period.last and period.first <= day_in(memory.until, zone):
        return True
    steps = range(length if length <= _FORTNIGHT else 0)
    return not memory.weekdays.isdisjoint((period.first.weekday() + step) % 7 for step in steps)


def _recurs_in(day: Mention, period: Mention) -> bool:
    first, last = period.first.timetuple()[:3], period.last.timetuple()[:3]
    return any(first <= (year, day.first.month, day.first.day) <= last for year in (first[0], last[0]))
