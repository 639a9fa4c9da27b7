"""Recall: candidates from the index, ranked, and read from their records."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from concepts.language.days import days_in
from concepts.table import ConceptTable
from memhouse import reads
from memhouse.contract.metadata import labels
from memhouse.results import Hit, Kind
from memhouse.transport.redis import Client
from memory.core.keys import UserKeys
from memory.core.record import Record
from memory.core.searchable import Searchable
from memory.core.versions import version_of
from memory.search import phones, ranking
from memory.search.candidates import Filters, Finder
from memory.search.index import SearchIndex
from memory.search.naming import asked_for
from memory.search.periods import of_periods
from memory.search.pieces import Span
from memory.search.ranking import ByKey, ByMeaning, ByWords, Candidates, Score
from memory.search.terms import query_terms
from memory.search.turns import Turns
from memory.search.vectors import query_vector

# Records are read this many at a time.
_STEP = ranking.LENDERS // 2
# Its threads are made as they are needed, and kept.
_BESIDE = ThreadPoolExecutor(256, "recall")


Load = Callable[[UserKeys, list[str]], Sequence[Record]]


@dataclass(frozen=True)
class Found:
    record: Record
    memory: Searchable
    score: Score
    # The share of its score that it keeps as a turn of a conversation.
    kept: float = 1.0

    @property
    def span(self) -> Span:
        """Where in the text the piece that matched begins and ends. With no such piece, all of the text."""
        start, end = self.score.span or (0, 0)
        # The text may have been edited since it was searched.
        return (start, end) if start < end <= len(self.memory.text) else (0, len(self.memory.text))

    def final(self) -> float:
        return self.score.faded(self.record.weight) * self.kept

    def hit(self) -> Hit:
        piece = self.memory.text[slice(*self.span)]
        return Hit(
            id=self.memory.id,
            vertical=self.record.vertical,
            kind=self.memory.kind,
            text=self.memory.text,
            score=self.final(),
            parts=self.score.parts(self.record.weight, self.kept),
            at=self.memory.last_at,
            source=self.memory.source,
            pinned=self.record.pinned,
            agent=self.record.agent,
            **self.record.origin(),
            project=self.record.project,
            metadata=self.record.metadata,
            role=self.memory.role if self.memory.kind == Kind.MESSAGE else None,
            speaker=getattr(self.record, "speaker", None),
            excerpt=None if piece == self.memory.text else piece,
            version=version_of(self.record),
        )


class Recaller:
    """Records come from callbacks, which give only live ones: by id, and facts by key and project."""

    def __init__(
        self,
        index: SearchIndex,
        redis: Client,
        table: Callable[[], ConceptTable],
        load: Load,
        filed_under: Callable[[UserKeys, str, str | None], Sequence[Record]],
        overridden: Callable[[UserKeys, str], frozenset[str]],
    ) -> None:
        self.index = index
        self._redis = redis
        self._table = table
        self._load = load
        self._filed_under = filed_under
        self._overridden = overridden

    def recall(self, request: reads.Recall) -> list[Hit]:
        kinds = tuple(Kind if request.kinds is None else dict.fromkeys(request.kinds))
        if not kinds or not request.query.strip():
            return []
        filters = Filters(
            kinds, request.since, request.until, request.source, request.agent, labels(request.where)
        )
        keys = UserKeys.of(request.user)
        if project := request.project:
            filters = replace(filters, project=project, overridden=self._overridden(keys, project))
        finder = Finder(self._redis, keys, filters)
        return [found.hit() for found in self._search(finder, request.query, request.limit)]

    def nearest(self, finder: Finder, query: str, vector: bytes, limit: int) -> ByMeaning:
        """While a store changes its model, each entry meets the query as its own model reads it."""
        if not (previous := self.index.previous):
            return finder.by_meaning(vector, limit)
        stamp = self.index.recipe.stamp
        # The old ones first, so that an entry that is renewed in between is in one of the two.
        old = finder.by_meaning(query_vector(previous, query), limit, lambda made_by: made_by != stamp)
        return old | finder.by_meaning(vector, limit, lambda made_by: made_by == stamp)

    def candidates(
        self, finder: Finder, query: str, limit: int, searched: str = ""
    ) -> tuple[Candidates, bytes]:
        """With the query's vector. `searched` gives the words to look for, if not the query's own."""
        # The model takes much of the time and releases the GIL, so all that needs no vector runs meanwhile.
        words = _BESIDE.submit(self._without_vector, finder, searched or query, limit)
        vector = query_vector(self.index.embedder, query)
        return Candidates(self.nearest(finder, query, vector, limit), *words.result()), vector

    def _without_vector(self, finder: Finder, query: str, limit: int) -> tuple[ByWords, ByKey]:
        words = finder.by_words(query_terms(query), limit)
        asks_facts = Kind.FACT in finder.filters.kinds and finder.may_have_facts
        key = self._by_key(finder.keys, finder.filters.project, query) if asks_facts else ByKey()
        return words, replace(key, named=[*key.named, *self._by_phone(finder, query)])

    def _by_phone(self, finder: Finder, query: str) -> list[str]:
        """The contacts whose number the query gives, or else the other memories that hold it."""
        if not (numbers := phones.numbers(query)):
            return []
        alike = self._load(finder.keys, finder.holding([phones.term(number) for number in numbers]))
        holders = [record for record in alike if phones.holds(record.search_text(), numbers)]
        contacts = [record for record in holders if record.kind == Kind.CONTACT]
        return [record.id for record in contacts or holders]

    def _by_key(self, keys: UserKeys, project: str | None, query: str) -> ByKey:
        asked = asked_for(self._table(), query)
        named = [record.id for record in self._filed_under(keys, asked.key, project)]
        kin = [record.id for key in asked.kin for record in self._filed_under(keys, key, project)]
        return ByKey(named, kin)

    def _search(self, finder: Finder, query: str, limit: int) -> list[Found]:
        candidates, vector = self.candidates(finder, query, limit)
        in_period: set[str] = set()
        for filters in of_periods(finder.filters, days_in(query, datetime.now(UTC).date()), UTC):
            found = self.nearest(Finder(self._redis, finder.keys, filters), query, vector, limit)
            in_period.update(found.cosines)
            candidates = replace(candidates, meaning=candidates.meaning | found)
        scores = ranking.fuse(candidates)
        ranking.favour(scores, in_period)
        read = _Reader(self._load, finder, scores).read

        best = ranking.best_first(scores)[: ranking.LENDERS]
        # Reading a record is dear, and the second half is read only to lend. Many users have no threads.
        if not any(found.memory.thread for found in read(best[:_STEP])):
            best = []
        lenders = [found.memory for found in read(best) if found.memory.thread]
        for lender, (before, after) in zip(lenders, finder.neighbours(lenders), strict=True):
            ranking.lend(scores, lender.id, lender.text, before, after)

        turns = Turns.asked(query, (lender.text for lender in lenders))

        def weighed(found: Found) -> Found:
            if not found.memory.thread:
                return found
            return replace(found, kept=turns.kept(found.memory, found.score.share_of_best))

        # All that is left only lowers a score, so records are read until no other candidate could get in.
        waiting = ranking.best_first(scores)
        top: list[Found] = []
        step = max(limit, _STEP)
        while waiting and (len(top) < limit or scores[waiting[0]].total > top[-1].final()):
            top = sorted([*top, *map(weighed, read(waiting[:step]))], key=Found.final, reverse=True)[:limit]
            del waiting[:step]
        return top


class _Reader:
    """Reads each candidate's record once, and leaves out those that are gone or outside the filters."""

    def __init__(self, load: Load, finder: Finder, scores: dict[str, Score]) -> None:
        self._load = load
        self._finder = finder
        self._scores = scores
        self._seen: dict[str, Found | None] = {}

    def read(self, ids: list[str]) -> list[Found]:
        if new := [id for id in ids if id not in self._seen]:
            self._seen.update(dict.fromkeys(new))
            for record in self._load(self._finder.keys, new):
                if self._finder.filters.allow(memory := record.searchable()):
                    self._seen[record.id] = Found(record, memory, self._scores[record.id])
        return [found for id in ids if (found := self._seen[id])]
