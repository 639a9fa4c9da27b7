"""The one index over all search entries, and the commands that keep the entries."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any, Self

from redis.exceptions import ResponseError

from memhouse.transport.redis import Client, Transaction
from memory.embedding import Embedder
from memory.search import entry, vectors
from memory.search.entry import Prepared
from memory.search.tokens import text_terms
from memory.storage.keys import ENTRY_PREFIX, SEARCH_INDEX, UserKeys
from memory.storage.searchable import Searchable

# These are sent whole with EVAL: a script that a restart had forgotten would fail alone, in the middle of
# a transaction.

# KEYS: entry, order. ARGV: "put" or "refresh", the entry's place, then its other fields and values.
_WRITE = """
local old = redis.call('HGET', KEYS[1], 'place')
if not old and ARGV[1] == 'refresh' then return 0 end
if old and old ~= ARGV[2] then redis.call('ZREM', KEYS[2], old) end
redis.call('ZADD', KEYS[2], 0, ARGV[2])
return redis.call('HSET', KEYS[1], 'place', unpack(ARGV, 2))
"""
# KEYS: order, then the entries. pcall, because an entry that is not a hash must go too.
_REMOVE = """
for i = 2, #KEYS do
  local place = redis.pcall('HGET', KEYS[i], 'place')
  if type(place) == 'string' then redis.call('ZREM', KEYS[1], place) end
  redis.call('DEL', KEYS[i])
end
"""


@dataclass(frozen=True)
class IndexState:
    entries: int
    indexing: bool
    failures: int

    @classmethod
    def from_info(cls, reply: list[Any]) -> Self:
        info = dict(zip(reply[::2], reply[1::2], strict=True))
        return cls(
            entries=int(info[b"num_docs"]),
            indexing=bool(int(info[b"indexing"])),
            failures=int(info[b"hash_indexing_failures"]),
        )


def is_missing_index(error: ResponseError) -> bool:
    return any(words in str(error).lower() for words in ("unknown index", "no such index", "index not found"))


class SearchIndex:
    """`put`, `refresh`, `remove` and `remove_ids` only queue commands, and each is idempotent."""

    def __init__(self, redis: Client, embedder: Embedder) -> None:
        self._redis = redis
        self.embedder = embedder

    def create(self) -> None:
        definition = f"""
            ON HASH PREFIX 1 {ENTRY_PREFIX} NOOFFSETS NOFREQS STOPWORDS 0 SCHEMA
            scope TAG  source TAG  first NUMERIC  last NUMERIC  terms TEXT NOSTEM
            vector VECTOR FLAT 6 TYPE FLOAT16 DIM {self.embedder.dimensions} DISTANCE_METRIC IP
        """
        try:
            self._command("FT.CREATE", SEARCH_INDEX, *definition.split())
        except ResponseError as error:
            if "already exists" not in str(error).lower():
                raise

    def drop(self) -> None:
        """Drop the index and keep the entries."""
        try:
            self._command("FT.DROPINDEX", SEARCH_INDEX)
        except ResponseError as error:
            if not is_missing_index(error):
                raise

    def state(self) -> IndexState | None:
        try:
            return IndexState.from_info(self._command("FT.INFO", SEARCH_INDEX))
        except ResponseError as error:
            if is_missing_index(error):
                return None
            raise

    def warm(self) -> None:
        """Load the model now, so that no request waits for it."""
        vectors.warm(self.embedder)

    def prepare(self, searchable: Searchable) -> Prepared:
        """The slow part of a write. It needs no Redis, so it runs outside any transaction."""
        vector = vectors.memory_vector(self.embedder, searchable)
        return Prepared(searchable, text_terms(searchable.text), vector)

    def put(self, pipe: Transaction, keys: UserKeys, prepared: Prepared) -> None:
        content: dict[str, str | bytes] = {
            "scope": entry.scope(keys, prepared.searchable.kind),
            "terms": " ".join(entry.hashed(keys, prepared.terms)),
            "vector": prepared.vector,
        }
        self._write(pipe, keys, "put", prepared.searchable, content)

    def refresh(self, pipe: Transaction, keys: UserKeys, searchable: Searchable) -> None:
        """Update an entry whose text is unchanged. A missing entry stays missing, for repair to find."""
        self._write(pipe, keys, "refresh", searchable, {})

    def remove(self, pipe: Transaction, keys: UserKeys, searchable: Searchable) -> None:
        self.remove_ids(pipe, keys, [searchable.id])
        # In case the entry, which says where it stands, was lost.
        pipe.zrem(keys.search_order, entry.place(keys, searchable))

    def remove_ids(self, pipe: Transaction, keys: UserKeys, ids: Iterable[str]) -> None:
        if entries := [keys.entry(record_id) for record_id in ids]:
            pipe.eval(_REMOVE, 1 + len(entries), keys.search_order, *entries)

    def extra_keys(self, keys: UserKeys) -> list[str]:
        """A user's search keys other than the entries."""
        return [keys.search_order]

    def _write(
        self,
        pipe: Transaction,
        keys: UserKeys,
        mode: str,
        searchable: Searchable,
        content: Mapping[str, str | bytes],
    ) -> None:
        fields = chain(*entry.filter_fields(keys, searchable).items(), *content.items())
        targets = keys.entry(searchable.id), keys.search_order
        pipe.eval(_WRITE, len(targets), *targets, mode, entry.place(keys, searchable), *fields)

    def _command(self, *words: str) -> Any:
        return self._redis.execute_command(*words)
