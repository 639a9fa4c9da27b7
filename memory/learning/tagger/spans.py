"""From a window's scores to the spans that it marks. Pure functions."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from memory.learning.kin import kin_of
from memory.learning.tagger import layout
from memory.learning.tagger.layout import Operation
from memory.learning.tagger.windows import Name, Window
from memory.search.embedding import Vectors

# A span is a run of words above the first. Where there is none, a run above the second is a faint one.
_LEVELS = (0.4, 0.05)
_LEAST_KEY_CHANCE = 0.002
_TINY = 1e-6


class Evidence(NamedTuple):
    """What a span's confidence is worked out from. Each is one of the tagger's own chances."""

    marked: float
    edges: float
    operation: float
    owner: float
    key: float
    own_words: float

    def features(self) -> list[float]:
        """A tuned model is far too sure, so the distance from 1 tells as much as that from 0."""
        return [math.log(max(each, _TINY)) for chance in self for each in (chance, 1 - chance)]


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    operation: Operation
    # The word that names the owner, between those around it. None for the user, and empty for a stranger.
    owner: tuple[str, str, str] | tuple[()] | None
    # The chance of each likely key, the likeliest first.
    keys: dict[str, float]
    changes: bool
    evidence: Evidence
    vector: Vectors

    @property
    def key(self) -> str:
        return next(iter(self.keys))


def chance(scores: Vectors) -> Vectors:
    chances: Vectors = 1 / (1 + np.exp(-np.clip(scores, -30, 30)))
    return chances


def _shares(scores: Vectors) -> Vectors:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Vectors = raised / raised.sum(axis=-1, keepdims=True)
    return shares


class Marked:
    """One window, as the tagger scored it."""

    def __init__(
        self,
        window: Window,
        output: tuple[Vectors, Vectors],
        keys: Sequence[str],
        spellings: Mapping[str, str],
    ) -> None:
        scores, states = output
        self._window, self._keys, self._spellings = window, keys, spellings
        self._scores, self._states = scores[window.places], states[window.places]
        self._tags = _shares(self._scores[:, layout.TAG])
        self._marked = 1 - self._tags[:, layout.OUTSIDE]
        # The chance for each of the window's words, and for the window as a whole.
        self.framed = chance(self._scores[:, layout.FRAMED])
        whole = chance(scores[0, [layout.FRAME_GOES_ON, layout.PRIVATE, layout.FOREIGN]])
        self.frame_goes_on, self.private, self.foreign = map(float, whole)

    def spans(self) -> list[Span]:
        firm, faint = (list(self._runs(level)) for level in _LEVELS)
        apart = [run for run in faint if not any(x.start < run.stop and run.start < x.stop for x in firm)]
        runs = sorted([*firm, *apart], key=lambda run: run.start)
        words = self._window.words
        return [self.span(run) for run in runs if any(words[at].text[0].isalnum() for at in run)]

    def _runs(self, level: float) -> Iterator[range]:
        words, start = self._window.words, None
        for at in range(self._window.first, len(words) + 1):
            is_marked = at < len(words) and self._marked[at] >= level
            begins = is_marked and self._tags[at, layout.BEGINS] > self._tags[at, layout.INSIDE]
            if start is not None and (begins or not is_marked):
                yield range(start, at)
                start = None
            if is_marked and start is None:
                start = at

    def span(self, run: range) -> Span:
        words, own = self._window.words, slice(run.start, run.stop)
        mean = self._scores[own].mean(axis=0)
        operations = _shares(mean[layout.OPERATION])
        operation = layout.OPERATIONS[int(operations.argmax())]
        owner, owner_chance = self._owner(mean)
        keys = self._key_chances(mean)
        key_chance = sum(keys.get(key, 0.0) for key in kin_of(next(iter(keys))))
        if operation in (Operation.UNTIL, Operation.FORGETS):
            owner, owner_chance, key_chance = None, 1.0, 1.0
        goes_on = float(self._tags[run.stop, layout.INSIDE]) if run.stop < len(words) else 0.0
        edges = min(float(self._tags[run.start, layout.BEGINS]), float(self._marked[own].min()), 1 - goes_on)
        marked, own_words = float(self._marked[own].max()), 1 - float(self.framed[own].mean())
        evidence = Evidence(marked, edges, float(operations.max()), owner_chance, key_chance, own_words)
        start, end = words[run.start].start, words[run.stop - 1].end
        changes = bool(mean[layout.CHANGES] > 0)
        return Span(start, end, operation, owner, keys, changes, evidence, self._states[own].mean(axis=0))

    def _pointed(self, mean: Vectors, query: slice, answer: slice) -> Vectors:
        # einsum stays on this thread, where `@` may wake a pool of BLAS threads for so small a product.
        scores: Vectors = np.einsum("ij,j->i", self._scores[:, answer], mean[query])
        return scores

    def _owner(self, mean: Vectors) -> tuple[tuple[str, str, str] | tuple[()] | None, float]:
        pointed = self._pointed(mean, layout.OWNER_QUERY, layout.OWNER_ANSWER)
        shares = _shares(np.concatenate([mean[layout.NO_OWNER], pointed]))
        user, stranger, by_word = float(shares[layout.USER]), float(shares[layout.STRANGER]), shares[2:]
        if user > 0.5:
            return None, user
        words, at = self._window.words, int(by_word.argmax())
        same = sum(
            float(x)
            for x, word in zip(by_word, words, strict=True)
            if word.text.lower() == words[at].text.lower()
        )
        if stranger > same or not words[at].text.isalpha():
            return (), stranger
        after = " ".join(word.text for word in words[at + 1 : at + 5])
        before = " ".join(word.text for word in words[max(at - 2, 0) : at])
        return (before, words[at].text, after), same

    @cached_property
    def _names(self) -> list[Name]:
        return list(self._window.names(self._spellings))

    def _key_chances(self, mean: Vectors) -> dict[str, float]:
        """A key is one of those that it was trained on, or else words of the window that name one."""
        first = self._pointed(mean, layout.NAME_QUERY, layout.NAME_FIRST)
        last = self._pointed(mean, layout.NAME_QUERY, layout.NAME_LAST)
        named = [first[x.first] + last[x.last] + x.is_known * mean[layout.KNOWN_NAME] for x in self._names]
        shares = _shares(np.concatenate([mean[layout.KEY], np.array(named, dtype=np.float32)]))
        found: dict[str, float] = defaultdict(float)
        for at in np.flatnonzero(shares >= min(_LEAST_KEY_CHANCE, shares.max())).tolist():
            key = self._keys[at] if at < len(self._keys) else self._names[at - len(self._keys)].key
            found[key] += float(shares[at])
        return dict(sorted(found.items(), key=lambda each: -each[1]))
