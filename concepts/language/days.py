"""The days that an English text speaks of, counted from the day on which it was written.

dateparser reads a value that is all date. Searching prose with it is slow, and finds "may" and "sat".
"""

import calendar
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache

import regex
from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from concepts.language.number_words import COUNTS
from concepts.language.words import normalised, words_of

Days = tuple[date, date]
Found = regex.Match[str]

_DAY = timedelta(days=1)
_MOST_MENTIONS = 40
_FIRST_YEAR, _LAST_YEAR = 1900, 9000
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}
_UNITS = {
    **dict.fromkeys(("day", "night"), relativedelta(days=1)),
    **dict.fromkeys(("week", "wk"), relativedelta(weeks=1)),
    "fortnight": relativedelta(weeks=2),
    "month": relativedelta(months=1),
    **dict.fromkeys(("year", "yr"), relativedelta(years=1)),
}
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
_WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_SHORT_WEEKDAY = r"(?:mon|tues?|weds?|thu|thurs?|fri|sat|sun)"
_SEASON = rf"(?P<season>{'|'.join(_SEASONS)})"
_ON = rf"(?:(?:next |this |last )?(?:{_WEEKDAY}|{_SHORT_WEEKDAY}),? )?(?:the )?"
_TH = r"(?:st|nd|rd|th)"
_TO = r" ?(?:-|–|to|through|until|and) ?(?:the )?"
_YEAR = r"(?:,? (?P<year>(?:19|20|21)\d\d)\b)?"
COUNT = rf"(?:a )?(?P<count>\d{{1,3}}|(?:{'|'.join(COUNTS)})\b)(?: of)?"
UNIT = rf"(?P<unit>{'|'.join(_UNITS)})s?"
UNTIL = r"(?:until|till?|through|thru|ends|ending)"
_UP_TO = rf"{UNTIL}(?: on| (?:the )?end of| mid| early| late)?(?: the)?[ -]"
_STEP = r"(?:this )?(?P<step>last|past|previous|this|coming|next)"
_JOINS = regex.compile(r"(?: at [\d:apm ]+)?,? ?(?:-|–|to|through|thru|until|till?) ?")
_ENDS = regex.compile(rf"\b{_UP_TO}$")
_WEEKLY = regex.compile(rf"\b({_WEEKDAY})s\b|\b(?:every|each) (?:other |second )?({_WEEKDAY})\b")
# What tells when something happened. Without one of these, "Friday yoga" is the name of a thing.
_WHEN = regex.compile(r"(?:^| )(?:on|in|from|around|since|as of) $")
_SAYS_WHEN = regex.compile(r"(?:last|this) .*|.* ago|yesterday")
_SOME_TIME_AGO = regex.compile(r"(?:^| )(?:(?:a|some) (?:long )?)?\w+ ago\b.*", regex.IGNORECASE)
_SINCE = regex.compile(r"\bsince(?: the)? $")
_PAST = regex.compile(
    r"\b(?:did|didnt|was|were|had|went|got|took|made|came|saw|ate|gave|met|won|ran|sang|bought|lost|left|"
    r"said|told|broke|found|paid|spent|flew|drove|fell|ago|yesterday|last|been|(?!need|feed|speed|red|bed|"
    r"tired|scheduled|booked|planned|supposed|invited|expected|moved to)[a-z]{2,}ed)\b"
)
_COMING = regex.compile(
    r"\b(?:will|going to|gonna|due|next|tomorrow|upcoming|coming|scheduled|booked|starts|expires|renews|"
    r"until|till|til|deadline|appointment)\b"
)
_HAS_DAYS = regex.compile(
    rf"\d|day|week|wk|month|year|yr|night|morning|noon|evening|tom|tmr|christmas|halloween|easter|{UNTIL}|"
    + "|".join([*_SEASONS, *_MONTHS])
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


@dataclass(frozen=True)
class _Reader:
    """Each method reads one way of naming days. One that raises ValueError has found no real date."""

    today: date
    back: bool
    # The tense is only a guess, so a date this close wins over it.
    leeway: timedelta = 45 * _DAY

    @property
    def monday(self) -> date:
        return self.today - self.today.weekday() * _DAY

    def _yearly(
        self, days_in: Callable[[int], Days], year: str | None = None, step: str | None = None
    ) -> Days:
        if year or (step == "this" and self.leeway):
            return days_in(int(year or self.today.year))
        spans = [days_in(self.today.year + years) for years in (-1, 0, 1)]
        if step in ("last", "past", "previous"):
            return max(span for span in spans if span[1] < self.today)
        if step == "next":
            return min(span for span in spans if span[0] > self.today)
        if self.back:
            return max(span for span in spans if span[0] <= self.today + self.leeway)
        return min(span for span in spans if span[1] >= self.today - self.leeway)

    def numbers(self, found: Found) -> Days:
        day = date(int(found["year"]), int(found["month"]), int(found["day"]))
        return day, day

    def slashed(self, found: Found) -> Days:
        low, high = sorted((int(found["one"]), int(found["other"])))
        if low != high <= len(_MONTHS):
            raise ValueError("Either number could be the month.")
        day = date(int(found["year"]), low, high)
        return day, day

    def day_of_month(self, found: Found) -> Days:
        month = _MONTHS.index(found["month"][:3]) + 1
        first, last = sorted((int(found["day"]), int(found["to"] or found["day"])))

        def days_in(year: int) -> Days:
            # 29 February falls on the 28th in other years.
            end = calendar.monthrange(year, month)[1] if (month, last) == (2, 29) else last
            return date(year, month, min(first, end)), date(year, month, end)

        return self._yearly(days_in, found["year"])

    def month(self, found: Found) -> Days:
        month = _MONTHS.index(found["month"][:3]) + 1
        parts = found.groupdict()
        return self._yearly(
            lambda year: _months(date(year, month, 1), 1), parts.get("year"), parts.get("step")
        )

    def season(self, found: Found) -> Days:
        month, step = _SEASONS[found["season"]], found.groupdict().get("step")
        step = None if step == "this" else step
        return self._yearly(lambda year: _months(date(year, month, 1), 3), step=step)

    def year(self, found: Found) -> Days:
        if not self.leeway and int(found["year"]) < self.today.year:
            raise ValueError("An end to come that reads as a past year is a time or a number.")
        return _months(date(int(found["year"]), 1, 1), 12)

    def holiday(self, found: Found) -> Days:
        def days_in(year: int) -> Days:
            day = date(year, *_HOLIDAYS[found["name"]]) if found["name"] in _HOLIDAYS else easter(year)
            return day, day

        return self._yearly(days_in)

    def counted(self, found: Found) -> Days:
        """Two weeks ago is no exact day, so the days around it count too."""
        way = -1 if found[0].endswith(("ago", "back")) else 1
        day = self.today + way * length_of(found["count"], found["unit"])
        unit = (self.today + _UNITS[found["unit"]] - self.today).days
        leeway = (unit if found["count"] in ("couple", "few", "several") else unit // 2) * _DAY
        return day - leeway, day + leeway

    def stretch(self, found: Found) -> Days:
        length = length_of(found["count"] or "a", found["unit"])
        ahead = found["step"] in ("next", "coming")
        return (self.today, self.today + length) if ahead else (self.today - length, self.today)

    def weekend(self, found: Found) -> Days:
        """From Friday, whose evening belongs to it."""
        step = _STEPS[found["step"]]
        if step == 0 and self.back and self.today.weekday() < calendar.SATURDAY:
            step = -1
        friday = self.monday + (7 * step + calendar.FRIDAY) * _DAY
        return friday, friday + 2 * _DAY

    def calendar_unit(self, found: Found) -> Days:
        step = 2 if "after" in found[0] else -2 if "before" in found[0] else _STEPS[found["step"]]
        if found["unit"] == "month":
            return _months(self.today.replace(day=1) + relativedelta(months=step), 1)
        if found["unit"] == "year":
            return _months(date(self.today.year + step, 1, 1), 12)
        # On a Sunday, what is on "this week" is still to come.
        step += step == 0 and not self.back and self.today.weekday() == calendar.SUNDAY
        monday = self.monday + 7 * step * _DAY
        return min(monday, self.today) if found["step"] == "this" else monday, monday + 6 * _DAY

    def weekday(self, found: Found) -> Days:
        weekday = _WEEKDAYS.index(found["weekday"][:3])
        if found["step"] in ("last", "past", "previous") or (self.back and found["step"] in (None, "this")):
            day = self.today - ((self.today.weekday() - weekday) % 7 or 7) * _DAY
        elif found["step"] == "next":
            day = self.monday + (7 + weekday) * _DAY
        else:
            day = self.today + (weekday - self.today.weekday()) % 7 * _DAY
        return day, day

    def ordinal(self, found: Found) -> Days:
        way = -_DAY if self.back else _DAY
        days = (self.today + steps * way for steps in range(62))
        day = min(
            (day for day in days if day.day == int(found["day"])), key=lambda day: abs(day - self.today)
        )
        return day, day


def _months(first: date, count: int) -> Days:
    return first, first + relativedelta(months=count) - _DAY


def length_of(count: str, unit: str) -> relativedelta:
    """From what `COUNT` and `UNIT` matched."""
    return _UNITS[unit] * (COUNTS[count] if count in COUNTS else int(count))


Way = Callable[[_Reader, Found], Days]
Ways = list[tuple[str, Way]]


def _from_today(first: int, last: int) -> Way:
    return lambda reader, _: (reader.today + first * _DAY, reader.today + last * _DAY)


@cache
def _compiled(pattern: str) -> regex.Pattern[str]:
    return regex.compile(rf"\b(?:{pattern})\b")


# Where two overlap, the earlier one here wins.
_WAYS: Ways = [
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
    (rf"(?:(?:in|of|by|for|from|around|mid|late|since|early|during) |{_UP_TO})\K{_MONTH}", _Reader.month),
    (rf"{_MONTH}(?= {UNTIL} (?:{'|'.join(_MONTHS)}))", _Reader.month),
    *((words, _from_today(days, days)) for words, days in _NEAR_DAYS.items()),
    (rf"{COUNT} {UNIT} (?:ago|back|from now)", _Reader.counted),
    (rf"in {COUNT} {UNIT}", _Reader.counted),
    (rf"(?P<step>last|past|next|coming) {COUNT} {UNIT}", _Reader.stretch),
    (rf"(?P<step>past|coming|(?<=the )(?:last|next)) (?P<count>)(?!night){UNIT}", _Reader.stretch),
    (r"(?:this )?(?P<step>last|past|previous|this|the|coming|next) weekend", _Reader.weekend),
    (r"(?P<unit>week|month|year) (?:after|before) (?P<step>next|last)", _Reader.calendar_unit),
    (r"(?P<step>last|previous|this|next) (?P<unit>week|month|year)s?", _Reader.calendar_unit),
    (r"(?P<step>the) (?P<unit>week|month)s?(?! of)", _Reader.calendar_unit),
    (rf"{_STEP} {_SEASON}", _Reader.season),
    (rf"{_UP_TO}\K{_SEASON}", _Reader.season),
    (
        rf"(?:{_STEP} )?(?:{_WEEKDAY},? )?the (?P<day>\d\d?){_TH}(?! (?:floor|grade|time|century|anniversary|"
        rf"birthday))",
        _Reader.ordinal,
    ),
    (rf"(?<!every )(?<!each )(?<!other )(?:{_STEP} )?(?P<weekday>{_WEEKDAY})", _Reader.weekday),
    (rf"{_UP_TO}(?<!\b{_SHORT_WEEKDAY} \w+ )\K(?:{_STEP} )?(?P<weekday>{_SHORT_WEEKDAY})", _Reader.weekday),
    (rf"(?:(?:on|at|for|over) |{_UP_TO})\K(?P<name>{'|'.join(_HOLIDAYS)}|easter)", _Reader.holiday),
    (rf"(?:in |{_UP_TO})\K(?P<year>(?:19|20)\d\d)", _Reader.year),
]
_VAGUE_WAYS = [(words, _from_today(*days)) for words, days in _VAGUE.items()]


def days_in(text: str, today: date, *, vague: bool = False, ahead: bool = False) -> list[Mention]:
    """In the order of the text.

    With `vague`, "soon" and "lately" count if nothing else does. With `ahead`, all are read as ends to come.
    """
    if not _FIRST_YEAR <= today.year <= _LAST_YEAR:
        return []
    text = normalised(text).lower().replace("'", "")
    found = _mentions(text, today, _WAYS, ahead) if _HAS_DAYS.search(text) else []
    return found or (_mentions(text, today, _VAGUE_WAYS, ahead) if vague else [])


def weekly_days(text: str) -> frozenset[int]:
    """The weekdays of "on Fridays" and "every other Friday". Monday is 0."""
    found = _WEEKLY.findall(" ".join(words_of(text)))
    return frozenset(_WEEKDAYS.index((one or other)[:3]) for one, other in found)


def before_days(text: str) -> str:
    """A short text up to the words that say when: "yoga" of "yoga last week" and of "yoga in March"."""
    lowered = "".join(character.lower()[0] for character in text)
    for found, _ in _matches(lowered, _WAYS):
        if lead := _WHEN.search(lowered, 0, found.start()):
            return text[: lead.start()]
        if _SAYS_WHEN.fullmatch(found[0]):
            return text[: found.start()].rstrip()
    return str(_SOME_TIME_AGO.sub("", text))


def _mentions(text: str, today: date, ways: Ways, ahead: bool) -> list[Mention]:
    is_past = not ahead and bool(_PAST.search(text))
    # What goes on now ends on a day to come, however near the last such day is.
    of_ends = _Reader(today, back=False) if is_past else _Reader(today, back=False, leeway=timedelta())
    # A bare "Tuesday" or "3 May" is past or still to come by the tense of the text.
    reader = of_ends if ahead else _Reader(today, back=is_past and not _COMING.search(text))
    mentions: list[Mention] = []
    previous_end = 0
    for found, way in _matches(text, ways):
        start, end = found.span()
        before = text[max(start - 24, 0) : start]
        is_end = bool(_ENDS.search(before))
        is_joined = bool(mentions and _JOINS.fullmatch(text, previous_end, start))
        try:
            first, last = way(of_ends if is_end and not is_joined else reader, found)
            if is_joined and last < mentions[-1].first and not reader.back:
                # Said on a Wednesday, "Monday to Friday" ends on the Friday after that Monday.
                first, last = way(replace(of_ends, today=mentions[-1].first), found)
        except (ValueError, OverflowError):
            continue  # "31 February" names no day.
        if is_joined and mentions[-1].first <= last:
            mentions[-1] = replace(mentions[-1], last=last, words=mentions[-1].words + text[previous_end:end])
        else:
            last = max(last, today) if _SINCE.search(before) else last
            mentions.append(Mention(first, last, found[0], is_end))
        previous_end = end
    return mentions


def _matches(text: str, ways: Ways) -> list[tuple[Found, Way]]:
    """In the order of the text, and none overlapping."""
    taken: list[tuple[Found, Way]] = []
    for found, way in ((found, way) for pattern, way in ways for found in _compiled(pattern).finditer(text)):
        if not any(other.start() < found.end() and found.start() < other.end() for other, _ in taken):
            taken.append((found, way))
        if len(taken) == _MOST_MENTIONS:
            break
    return sorted(taken, key=lambda each: each[0].start())
