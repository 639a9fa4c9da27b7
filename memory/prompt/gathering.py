"""Finds the notes that may bear on a message, and how near every candidate lies to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time, tzinfo

from concepts.prose.days import Mention
from concepts.table import ConceptTable
from memhouse.results import Kind
from memhouse.transport.redis import Client
from memory.memories import Memories
from memory.prompt import likeness
from memory.prompt.cards import NAMED_KINDS, Card
from memory.prompt.message import Message
from memory.search import marks
from memory.search.candidates import Filters, Finder
from memory.search.naming import Asked, asked_for
from memory.search.recall import Recaller
from memory.search.vectors import query_vector
from memory.storage.keys import UserKeys

# How many notes each search supplies for every 500 tokens of room, and the most that this is multiplied by.
_BY_SEARCH, _BY_MARK, _IN_PERIOD = 12, 8, 24
_TOKENS, _MOST_TIMES = 500, 16
_NEAREST_SHELVED = 30
_LONGEST_KEY = 12


@dataclass
class Evidence:
    notes: dict[str, Card] = field(default_factory=dict)
    cosines: dict[str, float] = field(default_factory=dict)
    # By id: the note beside it in its thread that matched.
    lenders: dict[str, str] = field(default_factory=dict)
    topics: dict[str, float] = field(default_factory=dict)
    keys: list[Asked] = field(default_factory=list)
    # How many memories the user has.
    total: int = 0
    # What a cosine owes to the message's language, if a memory is in a foreign one too.
    language: float = 0.0


class Gatherer:
    def __init__(
        self, redis: Client, memories: Memories, recaller: Recaller, keys: UserKeys, filters: Filters
    ) -> None:
        self._redis, self._memories, self._recaller = redis, memories, recaller
        self._keys, self._filters = keys, filters
        self._note_kinds = tuple(kind for kind in filters.kinds if kind not in NAMED_KINDS)

    def gather(
        self, message: Message, table: ConceptTable, zone: tzinfo, unshelved: Sequence[Kind], max_tokens: int
    ) -> Evidence:
        embedder = self._recaller.embedder
        vector = query_vector(embedder, message.embedded)
        times = min(max(max_tokens // _TOKENS, 1), _MOST_TIMES)
        finder = self._finder(kinds=(*self._note_kinds, *unshelved))
        top, candidates = self._recaller.search(finder, message.searched, _BY_SEARCH * times, vector)
        questions = [each.question for each in message.asks if each.recalls or message.is_search]
        found = Evidence(
            notes={hit.record.id: Card(hit.record, hit.span) for hit in top},
            cosines=self._finder(kinds=NAMED_KINDS).by_meaning(vector, _NEAREST_SHELVED).cosines,
            lenders={hit.record.id: hit.score.lender for hit in top if hit.score.lender},
            topics=message.topics(likeness.to_topics(embedder, vector) if message.is_english else {}),
            keys=[asked_for(table, each) for each in questions if len(each.split()) <= _LONGEST_KEY],
            total=candidates.words.total,
            language=0.0 if message.is_english else likeness.of_language(embedder, message.embedded),
        )
        found.cosines.update(candidates.meaning.cosines)

        def nearest(count: int, **filters: object) -> list[str]:
            cosines = self._finder(kinds=self._note_kinds, **filters).by_meaning(vector, count).cosines
            found.cosines.update(cosines)
            return sorted(cosines, key=cosines.__getitem__, reverse=True)[:count]

        ids = self._in_periods(message.periods, zone, nearest, _IN_PERIOD * times)
        if message.is_task or message.wants_overview:
            ids += nearest(_BY_MARK * times, marks=frozenset([marks.PREFERENCE]))
        if found.topics:
            ids += nearest(_BY_MARK * times, marks=frozenset(map(marks.topic, found.topics)))
        for record in self._memories.load(self._keys, [id for id in ids if id not in found.notes]):
            if self._filters.allow((card := Card(record)).memory):
                found.notes[card.id] = card
        return found

    def _in_periods(
        self, periods: Sequence[Mention], zone: tzinfo, nearest: Callable[..., list[str]], count: int
    ) -> list[str]:
        """Notes that speak of those days, and notes that were written on them."""
        if not periods:
            return []
        since = datetime.combine(min(each.first for each in periods), time.min, zone)
        until = datetime.combine(max(each.last for each in periods), time.max, zone)
        weeks = frozenset(mark for each in periods for mark in marks.days(each))
        return nearest(count, marks=weeks) + nearest(count, since=since, until=until)

    def _finder(self, **filters: object) -> Finder:
        return Finder(self._redis, self._keys, replace(self._filters, **filters))  # type: ignore[arg-type]
