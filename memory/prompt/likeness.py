"""What the model's vectors say of a message as a whole: its topics, and its language's share in a cosine."""

import functools
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from concepts.prose.topics import topics
from concepts.vectors import cached_vectors
from memhouse.contract.ids import digest
from memory.embedding import Embedder, Vectors
from memory.search.vectors import packed, query_vector, unpacked

# All requests resemble each other. This much of their mean is taken off each topic's.
_COMMON_SHARE = 0.7
# Two sentences that have only their language in common: for Latin letters, other alphabets, and the rest.
_STRANGERS = (
    (0x250, "Erzähl mir etwas über die Geschichte der Seefahrt", "Der Zaun muss im Herbst gestrichen werden"),
    (0x2E80, "Расскажи мне об истории мореплавания", "Осенью нужно покрасить забор"),
    (0x110000, "航海の歴史について教えてください", "秋に塀を塗らなければならない"),
)


class Likeness:
    """Each topic is one direction: the mean of its usual requests and of its first cues."""

    def __init__(self, embedder: Embedder, cache: Path) -> None:
        self._embedder = embedder
        samples = {name: topic.samples for name, topic in topics().named.items()}
        texts = [text for each in samples.values() for text in each]
        folder = cache / "topics" / digest(embedder.name, 16)
        rows = cached_vectors(texts, self._embed, folder)
        ends = np.cumsum([len(each) for each in samples.values()])[:-1]
        means = np.stack([part.mean(axis=0) for part in np.split(rows, ends)])
        means -= _COMMON_SHARE * means.mean(axis=0)
        self._names = list(samples)
        self._directions = means / np.linalg.norm(means, axis=1, keepdims=True)
        self._languages: dict[int, float] = {}

    def _embed(self, texts: Sequence[str]) -> Vectors:
        return np.stack([unpacked(query_vector(self._embedder, text)) for text in texts])

    def to_topics(self, vector: bytes) -> dict[str, float]:
        # einsum stays on this thread, where `@` may wake a pool of BLAS threads.
        cosines = np.einsum("ij,j->i", self._directions, unpacked(vector)).tolist()
        return dict(zip(self._names, cosines, strict=True))

    def of_topics(self, weights: Mapping[str, float]) -> bytes:
        """A vector to search with for what lies on these topics."""
        mix = np.einsum("i,ij->j", [weights.get(name, 0.0) for name in self._names], self._directions)
        return packed(mix)

    def of_language(self, text: str) -> float:
        """How alike any two texts in this one's language look. To an English model, German is one topic."""
        letters = sorted(ord(letter) for letter in text if letter.isalpha()) or [0]
        end, *pair = next(each for each in _STRANGERS if letters[len(letters) // 2] < each[0])
        if end not in self._languages:
            one, other = self._embed(pair)
            self._languages[end] = max(float(one @ other), 0)
        return self._languages[end]


likeness_for = functools.lru_cache(maxsize=2)(Likeness)
