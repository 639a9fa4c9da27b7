"""How long a statement holds: "until Friday", "for the next two weeks", "this month"."""

import calendar
import re
from datetime import date, timedelta

from memory.learning.english.lexicon import table
from memory.learning.english.sentence import Sentence

# Not from `calendar`, whose names follow the locale.
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAY = r"(mon|tue|wed|thu|fri|sat|sun)(?:s|rs?|(?:s|nes|rs|ur)?day)?\b"
_MONTH = rf"({'|'.join(_MONTHS)})(?:r?uary|ch|il|e|y|ust|t|t?ember|ober)?\b"
_DAY = r"(\d\d?)(?:st|nd|rd|th)?\b"
_YEAR = r"(?: (?:, )?(20\d\d))?"
_UNTIL = re.compile(r"\b(?:until|through(?= (?:the )?(?:\d|end|next|\w+day|" + _MONTH + r"))) (?:the )?")
_SPAN = re.compile(
    r"\bfor (the next |the coming |another |next )?(\d{1,3}|an?)? ?(more )?(day|week|month|year)"
)
_THIS = re.compile(r"\b(?:this|rest of the|for the) (week|weekend|month)\b")
_HOLIDAYS = {"christmas": (12, 25), "new year": (1, 1), "halloween": (10, 31)}


class UnknownEnd(Exception):
    """The statement holds for a while, and the words do not say until when: "until my leg heals"."""


def last_day(sentence: Sentence, start: int, end: int, today: date, counts_ahead: bool) -> date | None:
    """The last day on which the words hold, or None if they set no end.

    "For two weeks" counts ahead only if `counts_ahead`: after "I have lived here" it counts back.
    """
    numbers = table("numbers")
    text = " ".join(numbers.get(word, word) for word in sentence.words[start:end])
    if until := _UNTIL.search(text):
        rest = text[until.end() :]
        if re.match(r"\d\d?([:.]\d\d)? ?[ap]\.?m|\d\d?:\d\d|noon|midnight|late\b", rest):
            return None
        try:
            return _named_day(rest, today)
        except ValueError as impossible_date:
            raise UnknownEnd from impossible_date
    if (span := _SPAN.search(text)) and (span[1] or span[3] or (span[2] and counts_ahead)):
        return _after(today, int(span[2]) if (span[2] or "").isdigit() else 1, span[4])
    if (this := _THIS.search(text)) and counts_ahead:
        return _end_of(today, this[1])
    return None


def _named_day(text: str, today: date) -> date:
    if found := re.match(r"(20\d\d) (\d\d) (\d\d)", text):
        return date(*map(int, found.groups()))
    if found := re.match(rf"(?:{_WEEKDAY} (?:, )?(?:the )?)?{_MONTH} (?:the )?{_DAY}{_YEAR}", text):
        return _coming(today, _MONTHS.index(found[2]) + 1, int(found[3]), found[4])
    if found := re.match(rf"(?:{_WEEKDAY} (?:, )?(?:the )?)?{_DAY} (?:of )?{_MONTH}{_YEAR}", text):
        return _coming(today, _MONTHS.index(found[3]) + 1, int(found[2]), found[4])
    if found := re.match(rf"(next |this )?{_WEEKDAY}", text):
        day = today + timedelta((_WEEKDAYS.index(found[2]) - today.weekday() - 1) % 7 + 1)
        return day + timedelta(7 * (found[1] == "next " and day <= _end_of(today, "week")))
    if found := re.match(r"(\d\d?)(?:st|nd|rd|th)\b", text):
        month = today if int(found[1]) >= today.day else _after(today, 1, "month")
        return month.replace(day=int(found[1]))
    if found := re.match(rf"(end of |mid |early |late |next )?{_MONTH}{_YEAR}", text):
        first = _coming(today.replace(day=1), _MONTHS.index(found[2]) + 1, 1, found[3])
        day_of_month = {"mid ": 15, "early ": 10}.get(found[1])
        return first.replace(day=day_of_month) if day_of_month else _end_of(first, "month")
    if found := re.match(r"(?:end of )?(?:the |this )?(next )?(weekend|week|month|year)\b", text):
        return _end_of(_after(today, 1, found[2].removesuffix("end")) if found[1] else today, found[2])
    if found := re.match(r"tomorrow|tonight", text):
        return today + timedelta(found[0] == "tomorrow")
    if found := re.match(rf"(?:after )?(?:the )?({'|'.join(_HOLIDAYS)})", text):
        return _coming(today, *_HOLIDAYS[found[1]], None)
    if found := re.match(r"20\d\d\b", text):
        return date(int(found[0]), 12, 31)
    raise UnknownEnd


def _coming(today: date, month: int, day: int, year: str | None) -> date:
    return date(int(year) if year else today.year + ((month, day) < (today.month, today.day)), month, day)


def _after(today: date, count: int, unit: str) -> date:
    if unit in ("day", "week"):
        return today + timedelta(count * (7 if unit == "week" else 1))
    year, month = divmod(today.year * 12 + today.month - 1 + count * (12 if unit == "year" else 1), 12)
    return date(year, month + 1, min(today.day, calendar.monthrange(year, month + 1)[1]))


def _end_of(day: date, unit: str) -> date:
    if unit.startswith("week"):
        return day + timedelta(6 - day.weekday())
    month = 12 if unit == "year" else day.month
    return date(day.year, month, calendar.monthrange(day.year, month)[1])
