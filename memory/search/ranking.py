"""How candidates are scored. Pure: no Redis, no model, no clock. docs/recall.md explains each part."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

# How many candidates words and meaning each supply.
DEPTH = 50
# How many of the best lend score to their thread, and to how many memories on each side.
LENDERS = 20
REACH = 2

_WORDS = 0.45
_MEANING = 0.75
_NAMED = 0.5
_LENT = 0.3
_LENT_TO_REPLY = 0.6
# Multiplying by the whole weight would bury old answers under recent noise.
_MOST_FADING = 0.2


@dataclass(frozen=True)
class Candidates:
    # By id: the cosine between the memory and the query.
    cosines: dict[str, float]
    # By id: the summed rarity of the query's terms that the memory holds.
    matches: dict[str, float]
    # What a memory that held all of them would have.
    full_match: float
    # How many memories the user has.
    total: int

    def share_of_terms(self, id: str) -> float:
        return self.matches[id] / self.full_match if id in self.matches else 0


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


def fuse(candidates: Candidates, named: Iterable[str], spread: float) -> dict[str, Score]:
    """Score each candidate by itself. `spread` is the model's gain in cosine from noise to an answer."""
    # Cosines mean little by themselves (e5's are all high), so they count from the query's also-rans.
    floor = min(sorted(candidates.cosines.values(), reverse=True)[:DEPTH], default=0)
    if len(candidates.cosines) < DEPTH:
        floor = min(floor, max(candidates.cosines.values(), default=0) - spread)
    scores = {
        id: Score(meaning=_MEANING * max(cosine - floor, 0) / spread)
        for id, cosine in candidates.cosines.items()
    }
    best = max(candidates.matches.values(), default=0) or 1
    for id, match in candidates.matches.items():
        scores.setdefault(id, Score()).words = _WORDS * match / best
    for id in named:
        scores.setdefault(id, Score()).key = _NAMED
    return scores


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
