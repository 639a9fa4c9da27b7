"""Recall: candidates from the index, ranked, and read from their records."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import NamedTuple, Protocol

from concepts.language.days import days_in
from concepts.table import ConceptTable
from memhouse.contract.common import Kind
from memhouse.contract.metadata import labels
from memhouse.contract.recall import Hit, Recall
from memhouse.transport.redis import Client
from memory.core.keys import UserKeys
from memory.core.record import Record
from memory.core.searchable import Searchable
from memory.core.versions import version_of
from memory.search import phones, ranking
from memory.search.asked_keys import asked_for
from memory.search.candidates import Filters, Finder, Search
from memory.search.index import SearchIndex
from memory.search.periods import of_periods
from memory.search.ranking import ByKey, ByWords, Matches, Score
from memory.search.terms import query_terms
from memory.search.turns import Turns
from memory.search.vectors import query_vector

# Records are read this many at a time.
_STEP = ranking.LENDERS // 2
# Its threads are made as they are needed, and kept.
_BESIDE = ThreadPoolExecutor(256, "recall")


@dataclass
class Found:
    record: Record
    memory: Searchable
    score: Score
    # The share of its score that it keeps as a turn of a conversation.
    kept: float = 1.0

    def final(self) -> float:
        return self.score.faded(self.record.weight) * self.kept

    def hit(self) -> Hit:
        start, end = self.score.span or (0, 0)
        # The text may have been edited since it was searched.
        piece = self.memory.text[start:end] if end <= len(self.memory.text) else ""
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
            excerpt=None if piece in ("", self.memory.text) else piece,
            version=version_of(self.record),
        )


class Records(Protocol):
    """Each gives only what is live."""

    def load(self, keys: UserKeys, ids: list[str]) -> list[Record]: ...
    def pinned(self, keys: UserKeys) -> list[Record]: ...
    def filed_under(self, keys: UserKeys, key: str, project: str | None = None) -> list[Record]: ...
    def overridden(self, keys: UserKeys, project: str) -> frozenset[str]: ...


class Candidates(NamedTuple):
    # The query's own.
    vector: bytes
    cosines: Matches
    # The cosines of each search that is narrowed to some days.
    in_periods: list[Matches]
    words: ByWords
    key: ByKey


@dataclass(frozen=True)
class Recaller:
    index: SearchIndex
    redis: Client
    table: Callable[[], ConceptTable]
    records: Records

    def recall(self, request: Recall) -> list[Hit]:
        kinds = tuple(Kind if request.kinds is None else dict.fromkeys(request.kinds))
        query, limit, keys = request.query, request.limit, UserKeys.of(request.user)
        if not kinds or not query.strip():
            return []
        filters = Filters(
            kinds, request.since, request.until, request.source, request.agent, labels(request.where)
        )
        if project := request.project:
            filters = replace(filters, project=project, overridden=self.records.overridden(keys, project))
        now = request.now or datetime.now(UTC)
        periods = of_periods(filters, days_in(query, now.date()), now.tzinfo or UTC)
        finder = Finder(self.redis, keys)
        found = self.candidates(finder, [Search(each, limit) for each in (filters, *periods)], query)
        dated = {text: cosine for each in found.in_periods for text, cosine in each.items()}
        scores = ranking.fuse(found.cosines | dated, found.words, found.key)
        ranking.favour(scores, (id for id, _ in dated))
        return [each.hit() for each in self._best(finder, filters, scores, query, limit)]

    def candidates(self, finder: Finder, searches: list[Search], query: str, words: str = "") -> Candidates:
        """The first search is the whole one. `words` are those to look for, if not the query's own."""
        # The model takes much of the time and releases the GIL, so all that needs no vector runs meanwhile.
        beside = _BESIDE.submit(self._without_vector, finder, searches[0], words or query)
        vector = query_vector(self.index.embedder, query)
        cosines, *in_periods = self._nearest(finder, searches, query, vector)
        return Candidates(vector, cosines, in_periods, *beside.result())

    def _nearest(self, finder: Finder, searches: list[Search], query: str, vector: bytes) -> list[Matches]:
        """While a store changes its model, each entry meets the query as its own model reads it."""
        if not (previous := self.index.previous):
            return finder.by_meaning(searches, vector)
        stamp = self.index.recipe.stamp
        # The old ones first, so that an entry that is renewed in between is in one of the two.
        old = finder.by_meaning(searches, query_vector(previous, query), lambda made_by: made_by != stamp)
        new = finder.by_meaning(searches, vector, lambda made_by: made_by == stamp)
        return [one | other for one, other in zip(old, new, strict=True)]

    def _without_vector(self, finder: Finder, search: Search, query: str) -> tuple[ByWords, ByKey]:
        words, filters = finder.by_words(search, query_terms(query)), search.filters
        named = self._by_phone(finder, filters, query)
        if Kind.FACT not in filters.kinds or Kind.FACT in finder.absent:
            return words, ByKey(named)

        def filed(keys: list[str]) -> list[str]:
            return [x.id for key in keys for x in self.records.filed_under(finder.keys, key, filters.project)]

        asked = asked_for(self.table(), query)
        return words, ByKey(filed([asked.key]) + named, filed(asked.kin))

    def _by_phone(self, finder: Finder, filters: Filters, query: str) -> list[str]:
        """The contacts whose number the query gives, or else the other memories that hold it."""
        if not (numbers := phones.numbers(query)):
            return []
        alike = self.records.load(finder.keys, finder.holding(filters, list(map(phones.term, numbers))))
        holders = [record for record in alike if phones.holds(record.search_text(), numbers)]
        contacts = [record for record in holders if record.kind == Kind.CONTACT]
        return [record.id for record in contacts or holders]

    def _best(
        self, finder: Finder, filters: Filters, scores: dict[str, Score], query: str, limit: int
    ) -> list[Found]:
        seen: dict[str, Found | None] = {}

        def read(ids: list[str]) -> list[Found]:
            """Each record is read once. Those that are gone or outside the filters are left out."""
            new = [id for id in ids if id not in seen]
            seen.update(dict.fromkeys(new))
            for record in self.records.load(finder.keys, new) if new else ():
                if filters.allow(memory := record.searchable()):
                    seen[record.id] = Found(record, memory, scores[record.id])
            return [found for id in ids if (found := seen[id])]

        waiting = ranking.best_first(scores)
        lenders = []
        # Reading a record is dear, and the second half is read only to lend. Many users have no threads.
        if any(found.memory.thread for found in read(waiting[:_STEP])):
            lenders = [found.memory for found in read(waiting[: ranking.LENDERS]) if found.memory.thread]
            for lender, (before, after) in zip(lenders, finder.neighbours(lenders), strict=True):
                ranking.lend(scores, lender.id, lender.text, before, after)
            waiting = ranking.best_first(scores)

        # All that is left only lowers a score, so records are read until no other candidate could get in.
        turns = Turns(query, [lender.text for lender in lenders])
        top: list[Found] = []
        step = max(limit, _STEP)
        while waiting and (len(top) < limit or scores[waiting[0]].total > top[-1].final()):
            for found in read(waiting[:step]):
                if found.memory.thread:
                    found.kept = turns.kept(found.memory, found.score.share_of_best)
                top.append(found)
            top = sorted(top, key=Found.final, reverse=True)[:limit]
            del waiting[:step]
        return top
