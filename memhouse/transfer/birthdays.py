"""Birthdays as `1980-03-22`, or `--03-22` without a year. What cannot be told is kept as written."""

import re
from collections.abc import Iterable
from datetime import date

from memhouse.transfer.items import DateOrder

_TIME = r"(?:[T ]\d\d?:?\d\d.*)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}}|--)[-/.]?(\d\d)[-/.]?(\d\d){_TIME}")
_YEAR_FIRST_UNPADDED = re.compile(rf"(\d{{4}})[-/.](\d\d?)[-/.](\d\d?){_TIME}")
_YEAR_LAST = re.compile(rf"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{{4}}){_TIME}")
_DAY_THEN_NAME = re.compile(r"(?P<day>\d\d?)[-. ]+(?P<month>[a-z]{3,9})[-., ]+(?P<year>\d{4})")
_NAME_THEN_DAY = re.compile(r"(?P<month>[a-z]{3,9})[. ]+(?P<day>\d\d?)[, ]+(?P<year>\d{4})")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
# Apple writes 1604 for a year that it does not know.
_NO_YEAR = ("--", "0000", "1604")
_LEAP_YEAR = 2000


def is_blank(written: str) -> bool:
    """Outlook writes `0/0/00` for no birthday."""
    return not written.strip("0/.- ")


def order_in(column: Iterable[str]) -> DateOrder | None:
    """The order that a file's dates prove, by having a number over 12 on one side only."""
    dates = [match for written in column if (match := _YEAR_LAST.fullmatch(written))]
    day_first = any(int(match[1]) > 12 for match in dates)
    month_first = any(int(match[3]) > 12 for match in dates)
    if day_first == month_first:
        return None
    return DateOrder.DAY_FIRST if day_first else DateOrder.MONTH_FIRST


def is_ambiguous(written: str) -> bool:
    return standard(written) is None and standard(written, DateOrder.DAY_FIRST) is not None


def standard(written: str, order: DateOrder | None = None) -> str | None:
    if match := _YEAR_FIRST.fullmatch(written) or _YEAR_FIRST_UNPADDED.fullmatch(written):
        return _spelled(match[1], int(match[2]), int(match[3]))
    if match := _YEAR_LAST.fullmatch(written):
        first, second = int(match[1]), int(match[3])
        order = order_in([written]) or order
        # No locale writes the month first with dots.
        if order == DateOrder.DAY_FIRST or (order is None and (match[2] == "." or first == second)):
            return _spelled(match[4], second, first)
        return _spelled(match[4], first, second) if order else None
    if match := _DAY_THEN_NAME.fullmatch(written.lower()) or _NAME_THEN_DAY.fullmatch(written.lower()):
        month = next((n for n, name in enumerate(_MONTHS, 1) if name.startswith(match["month"])), 0)
        return _spelled(match["year"], month, int(match["day"]))
    return None


def _spelled(year: str, month: int, day: int) -> str | None:
    try:
        if year in _NO_YEAR:
            return f"--{date(_LEAP_YEAR, month, day):%m-%d}"
        return date(int(year), month, day).isoformat()
    except ValueError:
        return None
