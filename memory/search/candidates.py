"""Asks Redis for the memories that might answer a query. No other user's data can change the reply."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from redis.exceptions import ResponseError

from memhouse.contract.common import Kind
from memhouse.contract.registry import vertical_of
from memhouse.errors import Unavailable
from memhouse.transport.clock import to_micros
from memhouse.transport.redis import Client, Transaction, outages
from memory.core.keys import SEARCH_INDEX, UserKeys
from memory.core.searchable import Searchable
from memory.core.server import is_missing_index
from memory.search import entry
from memory.search.index import IndexState, queue_piece_count
from memory.search.ranking import DEPTH, REACH, ByWords, Matches, Text, rarity

# Each kind is searched by itself, as are pieces, so that thousands of one cannot crowd out a few of another.
_FEW = 15
NAMED_KINDS = (Kind.FACT, Kind.PLACE, Kind.CONTACT)
_MOST_TERMS = 64
_MOST_PIECES = 3200
# Left to choose, Redis may scan everyone's vectors. They lie side by side, so that is faster than picking out
# the user's, but only for a user who holds a large share of them.
_OWN_VECTORS, _LARGE_SHARE = "HYBRID_POLICY ADHOC_BF ", 1 / 3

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
    # General memories are always searched, but for the facts whose keys the project has overridden.
    project: str | None = None
    overridden: frozenset[str] = frozenset()
    # Whether the index is asked for the assistant's messages too.
    with_replies: bool = True

    @property
    def projects(self) -> tuple[str | None, ...]:
        return (None,) if self.project is None else (None, self.project)

    def allow(self, memory: Searchable) -> bool:
        return (
            memory.kind in self.kinds
            and (self.since is None or memory.last_at >= self.since)
            and (self.until is None or memory.first_at <= self.until)
            and self.source in (None, memory.source)
            and (self.agent is None or memory.private_to in (None, self.agent))
            and self.labels <= memory.labels
            and (memory.project == self.project if memory.project else memory.key not in self.overridden)
        )

    def query(self, keys: UserKeys, scopes: Iterable[str]) -> str:
        clauses = [f"@scope:{{{'|'.join(scopes)}}}"]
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


class Search(NamedTuple):
    """Of each kind it takes `limit`, and of notes, messages and pieces `depth` if that is more."""

    filters: Filters
    limit: int
    depth: int = DEPTH


class Finder:
    """One user's searches, for one query."""

    def __init__(self, redis: Client, keys: UserKeys) -> None:
        self._redis = redis
        self.keys = keys
        self._prefix = keys.entry("").encode()
        # `by_words` finds these two out. They save time, and change no answer.
        self.absent: set[Kind] = set()
        self._policy = _OWN_VECTORS
        # Which of the memories that were found are the assistant's.
        self.replies: set[str] = set()

    def by_words(self, search: Search, terms: list[str]) -> ByWords:
        """Counts each term's holders, then finds the memories that hold the rarest."""
        if len(terms) > _MOST_TERMS:
            terms = terms[: _MOST_TERMS // 2] + terms[-_MOST_TERMS // 2 :]
        tokens = entry.hashed(self.keys, terms)
        verticals = {kind: spec.name for kind in search.filters.kinds if (spec := vertical_of(kind))}
        pipe = self._redis.pipeline(transaction=False)
        pipe.execute_command("FT.INFO", SEARCH_INDEX)
        pipe.zcard(self.keys.search_order)
        queue_piece_count(pipe, self.keys)
        for vertical in verticals.values():
            pipe.exists(self.keys.lookup(vertical))
        for token in tokens:
            _search(pipe, token, 0)
        info, total, pieces, *rest = _run(pipe)
        # After a restart or a reindex, Redis answers from the part that it has indexed so far.
        if (state := IndexState.from_info(info)).indexing:
            raise Unavailable("The search index is still being built. Try again shortly.")
        self.absent = {kind for kind, exists in zip(verticals, rest, strict=False) if not exists}
        self._policy = "" if total >= _LARGE_SHARE * state.entries else _OWN_VECTORS

        counts = {term: count for term, (count,) in zip(terms, rest[len(verticals) :], strict=True)}
        rarities = {term: rarity(count, total) for term, count in counts.items()}
        weights = {token: rarities[term] for term, token in zip(terms, tokens, strict=True) if counts[term]}
        found = self._matching(search, weights, bool(pieces)) if weights else {}
        return ByWords(found, rarities, total, frozenset(term for term in terms if not counts[term]))

    def by_meaning(
        self, searches: Sequence[Search], vector: bytes, made_by: Callable[[str], bool] | None = None
    ) -> list[Matches]:
        """The cosines of each search, all in one round trip.

        `made_by` says, from the stamp of an entry's recipe, whether its vector is of this one's model.
        """
        pipe = self._redis.pipeline(transaction=False)
        fields = ("d", "recipe") if made_by else ("d",)
        found: list[Matches] = [{} for _ in searches]
        # For each queued command: where its cosines go, and whether it asks for replies.
        asked: list[tuple[Matches, bool]] = []

        def ask(at: int, scopes: list[str], count: int, of_replies: bool = False) -> None:
            nearest = f"=>[KNN {count} @vector $v {self._policy}AS d]"
            query = searches[at].filters.query(self.keys, scopes) + nearest
            _search(pipe, query, count, "PARAMS", 2, "v", vector, "RETURN", len(fields), *fields)
            asked.append((found[at], of_replies))

        def collect() -> None:
            for (cosines, of_replies), reply in zip(asked, _run(pipe), strict=True):
                for text, detail in self._own(reply):
                    if not made_by or made_by(b"".join(detail[3:]).decode()):
                        cosines[text] = 1 - float(detail[1])
                        if of_replies:
                            self.replies.add(text[0])
            asked.clear()

        for at, (filters, limit, depth) in enumerate(searches):
            for kind in (each for each in filters.kinds if each not in self.absent):
                ask(at, self._scopes(filters, [kind]), max(_FEW if kind in NAMED_KINDS else depth, limit))
            if scopes := self._reply_scopes(filters):
                ask(at, scopes, max(_FEW, limit), of_replies=True)
            # Always, and last: renewing may turn a whole memory into pieces at any moment.
            ask(at, self._scopes(filters, filters.kinds, of_pieces=True), max(depth, limit))
        collect()
        for at, (filters, limit, depth) in enumerate(searches):
            count = max(depth, limit)
            while _is_crowded(found[at], limit, count):
                count = min(count * 8, _MOST_PIECES)
                ask(at, self._scopes(filters, filters.kinds, of_pieces=True), count)
                collect()
        return found

    def holding(self, filters: Filters, terms: list[str]) -> list[str]:
        """Memories that hold any of the terms."""
        weights = dict.fromkeys(entry.hashed(self.keys, terms[:_MOST_TERMS]), 1.0)
        return [id for id, _ in self._matching(Search(filters, DEPTH), weights, with_pieces=True)]

    def neighbours(self, memories: list[Searchable]) -> list[tuple[list[str], list[str]]]:
        """For each memory, the ids before it and after it in its thread, nearest first."""
        if not memories:
            return []
        places = [entry.place(self.keys, memory) for memory in memories]
        found = self._redis.eval(_NEIGHBOURS, 1, self.keys.search_order, REACH, *places)
        return [(_ids(before), _ids(after)) for before, after in found]

    def _scopes(self, filters: Filters, kinds: Iterable[Kind], *, of_pieces: bool = False) -> list[str]:
        return [
            entry.scope(self.keys, kind, project, of_pieces=of_pieces)
            for kind in kinds
            for project in filters.projects
        ]

    def _reply_scopes(self, filters: Filters) -> list[str]:
        wanted = filters.with_replies and Kind.MESSAGE in filters.kinds and Kind.MESSAGE not in self.absent
        return [entry.reply_scope(self.keys, project) for project in filters.projects if wanted]

    def _matching(self, search: Search, weights: dict[str, float], with_pieces: bool) -> Matches:
        # BM25 in Redis uses house-wide statistics. DISMAX just adds up the weights that it is given, and 1
        # for each required clause, which is dropped by counting in thousands.
        scored = [f"(~{token})=>{{$weight:{round(weight * 1000)}000}}" for token, weight in weights.items()]
        filters, replies = search.filters, self._reply_scopes(search.filters)
        pieces = self._scopes(filters, filters.kinds, of_pieces=True) if with_pieces else []
        pipe = self._redis.pipeline(transaction=False)
        for scopes in filter(None, (self._scopes(filters, filters.kinds), pieces, replies)):
            query = " ".join([filters.query(self.keys, scopes), f"({'|'.join(weights)})", *scored])
            count = max(search.depth, search.limit)
            _search(pipe, query, count, "SCORER", "DISMAX", "NOCONTENT", "WITHSCORES")
        answers = [self._own(reply) for reply in _run(pipe)]
        if replies:
            self.replies.update([id for (id, _), _ in answers[-1]])
        return {text: float(score) // 1000 / 1000 for answer in answers for text, score in answer}

    def _own(self, reply: list[Any]) -> list[tuple[Text, Any]]:
        """Each hit and its detail. The key names the owner, so a wrongly tagged entry cannot leak."""
        start = len(self._prefix)
        return [
            (entry.named(key[start:].decode()), detail)
            for key, detail in zip(reply[1::2], reply[2::2], strict=True)
            if key.startswith(self._prefix) and detail
        ]


def _is_crowded(found: Matches, limit: int, count: int) -> bool:
    """Whether a few long memories hold all of the `count` nearest pieces, and there may be others."""
    return len({id for id, _ in found}) < limit and count <= sum(bool(x) for _, x in found) < _MOST_PIECES


def _ids(places: list[bytes]) -> list[str]:
    return [place.decode().split(":", 2)[2] for place in places]


def _search(pipe: Transaction, query: str, count: int, *options: str | int | bytes) -> None:
    # Unless the server has ON_TIMEOUT FAIL, which a restart can lose, a search that times out gives partial
    # hits and no error. With no limit here, a slow one meets the socket's timeout and raises.
    pipe.execute_command(
        "FT.SEARCH", SEARCH_INDEX, query, *options, "LIMIT", 0, count, "TIMEOUT", 0, "DIALECT", 2
    )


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
