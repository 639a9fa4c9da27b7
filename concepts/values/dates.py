"""Dates and times of day, whole or partial.

dateparser supplies the names of months and days. Its parser is not used: it fills missing parts from
today's date, and picks one reading of 03/05/1990.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time
from functools import cache
from importlib import import_module

from concepts.values.kinds import Comparison

# What one reading of a date states, such as {("month", 5), ("day", 3)}.
Details = frozenset[tuple[str, object]]

_LANGUAGES = ("it", "pt", "fr", "de", "es", "en")
_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_DAY_WORDS = {word: str(day) for day, word in enumerate(_ORDINALS.split(), start=1)} | {"thirtieth": "30"}
_FILLERS = frozenset({"the", "of", "on", "in", "de", "del", "el", "le", "il", "am", "den", "der", "em"})
_ORDINAL_MARK = re.compile(r"(?<=\d)(st|nd|rd|th|er|[º°ª])(?![a-z])")
_TENS = re.compile(r"\b(twenty|thirty)[ -](first|second|third|fourth|fifth|sixth|seventh|eighth|ninth)\b")
_DATE_TEXT = re.compile(r"[\w\s,./'’-]+")
_TOKEN = re.compile(r"\d+|[^\W\d]+")
_TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\d[t ]\d\d:\d\d.*")
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/. 年]+(\d\d?)(?:月|[-/. 月]+(\d\d?)日?)?)?", re.ASCII)
_COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)", re.ASCII)
_NO_YEAR = re.compile(r"--(\d\d)-?(\d\d)|(\d\d?)月(\d\d?)日", re.ASCII)
_MONTH_YEAR = re.compile(r"(\d\d?)[-/.](\d{4})", re.ASCII)
_YEAR_LAST = re.compile(r"(\d\d?)[-/. ]+(\d\d?)(?:\.|[-/. ]+(\d{4}|\d\d))?", re.ASCII)
_OBVIOUS = re.compile(r"\d{4}([-/.])\d\d?\1\d|\d\d?([-/.])\d\d?\2\d{4}|\d{4}-\d\d$|[^\W\d]{3}|月")
_TIME = re.compile(
    r"(?:at )?(\d\d?)(?:[:.h](\d\d)(?::(\d\d))?)? ?(?:([ap])\.? ?m\.?|h|uhr|o'clock)?", re.ASCII
)
_NAMED_TIMES = {"noon": "12:00", "midday": "12:00", "midnight": "00:00"}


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


def combine_dates(stored: str, new: str) -> str | None:
    found = set()
    for old in _readings(stored):
        for now in _readings(new):
            parts = dict(old | now)
            if len(parts) == len(old | now) and not (old <= now or now <= old) and "century" in parts:
                with suppress(ValueError, KeyError):
                    day = date(
                        *(
                            int(str(n))
                            for n in (f"{parts['century']}{parts['year']:02}", parts["month"], parts["day"])
                        )
                    )
                    found.add(f"{day.day} {_MONTHS.split()[day.month - 1].title()} {day.year}")
    return found.pop() if len(found) == 1 else None


def compare_obvious_dates(stored: str, new: str) -> Comparison | None:
    """Under a key that is not known to hold dates, 3/5 may be a score and 1990 a code."""
    return compare_dates(stored, new) if _OBVIOUS.search(stored) and _OBVIOUS.search(new) else None


def _readings(text: str) -> list[Details]:
    if _TIMESTAMP.fullmatch(text):
        return _timestamp(text)
    possible = (_details(*parts) for parts in _candidates(text))
    return list(dict.fromkeys(details for details in possible if details))


def _candidates(text: str) -> Iterator[tuple[str | None, str | None, str | None]]:
    """Each possible (year, month, day)."""
    if match := _YEAR_FIRST.fullmatch(text) or _COMPACT.fullmatch(text):
        yield match[1], match[2], match[3]
    elif match := _NO_YEAR.fullmatch(text):
        yield None, match[1] or match[3], match[2] or match[4]
    elif match := _MONTH_YEAR.fullmatch(text):
        yield match[2], match[1], None
    elif match := _YEAR_LAST.fullmatch(text):
        yield match[3], match[2], match[1]
        yield match[3], match[1], match[2]
    elif _DATE_TEXT.fullmatch(text):
        yield from _in_words(text)


def _in_words(text: str) -> Iterator[tuple[str | None, str | None, str | None]]:
    text = _TENS.sub(lambda tens: f"{2 if tens[1] == 'twenty' else 3}{_DAY_WORDS[tens[2]]}", text)
    text = re.sub(r"['’](?=\d\d\b)", "00", _ORDINAL_MARK.sub(" ", text))  # '09 is a year, never a day.
    tokens = [_DAY_WORDS.get(token, token) for token in _TOKEN.findall(text) if token not in _FILLERS]
    numbers = [token for token in tokens if token.isascii() and token.isdigit()]
    words = [token for token in tokens if token not in numbers]
    if not 1 <= len(words) <= 3 or len(numbers) > 2:
        return
    months, weekdays = _names()
    # A weekday adds nothing to a whole date. In any other it may be the point: "first Monday in May".
    if len(numbers) == 2 and len(words) > 1 and words[0] in weekdays:
        words = words[2:] if words[1] == "feira" else words[1:]
    if len(words) != 1 or words[0] not in months:
        return
    day, year, *_ = [*numbers, None, None]
    if day and (len(day) > 2 or int(day) > 31):
        year, day = day, year
    yield year, str(months[words[0]]), day


def _details(year: str | None, month: str | None, day: str | None) -> Details | None:
    if (year and len(year) not in (2, 4)) or (day and len(day) > 2):
        return None
    century = int(year or 0) // 100
    try:
        date(int(year or 0) if century else 2000, int(month or 1), int(day or 1))
    except ValueError:
        return None
    parts = {"century": century or None, "year": year and year[-2:], "month": month, "day": day}
    return frozenset((name, int(part)) for name, part in parts.items() if part is not None)


def _timestamp(text: str) -> list[Details]:
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(text.upper())
        day = _details(f"{moment.year:04}", str(moment.month), str(moment.day)) or frozenset()
        if not moment.utcoffset() and moment.time() == time.min:
            return [day]  # How programs write a date when they have only a datetime.
        return [day | {("moment", moment.astimezone(UTC) if moment.tzinfo else moment)}]
    return []


@cache
def _names() -> tuple[dict[str, int], frozenset[str]]:
    months: dict[str, int] = {}
    weekdays: set[str] = set()
    for language in _LANGUAGES:
        names = import_module(f"dateparser.data.date_translation_data.{language}").info
        for number, month in enumerate(_MONTHS.split(), start=1):
            months |= dict.fromkeys((name.casefold() for name in names[month]), number)
        weekdays |= {name.casefold().split("-")[0] for day in _WEEKDAYS.split() for name in names[day]}
    unaccented = {"marz": 3, "maerz": 3, "fevrier": 2, "aout": 8, "decembre": 12, "marco": 3}
    return unaccented | months, frozenset(weekdays)


def compare_times(stored: str, new: str) -> Comparison | None:
    old_time, new_time = _time(stored), _time(new)
    return Comparison.of(old_time == new_time) if old_time and new_time else None


def compare_obvious_times(stored: str, new: str) -> Comparison | None:
    if all(re.search(r":|[ap]\.? ?m\.?$", text) for text in (stored, new)):
        return compare_times(stored, new)
    return None


def _time(text: str) -> tuple[int, int, int] | None:
    match = _TIME.fullmatch(_NAMED_TIMES.get(text, text))
    if not match:
        return None
    hour, minute, second = (int(part or 0) for part in match.groups()[:3])
    if hour > (12 if match[4] else 23) or minute > 59:
        return None
    return (hour % 12 + (12 if match[4] == "p" else 0) if match[4] else hour), minute, second
