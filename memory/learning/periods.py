"""The last day of a period that the tagger has marked: "until Friday", "for two weeks", "a 10 day course"."""

import re
from datetime import date

from dateutil.relativedelta import relativedelta

from concepts.language.days import days_in

_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_COUNTS = {word: count for count, word in enumerate(_NUMBERS, 1)}
_COUNTS |= {"fourteen": 14, "couple": 2, "few": 3, "a": 1, "an": 1, "another": 1}
_UNITS = {
    "d": relativedelta(days=1),
    "n": relativedelta(days=1),
    "w": relativedelta(weeks=1),
    "f": relativedelta(weeks=2),
    "m": relativedelta(months=1),
    "y": relativedelta(years=1),
}
_LENGTH = re.compile(
    rf"\b(\d{{1,3}}|(?:{'|'.join(_COUNTS)})\b)(?: of| more)?[ -]?"
    r"(day|night|week|wk|fortnight|month|year|yr)s?\b"
)
_UNTIL = re.compile(
    r"^.*\b(?:until|till?|through|thru|to|ends?|ending|by)\b(?: the end of| end of| mid| early| late)?"
)
_FROM = re.compile(r"\b(?:from|since|as of|starting|beginning)(?: on)? $")
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)(?:s|rs?)?\b")
_LONG_DAYS = {"tue": "tues", "wed": "wednes", "thu": "thurs", "sat": "satur"}


def is_start(before: str, words: str) -> bool:
    """Whether marked words give the first day and not the last, as in "from the 11th"."""
    text = f"{before[-20:]}{words}".lower()
    is_led = any(_FROM.search(text[: len(text) - len(rest)]) for rest in (words, words.partition(" ")[2]))
    return is_led and not _UNTIL.match(words.lower()) and not _LENGTH.search(words.lower())


def last_day(words: str, today: date) -> date | None:
    """None if the words name no day to come, as in "until it heals"."""
    words = _WEEKDAY.sub(lambda found: f"{_LONG_DAYS.get(found[1], found[1])}day", words.lower())
    if length := _LENGTH.search(words):
        return today + _UNITS[length[2][0]] * (_COUNTS.get(length[1]) or int(length[1]))
    rest = _UNTIL.sub("", words).strip()
    # A month, a season or a holiday is read as a date only after such a word.
    found = (days for lead in ("until", "on", "in", "this") for days in days_in(f"{lead} {rest}", today))
    last = next((days.last for days in found), None)
    if last and last < today and not re.search(r"\d{4}", rest):
        last += relativedelta(years=1)
    return last if last and last >= today else None
