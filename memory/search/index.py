"""The one index over all search entries, and the commands that keep the entries."""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Self

from redis.exceptions import ResponseError

from memhouse.transport.redis import Client, Transaction
from memory.core.keys import ENTRY_PREFIX, SEARCH_INDEX, UserKeys
from memory.core.searchable import Searchable
from memory.core.server import is_missing_index
from memory.search import entry, vectors, wording
from memory.search.embedding import Embedder
from memory.search.entry import Piece, Prepared
from memory.search.pieces import WHOLE, passages
from memory.search.recipe import Recipe
from memory.search.terms import text_terms

# These are sent whole with EVAL: a script that a restart had forgotten would fail alone, in the middle of
# a transaction.

# KEYS: order. ARGV: what the user's entries' keys begin with, then as each script says.
_ENTRIES = """
local order, prefix = KEYS[1], ARGV[1]
local function pieces(id)
  return redis.call('ZRANGEBYLEX', order, '[~' .. id .. '#', '(~' .. id .. '$')
end
local function remove(name)
  -- pcall, because an entry that is not a hash must go too.
  local place = name:find('#') and '~' .. name or redis.pcall('HGET', prefix .. name, 'place')
  if type(place) == 'string' then redis.call('ZREM', order, place) end
  redis.call('DEL', prefix .. name)
  for _, piece in ipairs(pieces(name)) do
    redis.call('ZREM', order, piece)
    redis.call('DEL', prefix .. piece:sub(2))
  end
end
"""
# The id, its place, then its other fields and values.
_PUT = f"""{_ENTRIES}
remove(ARGV[2])
redis.call('ZADD', order, 0, ARGV[3])
redis.call('HSET', prefix .. ARGV[2], 'place', unpack(ARGV, 3))
"""
_REFRESH = f"""{_ENTRIES}
local old = redis.call('HGET', prefix .. ARGV[2], 'place')
if not old then return end
redis.call('ZREM', order, old)
redis.call('ZADD', order, 0, ARGV[3])
redis.call('HSET', prefix .. ARGV[2], 'place', unpack(ARGV, 3))
for _, piece in ipairs(pieces(ARGV[2])) do
  local key = prefix .. piece:sub(2)
  if redis.call('EXISTS', key) == 1 then redis.call('HSET', key, unpack(ARGV, 4)) end
end
"""
# The ids.
_REMOVE = f"""{_ENTRIES}
for i = 2, #ARGV do remove(ARGV[i]) end
"""
# The id. Gives the entry's stamp, or nil if it or any of its pieces is missing.
_STAMP = f"""#!lua flags=no-writes
{_ENTRIES}
if redis.call('TYPE', prefix .. ARGV[2]).ok ~= 'hash' then return nil end
for _, piece in ipairs(pieces(ARGV[2])) do
  if redis.call('EXISTS', prefix .. piece:sub(2)) == 0 then return nil end
end
return redis.call('HGET', prefix .. ARGV[2], 'recipe') or ''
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


def queue_piece_count(pipe: Transaction, keys: UserKeys) -> None:
    pipe.zlexcount(keys.search_order, f"[{entry.PIECES}", "+")


class SearchIndex:
    """The methods that take a pipeline only queue commands, and each is idempotent."""

    def __init__(self, redis: Client, embedder: Embedder, previous: Embedder | None = None) -> None:
        self._redis = redis
        self.embedder = embedder
        # The model that made the entries which are still to be renewed, if it was another.
        self.previous = previous

    def create(self) -> None:
        definition = f"""
            ON HASH PREFIX 1 {ENTRY_PREFIX} NOOFFSETS NOFREQS STOPWORDS 0 SCHEMA
            scope TAG  source TAG  first NUMERIC  last NUMERIC  terms TEXT NOSTEM
            vector VECTOR FLAT 6 TYPE FLOAT16 DIM {self.embedder.dimensions} DISTANCE_METRIC IP
        """
        try:
            self._redis.execute_command("FT.CREATE", SEARCH_INDEX, *definition.split())
        except ResponseError as error:
            if "already exists" not in str(error).lower():
                raise

    def drop(self) -> None:
        """Drop the index and keep the entries."""
        try:
            self._redis.execute_command("FT.DROPINDEX", SEARCH_INDEX)
        except ResponseError as error:
            if not is_missing_index(error):
                raise

    def state(self) -> IndexState | None:
        try:
            return IndexState.from_info(self._redis.execute_command("FT.INFO", SEARCH_INDEX))
        except ResponseError as error:
            if is_missing_index(error):
                return None
            raise

    def warm(self) -> None:
        """Load the model now, so that no request waits for it."""
        vectors.warm(self.embedder)

    @functools.cached_property
    def recipe(self) -> Recipe:
        return Recipe.of(self.embedder)

    def prepare(self, searchable: Searchable) -> Prepared:
        """The slow part of a write. It needs no Redis, so it runs outside any transaction."""
        text = searchable.text
        if len(text) <= WHOLE:
            return self.prepare_short([searchable])[0]
        if searchable.is_reply:
            first, *others = passages(text)
            parts = {first: vectors.memory_vector(self.embedder, searchable)} | dict.fromkeys(others, b"")
        else:
            parts = vectors.piece_vectors(self.embedder, searchable)
        pieces = [Piece(span, text_terms(text[slice(*span)]), vector) for span, vector in parts.items()]
        pieces[0].terms.extend(term for term in _lead(searchable) if term not in pieces[0].terms)
        return Prepared(searchable, [], b"", pieces)

    def prepare_short(self, memories: Sequence[Searchable]) -> list[Prepared]:
        """For texts that are not cut into pieces."""
        return [
            Prepared(each, list(dict.fromkeys(text_terms(each.text) + _lead(each))), vector)
            for each, vector in zip(memories, vectors.memory_vectors(self.embedder, memories), strict=True)
        ]

    def put(self, pipe: Transaction, keys: UserKeys, prepared: Prepared) -> None:
        memory = prepared.searchable
        shared = {**entry.filter_fields(keys, memory), "recipe": self.recipe.stamp}

        def scope(of_pieces: bool) -> str:
            if memory.is_reply:
                return entry.reply_scope(keys, memory.project)
            return entry.scope(keys, memory.kind, memory.project, of_pieces=of_pieces)

        fields = {**shared, **_content(keys, prepared), "scope": scope(False)}
        _queue(pipe, _PUT, keys, memory.id, entry.place(keys, memory), *chain(*fields.items()))
        for piece in prepared.pieces:
            name = entry.piece_name(memory.id, piece.span)
            place = entry.PIECES + name
            pipe.zadd(keys.search_order, {place: 0})
            own = {**shared, **_content(keys, piece), "scope": scope(True), "place": place}
            pipe.execute_command("HSET", keys.entry(name), *chain(*own.items()))

    def refresh(self, pipe: Transaction, keys: UserKeys, searchable: Searchable) -> None:
        """Update an entry whose text is unchanged. A missing entry stays missing, for repair to find."""
        fields = chain(*entry.filter_fields(keys, searchable).items())
        _queue(pipe, _REFRESH, keys, searchable.id, entry.place(keys, searchable), *fields)

    def remove(self, pipe: Transaction, keys: UserKeys, searchable: Searchable) -> None:
        self.remove_ids(pipe, keys, [searchable.id])
        # In case the entry, which says where it stands, was lost.
        pipe.zrem(keys.search_order, entry.place(keys, searchable))

    def remove_ids(self, pipe: Transaction, keys: UserKeys, ids: Iterable[str]) -> None:
        if names := list(ids):
            _queue(pipe, _REMOVE, keys, *names)

    def stamp_of(self, keys: UserKeys, record_id: str) -> str | None:
        """What a memory's entry was made by. None if any part of the entry is missing."""
        stamp = self._redis.eval(_STAMP, 1, keys.search_order, keys.entry(""), record_id)
        return None if stamp is None else str(stamp.decode())

    def has_piece(self, keys: UserKeys, name: str) -> bool:
        return self._redis.zscore(keys.search_order, entry.PIECES + name) is not None

    def extra_keys(self, keys: UserKeys) -> list[str]:
        """A user's search keys other than the entries."""
        return [keys.search_order]


def _lead(memory: Searchable) -> list[str]:
    """The terms of the words that it answers."""
    before = memory.before
    return text_terms(before if memory.is_reply else wording.question_before(memory.text, before))


def _content(keys: UserKeys, text: Prepared | Piece) -> dict[str, str | bytes]:
    # An empty vector would keep the whole entry out of the index.
    fields: dict[str, str | bytes] = {
        "terms": " ".join(entry.hashed(keys, text.terms)),
        "vector": text.vector,
    }
    return {name: value for name, value in fields.items() if value}


def _queue(pipe: Transaction, script: str, keys: UserKeys, *arguments: Any) -> None:
    pipe.eval(script, 1, keys.search_order, keys.entry(""), *arguments)
