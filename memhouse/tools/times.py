"""Dates and times as a model gives them. One with no zone is the user's, by their `timezone` fact."""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import partial
from typing import Annotated

from pydantic import PlainValidator, WithJsonSchema

from memhouse import reads
from memhouse.contract.zones import zone_named
from memhouse.transport.connection import Connection

_NO_TIME = re.compile(
    r"now|today|present|current(ly)?|never|forever|always|indefinite(ly)?|ongoing|permanent(ly)?"
    r"|yyyy-mm-dd.*|000[01]-0[01]-0[01].*|1970-01-01(t00:00.*)?|9999-.*|0",
    re.IGNORECASE,
)
_YEAR_OR_MONTH = re.compile(r"([12]\d{3})(?:-(0[1-9]|1[0-2]))?")


def _read(given: object, *, last: bool) -> date | None:
    """A year or a month stands for its first day, or with `last` for its last."""
    if isinstance(given, date):
        return given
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


_AS_TEXT = WithJsonSchema({"type": "string"})
Start = Annotated[date | None, PlainValidator(partial(_read, last=False)), _AS_TEXT]
End = Annotated[date | None, PlainValidator(partial(_read, last=True)), _AS_TEXT]


def start_of(house: Connection, given: date | None) -> datetime | None:
    return _moment(house, given, timedelta())


def end_of(house: Connection, given: date | None) -> datetime | None:
    """A plain date includes its day, so this is the midnight after it."""
    return _moment(house, given, timedelta(days=1))


def last_moment(house: Connection, given: date | None) -> datetime | None:
    return _moment(house, given, timedelta(days=1) - timedelta.resolution)


def said_at(house: Connection, given: date | None) -> datetime | None:
    """For a write's `at`. Today is now, which is None, or it would be older than this morning's news."""
    start = start_of(house, given)
    is_today = start and not isinstance(given, datetime) and given == datetime.now(start.tzinfo).date()
    return None if is_today else start


def _moment(house: Connection, given: date | None, into_day: timedelta) -> datetime | None:
    if given is None:
        return None
    moment = given if isinstance(given, datetime) else datetime.combine(given, time.min) + into_day
    return moment if moment.tzinfo else moment.replace(tzinfo=user_zone(house))


def user_zone(house: Connection) -> tzinfo:
    """Where the user's zone is not known, this machine's, as for the client's own plain dates."""
    zones = (zone_named(str(fact.value)) for fact in house.read(reads.GetFact, key="timezone"))
    return next(zones, None) or datetime.now().astimezone().tzinfo or UTC
