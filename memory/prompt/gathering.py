"""Finds the notes that may bear on a message, and how near every candidate lies to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time, tzinfo
from heapq import nlargest

from concepts.prose.days import Mention
from memhouse.contract.registry import VERTICALS
from memhouse.results import Kind
from memhouse.transport.redis import Client
from memory.memories import Memories
from memory.prompt.cards import NAMED_KINDS, Card
from memory.prompt.likeness import Likeness
from memory.prompt.message import Message
from memory.prompt.shelves import SHELVED
from memory.prompt.spotting import topics_of
from memory.search import marks
from memory.search.candidates import Filters, Finder
from memory.search.recall import Recaller
from memory.search.vectors import query_vector
from memory.storage.keys import UserKeys

# How many notes each search supplies for every 500 tokens of room, and the most that this is multiplied by.
_BY_SEARCH, _IN_PERIOD = 10, 24
_TOKENS, _MOST_TIMES = 500, 16
_NEAREST_SHELVED = 30
_SHELVED_IDS = tuple(f"{VERTICALS[vertical].id_prefix}_" for vertical in SHELVED)


@dataclass
class Evidence:
    notes: dict[str, Card] = field(default_factory=dict)
    # By id: the cosine with the message, and with the direction of its topics.
    cosines: dict[str, float] = field(default_factory=dict)
    topical: dict[str, float] = field(default_factory=dict)
    # By id: the note beside it in its thread that matched.
    lenders: dict[str, str] = field(default_factory=dict)
    topics: dict[str, float] = field(default_factory=dict)
    # How many memories the user has.
    total: int = 0
    # What a cosine owes to the message's language, if a memory is in a foreign one too.
    language: float = 0.0


@dataclass(frozen=True)
class Gatherer:
    redis: Client
    memories: Memories
    recaller: Recaller
    likeness: Likeness
    keys: UserKeys
    filters: Filters

    def gather(self, message: Message, zone: tzinfo, unshelved: Sequence[Kind], max_tokens: int) -> Evidence:
        vector = query_vector(self.recaller.embedder, message.embedded)
        times = min(max(max_tokens // _TOKENS, 1), _MOST_TIMES)
        count = _BY_SEARCH * times
        notes = replace(self.filters, kinds=tuple(kind for kind in Kind if kind not in NAMED_KINDS))
        finder = self._finder(replace(notes, kinds=(*notes.kinds, *unshelved)))
        top, candidates = self.recaller.search(finder, message.searched, count, vector)
        found = Evidence(
            notes={hit.record.id: Card(hit.record, hit.span) for hit in top},
            cosines=candidates.meaning.cosines | self._cosines(replace(notes, kinds=NAMED_KINDS), vector),
            lenders={
                h.record.id: h.score.lender for h in top if h.score.lender and h.record.kind != Kind.MESSAGE
            },
            topics=topics_of(message, self.likeness.to_topics(vector) if message.is_english else {}),
            total=candidates.words.total,
            language=0.0 if message.is_english else self.likeness.of_language(message.embedded),
        )
        ids = _best(candidates.meaning.cosines, count) + _best(candidates.words.matches, count)
        narrowed = [(each, _IN_PERIOD * times) for each in _of_periods(notes, message.periods, zone)]
        if message.is_task or message.wants_overview:
            narrowed.append((replace(notes, marks=frozenset([marks.PREFERENCE])), count))
        if found.topics:
            narrowed.append((replace(notes, marks=frozenset(map(marks.topic, found.topics))), 2 * count))
            weights = {name: strength**4 for name, strength in found.topics.items()}
            found.topical = self._cosines(self.filters, self.likeness.of_topics(weights))
        for filters, most in narrowed if candidates.meaning.cosines else ():
            cosines = self._cosines(filters, vector)
            found.cosines |= cosines
            ids += _best(cosines, most)
        return self._with_notes(found, ids + _best(found.topical, count // 2))

    def _with_notes(self, found: Evidence, ids: list[str]) -> Evidence:
        for record in self.memories.load(self.keys, [id for id in ids if id not in found.notes]):
            if self.filters.allow((card := Card(record)).memory):
                found.notes[card.id] = card
        return found

    def _cosines(self, filters: Filters, vector: bytes) -> dict[str, float]:
        return self._finder(filters).by_meaning(vector, _NEAREST_SHELVED).cosines

    def _finder(self, filters: Filters) -> Finder:
        return Finder(self.redis, self.keys, filters)


def _best(scores: Mapping[str, float], count: int) -> list[str]:
    """Notes only: the other kinds are on the shelves."""
    return nlargest(count, (id for id in scores if not id.startswith(_SHELVED_IDS)), key=scores.__getitem__)


def _of_periods(notes: Filters, periods: Sequence[Mention], zone: tzinfo) -> list[Filters]:
    """For notes that speak of those days, and for notes that were written on them."""
    if not periods:
        return []
    since = datetime.combine(min(each.first for each in periods), time.min, zone)
    until = datetime.combine(max(each.last for each in periods), time.max, zone)
    weeks = frozenset(mark for each in periods for mark in marks.days(each))
    return [replace(notes, marks=weeks), replace(notes, since=since, until=until)]
