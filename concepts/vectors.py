"""The table's names as vectors, which propose concepts for a key that no alias covers."""

import hashlib
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from concepts.table import ConceptTable, shipped_table

KEY_MODEL = "intfloat/e5-small-v2"
Vectors = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Vectors]

# Besides its key. Embedding every alias would take ten times as long for the same proposals.
_ALIASES_EMBEDDED = 1


class ConceptVectors:
    def __init__(self, table: ConceptTable, embed: Embed, cache_dir: Path | None) -> None:
        self._embed = embed
        names = _names(shipped_table())
        self._vectors = _cached([text for _, text in names], embed, cache_dir)
        known = set(names)
        if added := [name for name in _names(table) if name not in known]:
            self._vectors = np.vstack([self._vectors, embed([text for _, text in added])])
        self._concepts = [concept for concept, _ in names + added]

    def similarities(self, key: str) -> dict[str, float]:
        """Every concept's cosine to the key, best first."""
        # einsum stays on this thread, where `@` would wake a pool of BLAS threads for so small a product.
        scores = np.einsum("ij,j->i", self._vectors, self._embed([key.replace("_", " ")])[0])
        order = np.argsort(-scores, kind="stable")
        best: dict[str, float] = {}
        for row, score in zip(order.tolist(), scores[order].tolist(), strict=True):
            best.setdefault(self._concepts[row], score)
        return best


def _names(table: ConceptTable) -> list[tuple[str, str]]:
    return [
        (key, text)
        for key, concept in table.concepts.items()
        for text in (key.replace("_", " "), *concept.aliases[:_ALIASES_EMBEDDED])
    ]


def _cached(texts: list[str], embed: Embed, cache_dir: Path | None) -> Vectors:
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
