"""The days that an English text speaks of, counted from the day on which it was written.

dateparser reads a value that is all date. Searching prose with it is slow, and finds "may" and "sat".
"""

import calendar
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from concepts.language.words import plain

Days = tuple[date, date]

_DAY = timedelta(days=1)
_MOST_MENTIONS = 40
_FIRST_YEAR, _LAST_YEAR = 1900, 9000
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_COUNTS = dict(
    zip(
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"],
        range(1, 11),
        strict=True,
    )
)
_COUNTS |= {"a": 1, "an": 1, "couple": 2, "few": 3, "several": 4}
_UNIT_DAYS = {"day": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}
_STEPS = {"last": -1, "past": -1, "previous": -1, "this": 0, "the": 0, "coming": 0, "next": 1}
_HOLIDAYS = {
    "christmas eve": (12, 24),
    "christmas": (12, 25),
    "boxing day": (12, 26),
    "new years eve": (12, 31),
    "new years day": (1, 1),
    "new years": (12, 31),
    "valentines day": (2, 14),
    "halloween": (10, 31),
}
# Days from today. These name no days exactly, so only a question is read for them.
_VAGUE = {"coming up|upcoming|soon|ahead": (0, 30), "recently|lately|the other day": (-14, 0)}
_NEAR_DAYS = {
    "day before yesterday": -2,
    "day after tomorrow": 2,
    "yesterday|last night": -1,
    "tomorrow|tmrw|tmr": 1,
    "today|tonight|this (?:morning|afternoon|evening)": 0,
}

_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|"
    r"tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_ON = rf"(?:(?:next |this |last )?(?:{WEEKDAY}|mon|tues?|wed|thu|thurs|fri|sat|sun),? )?(?:the )?"
_TH = r"(?:st|nd|rd|th)"
_TO = r" ?(?:-|–|to|through|until|and) ?(?:the )?"
_YEAR = r"(?:,? (?P<year>(?:19|20|21)\d\d)\b)?"
_COUNT = rf"(?:a )?(?P<count>\d{{1,3}}|{'|'.join(_COUNTS)})(?: of)?"
_UNIT = rf"(?P<unit>{'|'.join(_UNIT_DAYS)})s?"
_STEP = r"(?:this )?(?P<step>last|past|previous|this|coming|next)"
_JOINS = re.compile(r"(?: at [\d:apm ]+)?,? ?(?:-|–|to|through|thru|until|till|til) ?")
_UNTIL = re.compile(r"\b(?:until|till|til|through|thru|ends|ending)(?: on| the end of| end of| the)? $")
_SINCE = re.compile(r"\bsince(?: the)? $")
_PAST = re.compile(
    r"\b(?:did|didnt|was|were|had|went|got|took|made|came|saw|ate|gave|met|won|ran|sang|bought|lost|left|"
    r"said|told|broke|found|paid|spent|flew|drove|fell|ago|yesterday|last|been|(?!need|feed|speed|red|bed|"
    r"tired|scheduled|booked|planned|supposed|invited|expected|moved to)[a-z]{2,}ed)\b"
)
_COMING = re.compile(
    r"\b(?:will|going to|gonna|due|next|tomorrow|upcoming|coming|scheduled|booked|starts|expires|renews|"
    r"until|till|til|deadline|appointment)\b"
)
_HAS_DAYS = re.compile(
    r"\d|day|week|month|year|night|morning|noon|evening|tom|tmr|christmas|halloween|easter|spring|summer|"
    r"autumn|fall|"
    rf"winter|{'|'.join(_MONTHS)}"
)


@dataclass(frozen=True)
class Mention:
    """Days that a text names, both included. `is_end` if something lasts until then."""

    first: date
    last: date
    words: str
    is_end: bool = False

    def meets(self, other: "Mention") -> bool:
        return self.first <= other.last and other.first <= self.last


class _Reader:
    """Each method reads one way of naming days. One that raises ValueError has found no real date."""

    def __init__(self, today: date, back: bool) -> None:
        self.today = today
        self.back = back
        self.monday = today - today.weekday() * _DAY

    def _yearly(
        self, days_in: Callable[[int], Days], year: str | None = None, step: str | None = None
    ) -> Days:
        if year or step == "this":
            return days_in(int(year or self.today.year))
        spans = [days_in(self.today.year + years) for years in (-1, 0, 1)]
        if step in ("last", "past", "previous"):
            return max(span for span in spans if span[1] < self.today)
        if step == "next":
            return min(span for span in spans if span[0] > self.today)
        # The tense is only a guess, so a date close by wins over it.
        if self.back:
            return max(span for span in spans if span[0] <= self.today + 45 * _DAY)
        return min(span for span in spans if span[1] >= self.today - 45 * _DAY)

    def numbers(self, found: re.Match[str]) -> Days:
        day = date(int(found["year"]), int(found["month"]), int(found["day"]))
        return day, day

    def slashed(self, found: re.Match[str]) -> Days:
        low, high = sorted((int(found["one"]), int(found["other"])))
        if low != high <= len(_MONTHS):
            raise ValueError("Either number could be the month.")
        day = date(int(found["year"]), low, high)
        return day, day

    def day_of_month(self, found: re.Match[str]) -> Days:
        month = _MONTHS.index(found["month"][:3]) + 1
        first, last = sorted((int(found["day"]), int(found["to"] or found["day"])))

        def days_in(year: int) -> Days:
            # 29 February falls on the 28th in other years.
            end = calendar.monthrange(year, month)[1] if (month, last) == (2, 29) else last
            return date(year, month, min(first, end)), date(year, month, end)

        return self._yearly(days_in, found["year"])

    def month(self, found: re.Match[str]) -> Days:
        month = _MONTHS.index(found["month"][:3]) + 1
        parts = found.groupdict()
        return self._yearly(
            lambda year: _months(date(year, month, 1), 1), parts.get("year"), parts.get("step")
        )

    def season(self, found: re.Match[str]) -> Days:
        month = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}[found["season"]]
        step = None if found["step"] == "this" else found["step"]
        return self._yearly(lambda year: _months(date(year, month, 1), 3), step=step)

    def year(self, found: re.Match[str]) -> Days:
        return _months(date(int(found["year"]), 1, 1), 12)

    def holiday(self, found: re.Match[str]) -> Days:
        def days_in(year: int) -> Days:
            day = date(year, *_HOLIDAYS[found["name"]]) if found["name"] in _HOLIDAYS else easter(year)
            return day, day

        return self._yearly(days_in)

    def counted(self, found: re.Match[str]) -> Days:
        """Two weeks ago is no exact day, so the days around it count too."""
        unit = _UNIT_DAYS[found["unit"]]
        day = self.today + (-1 if found[0].endswith(("ago", "back")) else 1) * _count(found) * unit * _DAY
        leeway = (unit if found["count"] in ("couple", "few", "several") else unit // 2) * _DAY
        return day - leeway, day + leeway

    def stretch(self, found: re.Match[str]) -> Days:
        length = _count(found) * _UNIT_DAYS[found["unit"]] * _DAY
        ahead = found["step"] in ("next", "coming")
        return (self.today, self.today + length) if ahead else (self.today - length, self.today)

    def weekend(self, found: re.Match[str]) -> Days:
        """From Friday, whose evening belongs to it."""
        step = _STEPS[found["step"]]
        if step == 0 and self.back and self.today.weekday() < calendar.SATURDAY:
            step = -1
        friday = self.monday + (7 * step + calendar.FRIDAY) * _DAY
        return friday, friday + 2 * _DAY

    def calendar_unit(self, found: re.Match[str]) -> Days:
        step = 2 if "after" in found[0] else -2 if "before" in found[0] else _STEPS[found["step"]]
        if found["unit"] == "month":
            return _months(self.today.replace(day=1) + relativedelta(months=step), 1)
        if found["unit"] == "year":
            return _months(date(self.today.year + step, 1, 1), 12)
        # On a Sunday, what is on "this week" is still to come.
        step += step == 0 and not self.back and self.today.weekday() == calendar.SUNDAY
        monday = self.monday + 7 * step * _DAY
        return min(monday, self.today) if found["step"] == "this" else monday, monday + 6 * _DAY

    def weekday(self, found: re.Match[str]) -> Days:
        weekday = _WEEKDAYS.index(found["weekday"][:3])
        if found["step"] in ("last", "past", "previous") or (self.back and found["step"] in (None, "this")):
            day = self.today - ((self.today.weekday() - weekday) % 7 or 7) * _DAY
        elif found["step"] == "next":
            day = self.monday + (7 + weekday) * _DAY
        else:
            day = self.today + (weekday - self.today.weekday()) % 7 * _DAY
        return day, day

    def ordinal(self, found: re.Match[str]) -> Days:
        way = -_DAY if self.back else _DAY
        days = (self.today + steps * way for steps in range(62))
        day = min(
            (day for day in days if day.day == int(found["day"])), key=lambda day: abs(day - self.today)
        )
        return day, day


def _months(first: date, count: int) -> Days:
    return first, first + relativedelta(months=count) - _DAY


def _count(found: re.Match[str]) -> int:
    count = found["count"] or "a"
    return _COUNTS.get(count) or int(count)


Way = Callable[[_Reader, re.Match[str]], Days]


def _from_today(first: int, last: int) -> Way:
    return lambda reader, _: (reader.today + first * _DAY, reader.today + last * _DAY)


def _compiled(*ways: tuple[str, Way]) -> list[tuple[re.Pattern[str], Way]]:
    return [(re.compile(rf"\b(?:{pattern})\b"), way) for pattern, way in ways]


# Where two overlap, the earlier one here wins.
_WAYS = _compiled(
    (rf"{_ON}(?P<year>\d{{4}})-(?P<month>\d\d)-(?P<day>\d\d)(?:t\d\d)?", _Reader.numbers),
    (r"(?P<one>\d\d?)[/.](?P<other>\d\d?)[/.](?P<year>\d{4})", _Reader.slashed),
    (
        rf"{_ON}(?<!:)(?P<day>\d\d?){_TH}?(?:{_TO}(?P<to>\d\d?){_TH}?)? (?:of )?{_MONTH}{_YEAR}",
        _Reader.day_of_month,
    ),
    (
        rf"{_ON}{_MONTH}\.? (?:the )?(?P<day>\d\d?){_TH}?\b(?:{_TO}(?P<to>\d\d?){_TH}?\b(?!:|"
        rf" ?[ap]m))?{_YEAR}",
        _Reader.day_of_month,
    ),
    (rf"{_MONTH},? (?P<year>(?:19|20|21)\d\d)", _Reader.month),
    (rf"{_STEP} {_MONTH}", _Reader.month),
    (
        rf"(?:(?<=\b(?:in|of|by) )|(?<=\b(?:for|mid) )|(?<=\blate )|(?<=\b(?:since|until|early) )|"
        rf"(?<=during )){_MONTH}",
        _Reader.month,
    ),
    *((words, _from_today(days, days)) for words, days in _NEAR_DAYS.items()),
    (rf"{_COUNT} {_UNIT} (?:ago|back|from now)", _Reader.counted),
    (rf"in {_COUNT} {_UNIT}", _Reader.counted),
    (rf"(?P<step>last|past|next|coming) {_COUNT} {_UNIT}", _Reader.stretch),
    (rf"(?P<step>past|coming|(?<=the )(?:last|next)) (?P<count>){_UNIT}", _Reader.stretch),
    (r"(?:this )?(?P<step>last|past|previous|this|the|coming|next) weekend", _Reader.weekend),
    (r"(?P<unit>week|month|year) (?:after|before) (?P<step>next|last)", _Reader.calendar_unit),
    (r"(?P<step>last|previous|this|next) (?P<unit>week|month|year)s?", _Reader.calendar_unit),
    (r"(?P<step>the) (?P<unit>week|month)s?(?! of)", _Reader.calendar_unit),
    (rf"{_STEP} (?P<season>spring|summer|autumn|fall|winter)", _Reader.season),
    (
        rf"(?:{_STEP} )?(?:{WEEKDAY},? )?the (?P<day>\d\d?){_TH}(?! (?:floor|grade|time|century|anniversary|"
        rf"birthday))",
        _Reader.ordinal,
    ),
    (rf"(?<!every )(?<!each )(?<!other )(?:{_STEP} )?(?P<weekday>{WEEKDAY})", _Reader.weekday),
    (
        rf"(?:(?<=\b(?:on|at) )|(?<=\bfor )|(?<=\bover ))(?P<name>{'|'.join(_HOLIDAYS)}|easter)",
        _Reader.holiday,
    ),
    (r"(?<=\bin )(?P<year>(?:19|20)\d\d)", _Reader.year),
)
_VAGUE_WAYS = _compiled(*((words, _from_today(*days)) for words, days in _VAGUE.items()))


def days_in(text: str, today: date, *, vague: bool = False) -> list[Mention]:
    """In the order of the text. With `vague`, "soon" and "lately" count if nothing else does."""
    if not _FIRST_YEAR <= today.year <= _LAST_YEAR:
        return []
    text = plain(text).lower().replace("'", "")
    reader = _Reader(today, _looks_back(text))
    found = _mentions(text, reader, _WAYS) if _HAS_DAYS.search(text) else []
    return found or (_mentions(text, reader, _VAGUE_WAYS) if vague else [])


def _looks_back(text: str) -> bool:
    """Whether a bare "Tuesday" or "3 May" in this lower-case text is more likely past than to come."""
    return bool(_PAST.search(text)) and not _COMING.search(text)


def _mentions(text: str, reader: _Reader, ways: list[tuple[re.Pattern[str], Way]]) -> list[Mention]:
    mentions: list[Mention] = []
    previous_end = 0
    for start, end, (first, last) in sorted(_matches(text, reader, ways)):
        before = text[max(start - 20, 0) : start]
        if mentions and _JOINS.fullmatch(text, previous_end, start) and mentions[-1].first <= last:
            mentions[-1] = replace(mentions[-1], last=last, words=mentions[-1].words + text[previous_end:end])
        else:
            last = max(last, reader.today) if _SINCE.search(before) else last
            mentions.append(Mention(first, last, text[start:end], bool(_UNTIL.search(before))))
        previous_end = end
    return mentions


def _matches(
    text: str, reader: _Reader, ways: list[tuple[re.Pattern[str], Way]]
) -> Iterator[tuple[int, int, Days]]:
    taken: list[tuple[int, int]] = []
    for pattern, way in ways:
        for found in pattern.finditer(text):
            if len(taken) >= _MOST_MENTIONS:
                return
            if any(start < found.end() and found.start() < end for start, end in taken):
                continue
            taken.append(found.span())
            try:
                yield *found.span(), way(reader, found)
            except (ValueError, OverflowError):
                continue  # "31 February" names no day.
