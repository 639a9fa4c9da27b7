"""What the model's vectors say of a message as a whole: its likeness to topics, and its language's share."""

import functools

import numpy as np

from concepts.prose.topics import topics
from memory.embedding import Embedder, Vectors
from memory.search.vectors import query_vector

# Two sentences that have only their language in common, for Latin letters, other alphabets, and the rest.
_STRANGERS = (
    (0x250, "Erzähl mir etwas über die Geschichte der Seefahrt", "Der Zaun muss im Herbst gestrichen werden"),
    (0x2E80, "Расскажи мне об истории мореплавания", "Осенью нужно покрасить забор"),
    (0x110000, "航海の歴史について教えてください", "秋に塀を塗らなければならない"),
)


def _vector(packed: bytes) -> Vectors:
    return np.frombuffer(packed, "<f2").astype(np.float32)


@functools.lru_cache(maxsize=4)
def _requests(embedder: Embedder) -> tuple[list[str], Vectors]:
    pairs = [(topic.name, text) for topic in topics().named.values() for text in topic.like]
    return [name for name, _ in pairs], np.stack([_vector(query_vector(embedder, text)) for _, text in pairs])


def to_topics(embedder: Embedder, vector: bytes) -> dict[str, float]:
    names, requests = _requests(embedder)
    # einsum stays on this thread, where `@` may wake a pool of BLAS threads.
    cosines = np.einsum("ij,j->i", requests, _vector(vector)).tolist()
    return {name: cosine for cosine, name in sorted(zip(cosines, names, strict=True))}


def of_language(embedder: Embedder, text: str) -> float:
    """How alike any two texts in this one's language look. To an English model, all German is one topic."""
    middle = sorted(ord(letter) for letter in text if letter.isalpha()) or [0]
    return _likeness(embedder, *next(pair for end, *pair in _STRANGERS if middle[len(middle) // 2] < end))


@functools.lru_cache(maxsize=12)
def _likeness(embedder: Embedder, one: str, other: str) -> float:
    return max(float(_vector(query_vector(embedder, one)) @ _vector(query_vector(embedder, other))), 0)


def warm(embedder: Embedder) -> None:
    _requests(embedder)
