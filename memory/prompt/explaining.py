"""Puts the scorer's choice into everyday words, by asking what it would have been without some features."""

from concepts.language.words import written_words
from memhouse.contract.prompt import Reason
from memory.prompt.candidate import Candidate
from memory.prompt.choosing import Choice, bar
from memory.prompt.request import Request
from memory.prompt.scorer import scorer
from memory.prompt.snapshot import Snapshot
from memory.search.embedding import Vectors
from memory.search.terms import query_terms

_FOR = {
    "key": (Reason.ASKED_FOR, "the message asks for it by name"),
    "person": (Reason.PERSON, "it is about someone whom the message names"),
    "period": (Reason.IN_PERIOD, "it belongs to the days that the message names"),
}
_AGAINST = {
    "person": (Reason.SOMEONE_ELSE, "it is about someone else"),
    "period": (Reason.OUTSIDE_PERIOD, "it is from other days than the message names"),
    "age": (Reason.NOT_CURRENT, "something later has overtaken it"),
}
# A group is the reason if the score would be this many times lower without it.
_DECISIVE = 2
_MOST_WORDS = 4


def reason(
    choice: Choice, row: Vectors, request: Request, snapshot: Snapshot, max_tokens: int
) -> tuple[Reason, str]:
    candidate = choice.candidate

    def without(group: str) -> float:
        return float(scorer().without(group, row[None])[0])

    if not choice.brought:
        group = max(_AGAINST, key=without)
        if without(group) >= max(bar(request, candidate, snapshot, max_tokens), _DECISIVE * choice.score):
            return _AGAINST[group]
        return Reason.UNRELATED, "it has too little to do with the message"
    if candidate.id in snapshot.past_ids:
        return Reason.HISTORY, "it was true once, and the message is about the past"
    group = min(_FOR, key=without)
    if without(group) * _DECISIVE < choice.score:
        return _FOR[group]
    shared = _shared_words(request, candidate)
    if request.intents.asks > 0.5:
        return Reason.ASKED_FOR, f"it may answer the question{shared}"
    if candidate.is_note and candidate.gist.intents.lasting > 0.5:
        return Reason.PREFERENCE, f"it states a taste or a limit that bears on the request{shared}"
    return Reason.TOPIC, f"it bears on the request{shared}"


def _shared_words(request: Request, candidate: Candidate) -> str:
    words = [
        each.lower()
        for each in written_words(request.focus)
        if candidate.terms.intersection(query_terms(each))
    ]
    return f", and has the same words: {', '.join([*dict.fromkeys(words)][:_MOST_WORDS])}" if words else ""
