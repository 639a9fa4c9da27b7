"""Birthdays as `1980-03-22`, or `--03-22` without a year. What cannot be told is kept as written."""

import re
from collections.abc import Iterable

from dateutil import parser

from memhouse.transfer.items import DateOrder

_TIME = re.compile(
    r"(?<=\d{4})[T ]\d\d?:?\d\d.*|(?<=[-/.]\d\d)[T ]\d\d?:?\d\d.*|(?<=[-/.]\d)[T ]\d\d?:\d\d.*"
)
# dateutil fills in whatever a date lacks, so it is given only those with a day, a month and a whole year.
_WHOLE = re.compile(r"(?i)\d{8}|\d{4}([-/.]\d\d?){2}|(\d\d?[-/. ]+\w+|[a-z]+[. ]+\d\d?)[-/., ]+\d{4}")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?\d{4}\b")
# Apple writes 1604, a leap year, for a year that it does not know.
UNKNOWN_YEAR = 1604
_NO_YEAR = re.compile(r"^(?:--|0000-?)(\d\d?)-?(\d\d?)$")


def is_blank(written: str) -> bool:
    """Outlook writes `0/0/00` for no birthday."""
    return not written.strip("0/.- ")


def order_in(column: Iterable[str]) -> DateOrder | None:
    """The order that a file's dates prove, by having a number over 12 on one side only."""
    day_first = month_first = False
    for match in filter(None, map(_YEAR_LAST.match, column)):
        day_first |= int(match[1]) > 12
        month_first |= int(match[3]) > 12
    if day_first == month_first:
        return None
    return DateOrder.DAY_FIRST if day_first else DateOrder.MONTH_FIRST


def is_ambiguous(written: str) -> bool:
    return standard(written) is None and standard(written, DateOrder.DAY_FIRST) is not None


def standard(written: str, order: DateOrder | None = None) -> str | None:
    written = _NO_YEAR.sub(rf"{UNKNOWN_YEAR}-\1-\2", _TIME.sub("", written[:100]))
    if not _WHOLE.fullmatch(written):
        return None
    if match := _YEAR_LAST.match(written):
        # No locale writes the month first with dots.
        evident = match[2] == "." or int(match[1]) == int(match[3])
        order = order_in([written]) or order or (DateOrder.DAY_FIRST if evident else None)
        if order is None:
            return None
    elif not re.search(r"(?i)^\d{4}|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)", written):
        return None
    try:
        day = parser.parse(written, dayfirst=bool(match) and order == DateOrder.DAY_FIRST).date()
    except (ValueError, OverflowError):
        return None
    return f"--{day:%m-%d}" if day.year == UNKNOWN_YEAR else day.isoformat()
