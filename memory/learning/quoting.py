"""The words that a fact rests on: the clause that holds its value."""

import re
from collections.abc import Sequence

_BREAK = re.compile(
    r"(?<!\b(?:dr|mr|ms|st))(?<!\bmrs)[.!?…;,]+(?:\s+|$)(?:(?:and|but|so) )?|\s*\n\s*|\s[-–—]\s"
    r"|\s(?:and|but|so) (?=(?:i|im|we|my)\b)",
    re.IGNORECASE,
)
_MOST_BEFORE, _MOST_AFTER = 120, 60


def quote_of(text: str, start: int, end: int, starts: Sequence[int]) -> str:
    """It stops at its value if the clause goes on to another, which begins at one of `starts`."""
    first = max(start - _MOST_BEFORE, 0)
    breaks = [found.end() for found in _BREAK.finditer(text, first, start + 1) if found.end() <= start]
    if breaks or first:
        first = breaks[-1] if breaks else text.find(" ", first, start) + 1 or start
    following = _BREAK.search(text, end, end + _MOST_AFTER)
    last = following.start() if following else len(text) if len(text) <= end + _MOST_AFTER else end
    return text[first : end if any(end <= each < last for each in starts) else last].strip()
