"""The last day of a period that begins today: "until Friday", "for two weeks", "a 10 day course"."""

import re
from datetime import date

from concepts.language.days import COUNT, UNIT, UNTIL, days_in, length_of

_LENGTH = re.compile(rf"\b{COUNT}(?: more)?[ -]?{UNIT}\b(?! ago)")
_LEAD = re.compile(rf"^.*\b(?:{UNTIL}|to|end(?! of)|by)\b")
_FROM = re.compile(r"\b(?:from|since|as of|starting|beginning)(?: on)? $")


def is_start(before: str, words: str) -> bool:
    """Whether these words give the first day and not the last, as in "from the 11th"."""
    text = f"{before[-20:]}{words}".lower()
    is_led = any(_FROM.search(text[: len(text) - len(rest)]) for rest in (words, words.partition(" ")[2]))
    return is_led and not _LEAD.match(words.lower()) and not _LENGTH.search(words.lower())


def last_day(words: str, today: date) -> date | None:
    """None if the words name no day to come, as in "until it heals"."""
    words = words.lower()
    if length := _LENGTH.search(words):
        return today + length_of(length["count"], length["unit"])
    mentions = days_in(f"until {_LEAD.sub('', words).strip()}", today, ahead=True)
    return mentions[0].last if mentions and mentions[0].last >= today else None
