"""A time zone as people state it: "Europe/Tallinn", "UTC+5:30", "Pacific time", "Tokyo"."""

import re
import zoneinfo
from datetime import UTC, timedelta, timezone, tzinfo
from functools import cache
from itertools import pairwise

_OFFSET = re.compile(r"(?:^|\b(?:utc|gmt) ?)([+−-])(\d{1,2})(?::?([0-5]\d))?\b")
# People say "EST" all year round, so each stands for a place. "IST" and "CST" take their commonest meaning.
_COMMON_NAMES = {
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "America/Halifax": "ast adt atlantic",
    "Pacific/Honolulu": "hst hawaii",
    "Europe/London": "bst uk british",
    "Europe/Paris": "cet cest central_european central_europe",
    "Europe/Athens": "eet eest eastern_european eastern_europe",
    "Asia/Kolkata": "ist india indian",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst korea",
    "Asia/Shanghai": "china beijing",
    "Asia/Singapore": "sgt",
    "Australia/Sydney": "aest aedt australian_eastern",
    "Pacific/Auckland": "nzst nzdt new_zealand",
}
_LONGEST = 100
_LARGEST_OFFSET = timedelta(hours=14)


@cache
def _zones() -> dict[str, str]:
    names = sorted(zoneinfo.available_timezones())
    cities = {name.rpartition("/")[2].lower(): name for name in names}
    common = {word: name for name, words in _COMMON_NAMES.items() if name in names for word in words.split()}
    return cities | {name.lower(): name for name in names} | common


def zone_named(text: str) -> tzinfo | None:
    """None if the text names no zone."""
    text = text[:_LONGEST].strip().lower()
    words = re.findall(r"[a-z_/]+(?:-[a-z_]+)*", text)
    # A place knows its summer time, so it counts for more than an offset beside it.
    for name in [*map("_".join, pairwise(words)), *words]:
        if name in _zones() and name not in ("utc", "gmt", "etc/gmt"):
            return zoneinfo.ZoneInfo(_zones()[name])
    if found := _OFFSET.search(text):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(offset if found[1] == "+" else -offset) if offset <= _LARGEST_OFFSET else None
    return UTC if {"utc", "gmt"} & {*words} else None
