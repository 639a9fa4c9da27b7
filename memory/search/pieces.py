"""Cuts a long text into pieces that are searched separately. Pure.

One vector for a paragraph says little about the one sentence in it that is on another subject, and a vector
for every sentence takes too much room. So each sentence is embedded, and like neighbours are joined.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import regex

from concepts.language.sentences import SENTENCE_BREAK
from memory.search.embedding import Vectors

Span = tuple[int, int]

# Raise this when a text would be cut otherwise, so that existing stores are indexed again.
VERSION = 3

# Lengths are in characters. A text up to this long is one piece, and no piece of a longer one is longer.
WHOLE = 600
# A heading or a "Yes." says too little alone, and stays with what follows.
_SHORTEST_SENTENCE, _LONGEST_SENTENCE = 30, 300
# Neighbours are joined while that loses less than this. For two sentences, the loss is 1 - their cosine.
_SMALL_LOSS = 0.55
# They are also joined until there is one piece to this many characters, which bounds a text's room.
_CHARACTERS_PER_PIECE = 120
_FEW_PIECES = 8
# The model's time goes by tokens. The longest text has about this many if it is prose, and up to four times
# as many if it is figures or code.
_MOST_TOKENS = 25_000
_TOKEN = regex.compile(r"\p{Latin}{1,8}|\d\d?|\S")

# Where to cut a sentence that goes on and on. They are sought backwards, to cut as late as can be.
_PAUSES = [regex.compile(pattern, regex.REVERSE) for pattern in (r"[,;:]\s|[，、；]", r"\s")]
_VISIBLE = regex.compile(r"\S")


@dataclass(frozen=True)
class Run:
    """Neighbouring sentences, and the mean of their vectors."""

    span: Span
    vector: Vectors
    sentences: int = 1


def sentences(text: str) -> list[Span]:
    """What to embed: a short text whole, or a long one's sentences. Only white space lies between them."""
    if len(text) <= WHOLE:
        return [(0, len(text))]
    found: list[Span] = []
    end = 0
    while visible := _VISIBLE.search(text, end):
        start = visible.start()
        end = _end_of_sentence(text, start)
        found.append((start, start + len(text[start:end].rstrip())))
    return found or [(0, 0)]


def passages(text: str) -> list[Span]:
    """Pieces for a text that is searched by its words alone: as many sentences to each as fit."""
    found: list[Span] = []
    for start, end in sentences(text):
        if found and end - found[-1][0] <= WHOLE:
            start = found.pop()[0]
        found.append((start, end))
    return found


def within_budget(sentences: Sequence[str]) -> list[str]:
    """The sentences, or the same share of the beginning of each if all would take the model too long."""
    share = _MOST_TOKENS / max(sum(len(_TOKEN.findall(sentence)) for sentence in sentences), _MOST_TOKENS)
    return [sentence[: math.ceil(len(sentence) * share)] for sentence in sentences]


def _end_of_sentence(text: str, start: int) -> int:
    earliest, latest = start + _SHORTEST_SENTENCE, start + _LONGEST_SENTENCE
    for pattern in [SENTENCE_BREAK, *(_PAUSES if latest < len(text) else [])]:
        if place := pattern.search(text, earliest, latest):
            return int(place.end())
    return min(latest, len(text))


def joined(spans: Sequence[Span], vectors: Vectors) -> list[Run]:
    """The pieces of a text, from its sentences and their unit vectors, by Ward's clustering of neighbours."""
    runs = [Run(span, vector) for span, vector in zip(spans, vectors, strict=True)]
    most = max(spans[-1][1] // _CHARACTERS_PER_PIECE, _FEW_PIECES)
    losses = list(map(_loss, runs, runs[1:]))
    while losses and (least := min(losses)) < (math.inf if len(runs) > most else _SMALL_LOSS):
        at = losses.index(least)
        runs[at : at + 2] = [_join(runs[at], runs[at + 1])]
        around = runs[max(at - 1, 0) : at + 2]
        losses[max(at - 1, 0) : at + 2] = map(_loss, around, around[1:])
    return runs


def _loss(first: Run, second: Run) -> float:
    if second.span[1] - first.span[0] > WHOLE:
        return math.inf
    weight = first.sentences * second.sentences / (first.sentences + second.sentences)
    return weight * float(np.square(first.vector - second.vector).sum())


def _join(first: Run, second: Run) -> Run:
    count = first.sentences + second.sentences
    mean = (first.vector * first.sentences + second.vector * second.sentences) / count
    return Run((first.span[0], second.span[1]), mean, count)
