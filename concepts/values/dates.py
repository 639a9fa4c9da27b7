"""Dates and times of day, whole or partial, as dateparser reads them.

Only the parts that the text states are kept, so today's date never fills a gap. A date is read both day
first and month first, so that 03/05/1990 keeps its two readings.
"""

import calendar
import re
from collections.abc import Hashable
from contextlib import suppress
from datetime import UTC, date, datetime, time
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from concepts.language.number_words import ORDINALS
from concepts.values.kinds import REMEMBERED_VALUES, Comparison

if TYPE_CHECKING:
    from dateparser.date import DateDataParser

# What one reading of a date states, such as {("month", 5), ("day", 3)}.
Details = frozenset[tuple[str, Hashable]]

_LANGUAGES = ["en", "es", "de", "fr", "pt", "it"]
_LEAP_YEAR = datetime.combine(date(2000, 1, 1), time.min)
_TENS = {None: 0, "twenty": 20, "thirty": 30}
_DAY_IN_WORDS = re.compile(rf"\b(?:(twenty|thirty)[ -])?({'|'.join(ORDINALS)})\b")
_IDLE = re.compile(r"\b(?:the|of|on|in|de|del|el|le|il|am|den|der|em)\b|(?<=\d)(?:st|nd|rd|th|er|[º°ª])\b")
_CJK_MARKS = str.maketrans("年月日", "-- ")
_TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\d[t ]\d\d:\d\d.*")
# dateparser skips these, but "by 3 May" is not 3 May.
_HEDGES = frozenset({"about", "around", "approximately", "by", "just", "ca", "circa", "etwa", "vers"})
_MOST_WORDS = 3
_OBVIOUS = re.compile(r"\d{4}([-/.])\d\d?\1\d|\d\d?([-/.])\d\d?\2\d{4}|\d{4}-\d\d$|[^\W\d]{3}|月")
_WHOLE_HOUR = re.compile(r"^(\d\d?) ?(?:h|uhr|o'clock)?$")
_TIME_SHAPE = re.compile(r"\d\d?(?:[:.h]\d\d){0,2} ?(?:[ap]\.? ?m\.?|h|uhr)?|noon|midnight", re.ASCII)


def compare_dates(stored: str, new: str) -> Comparison | None:
    old_readings, new_readings = _readings(stored), _readings(new)
    if not old_readings or not new_readings:
        return None
    if len(old_readings) == len(new_readings):
        # Two ambiguous dates are taken to share one order, so 03/05 is not 05/03.
        return Comparison.of_details(old_readings[0], new_readings[0])
    found = {Comparison.of_details(old, new) for old in old_readings for new in new_readings}
    if Comparison.SAME in found:
        return Comparison.MORE_PRECISE if len(new_readings) == 1 else Comparison.LESS_PRECISE
    return min(found - {Comparison.DIFFERENT}, default=Comparison.DIFFERENT)


def compare_obvious_dates(stored: str, new: str) -> Comparison | None:
    """Under a key that is not known to hold dates, 3/5 may be a score and 1990 a code."""
    old_numbers, new_numbers = ({int(n) % 100 for n in re.findall(r"\d+", text)} for text in (stored, new))
    # Dates that agree share a number, and most other texts are spared the parser by that.
    if old_numbers & new_numbers and is_obvious(stored) and is_obvious(new):
        return compare_dates(stored, new)
    return None


def is_obvious(text: str) -> bool:
    return bool(_OBVIOUS.search(text))


def combine_dates(stored: str, new: str) -> str | None:
    """None unless the two make one whole date, in one way only."""
    found = {
        _spelled(old | now)
        for old in _readings(stored)
        for now in _readings(new)
        if len(dict(old | now)) == len(old | now) and not (old <= now or now <= old)
    }
    return found.pop() if len(found) == 1 else None


def date_buckets(text: str) -> set[Hashable]:
    """Dates that agree share their year or their month, unless both lack a part."""
    found: set[Hashable] = set()
    for details in _readings(text):
        found |= {detail for detail in details if detail[0] in ("year", "month")}
        if not {"century", "month", "day"} <= dict(details).keys():
            found.add(("partial date",))
    return found


def compare_times(stored: str, new: str) -> Comparison | None:
    old_time, new_time = time_of_day(stored), time_of_day(new)
    return Comparison.of(old_time == new_time) if old_time and new_time else None


def compare_obvious_times(stored: str, new: str) -> Comparison | None:
    return compare_times(stored, new) if is_obvious_time(stored) and is_obvious_time(new) else None


def is_obvious_time(text: str) -> bool:
    return bool(re.search(r":|[ap]\.? ?m\.?$", text))


@lru_cache(REMEMBERED_VALUES)
def time_of_day(text: str) -> time | None:
    text = _WHOLE_HOUR.sub(r"\1:00", text.removeprefix("at ").replace("midday", "noon"))
    if not _TIME_SHAPE.fullmatch(text):
        return None
    found = _parser("DMY").get_date_data(re.sub(r"(?<=\d)[.h](?=\d)", ":", re.sub(r" ?(h|uhr)$", "", text)))
    return found.date_obj.time() if found.date_obj and found.period == "time" else None


@cache
def _parser(order: str) -> "DateDataParser":
    # Only now: it takes a quarter of a second to load, and many processes never compare two dates.
    from dateparser.date import DateDataParser

    return DateDataParser(
        languages=_LANGUAGES,
        use_given_order=True,
        settings={
            "PARSERS": ["absolute-time", "no-spaces-time"],
            "DATE_ORDER": order,
            "RELATIVE_BASE": _LEAP_YEAR,
            "RETURN_TIME_AS_PERIOD": True,
            "TIMEZONE": "UTC",
        },
    )


@lru_cache(REMEMBERED_VALUES)
def _readings(text: str) -> tuple[Details, ...]:
    if _TIMESTAMP.fullmatch(text):
        return _timestamp(text)
    month_first = text.startswith("--") or "月" in text
    text = _DAY_IN_WORDS.sub(lambda day: str(_TENS[day[1]] + ORDINALS[day[2]]), text)
    text = " ".join(_IDLE.sub(" ", text.translate(_CJK_MARKS)).split()).strip("-")
    if month_first and len(text) == 4 and text.isdigit():  # vCard's --0503
        text = f"{text[:2]}-{text[2:]}"
    orders = ["YMD"] if text[:4].isdigit() else ["MDY"] if month_first else ["DMY", "MDY"]
    return tuple(dict.fromkeys(filter(None, (_reading(text, order) for order in orders))))


def _reading(text: str, order: str) -> Details | None:
    """dateparser reads almost anything as a date, so a reading counts only if it uses all of the text."""
    numbers, words = re.findall(r"\d+", text), re.findall(r"[^\W\d]+", text)
    if len(words) > _MOST_WORDS or _HEDGES.intersection(words) or not re.fullmatch(r"[\w ,./'’-]+", text):
        return None
    if compact := re.fullmatch(r"((?:19|20)\d\d)(\d\d)(\d\d)", text):
        numbers = list(compact.groups())
    if len(numbers) > 3 or any(len(number) not in (1, 2, 4) or not number.isascii() for number in numbers):
        return None
    found = _parser(order).get_date_data(text)
    if not found.date_obj or found.date_obj.tzinfo or found.period == "time":
        return None
    parts = set(found.parts)
    has_century = any(len(number) == 4 for number in numbers)
    is_whole = parts == {"year", "month", "day"}
    if len(numbers) != len(parts) - bool(words) or (has_century and "year" not in parts):
        return None
    # A weekday adds nothing to a whole date. In any other it may be the point: "Monday in May".
    if len(words) > 1 and not is_whole:
        return None
    if not words and not has_century and parts != {"month", "day"} and not is_whole:
        return None
    if ("month" not in parts and parts != {"year"}) or (re.search(r"['’]\d", text) and "year" not in parts):
        return None
    if order == "YMD" and not words and [int(n) for n in numbers[1:2]] not in ([], [found.date_obj.month]):
        return None
    return _details(found.date_obj, parts | ({"century"} if has_century else set()))


def _details(day: date, parts: set[str]) -> Details:
    stated = {"century": day.year // 100, "year": day.year % 100, "month": day.month, "day": day.day}
    return frozenset((part, stated[part]) for part in parts)


def _timestamp(text: str) -> tuple[Details, ...]:
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(text.upper())
        day = _details(moment, {"century", "year", "month", "day"})
        if not moment.utcoffset() and moment.time() == time.min:
            return (day,)  # How programs write a date when they have only a datetime.
        return (day | {("moment", moment.astimezone(UTC) if moment.tzinfo else moment)},)
    return ()


def _spelled(details: Details) -> str | None:
    parts = {name: number for name, number in details if isinstance(number, int)}
    with suppress(KeyError, ValueError):  # A part is still missing, or the year has no 29 February.
        day = date(parts["century"] * 100 + parts["year"], parts["month"], parts["day"])
        return f"{day.day} {calendar.month_name[day.month]} {day.year}"
    return None
