"""Searching the notes and messages of the days that a query names."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time, tzinfo

from concepts.language.days import Mention
from memhouse.contract.common import Kind
from memory.search.candidates import Filters
from memory.search.weeks import weeks


def of_periods(filters: Filters, periods: Sequence[Mention], zone: tzinfo) -> list[Filters]:
    """For those that were written on the days, and for those that speak of them."""
    kinds = tuple(kind for kind in filters.kinds if kind in (Kind.DISCOVERY, Kind.MESSAGE))
    if not (periods and kinds):
        return []
    since = datetime.combine(min(each.first for each in periods), time.min, zone)
    until = datetime.combine(max(each.last for each in periods), time.max, zone)
    since, until = max(since, filters.since or since), min(until, filters.until or until)
    spoken = replace(filters, kinds=kinds, marks=frozenset(mark for each in periods for mark in weeks(each)))
    return [replace(filters, kinds=kinds, since=since, until=until), spoken] if since <= until else [spoken]
