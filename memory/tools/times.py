"""Dates and times as a model gives them. One with no zone is in the user's."""

import re
from calendar import monthrange
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from concepts.language.until import last_day
from memhouse.contract.facts import Fact
from memory.tools.session import Session

_NO_TIME = re.compile(
    r"now|today|present|current(ly)?|never|forever|always|indefinite(ly)?|ongoing|permanent(ly)?"
    r"|yyyy-mm-dd.*|000[01]-0[01]-0[01].*|1970-01-01(t00:00.*)?|9999-.*|0",
    re.IGNORECASE,
)
_LONGEST_END = 100
_YEAR_OR_MONTH = re.compile(r"([12]\d{3})(?:-(0[1-9]|1[0-2]))?")


def read_time(given: object, *, last: bool = False) -> date | None:
    """A year or a month stands for its first day, or with `last` for its last."""
    text = str(given).strip()
    # As an end, "today" and "now" are no way of saying nothing.
    if _NO_TIME.fullmatch(text) and not (last and text.lower() in ("today", "now")):
        return None
    if part := _YEAR_OR_MONTH.fullmatch(text):
        year, month = int(part[1]), int(part[2] or (12 if last else 1))
        return date(year, month, monthrange(year, month)[1] if last else 1)
    for kind in (date, datetime):
        with suppress(ValueError):
            return kind.fromisoformat(text)
    raise ValueError("must be a date, such as 2024-03-02, or a time, such as 2024-03-02T09:30:00Z")


def read_end(house: Session, given: object) -> date | None:
    """The last day of what goes on now. A model may pass on the user's words, such as "Friday"."""
    try:
        return read_time(given, last=True)
    except ValueError:
        if day := last_day(str(given)[:_LONGEST_END], datetime.now(house.zone).date()):
            return day
        raise


def start_of(house: Session, given: date | None) -> datetime | None:
    return _moment(house, given, timedelta())


def end_of(house: Session, given: date | None) -> datetime | None:
    """A plain date includes its day, so this is the midnight after it."""
    return _moment(house, given, timedelta(days=1))


def last_moment(house: Session, given: date | None) -> datetime | None:
    return _moment(house, given, timedelta(days=1) - timedelta.resolution)


def said_at(house: Session, given: date | None) -> datetime | None:
    """For a write's `at`. Today is now, which is None, or it would be older than this morning's news."""
    start = start_of(house, given)
    is_today = start and not isinstance(given, datetime) and given == datetime.now(start.tzinfo).date()
    return None if is_today else start


def ended_at(house: Session, given: date | None, facts: Iterable[Fact]) -> datetime | None:
    """A value that was confirmed on the day that it ended, ended after that."""
    at = said_at(house, given)
    if at is None or isinstance(given, datetime):
        return at
    return max([at, *(fact.confirmed_at for fact in facts if fact.confirmed_at < at + timedelta(days=1))])


def _moment(house: Session, given: date | None, into_day: timedelta) -> datetime | None:
    if given is None:
        return None
    moment = given if isinstance(given, datetime) else datetime.combine(given, time.min) + into_day
    return moment if moment.tzinfo else moment.replace(tzinfo=house.zone)
