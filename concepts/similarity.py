"""The concepts' keys as vectors, which propose concepts for a key that no alias covers.

Aliases are not embedded: adding one for each concept merged no more of the benchmark's pairs.
"""

import hashlib
import tempfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from concepts.table import ConceptTable, shipped_table

KEY_MODEL = "intfloat/e5-small-v2"
Vectors = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Vectors]


class ConceptVectors:
    def __init__(self, table: ConceptTable, embed: Embed, cache_dir: Path | None) -> None:
        shipped = shipped_table().concepts
        added = [key for key in table.concepts if key not in shipped]
        self._embed = embed
        self._concepts = [*shipped, *added]
        self._vectors = cached_vectors(_as_words(shipped), embed, cache_dir)
        if added:
            self._vectors = np.vstack([self._vectors, embed(_as_words(added))])

    def similarities(self, key: str) -> dict[str, float]:
        """Every concept's cosine to the key, best first."""
        # einsum stays on this thread, where `@` may wake a pool of BLAS threads for so small a product.
        scores = np.einsum("ij,j->i", self._vectors, self._embed(_as_words([key]))[0])
        order = np.argsort(-scores, kind="stable")
        return {
            self._concepts[row]: score
            for row, score in zip(order.tolist(), scores[order].tolist(), strict=True)
        }


def _as_words(keys: Iterable[str]) -> list[str]:
    return [key.replace("_", " ") for key in keys]


def cached_vectors(texts: list[str], embed: Embed, cache_dir: Path | None) -> Vectors:
    if cache_dir is None:
        return embed(texts)
    path = cache_dir / f"{hashlib.sha256(repr((KEY_MODEL, texts)).encode()).hexdigest()[:16]}.npy"
    try:
        stored: Vectors = np.load(path)
        if stored.ndim == 2 and len(stored) == len(texts):
            return stored
    except (FileNotFoundError, ValueError, EOFError):
        pass  # Not there yet, or damaged: either way it is written anew.
    vectors = embed(texts)
    cache_dir.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache_dir) as folder:
        np.save(Path(folder, path.name), vectors)
        Path(folder, path.name).replace(path)
    return vectors
