"""Whether a hit bears on the query at all. Recall always has a best hit; a prompt should not get one."""

import math
from collections.abc import Mapping

import numpy as np

from memory.search.ranking import Candidates, Score

# What holding all of the query's terms adds to the cosine. Holding half of them adds a quarter of it.
_ALL_TERMS = 0.35
# The best of many unrelated memories looks closer than the best of a few, so the bar rises with their number.
_MEMORIES = (10, 200)
_BARS = (0.22, 0.33)
# Once one memory is over the bar, the topic is known to be stored, and others need less.
_IN_COMPANY = 0.06
# When the query names a concept, a fact under another key is probably just a look-alike.
_UNDER_ANOTHER_KEY = 0.1


def relevant(scores: Mapping[str, Score], candidates: Candidates, doubts: Mapping[str, float]) -> set[str]:
    """The ids that are worth a prompt's space. `doubts` come off the evidence for look-alikes."""
    bar = float(np.interp(math.log(max(candidates.words.total, 1)), np.log(_MEMORIES), _BARS))
    evidence = {
        id: bar if score.key else _evidence(id, candidates) - doubts.get(id, 0)
        for id, score in scores.items()
    }
    if max(evidence.values(), default=0) < bar:
        return set()
    return {id for id, found in evidence.items() if found >= bar - _IN_COMPANY}


def _evidence(id: str, candidates: Candidates) -> float:
    words, meaning = candidates.words, candidates.meaning
    share = words.matches[id] / sum(words.rarities) if id in words.matches else 0
    doubt = _UNDER_ANOTHER_KEY if candidates.key.is_concept and id in meaning.facts else 0
    return max(meaning.cosines.get(id, 0) - doubt, 0) + _ALL_TERMS * share**2
