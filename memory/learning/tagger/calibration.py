"""How the tagger's scores become confidences, and how sure it must be. Training fits all of it."""

import functools
import math
from collections.abc import Sequence

import numpy as np
from pydantic import BaseModel

from memory.learning.tagger import layout
from memory.learning.tagger.spans import Span
from memory.learning.tagger.windows import Word
from memory.search.embedding import Vectors

# Fewer words than this say nothing of anyone, as in `what does "moot" mean`.
_LEAST_FRAMED_WORDS = 3


class Calibration(BaseModel):
    # A logistic model of whether a span is right, over `spans.Evidence`.
    weights: list[float]
    bias: float
    # The least confidence of a fact, and of one that must not be wrong.
    fact: float
    guarded: float
    # The least chances at which the heads of these names count.
    framed: float
    private: float
    foreign: float
    # The least cosine between a span and an operator's example, as seen from the centre of all spans.
    example: float
    centre: list[float]

    def confidence(self, span: Span) -> float:
        odds = self.bias + sum(
            weight * x for weight, x in zip(self.weights, span.evidence.features(), strict=True)
        )
        return 1 / (1 + math.exp(-odds))

    def direction(self, span: Span) -> Vectors:
        vector = span.vector - np.array(self.centre, dtype=np.float32)
        unit: Vectors = vector / np.linalg.norm(vector)
        return unit

    def is_framed(self, words: Sequence[tuple[Word, float]]) -> bool:
        framed = sum(chance >= self.framed for _, chance in words)
        return framed >= _LEAST_FRAMED_WORDS or 2 * framed > len(words)


@functools.cache
def shipped() -> Calibration:
    return Calibration.model_validate_json(layout.CALIBRATION.read_bytes())
