"""How candidates are scored. Pure: no Redis, no model, no clock. docs/recall.md explains each part."""

import bisect
import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass

# How many candidates words and meaning each supply.
DEPTH = 50
# How many of the best lend score to their thread, and to how many memories on each side.
LENDERS = 20
REACH = 2

_MEANING = 2.0
# Among thousands of discoveries some look close by chance, so meaning counts for more in a fact as they grow.
_FACT_LEAD, _FULL_LEAD_AT = 0.2, 2000
_WORDS = 0.6
# A full match is worth this many terms that only one memory holds.
_RARE_TERMS = 2
_CROWDING = 0.15
# A fact that is asked for by its key gets these multiples of the best other score, so it cannot be buried.
_NAMED, _KIN = 1.5, 1.0
_LEAST_BEST = 0.5
_LENT = 0.3
_LENT_TO_REPLY = 0.6
# Multiplying by the whole weight would bury old answers under recent noise.
_MOST_FADING = 0.2


@dataclass(frozen=True)
class ByMeaning:
    # By id: the cosine between the memory and the query.
    cosines: dict[str, float]
    # Which of those are facts.
    facts: Collection[str]


@dataclass(frozen=True)
class ByWords:
    # By id: the summed rarity of the query's terms that the memory holds.
    matches: dict[str, float]
    # The rarity of each of the query's terms, whether any memory holds it or not.
    rarities: list[float]
    # How many memories the user has.
    total: int


@dataclass(frozen=True)
class ByKey:
    # The facts under the key that the query names, and those under its kin.
    named: Collection[str] = ()
    kin: Collection[str] = ()
    is_concept: bool = False


@dataclass(frozen=True)
class Candidates:
    meaning: ByMeaning
    words: ByWords
    key: ByKey


@dataclass(slots=True)
class Score:
    meaning: float = 0.0
    words: float = 0.0
    key: float = 0.0
    thread: float = 0.0
    lender: str | None = None

    @property
    def own(self) -> float:
        return self.meaning + self.words + self.key

    @property
    def total(self) -> float:
        return self.meaning + self.words + self.key + self.thread

    def parts(self, weight: float) -> dict[str, float]:
        """What the final score is the sum of."""
        return {
            "meaning": self.meaning,
            "words": self.words,
            "key": self.key,
            "thread": self.thread,
            "fading": self.faded(weight) - self.total,
        }

    def faded(self, weight: float) -> float:
        return self.total * (1 - _MOST_FADING * (1 - min(max(weight, 0), 1)))


def rarity(holders: int, total: int) -> float:
    """BM25's inverse document frequency, for a term that `holders` of a user's `total` memories hold."""
    return math.log(1 + (max(total - holders, 0) + 0.5) / (holders + 0.5))


def fuse(candidates: Candidates) -> dict[str, Score]:
    """Score each candidate by itself."""
    scores = {id: Score(meaning=part) for id, part in _meaning(candidates.meaning, candidates.words.total)}
    for id, part in _words(candidates.words):
        scores.setdefault(id, Score()).words = part
    best = max([_LEAST_BEST, *(score.own for score in scores.values())])
    for ids, times in ((candidates.key.kin, _KIN), (candidates.key.named, _NAMED)):
        for id in ids:
            scores.setdefault(id, Score()).key = times * best
    return scores


def _meaning(found: ByMeaning, total: int) -> Iterator[tuple[str, float]]:
    # Counted from the last of the nearest, so that a memory found by words alone loses little.
    nearest = sorted(found.cosines.values(), reverse=True)
    floor = nearest[DEPTH - 1] if len(nearest) >= DEPTH else min([0, *nearest])
    for_facts = _MEANING * (1 + _FACT_LEAD * min(total / _FULL_LEAD_AT, 1))
    for id, cosine in found.cosines.items():
        yield id, (for_facts if id in found.facts else _MEANING) * max(cosine - floor, 0)


def _words(found: ByWords) -> Iterator[tuple[str, float]]:
    matches = sorted(found.matches.values())
    full = max([*matches[-1:], min(_RARE_TERMS, len(found.rarities)) * rarity(1, found.total)])
    for id, match in found.matches.items():
        # A match that many others equal says little about which of them is meant.
        rivals = len(matches) - bisect.bisect_left(matches, match)
        yield id, _WORDS * match / full / rivals**_CROWDING


def lend(scores: dict[str, Score], lender: str, text: str, before: list[str], after: list[str]) -> None:
    """Raise a good match's neighbours: in a conversation the answer often stands beside the topic."""
    shares = dict.fromkeys(before + after, _LENT)
    if after and ("?" in text or "？" in text):
        shares[after[0]] = _LENT_TO_REPLY
    for id, share in shares.items():
        score = scores.setdefault(id, Score())
        if (lent := share * scores[lender].own) > score.thread:
            score.thread, score.lender = lent, lender


def best_first(scores: dict[str, Score]) -> list[str]:
    return sorted(scores, key=lambda id: -scores[id].total)
