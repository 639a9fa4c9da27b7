"""Finds the candidates for a request: by meaning, words, key, the people named and the period."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from typing import Any

import numpy as np

from memhouse.contract.common import Kind, Vertical
from memhouse.contract.registry import vertical_of
from memory.core.keys import UserKeys
from memory.core.provenance.marks import taught
from memory.core.repository import Repository, id_in, lex_range
from memory.prompt.candidate import Candidate
from memory.prompt.request import Request
from memory.prompt.scale import Scale
from memory.prompt.snapshot import Snapshot
from memory.prompt.timing import speaks_of
from memory.search import entry
from memory.search.candidates import Filters, Finder, Search
from memory.search.embedding import Vectors
from memory.search.periods import of_periods
from memory.search.pieces import WHOLE, Span, passages
from memory.search.ranking import ByWords, Matches, Text, whole_and_pieces
from memory.search.recall import Recaller
from memory.search.vectors import memory_vector, unpacked

# How many candidates each source supplies for a budget of 500 tokens. They grow with its square root.
_BY_MEANING, _BY_WORDS, _IN_PERIOD, _REPLIES, _NAMED, _SOURCES = 20, 10, 12, 4, 14, 4
_TOKENS, _MOST_TIMES = 500, 8
_PIECES_EACH = 3


@dataclass(frozen=True)
class Evidence:
    candidates: list[Candidate]
    # Standard scores: each candidate's nearness to the request, and to each other candidate.
    nearness: Vectors
    likeness: Vectors
    words: ByWords
    # For a note that is a question in a thread, by its id: the row of the note after it.
    answers: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Gatherer:
    recaller: Recaller
    scale: Scale
    keys: UserKeys
    filters: Filters
    messages: Repository[Any]

    def gather(self, request: Request, snapshot: Snapshot, max_tokens: int) -> Evidence:
        times = min(max(max_tokens / _TOKENS, 1) ** 0.5, _MOST_TIMES)
        depth, dated = round(_BY_MEANING * times), round(_IN_PERIOD * times)
        periods = of_periods(replace(self.filters, with_replies=False), request.periods, snapshot.zone)
        searches = [Search(self.filters, depth, depth), *(Search(each, dated, dated) for each in periods)]
        finder = Finder(self.recaller.redis, self.keys)
        found = self.recaller.candidates(finder, searches, request.focus, request.searched)
        texts: list[Text] = [(id, None) for id in found.key.named]
        for ranked, most in (
            (_ranked(found.cosines), _BY_MEANING),
            (_ranked(found.words.matches), _BY_WORDS),
        ):
            replies = [each for each in ranked if each[0] in finder.replies]
            named = [each for each in ranked if _is_named(each[0])]
            notes = [each for each in ranked if each[0] not in finder.replies and not _is_named(each[0])]
            for some, count in ((notes, most), (replies, _REPLIES), (named, min(most, _NAMED))):
                texts += some[: round(count * times)]
        for cosines in found.in_periods:
            texts += _ranked(cosines)[:dated]

        candidates = self._read(texts, request, snapshot)
        candidates += _from_snapshot(request, snapshot, candidates, round(_NAMED * times))
        candidates = list(dict.fromkeys(candidates))
        answers = self._answers(candidates, finder, request, snapshot)
        asked = unpacked(found.vector)
        rows = self._vectors(candidates, len(asked))
        if request.looks_back:
            told = self._told_in(candidates, rows, asked, round(_SOURCES * times))
            candidates += [each for each, _ in told]
            rows = np.concatenate([rows, rows[[row for _, row in told]]])
        return Evidence(
            candidates, self.scale.to_request(asked, rows), self.scale.between(rows), found.words, answers
        )

    def _read(self, texts: Iterable[Text], request: Request, snapshot: Snapshot) -> list[Candidate]:
        spans: dict[str, list[Span | None]] = {}
        for id, span in dict.fromkeys(texts):
            spans.setdefault(id, []).append(span)
        found = [snapshot.by_id[id] for id in spans if id in snapshot.by_id]
        for record in self.recaller.records.load(self.keys, [id for id in spans if id not in snapshot.by_id]):
            for span in spans[record.id][:_PIECES_EACH]:
                as_said = request.looks_back and not span and len(vars(record).get("text", "")) <= WHOLE
                candidate = Candidate(record, span, as_said=as_said)
                if self.filters.allow(candidate.indexed):
                    found.append(candidate)
        return found

    def _answers(
        self, candidates: list[Candidate], finder: Finder, request: Request, snapshot: Snapshot
    ) -> dict[str, int]:
        """Adds the notes that answer the best questions. An answer seldom repeats its subject."""
        notes = (each for each in candidates if each.kind == Kind.DISCOVERY and each.indexed.thread)
        questions = list(islice((each.indexed for each in notes if "?" in each.text), _SOURCES))
        beside = zip(questions, finder.neighbours(questions), strict=True)
        after = {question.id: later[0] for question, (_, later) in beside if later}
        known = {each.id for each in candidates}
        candidates += self._read([(id, None) for id in after.values() if id not in known], request, snapshot)
        rows = {each.id: row for row, each in enumerate(candidates)}
        return {question: rows[answer] for question, answer in after.items() if answer in rows}

    def _vectors(self, candidates: Sequence[Candidate], width: int) -> Vectors:
        """From the index. What it lacks is embedded now: a past value, or an entry that awaits renewal."""
        index = self.recaller.index
        stamp = index.recipe.stamp
        lacking = [each for each in candidates if not (each.vector and each.vector[0] == stamp)]
        pipe = self.recaller.redis.pipeline(transaction=False)
        for each in lacking:
            # All of a reply's pieces have the vector of its first.
            span = passages(each.indexed.text)[0] if each.span and each.indexed.is_reply else each.span
            pipe.hmget(
                self.keys.entry(entry.piece_name(each.id, span) if span else each.id), "vector", "recipe"
            )
        for each, (vector, made_by) in zip(lacking, pipe.execute(), strict=True):
            if not vector or made_by != stamp.encode():
                vector = memory_vector(index.embedder, each.as_indexed())
            each.vector = stamp, unpacked(vector)
        return np.array([each.vector[1] for each in candidates if each.vector], np.float32).reshape(-1, width)

    def _told_in(
        self, candidates: Sequence[Candidate], rows: Vectors, asked: Vectors, most: int
    ) -> list[tuple[Candidate, int]]:
        """The words that taught or ended the nearest facts, which search leaves out, each with its row."""
        nearest = (
            row for row in np.argsort(-np.einsum("ij,j->i", rows, asked)).tolist() if candidates[row].fact
        )
        facts = {candidates[row].id: row for row in islice(nearest, most)}
        pipe = self.recaller.redis.pipeline(transaction=False)
        for id in facts:
            pipe.zrangebylex(self.keys.lookup(Vertical.CONVERSATIONS), *lex_range(taught(id)), 0, _SOURCES)
        sources = {
            id_in(each.decode()): id
            for id, found in zip(facts, pipe.execute(), strict=True)
            for each in found
        }
        shown = {each.id for each in candidates if not each.span}
        told = []
        for record in self.messages.get(self.keys, [id for id in sources if id not in shown]):
            fact, text = sources[record.id], record.text
            if text != record.search_text() and self.filters.allow(record.searchable()):
                start = max(text.find(next((x.quote for x in record.lessons if x.id == fact), "")), 0)
                span = next(each for each in passages(text) if start < each[1]) if len(text) > WHOLE else None
                told.append((Candidate(record, span, as_said=True), facts[fact]))
        return told


def _is_named(id: str) -> bool:
    spec = vertical_of(id)
    return spec is not None and spec.name not in (Vertical.DISCOVERIES, Vertical.CONVERSATIONS)


def _ranked(found: Matches) -> list[Text]:
    """Best first. One long memory cannot take every place."""
    whole, pieces = whole_and_pieces(found)
    scores = whole | pieces
    taken: Counter[str] = Counter()
    ranked = []
    for text in sorted(scores, key=lambda text: -scores[text]):
        taken[text[0]] += 1
        ranked += [text] * (taken[text[0]] <= _PIECES_EACH)
    return ranked


def _from_snapshot(
    request: Request, snapshot: Snapshot, found: Sequence[Candidate], most: int
) -> Iterator[Candidate]:
    """What search may have missed, and the past values, which it does not hold."""

    def latest(index: Mapping[str, Sequence[Candidate]], names: Iterable[str]) -> Iterator[Candidate]:
        return islice(chain.from_iterable(index.get(name, ())[::-1] for name in names), most)

    yield from latest(snapshot.by_key, [request.key, *sorted(request.kin | request.concepts)])
    yield from latest(snapshot.by_person, sorted(request.named))
    if request.periods:
        yield from islice(
            (each for each in snapshot.dated if speaks_of(each, request.periods, snapshot.zone)), most
        )
    keys = dict.fromkeys(each.fact.label for each in found[:most] if each.fact)
    yield from islice(
        (each for key in keys for each in snapshot.by_key.get(key, ()) if each.id in snapshot.past_ids), most
    )
    if request.looks_back:
        yield from latest(snapshot.past_by_term, sorted(request.terms))
        yield from snapshot.past[-most:]
