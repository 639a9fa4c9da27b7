"""Recall and context: candidates from the index, ranked, and read from their records."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from memhouse import reads
from memhouse.connection import Client
from memhouse.keys import UserKeys
from memhouse.results import Context, Hit, Kind
from memory.search import ranking
from memory.search.candidates import Filters, Finder
from memory.search.context import compose
from memory.search.entry import Searchable
from memory.search.index import SearchIndex
from memory.search.ranking import Candidates
from memory.search.tokens import query_terms

_CONTEXT_HITS = 20


class Recallable(Protocol):
    """What recall needs of a record."""

    @property
    def id(self) -> str: ...
    @property
    def weight(self) -> float: ...
    @property
    def pinned(self) -> bool: ...
    def searchable(self) -> Searchable: ...


@dataclass(frozen=True)
class _Loaded:
    record: Recallable
    memory: Searchable


class Recaller:
    def __init__(
        self,
        index: SearchIndex,
        redis: Client,
        load: Callable[[UserKeys, list[str]], Sequence[Recallable]],
        pinned: Callable[[UserKeys], Sequence[Recallable]],
        resolve: Callable[[UserKeys, str], Sequence[Recallable]],
    ) -> None:
        self._index = index
        self._redis = redis
        self._load = load
        self._pinned = pinned
        self._resolve = resolve

    def recall(self, request: reads.Recall, now: datetime) -> list[Hit]:
        kinds = tuple(Kind if request.kinds is None else dict.fromkeys(request.kinds))
        filters = Filters(kinds, request.since, request.until, request.source)
        return self._search(UserKeys.of(request.user), request.query, filters, request.limit)[0]

    def context(self, request: reads.BuildContext, now: datetime) -> Context:
        keys = UserKeys.of(request.user)
        hits, _ = self._search(keys, request.query, Filters(), _CONTEXT_HITS)
        pinned = [record.searchable() for record in self._pinned(keys)]
        return compose(pinned, hits, request.max_tokens)

    def _search(
        self, keys: UserKeys, query: str, filters: Filters, limit: int
    ) -> tuple[list[Hit], Candidates]:
        if not query.strip() or not filters.kinds:
            return [], Candidates({}, {}, {})
        finder = Finder(self._redis, keys, filters)
        vector = self._index.embedder.embed_queries([query])[0]
        candidates = finder.candidates(query_terms(query), vector, max(ranking.DEPTH, limit), limit)
        named = self._resolve(keys, query) if Kind.FACT in filters.kinds else []
        scores = ranking.fuse(candidates, [record.id for record in named], 0.06)

        # None stands for an id whose record is gone, or is outside the filters.
        loaded: dict[str, _Loaded | None] = {}

        def load(ids: list[str]) -> list[_Loaded]:
            if missing := [id for id in ids if id not in loaded]:
                loaded.update(dict.fromkeys(missing))
                for record in self._load(keys, missing):
                    if filters.allow(memory := record.searchable()):
                        loaded[record.id] = _Loaded(record, memory)
            return [found for id in ids if (found := loaded[id])]

        best = load(ranking.best_first(scores)[: ranking.LENDERS])
        lenders = [found.memory for found in best if found.memory.thread is not None]
        for lender, (before, after) in zip(lenders, finder.neighbours(lenders), strict=True):
            ranking.lend(scores, lender.id, lender.text, before, after)

        def final(found: _Loaded) -> float:
            return scores[found.record.id].faded(found.record.weight)

        # Fading only lowers a score, so records are read until no other candidate could get in.
        waiting = ranking.best_first(scores)
        top: list[_Loaded] = []
        while waiting and (len(top) < limit or scores[waiting[0]].total > final(top[-1])):
            top = sorted(top + load(waiting[:limit]), key=final, reverse=True)[:limit]
            del waiting[:limit]
        return [_hit(found, scores[found.record.id]) for found in top], candidates


def _hit(found: _Loaded, score: ranking.Score) -> Hit:
    memory, record = found.memory, found.record
    return Hit(
        id=memory.id,
        kind=memory.kind,
        text=memory.text,
        score=score.faded(record.weight),
        parts=score.parts(record.weight),
        at=memory.last_at,
        source=memory.source,
        pinned=record.pinned,
    )
