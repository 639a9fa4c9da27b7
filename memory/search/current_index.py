"""The search index for whichever model the store was indexed with."""

from collections.abc import Sequence
from typing import Any, cast

from memhouse.local.settings import DEFAULT_MODEL, Settings
from memhouse.transport.redis import Client
from memory.core import keys
from memory.core.searchable import Embeddings, Searchable
from memory.search.embedding import Embedder, load_embedder
from memory.search.entry import Prepared
from memory.search.index import SearchIndex
from memory.search.pieces import WHOLE


class _OnFirstUse:
    """Stands in for an embedder, so that a process that only deletes entries never loads the model."""

    def __init__(self, name: str, settings: Settings) -> None:
        self.name = name
        self._settings = settings

    def __getattr__(self, attribute: str) -> Any:
        return getattr(load_embedder(self.name, self._settings), attribute)


class SearchAccess:
    def __init__(self, redis: Client, settings: Settings) -> None:
        self._redis = redis
        self._settings = settings
        # Good for all that needs no vector. To embed, use `current`.
        self.index = self.for_model(settings.model or DEFAULT_MODEL)

    def for_model(self, name: str, previous: str | None = None) -> SearchIndex:
        return SearchIndex(self._redis, self._embedder(name), self._embedder(previous) if previous else None)

    def _embedder(self, name: str) -> Embedder:
        return cast(Embedder, _OnFirstUse(name, self._settings))

    def current(self) -> SearchIndex:
        """Asks Redis each time, so that a running house follows a reindex."""
        index = self.index
        stored = self._redis.mget(keys.SEARCH_MODEL, keys.PREVIOUS_MODEL)
        name, previous = (each.decode() if each else None for each in stored)
        if name and (name, previous) != (index.embedder.name, index.previous and index.previous.name):
            self.index = index = self.for_model(name, previous)
        return index

    def prepare(self, entries: Sequence[Searchable], known: Embeddings) -> dict[str, Prepared]:
        index = self.current()
        model = index.embedder.name
        for entry in entries:
            if (model, entry) not in known:
                known[model, entry] = index.prepare(entry)
        return {entry.id: known[model, entry] for entry in entries}

    def prepare_together(self, entries: Sequence[Searchable], known: Embeddings) -> None:
        index = self.current()
        model = index.embedder.name
        short = [x for x in dict.fromkeys(entries) if len(x.text) <= WHOLE and (model, x) not in known]
        known.update({(model, each.searchable): each for each in index.prepare_short(short)})
