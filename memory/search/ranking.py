"""How candidates are scored. Pure: no Redis, no model, no clock. docs/recall.md explains each part."""

import bisect
import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from memhouse.contract.common import Vertical
from memhouse.contract.registry import VERTICALS
from memory.search.pieces import Span

# A memory's id, with the part of its text if it is searched in pieces.
Text = tuple[str, Span | None]
# How well each text matches a query: by a cosine, or by its words.
Matches = dict[Text, float]

# How many candidates words and meaning each supply.
DEPTH = 50
# How many of the best lend score to their thread, and to how many memories on each side.
LENDERS = 20
REACH = 2

_FACT_ID = f"{VERTICALS[Vertical.FACTS].id_prefix}_"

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
class ByWords:
    # The summed rarity of the query's terms that each text holds.
    matches: Matches
    # The rarity of each of the query's terms, whether any memory holds it or not.
    rarities: dict[str, float]
    # How many memories and pieces the user has.
    total: int
    # The query's terms that no memory holds.
    unknown: frozenset[str] = frozenset()


@dataclass(frozen=True)
class ByKey:
    # What the query names, by a fact's key or by a phone number, and the facts under that key's kin.
    named: Collection[str] = ()
    kin: Collection[str] = ()


@dataclass(slots=True)
class Score:
    meaning: float = 0.0
    words: float = 0.0
    key: float = 0.0
    period: float = 0.0
    thread: float = 0.0
    # The piece that earned it, for a long memory.
    span: Span | None = None
    share_of_best: float = 0.0

    @property
    def own(self) -> float:
        return self.meaning + self.words + self.key

    @property
    def total(self) -> float:
        return self.meaning + self.words + self.key + self.period + self.thread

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


def whole_and_pieces(found: Matches) -> tuple[Matches, Matches]:
    """A memory that was found both ways is being cut into pieces just now, and those count."""
    pieces = {text: value for text, value in found.items() if text[1]}
    long = {id for id, _ in pieces}
    return {text: value for text, value in found.items() if text[0] not in long} if long else found, pieces


def fuse(cosines: Matches, words: ByWords, key: ByKey) -> dict[str, Score]:
    """Score each candidate by itself. A long memory gets the score of its best piece."""
    by_meaning, by_words = _meaning(cosines, words.total), _words(words)
    scores: dict[str, Score] = {}
    for text in by_meaning | by_words:
        score = Score(by_meaning.get(text, 0.0), by_words.get(text, 0.0), span=text[1])
        if text[0] not in scores or score.own > scores[text[0]].own:
            scores[text[0]] = score
    highest = max((score.own for score in scores.values()), default=0)
    best = max(highest, _LEAST_BEST)
    for ids, times in ((key.kin, _KIN), (key.named, _NAMED)):
        for id in ids:
            scores.setdefault(id, Score()).key = times * best
            highest = max(highest, scores[id].own)
    for score in scores.values() if highest else ():
        score.share_of_best = score.own / highest
    return scores


def _floor(cosines: Iterable[float]) -> float:
    nearest = sorted(cosines, reverse=True)
    return nearest[DEPTH - 1] if len(nearest) >= DEPTH else min([0, *nearest])


def _floor_of_pieces(pieces: Matches, floor: float) -> float:
    """Among thousands of pieces many are near by chance, so a piece must stand out among those too.

    But where the nearest all belong to a few memories, it is no chance: those are on the subject.
    """
    memories = {id for id, _ in sorted(pieces, key=lambda piece: -pieces[piece])[:DEPTH]}
    chance = min((len(memories) - 1) / _SCATTERED, 1)
    return floor + chance * max(_floor(pieces.values()) - floor, 0)


def _meaning(cosines: Matches, total: int) -> Matches:
    """The nearest first, which settles the order of those that score nothing."""
    whole, pieces = whole_and_pieces(cosines)
    # Counted from the last of the nearest, so that a memory found by words alone loses little.
    floor = _floor(whole.values())
    for_facts = _MEANING * (1 + _FACT_LEAD * min(total / _FULL_LEAD_AT, 1))
    return {
        text: (for_facts if text[0].startswith(_FACT_ID) else _MEANING) * max(texts[text] - least, 0)
        for texts, least in ((whole, floor), (pieces, _floor_of_pieces(pieces, floor)))
        for text in sorted(texts, key=texts.__getitem__, reverse=True)
    }


def _words(found: ByWords) -> Matches:
    whole, pieces = whole_and_pieces(found.matches)
    texts = whole | {piece: _WORDS_IN_A_PIECE * match for piece, match in pieces.items()}
    matches = sorted(texts.values())
    full = max([*matches[-1:], min(_RARE_TERMS, len(found.rarities)) * rarity(1, found.total)])
    # A match that many others equal says little about which of them is meant.
    rivals = {match: len(matches) - bisect.bisect_left(matches, match) for match in set(matches)}
    parts = {match: _WORDS * match / full / count**_CROWDING for match, count in rivals.items()}
    return {text: parts[match] for text, match in texts.items()}


def lend(scores: dict[str, Score], lender: str, text: str, before: list[str], after: list[str]) -> None:
    """Raise a good match's neighbours: in a conversation the answer often stands beside the topic."""
    shares = dict.fromkeys(before + after, _LENT)
    if after and ("?" in text or "？" in text):
        shares[after[0]] = _LENT_TO_REPLY
    for id, share in shares.items():
        score = scores.setdefault(id, Score())
        score.thread = max(score.thread, share * scores[lender].own)


def favour(scores: dict[str, Score], in_period: Iterable[str]) -> None:
    for id in scores.keys() & in_period:
        scores[id].period = _IN_PERIOD * scores[id].own


def best_first(scores: dict[str, Score]) -> list[str]:
    return sorted(scores, key=lambda id: -scores[id].total)
