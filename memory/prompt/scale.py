"""Turns a model's cosines into standard scores, so that the scorer serves any embedding model."""

import functools
from pathlib import Path

import numpy as np

from concepts.shipped import load
from concepts.similarity import cached_vectors
from memory.search.embedding import Vectors
from memory.search.index import SearchIndex
from memory.search.vectors import passage_vector, unpacked


class Scale:
    """Its yardstick is a set of stock memories, which are about nothing that a request is likely to need."""

    def __init__(self, index: SearchIndex, cache: Path) -> None:
        groups = list(load(Path(__file__).with_name("stock.yaml")).values())
        rows = cached_vectors(
            [text for each in groups for text in each],
            lambda texts: np.stack([unpacked(passage_vector(index.embedder, text)) for text in texts]),
            cache / "stock" / index.recipe.stamp,
        )
        parts = np.split(rows, np.cumsum([len(each) for each in groups])[:-1])
        self._languages = np.stack([part.mean(axis=0) for part in parts])
        pairs = cosines(parts[0], parts[0])[np.triu_indices(len(parts[0]), 1)]
        self._mean, self._deviation = float(pairs.mean()), float(pairs.std())

    def to_request(self, request: Vectors, memories: Vectors) -> Vectors:
        """Counted from the stock of the nearest language: to an English model, German is one topic."""
        floor = cosines(self._languages, request[None]).max()
        return np.asarray((cosines(memories, request[None])[:, 0] - floor) / self._deviation)

    def between(self, memories: Vectors) -> Vectors:
        return (cosines(memories, memories) - self._mean) / self._deviation


def cosines(some: Vectors, others: Vectors) -> Vectors:
    # einsum stays on this thread, where `@` may wake a pool of BLAS threads.
    return np.asarray(np.einsum("ik,jk->ij", some, others))


scale_for = functools.lru_cache(maxsize=2)(Scale)
