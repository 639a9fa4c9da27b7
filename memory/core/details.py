"""Records whose details are stated one by one, so that old news replaces none that is newer."""

from abc import ABC
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, Self

from redis_om import Field

from memory.core.record import Record, Timestamp

OVERRULED = "A detail that was confirmed later was kept as it is."


class DetailedRecord(Record, ABC):
    # When each detail was last given or cleared. One that is missing counts from the last confirmation.
    stated_at: dict[str, Timestamp] = Field(default_factory=dict)

    def held_details(self) -> Iterable[str]:
        """The names of the details that have a value."""
        raise NotImplementedError

    def detail_times(self) -> dict[str, datetime]:
        return dict.fromkeys(self.held_details(), self.confirmed_at) | self.stated_at

    def restated(self, details: Mapping[str, Any], at: datetime) -> tuple[Self, set[str]]:
        """With these fields as stated at `at`, and the names of those that a later statement overrules."""
        times = self.detail_times()
        taken = {name: value for name, value in details.items() if not is_overruled(times, name, at)}
        overruled = {name for name in details.keys() - taken.keys() if details[name] != getattr(self, name)}
        return self.but(**taken, stated_at=times | dict.fromkeys(taken, at)), overruled

    def says_the_same_as(self, other: Self) -> bool:
        return self.but(stated_at={}) == other.but(stated_at={})


def is_old_news(at: datetime, confirmed_at: datetime) -> bool:
    """The one rule for every vertical: a write dated `at` replaces no detail that was confirmed later."""
    return at < confirmed_at


def is_overruled(times: Mapping[str, datetime], detail: str, at: datetime) -> bool:
    return detail in times and is_old_news(at, times[detail])
