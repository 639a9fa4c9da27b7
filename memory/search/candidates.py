"""Asks Redis for the memories that might answer a query. No other user's data can change the reply."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from redis.exceptions import ResponseError

from memhouse.contract.registry import VERTICALS
from memhouse.errors import Unavailable
from memhouse.results import Kind, Vertical
from memhouse.transport.clock import to_micros
from memhouse.transport.redis import Client, Transaction, outages
from memory.core.keys import SEARCH_INDEX, UserKeys
from memory.core.searchable import Searchable
from memory.search import entry
from memory.search.index import IndexState, is_missing_index, queue_piece_count
from memory.search.ranking import DEPTH, REACH, ByMeaning, ByWords, Text, best_by_id, rarity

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
    # General memories are always searched, but for the facts whose keys the project has overridden.
    project: str | None = None
    overridden: frozenset[str] = frozenset()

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


class Finder:
    """One user's searches, for one query."""

    def __init__(
        self,
        redis: Client,
        keys: UserKeys,
        filters: Filters,
        depth: int = DEPTH,
        *,
        with_replies: bool = True,
    ) -> None:
        self._redis = redis
        self.keys = keys
        self.filters = filters
        self._prefix = keys.entry("").encode()
        # Until `by_words` has looked. They only save searches that would find nothing.
        self.may_have_facts = self._may_have_pieces = True
        self._depth = depth
        # Which of the memories that were found are the assistant's.
        self.replies: set[str] = set()
        self._may_have_replies = with_replies and Kind.MESSAGE in filters.kinds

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
        pipe.exists(self.keys.lookup(Vertical.CONVERSATIONS))
        for token in tokens:
            _search(pipe, token, 0)
        info, total, pieces, facts, messages, *counts = _run(pipe)
        self.may_have_facts, self._may_have_pieces = bool(facts), bool(pieces)
        self._may_have_replies &= bool(messages)
        # After a restart or a reindex, Redis answers from the part that it has indexed so far.
        if IndexState.from_info(info).indexing:
            raise Unavailable("The search index is still being built. Try again shortly.")

        rarities = [rarity(count, total) for (count,) in counts]
        weights = {
            token: weight for token, weight, (count,) in zip(tokens, rarities, counts, strict=True) if count
        }
        found = self._matching(weights, max(self._depth, limit)) if weights else {}
        unknown = frozenset(term for term, (count,) in zip(terms, counts, strict=True) if not count)
        return ByWords(
            best_by_id(found), dict(zip(terms, rarities, strict=True)), total, _pieces(found), unknown
        )

    def by_meaning(
        self, vector: bytes, limit: int, made_by: Callable[[str], bool] | None = None
    ) -> ByMeaning:
        """`made_by` says, from the stamp of an entry's recipe, whether its vector is of this one's model."""
        pipe = self._redis.pipeline(transaction=False)

        def ask(scopes: Iterable[str], count: int) -> None:
            # ADHOC_BF measures only this user's vectors. Left to choose, Redis may scan everyone's.
            nearest = f"=>[KNN {count} @vector $v HYBRID_POLICY ADHOC_BF AS d]"
            query = self.filters.query(self.keys, scopes) + nearest
            fields = ("d", "recipe") if made_by else ("d",)
            _search(pipe, query, count, "PARAMS", 2, "v", vector, "RETURN", len(fields), *fields)

        def cosines(replies: Iterable[list[Any]]) -> dict[Text, float]:
            return {
                text: 1 - float(fields[1])
                for reply in replies
                for text, fields in self._own(reply)
                if not made_by or made_by(b"".join(fields[3:]).decode())
            }

        for kind in self.filters.kinds:
            scopes = [entry.scope(self.keys, kind, project) for project in self.filters.projects]
            ask(scopes, max(_FEW if kind in _NAMED_KINDS else self._depth, limit))
        if with_replies := self._may_have_replies:
            ask(self._reply_scopes(), max(_FEW, limit))
        # Always, and last: renewing may turn a whole memory into pieces at any moment.
        ask(self._scopes(of_pieces=True), count := max(self._depth, limit))
        found = cosines(answers := _run(pipe))
        self.replies.update(id for id, _ in cosines(answers[-2:-1] * with_replies))
        # A few long memories may hold all of the nearest pieces.
        while len(best_by_id(found)) < limit and count <= len(_pieces(found)) < _MOST_PIECES:
            ask(self._scopes(of_pieces=True), count := min(count * 8, _MOST_PIECES))
            found |= cosines(_run(pipe))
        best = best_by_id(found)
        return ByMeaning(best, {id for id in best if id.startswith(_FACT_ID)}, _pieces(found))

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

    def _scopes(self, *, of_pieces: bool) -> list[str]:
        return [
            entry.scope(self.keys, kind, project, of_pieces=of_pieces)
            for kind in self.filters.kinds
            for project in self.filters.projects
        ]

    def _reply_scopes(self) -> list[str]:
        return [entry.reply_scope(self.keys, project) for project in self.filters.projects]

    def _matching(self, weights: dict[str, float], count: int) -> dict[Text, float]:
        # BM25 in Redis uses house-wide statistics. DISMAX just adds up the weights that it is given, and 1
        # for each required clause, which is dropped by counting in thousands.
        scored = [f"(~{token})=>{{$weight:{round(weight * 1000)}000}}" for token, weight in weights.items()]
        pipe = self._redis.pipeline(transaction=False)
        groups = [self._scopes(of_pieces=False)]
        groups += [self._scopes(of_pieces=True)] * self._may_have_pieces
        groups += [self._reply_scopes()] * self._may_have_replies
        for scopes in groups:
            query = " ".join([self.filters.query(self.keys, scopes), f"({'|'.join(weights)})", *scored])
            _search(pipe, query, count, "SCORER", "DISMAX", "NOCONTENT", "WITHSCORES")
        answers = [self._own(reply) for reply in _run(pipe)]
        self.replies.update(id for (id, _), _ in answers[-1] * self._may_have_replies)
        return {text: float(score) // 1000 / 1000 for answer in answers for text, score in answer}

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
