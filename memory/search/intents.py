"""What sort of request or message a text is, by logistic regression over its words and pairs of words.

It needs no vector, so it works the same under any embedding model. `training/intents.py` fits it.
"""

import functools
import itertools
import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from concepts.language.words import words_of
from memory.search.embedding import Vectors

WEIGHTS = Path(__file__).with_name("weights") / "intents.json"
BIAS = ""
_LONGEST_READ = 600


class Intents(NamedTuple):
    """Each is a probability."""

    # As a request: it needs something of the user; it asks what is or was so, and is no task; it asks about
    # the past; it asks for the assistant's earlier words; it asks for all that is known.
    personal: float
    asks: float
    past: float
    said: float
    overview: float
    # As a memory: it states a lasting fact; some later request will need it.
    lasting: float
    needed: float
    # As a sentence: it is a question or an order, and not its background.
    requests: float


def grams(text: str) -> set[str]:
    words = ["0" if word[0].isdigit() else word for word in words_of(text[:_LONGEST_READ])]
    return {*words, *map(" ".join, itertools.pairwise(["^", *words, "$"])), *"?" * ("?" in text)}


@functools.cache
def _model() -> tuple[dict[str, int], Vectors]:
    weights = json.loads(WEIGHTS.read_bytes())
    return {gram: row for row, gram in enumerate(weights)}, np.array([*weights.values()], dtype=np.float32)


def intents(text: str) -> Intents:
    rows, weights = _model()
    found = grams(text)
    logits = weights[[rows[gram] for gram in found if gram in rows]].sum(axis=0) / len(found) ** 0.5
    return Intents(*(1 / (1 + np.exp(-logits - weights[rows[BIAS]]))).tolist())
