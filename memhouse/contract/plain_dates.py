"""Plain dates where a time is wanted.

A day is that of the zone that follows it, as in `2031-04-30[Europe/Brussels]`, or else of this machine.
"""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Annotated, TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import BeforeValidator, ValidationInfo

from memhouse.contract.fields import Moment, PastMoment

GivenT = TypeVar("GivenT")

_PLAIN_DATE = re.compile(r"\s*(\d{4}-\d\d-\d\d)(?:\[([\w/+-]{1,64})\])?\s*")


def start_of_day(given: GivenT) -> GivenT | datetime:
    """For `at`. Today means now, or it would be older than what was said this morning."""
    if (day := _day(given)) is None:
        return given
    now = datetime.now(UTC)
    return now if day[0] == now.astimezone(day[1]).date() else _midnight(*day, 0)


def after_day(given: GivenT, *, zone: tzinfo | None = None) -> GivenT | datetime:
    """For `until`, which includes its day."""
    return given if (day := _day(given)) is None else _midnight(day[0], day[1] or zone, 1)


def end_of_day(given: GivenT) -> GivenT | datetime:
    """For `as_of`, which then sees all that was said on that day."""
    return given if (day := _day(given)) is None else _midnight(*day, 1) - timedelta.resolution


def is_after_at(until: datetime | None, info: ValidationInfo) -> datetime | None:
    """Validates the `until` of a statement."""
    # An `at` that was refused is missing here, and has a message of its own.
    if until is None or "at" not in info.data:
        return until
    if info.data["at"] and until <= info.data["at"]:
        raise ValueError("must be after `at`")
    if not info.data["at"] and until <= datetime.now(UTC) and not (info.context or {}).get("queued"):
        raise ValueError("has passed already. To record a time that is over, give its start as `at`")
    return until


def _day(given: object) -> tuple[date, tzinfo | None] | None:
    if isinstance(given, date):
        return None if isinstance(given, datetime) else (given, None)
    if isinstance(given, str) and (plain := _PLAIN_DATE.fullmatch(given)):
        try:
            zone = ZoneInfo(plain[2]) if plain[2] else None
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError("names a time zone that is not known") from None
        try:
            return date.fromisoformat(plain[1]), zone
        except ValueError:
            raise ValueError("is not a day of the calendar") from None
    return None


def _midnight(day: date, zone: tzinfo | None, days_later: int) -> datetime:
    # The first and last days have no local time, and 9999-12-31 is a common way to write "never".
    if not date.min.year < day.year < date.max.year:
        return datetime.combine(day, time.max if days_later else time.min, UTC)
    return datetime.combine(day + timedelta(days=days_later), time.min, zone).astimezone(UTC)


Since = Annotated[PastMoment, BeforeValidator(start_of_day)]
Until = Annotated[Moment, BeforeValidator(after_day)]
AsOf = Annotated[Moment, BeforeValidator(end_of_day)]
