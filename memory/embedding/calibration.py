"""Measures a model's range of cosines: what is unrelated for e5 would be a close match for MiniLM."""

import numpy as np

from memory.embedding.embedder import Embedder

_ANSWERS = {
    "when does the boat depart": "The ferry leaves the harbour at ten past seven.",
    "what is wrong with the heating": "The boiler has been leaking since Sunday.",
    "which plants need shade": "Ferns and hostas do best out of the sun.",
    "how was the concert": "The orchestra played beautifully, but the hall was cold.",
    "who fixed the bug": "Nadia found the crash and patched the parser.",
    "what should I cook tonight": "There are leeks and potatoes left, enough for a soup.",
    "why was the match cancelled": "The pitch flooded, so there is no football this week.",
    "how much was the hotel": "Two nights at the guest house cost 180 euros.",
    "what did the doctor advise": "She told him to rest the ankle and keep ice on it.",
    "where are the spare keys": "The second set for the front door is in the kitchen drawer.",
    "what is the novel about": "The book follows two sisters through a civil war.",
    "is the exam difficult": "Half of the students fail the chemistry test.",
}
# Keeps the scale finite for a model that cannot tell these apart.
_NARROWEST_RANGE = 0.02


def calibrate(embedder: Embedder) -> tuple[float, float]:
    """The mean cosine of unrelated pairs, and of related ones."""
    cosines = embedder.embed_queries(list(_ANSWERS)) @ embedder.embed_passages(list(_ANSWERS.values())).T
    answers = np.eye(len(_ANSWERS), dtype=bool)
    unrelated = float(cosines[~answers].mean())
    return unrelated, max(float(cosines[answers].mean()), unrelated + _NARROWEST_RANGE)
