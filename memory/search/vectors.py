"""The vectors that the index holds and is asked with: centred embeddings, of unit length, in float16.

To a model, all questions about "my ..." resemble all facts, whatever their topics. Subtracting what any
question and any memory look like leaves the topic. Facts then stop outranking the discovery that answers,
and a cosine near 0 means unrelated under any model.

The texts below are part of the stored format: changing one needs a reindex.
"""

import functools

import numpy as np

from memhouse.results import Kind
from memory.embedding import Embedder, Vectors
from memory.storage.searchable import Searchable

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
_ANY_MEMORIES = (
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
    return _packed(embedder.embed_queries([query])[0] - _any_question(embedder))


def memory_vector(embedder: Embedder, memory: Searchable) -> bytes:
    key, colon, value = memory.text.partition(": ")
    # A bare "employer: Larkspur" lies far from the questions that it answers.
    text = f"What is my {key}? {value}" if memory.kind == Kind.FACT and colon else memory.text
    return _packed(embedder.embed_passages([text])[0] - _any_memory(embedder))


def cosine(one: bytes, other: bytes) -> float:
    return float(np.frombuffer(one, "<f2").astype(np.float32) @ np.frombuffer(other, "<f2"))


@functools.lru_cache(maxsize=4)
def _any_question(embedder: Embedder) -> Vectors:
    return np.asarray(embedder.embed_queries(_ANY_QUESTIONS).mean(axis=0))


@functools.lru_cache(maxsize=4)
def _any_memory(embedder: Embedder) -> Vectors:
    return np.asarray(embedder.embed_passages(_ANY_MEMORIES).mean(axis=0))


def _packed(vector: Vectors) -> bytes:
    return (vector / max(float(np.linalg.norm(vector)), 1e-9)).astype("<f2").tobytes()
