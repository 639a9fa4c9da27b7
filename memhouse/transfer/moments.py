"""The times in other programs' records."""

from datetime import UTC, datetime

from pydantic import TypeAdapter, ValidationError

from memhouse.errors import InvalidInput

_MOMENT = TypeAdapter(datetime)
# A smaller number is a year, a day such as 20240302, or a count, and not seconds since 1970.
_EARLIEST = datetime(1973, 1, 1, tzinfo=UTC)


def read(written: object) -> datetime | None:
    """ISO 8601, or seconds or milliseconds since 1970. A time with no zone is in UTC."""
    if written in (None, "", 0):
        return None
    try:
        moment = _MOMENT.validate_python(written.strip() if isinstance(written, str) else written)
        moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
        if moment >= _EARLIEST:
            return moment.astimezone(UTC)
    except (ValidationError, OverflowError):
        pass
    raise InvalidInput(
        f"the time {str(written)[:40]!r} is not like 2024-03-02T09:00+01:00, nor seconds since 1970"
    )
