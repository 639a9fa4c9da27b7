"""How candidates are scored. Pure: no Redis, no model, no clock. docs/recall.md explains each part."""

import bisect
import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field

from memory.search.pieces import Span

# A memory's id, with the part of its text if it is searched in pieces.
Text = tuple[str, Span | None]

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
# A long text has many pieces, and so many chances to hold a query's words.
_WORDS_IN_A_PIECE = 0.8
# The nearest pieces are wholly put down to chance when they belong to this many further memories.
_SCATTERED = 10
# A fact that is asked for by its key gets these multiples of the best other score, so it cannot be buried.
_NAMED, _KIN = 1.5, 1.0
_LEAST_BEST = 0.5
# Of two matches that are about as good, the one from the days that the query names comes first.
_IN_PERIOD = 1.0
_LENT = 0.3
_LENT_TO_REPLY = 0.6
# Multiplying by the whole weight would bury old answers under recent noise.
_MOST_FADING = 0.2


@dataclass(frozen=True)
class ByMeaning:
    # By id: the cosine between the query and the memory, or its nearest piece.
    cosines: dict[str, float]
    # Which of those are facts.
    facts: Collection[str]
    pieces: dict[Text, float] = field(default_factory=dict)

    def __or__(self, other: "ByMeaning") -> "ByMeaning":
        return ByMeaning(
            self.cosines | other.cosines, {*self.facts, *other.facts}, self.pieces | other.pieces
        )


@dataclass(frozen=True)
class ByWords:
    # By id: the summed rarity of the query's terms that the memory holds, or its best piece.
    matches: dict[str, float]
    # The rarity of each of the query's terms, whether any memory holds it or not.
    rarities: dict[str, float]
    # How many memories and pieces the user has.
    total: int
    pieces: dict[Text, float] = field(default_factory=dict)
    # The query's terms that no memory holds.
    unknown: frozenset[str] = frozenset()


@dataclass(frozen=True)
class ByKey:
    # What the query names, by a fact's key or by a phone number, and the facts under that key's kin.
    named: Collection[str] = ()
    kin: Collection[str] = ()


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
    period: float = 0.0
    thread: float = 0.0
    lender: str | None = None
    # The piece that earned it, for a long memory.
    span: Span | None = None
    share_of_best: float = 0.0

    @property
    def own(self) -> float:
        return self.meaning + self.words + self.key

    @property
    def total(self) -> float:
        return self.own + self.period + self.thread

    def parts(self, weight: float, kept: float = 1) -> dict[str, float]:
        """What the final score is the sum of. `kept` is its share as a turn of a conversation."""
        return {
            "meaning": self.meaning,
            "words": self.words,
            "key": self.key,
            "period": self.period,
            "thread": self.thread,
            "turn": self.total * kept - self.total,
            "fading": (self.faded(weight) - self.total) * kept,
        }

    def faded(self, weight: float) -> float:
        return self.total * (1 - _MOST_FADING * (1 - min(max(weight, 0), 1)))


def rarity(holders: int, total: int) -> float:
    """BM25's inverse document frequency, for a term that `holders` of a user's `total` memories hold."""
    return math.log(1 + (max(total - holders, 0) + 0.5) / (holders + 0.5))


def best_by_id(texts: dict[Text, float]) -> dict[str, float]:
    return {id: value for (id, _), value in sorted(texts.items(), key=lambda item: item[1])}


def fuse(candidates: Candidates) -> dict[str, Score]:
    """Score each candidate by itself. A long memory gets the score of its best piece."""
    texts: dict[Text, Score] = defaultdict(Score)
    for text, part in _meaning(candidates.meaning, candidates.words.total):
        texts[text].meaning = part
    for text, part in _words(candidates.words):
        texts[text].words = part
    scores: dict[str, Score] = {}
    for (id, span), score in texts.items():
        if id not in scores or score.own > scores[id].own:
            scores[id], score.span = score, span
    best = max([_LEAST_BEST, *(score.own for score in scores.values())])
    for ids, times in ((candidates.key.kin, _KIN), (candidates.key.named, _NAMED)):
        for id in ids:
            scores.setdefault(id, Score()).key = times * best
    highest = max((score.own for score in scores.values()), default=0)
    for score in scores.values():
        score.share_of_best = score.own / highest if highest else 0
    return scores


def _whole(by_id: dict[str, float], pieces: Iterable[Text]) -> dict[Text, float]:
    long = {id for id, _ in pieces}
    return {(id, None): value for id, value in by_id.items() if id not in long}


def _floor(cosines: Iterable[float]) -> float:
    nearest = sorted(cosines, reverse=True)
    return nearest[DEPTH - 1] if len(nearest) >= DEPTH else min([0, *nearest])


def _floor_of_pieces(pieces: dict[Text, float], floor: float) -> float:
    """Among thousands of pieces many are near by chance, so a piece must stand out among those too.

    But where the nearest all belong to a few memories, it is no chance: those are on the subject.
    """
    memories = {id for id, _ in sorted(pieces, key=lambda piece: -pieces[piece])[:DEPTH]}
    chance = min((len(memories) - 1) / _SCATTERED, 1)
    return floor + chance * max(_floor(pieces.values()) - floor, 0)


def _meaning(found: ByMeaning, total: int) -> Iterator[tuple[Text, float]]:
    whole = _whole(found.cosines, found.pieces)
    # Counted from the last of the nearest, so that a memory found by words alone loses little.
    floor = _floor(whole.values())
    for_facts = _MEANING * (1 + _FACT_LEAD * min(total / _FULL_LEAD_AT, 1))
    for texts, least in ((whole, floor), (found.pieces, _floor_of_pieces(found.pieces, floor))):
        for text, cosine in sorted(texts.items(), key=lambda item: -item[1]):
            yield text, (for_facts if text[0] in found.facts else _MEANING) * max(cosine - least, 0)


def _words(found: ByWords) -> Iterator[tuple[Text, float]]:
    texts = _whole(found.matches, found.pieces)
    texts |= {piece: _WORDS_IN_A_PIECE * match for piece, match in found.pieces.items()}
    matches = sorted(texts.values())
    full = max([*matches[-1:], min(_RARE_TERMS, len(found.rarities)) * rarity(1, found.total)])
    for text, match in texts.items():
        # A match that many others equal says little about which of them is meant.
        rivals = len(matches) - bisect.bisect_left(matches, match)
        yield text, _WORDS * match / full / rivals**_CROWDING


def lend(scores: dict[str, Score], lender: str, text: str, before: list[str], after: list[str]) -> None:
    """Raise a good match's neighbours: in a conversation the answer often stands beside the topic."""
    shares = dict.fromkeys(before + after, _LENT)
    if after and ("?" in text or "？" in text):
        shares[after[0]] = _LENT_TO_REPLY
    for id, share in shares.items():
        score = scores.setdefault(id, Score())
        if (lent := share * scores[lender].own) > score.thread:
            score.thread, score.lender = lent, lender


def favour(scores: dict[str, Score], in_period: Iterable[str]) -> None:
    for id in scores.keys() & in_period:
        scores[id].period = _IN_PERIOD * scores[id].own


def best_first(scores: dict[str, Score]) -> list[str]:
    return sorted(scores, key=lambda id: -scores[id].total)
