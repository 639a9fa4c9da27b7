"""The weeks that a note speaks of, by which the notes about some days can be searched alone."""

from concepts.language.days import Mention, days_in
from memhouse.contract.common import Kind
from memory.core.searchable import Searchable

# Raise this when `marks` would answer differently, so that existing stores are indexed again.
VERSION = 5

_MARKED = (Kind.DISCOVERY, Kind.MESSAGE)
# A longer text is a document, whose "Monday" is seldom the user's own.
_LONGEST_READ = 1000
_LONGEST_SPELL_DAYS, _MOST_WEEKS = 31, 160
# The user's own day may differ from UTC's by one, and "next week" then by seven. Most are found all the same.
_LEEWAY_DAYS = 1


def marks(memory: Searchable) -> frozenset[str]:
    if memory.kind not in _MARKED or memory.is_reply:
        return frozenset()
    mentions = days_in(memory.text[:_LONGEST_READ], memory.last_at.date())
    short = (each for each in mentions if (each.last - each.first).days <= _LONGEST_SPELL_DAYS)
    return frozenset(mark for each in short for mark in weeks(each))


def weeks(mention: Mention) -> set[str]:
    first, last = mention.first.toordinal() - _LEEWAY_DAYS, mention.last.toordinal() + _LEEWAY_DAYS
    return {f"week:{week}" for week in range(first // 7, last // 7 + 1)[-_MOST_WEEKS:]}
