"""How likely a request is to need each candidate: one hidden layer, which `training/scorer.py` fits."""

import functools
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from memory.search.embedding import Vectors

WEIGHTS = Path(__file__).with_name("weights") / "scorer.npz"


@dataclass(frozen=True)
class Scorer:
    names: list[str]
    hidden: Vectors
    hidden_bias: Vectors
    output: Vectors
    output_bias: Vectors

    def scores(self, rows: Vectors) -> Vectors:
        units = np.tanh(np.einsum("ij,kj->ik", rows, self.hidden) + self.hidden_bias)
        return np.asarray(1 / (1 + np.exp(-np.einsum("ij,j->i", units, self.output) - self.output_bias)))

    def without(self, group: str, row: Vectors) -> float:
        """One candidate's score if a group of features were all zero, which shows what that group did."""
        return self._keeping(row, [name.partition(" ")[0] != group for name in self.names])

    def unrivalled(self, row: Vectors) -> float:
        """One candidate's score if no other were ahead of it."""
        return self._keeping(row, [{"behind", "rank"}.isdisjoint(name.split()) for name in self.names])

    def _keeping(self, row: Vectors, kept: list[bool]) -> float:
        return float(self.scores((row * kept)[None])[0])


@functools.cache
def scorer() -> Scorer:
    with np.load(WEIGHTS) as arrays:
        return Scorer(arrays["names"].tolist(), **{name: arrays[name] for name in arrays if name != "names"})
