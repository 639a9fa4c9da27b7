"""Embeds a very long text across several batches of upkeep, so that no other job has to wait for it."""

from concurrent.futures import Future, ThreadPoolExecutor, wait

from memory.core.searchable import Embeddings, Searchable
from memory.search.current_index import SearchAccess

# A text this long takes the model about half a second, and the longest twenty times that.
_QUICK_CHARACTERS = 5000
_WAIT_SECONDS = 0.5


class StillEmbedding(Exception):
    """Ask again for the same memory, in the next batch."""


class EmbeddingAhead:
    def __init__(self, search: SearchAccess) -> None:
        self._search = search
        self._thread = ThreadPoolExecutor(1, "embedding")
        self._begun: tuple[Searchable, Future[Embeddings]] | None = None

    def embedded(self, memory: Searchable | None) -> Embeddings:
        """What a unit of work needs to index the memory without delay."""
        if memory is None or len(memory.text) <= _QUICK_CHARACTERS:
            return {}
        if self._begun is None or self._begun[0] != memory:
            self._begun = memory, self._thread.submit(self._embed, memory)
        _, future = self._begun
        if not wait([future], _WAIT_SECONDS).done:
            raise StillEmbedding
        self._begun = None
        return future.result()

    def _embed(self, memory: Searchable) -> Embeddings:
        known: Embeddings = {}
        self._search.prepare([memory], known)
        return known
