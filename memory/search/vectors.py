"""The vectors that the index holds and is asked with: centred embeddings, of unit length, in float16.

To a model, all questions about "my ..." resemble all facts, whatever their topics. Subtracting what any
question and any memory look like leaves the topic. Facts then stop outranking the discovery that answers,
and a cosine near 0 means unrelated under any model.

The stock memories are part of an entry's recipe: when one changes, existing stores are indexed again.
"""

import functools
from collections.abc import Sequence

import numpy as np

from memhouse.contract.common import Kind
from memory.core.searchable import Searchable
from memory.search import pieces, wording
from memory.search.embedding import Embedder, Vectors

_ANY_QUESTIONS = (
    "what is my kite",
    "where is my lantern",
    "who has my basket",
    "which is my statue",
    "how big is my ribbon",
    "do I have a carpet",
    "when did I get my whistle",
    "tell me about an anchor",
    "why did the bell stop",
    "what is wrong with the fence",
    "how was the parade",
)
ANY_MEMORIES = (
    "What is my kite? Orla",
    "What is my lantern? 42",
    "What is my basket? none",
    "What is my statue? Vintra",
    "What is my ribbon? large",
    "What is my carpet? 7B",
    "What is my whistle? June",
    "What is my anchor? yes",
    "The bell has been silent since Sunday.",
    "She told him to mend the fence and keep the gate shut.",
    "Half of the crowd left the parade early.",
)


def warm(embedder: Embedder) -> None:
    _any_question(embedder)
    _any_memory(embedder)


def query_vector(embedder: Embedder, query: str) -> bytes:
    return packed(embedder.embed_queries([query])[0] - _any_question(embedder))


def memory_vector(embedder: Embedder, memory: Searchable) -> bytes:
    return passage_vector(embedder, _worded(memory))


def memory_vectors(embedder: Embedder, memories: Sequence[Searchable]) -> list[bytes]:
    rows = embedder.embed_passages([_worded(each) for each in memories], together=True)
    return [packed(row - _any_memory(embedder)) for row in rows]


def passage_vector(embedder: Embedder, text: str) -> bytes:
    return packed(embedder.embed_passages([text])[0] - _any_memory(embedder))


def piece_vectors(embedder: Embedder, memory: Searchable) -> dict[pieces.Span, bytes]:
    spans = pieces.sentences(memory.text)
    sentences = [memory.text[start:end] for start, end in spans]
    if memory.kind == Kind.FACT:
        sentences[0] = wording.fact(sentences[0])
    rows = {sentence: row for row, sentence in enumerate(dict.fromkeys(sentences))}
    distinct = embedder.embed_passages(pieces.within_budget(list(rows)), together=True)
    distinct -= _any_memory(embedder)
    distinct /= np.maximum(np.linalg.norm(distinct, axis=1, keepdims=True), 1e-9)
    found = distinct[[rows[sentence] for sentence in sentences]]
    return {run.span: packed(run.vector) for run in pieces.joined(spans, found)}


def _worded(memory: Searchable) -> str:
    if memory.kind == Kind.FACT:
        return wording.fact(memory.text)
    return (wording.reply if memory.is_reply else wording.answer)(memory.text, memory.before)


@functools.lru_cache(maxsize=4)
def _any_question(embedder: Embedder) -> Vectors:
    return np.asarray(embedder.embed_queries(_ANY_QUESTIONS).mean(axis=0))


@functools.lru_cache(maxsize=4)
def _any_memory(embedder: Embedder) -> Vectors:
    return np.asarray(embedder.embed_passages(ANY_MEMORIES).mean(axis=0))


def packed(vector: Vectors) -> bytes:
    return (vector / max(float(np.linalg.norm(vector)), 1e-9)).astype("<f2").tobytes()


def unpacked(vector: bytes) -> Vectors:
    return np.frombuffer(vector, "<f2").astype(np.float32)
