"""Asks Redis for the memories that might answer a query. No other user's data can change the reply."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from redis.exceptions import ResponseError

from memhouse.contract.registry import VERTICALS
from memhouse.errors import Unavailable
from memhouse.results import Kind, Vertical
from memhouse.transport.clock import to_micros
from memhouse.transport.redis import Client, Transaction, outages
from memory.search import entry
from memory.search.index import IndexState, is_missing_index, queue_piece_count
from memory.search.ranking import DEPTH, REACH, ByMeaning, ByWords, Text, best_by_id, rarity
from memory.storage.keys import SEARCH_INDEX, UserKeys
from memory.storage.searchable import Searchable

# Each kind is searched by itself, as are pieces, so that thousands of one cannot crowd out a few of another.
_FEW = 15
_NAMED_KINDS = (Kind.FACT, Kind.PLACE, Kind.CONTACT)
_FACT_ID = f"{VERTICALS[Vertical.FACTS].id_prefix}_"
_MOST_TERMS = 64
_MOST_PIECES = 3200

# KEYS: order. ARGV: how many to take on each side, then the places. Gives the ids before and after each.
_NEIGHBOURS = """
local reply = {}
for i = 2, #ARGV do
  local thread, from = string.match(ARGV[i], '^[^:]*'), '(' .. ARGV[i]
  reply[i - 1] = {
    redis.call('ZREVRANGEBYLEX', KEYS[1], from, '(' .. thread .. ':', 'LIMIT', 0, ARGV[1]),
    redis.call('ZRANGEBYLEX', KEYS[1], from, '(' .. thread .. ';', 'LIMIT', 0, ARGV[1]),
  }
end
return reply
"""


@dataclass(frozen=True)
class Filters:
    """A memory is in the window if the time from its first statement to its last overlaps it."""

    kinds: tuple[Kind, ...] = tuple(Kind)
    since: datetime | None = None
    until: datetime | None = None
    source: str | None = None
    agent: str | None = None
    labels: frozenset[str] = frozenset()
    # Any one of these will do. Only the index applies them, so a thread's neighbours need none.
    marks: frozenset[str] = frozenset()

    def allow(self, memory: Searchable) -> bool:
        return (
            memory.kind in self.kinds
            and (self.since is None or memory.last_at >= self.since)
            and (self.until is None or memory.first_at <= self.until)
            and self.source in (None, memory.source)
            and (self.agent is None or memory.private_to in (None, self.agent))
            and self.labels <= memory.labels
        )

    def query(self, keys: UserKeys, *kinds: Kind, of_pieces: bool = False) -> str:
        clauses = [f"@scope:{{{'|'.join(entry.scope(keys, kind, of_pieces=of_pieces) for kind in kinds)}}}"]
        if self.since is not None:
            clauses.append(f"@last:[{to_micros(self.since)} +inf]")
        if self.until is not None:
            clauses.append(f"@first:[-inf {to_micros(self.until)}]")
        if self.source is not None:
            clauses.append(f"@source:{{{entry.hashed(keys, [self.source])[0]}}}")
        clauses += [f"@source:{{{tag}}}" for tag in entry.label_tags(keys, self.labels)]
        if self.marks:
            clauses.append(f"@source:{{{'|'.join(entry.mark_tags(keys, self.marks))}}}")
        if self.agent is not None:
            private, own = entry.agent_tag(keys, None), entry.agent_tag(keys, self.agent)
            clauses.append(f"-(@source:{{{private}}} -@source:{{{own}}})")
        return f"({' '.join(clauses)})"


class Finder:
    """One user's searches, for one query."""

    def __init__(self, redis: Client, keys: UserKeys, filters: Filters) -> None:
        self._redis = redis
        self.keys = keys
        self.filters = filters
        self._prefix = keys.entry("").encode()
        # Until `by_words` has looked. They only save searches that would find nothing.
        self.may_have_facts = self._may_have_pieces = True

    def by_words(self, terms: list[str], limit: int) -> ByWords:
        """Counts each term's holders, then finds the memories that hold the rarest."""
        if len(terms) > _MOST_TERMS:
            terms = terms[: _MOST_TERMS // 2] + terms[-_MOST_TERMS // 2 :]
        tokens = entry.hashed(self.keys, terms)
        pipe = self._redis.pipeline(transaction=False)
        _queue(pipe, "FT.INFO", SEARCH_INDEX)
        pipe.zcard(self.keys.search_order)
        queue_piece_count(pipe, self.keys)
        pipe.exists(self.keys.lookup(Vertical.FACTS))
        for token in tokens:
            _search(pipe, token, 0)
        info, total, pieces, facts, *counts = _run(pipe)
        self.may_have_facts, self._may_have_pieces = bool(facts), bool(pieces)
        # After a restart or a reindex, Redis answers from the part that it has indexed so far.
        if IndexState.from_info(info).indexing:
            raise Unavailable("The search index is still being built. Try again shortly.")

        rarities = [rarity(count, total) for (count,) in counts]
        weights = {
            token: weight for token, weight, (count,) in zip(tokens, rarities, counts, strict=True) if count
        }
        found = self._matching(weights, max(DEPTH, limit)) if weights else {}
        return ByWords(best_by_id(found), rarities, total, _pieces(found))

    def by_meaning(self, vector: bytes, limit: int) -> ByMeaning:
        pipe = self._redis.pipeline(transaction=False)
        for kind in self.filters.kinds:
            count = max(_FEW if kind in _NAMED_KINDS else DEPTH, limit)
            _nearest(pipe, self.filters.query(self.keys, kind), vector, count)
        pieces, count = self.filters.query(self.keys, *self.filters.kinds, of_pieces=True), max(DEPTH, limit)
        # Always, and last: renewing may turn a whole memory into pieces at any moment.
        _nearest(pipe, pieces, vector, count)
        found = self._cosines(pipe)
        # A few long memories may hold all of the nearest pieces.
        while len(best_by_id(found)) < limit and count <= len(_pieces(found)) < _MOST_PIECES:
            count = min(count * 8, _MOST_PIECES)
            _nearest(pipe, pieces, vector, count)
            found |= self._cosines(pipe)
        cosines = best_by_id(found)
        return ByMeaning(cosines, {id for id in cosines if id.startswith(_FACT_ID)}, _pieces(found))

    def holding(self, terms: list[str]) -> list[str]:
        """Memories that hold any of the terms."""
        weights = dict.fromkeys(entry.hashed(self.keys, terms[:_MOST_TERMS]), 1.0)
        return list(best_by_id(self._matching(weights, DEPTH)))

    def neighbours(self, memories: list[Searchable]) -> list[tuple[list[str], list[str]]]:
        """For each memory, the ids before it and after it in its thread, nearest first."""
        if not memories:
            return []
        places = [entry.place(self.keys, memory) for memory in memories]
        pipe = self._redis.pipeline(transaction=False)
        pipe.eval(_NEIGHBOURS, 1, self.keys.search_order, REACH, *places)
        return [(_ids(before), _ids(after)) for before, after in _run(pipe)[0]]

    def _cosines(self, pipe: Transaction) -> dict[Text, float]:
        return {text: 1 - float(fields[1]) for reply in _run(pipe) for text, fields in self._own(reply)}

    def _matching(self, weights: dict[str, float], count: int) -> dict[Text, float]:
        # BM25 in Redis uses house-wide statistics. DISMAX just adds up the weights that it is given, and 1
        # for each required clause, which is dropped by counting in thousands.
        scored = [f"(~{token})=>{{$weight:{round(weight * 1000)}000}}" for token, weight in weights.items()]
        pipe = self._redis.pipeline(transaction=False)
        for of_pieces in (False, True) if self._may_have_pieces else (False,):
            filters = self.filters.query(self.keys, *self.filters.kinds, of_pieces=of_pieces)
            query = " ".join([filters, f"({'|'.join(weights)})", *scored])
            _search(pipe, query, count, "SCORER", "DISMAX", "NOCONTENT", "WITHSCORES")
        return {text: float(score) // 1000 / 1000 for reply in _run(pipe) for text, score in self._own(reply)}

    def _own(self, reply: list[Any]) -> list[tuple[Text, Any]]:
        """Each hit and its detail. The key names the owner, so a wrongly tagged entry cannot leak."""
        start = len(self._prefix)
        return [
            (entry.named(key[start:].decode()), detail)
            for key, detail in zip(reply[1::2], reply[2::2], strict=True)
            if key[:start] == self._prefix and detail
        ]


def _pieces(texts: dict[Text, float]) -> dict[Text, float]:
    return {text: value for text, value in texts.items() if text[1]}


def _nearest(pipe: Transaction, filters: str, vector: bytes, count: int) -> None:
    # ADHOC_BF measures only this user's vectors. Left to choose, Redis may scan everyone's.
    query = f"{filters}=>[KNN {count} @vector $v HYBRID_POLICY ADHOC_BF AS d]"
    _search(pipe, query, count, "PARAMS", 2, "v", vector, "RETURN", 1, "d")


def _ids(places: list[bytes]) -> list[str]:
    return [place.decode().split(":", 2)[2] for place in places]


def _queue(pipe: Transaction, *words: str | int | bytes) -> None:
    pipe.execute_command(*words)


def _search(pipe: Transaction, query: str, count: int, *options: str | int | bytes) -> None:
    # Unless the server has ON_TIMEOUT FAIL, which a restart can lose, a search that times out gives partial
    # hits and no error. With no limit here, a slow one meets the socket's timeout and raises.
    _queue(pipe, "FT.SEARCH", SEARCH_INDEX, query, *options, "LIMIT", 0, count, "TIMEOUT", 0, "DIALECT", 2)


def _run(pipe: Transaction) -> list[Any]:
    with outages():
        replies = pipe.execute(raise_on_error=False)
        for reply in replies:
            if isinstance(reply, ResponseError) and is_missing_index(reply):
                raise Unavailable(
                    "The search index is missing. Repair rebuilds it, as does `memhouse reindex`."
                )
            if isinstance(reply, Exception):
                raise reply
    return replies
