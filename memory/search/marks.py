"""What is noticed about a note as it is indexed, so that notes with one mark can be searched alone."""

from concepts.prose.days import Mention, days_in
from concepts.prose.sentences import Sentence, sentences
from concepts.prose.topics import topics
from memhouse.results import Kind
from memory.storage.searchable import Searchable

# Raise this when `marks` would answer differently, so that existing stores are indexed again.
VERSION = 3
PREFERENCE = "preference"

_UNMARKED = (Kind.FACT, Kind.PLACE, Kind.CONTACT)
# A longer text is a document, whose "always" and "Monday" are seldom the user's own.
_LONGEST_READ = 1000
_MOST_WEEKS = 160
# The user's own day may differ from UTC's by one, and "next week" then by seven. Most are found all the same.
_LEEWAY_DAYS = 1


def marks(memory: Searchable) -> frozenset[str]:
    """Depends on the memory's kind, text and times alone."""
    if memory.kind in _UNMARKED:
        return frozenset()
    text = memory.text[:_LONGEST_READ]
    touched = topics().touched_by(text)
    read = [Sentence(each) for each in sentences(text)]
    found = set(map(topic, touched.signs))
    if any(each.states_preference for each in read):
        found.add(PREFERENCE)
    if PREFERENCE in found or (memory.kind == Kind.MESSAGE and any(each.tells for each in read)):
        found |= set(map(topic, touched.cues))
    for mention in days_in(text, memory.last_at.date()):
        if (mention.last - mention.first).days <= 31:
            found |= days(mention)
    return frozenset(found)


def topic(name: str) -> str:
    """For a note that a task on this topic may need."""
    return f"topic:{name}"


def days(mention: Mention) -> set[str]:
    """For a note that speaks of a day in these weeks."""
    first, last = mention.first.toordinal() - _LEEWAY_DAYS, mention.last.toordinal() + _LEEWAY_DAYS
    return {f"week:{week}" for week in range(first // 7, last // 7 + 1)[-_MOST_WEEKS:]}
