"""What every embedder offers, whichever runtime is behind it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

Vectors = NDArray[np.float32]

# No tokenizer averages this many characters a token, so cutting here only saves tokenizing.
_CHARACTERS_PER_TOKEN = 16


class Manifest(BaseModel):
    """What the compiler learned about a model. `not_compiled` says why there is no ONNX file."""

    dimensions: int
    max_tokens: int
    query_prefix: str
    passage_prefix: str
    not_compiled: str | None = None


class Embedder(ABC):
    """Gives one float32 row of unit length for each text. Safe to share between threads."""

    # The arithmetic that it runs in. Another gives slightly other vectors.
    precision: ClassVar[str]

    def __init__(self, name: str, manifest: Manifest) -> None:
        self.name = name
        self.dimensions = manifest.dimensions
        self.manifest = manifest

    def embed_queries(self, texts: Sequence[str]) -> Vectors:
        return self._embed(self.manifest.query_prefix, texts, together=False)

    def embed_passages(self, texts: Sequence[str], *, together: bool = False) -> Vectors:
        """`together` is faster for many short texts, but then a vector's rounding depends on its company.

        It is as near the original model's either way. int8 scales are taken over a whole batch.
        """
        return self._embed(self.manifest.passage_prefix, texts, together)

    def _embed(self, prefix: str, texts: Sequence[str], together: bool) -> Vectors:
        longest = self.manifest.max_tokens * _CHARACTERS_PER_TOKEN
        rows = np.empty((len(texts), self.dimensions), dtype=np.float32)
        self._fill(rows, [prefix + text[:longest] for text in texts], together)
        rows /= np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-12)
        return rows

    @abstractmethod
    def _fill(self, rows: Vectors, texts: Sequence[str], together: bool) -> None:
        """Write the vectors of texts that already carry their prefix."""
