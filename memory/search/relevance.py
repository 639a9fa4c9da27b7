"""Whether a hit bears on the query at all. Recall always has a best hit; a prompt should not get one."""

import functools
import math
from collections.abc import Mapping

import numpy as np

from memory.embedding import Embedder, Vectors
from memory.search.entry import fact_passage

# Their means are what any question, and any memory, looks like to the model. The topics are arbitrary.
_ANY_QUESTIONS = (
    "what is my kite",
    "where is my lantern",
    "who has my basket",
    "which is my statue",
    "how big is my ribbon",
    "do I have a carpet",
    "when did I get my whistle",
    "tell me about an anchor",
    "why did the bell stop",
    "what is wrong with the fence",
    "how was the parade",
)
_ANY_MEMORIES = (
    fact_passage("kite", "Orla"),
    fact_passage("lantern", "42"),
    fact_passage("basket", "none"),
    fact_passage("statue", "Vintra"),
    fact_passage("ribbon", "large"),
    fact_passage("carpet", "7B"),
    fact_passage("whistle", "June"),
    fact_passage("anchor", "yes"),
    "The bell has been silent since Sunday.",
    "She told him to mend the fence and keep the gate shut.",
    "Half of the crowd left the parade early.",
)

CERTAIN = 1.0
# What holding all of the query's terms adds. Holding half of them adds a quarter of it.
_ALL_TERMS = 0.3
# The best of many unrelated memories looks closer than the best of a few, so the bar rises with their number.
_LOWEST_BAR, _HIGHEST_BAR = 0.22, 0.33
_FEW_MEMORIES, _MANY_MEMORIES = 10, 200
# Once one memory is over the bar, the topic is known to be stored, and others need less.
_IN_COMPANY = 0.06


@functools.lru_cache(maxsize=2)
def _centres(embedder: Embedder) -> tuple[Vectors, Vectors]:
    questions, memories = embedder.embed_queries(_ANY_QUESTIONS), embedder.embed_passages(_ANY_MEMORIES)
    return questions.mean(axis=0), memories.mean(axis=0)


def topic_similarity(embedder: Embedder, query: Vectors, memory: Vectors) -> float:
    """The cosine once what all questions share, and what all memories share, is taken out.

    A plain cosine is no test: under e5, "tell me a joke" is as close to any fact as a question about it.
    """
    any_question, any_memory = _centres(embedder)
    asked, said = query - any_question, memory - any_memory
    return float(asked @ said / max(float(np.linalg.norm(asked) * np.linalg.norm(said)), 1e-9))


def evidence(similarity: float, share_of_terms: float) -> float:
    return similarity + _ALL_TERMS * share_of_terms**2


def relevant(evidences: Mapping[str, float], memories: int) -> set[str]:
    """The ids that are worth a prompt's space, for a user with this many memories."""
    ends = math.log(_FEW_MEMORIES), math.log(_MANY_MEMORIES)
    bar = float(np.interp(math.log(max(memories, 1)), ends, (_LOWEST_BAR, _HIGHEST_BAR)))
    if max(evidences.values(), default=0) < bar:
        return set()
    return {id for id, found in evidences.items() if found >= bar - _IN_COMPANY}
