"""Which candidates go into the prompt: the scorer's choice, within a few hard rules. Pure."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from memhouse.contract.prompt import Reason
from memory.embedding import Vectors
from memory.prompt.candidate import SAME_OCCASION, Candidate
from memory.prompt.gathering import Evidence
from memory.prompt.people import STRANGER
from memory.prompt.request import Request
from memory.prompt.snapshot import Snapshot

# The score that a line of 50 characters needs in a budget of 500 tokens. It is low, since a missing memory
# costs far more than a spare line. A caller who gives more room lowers it, and a longer line raises it.
BAR, _LINE, _TOKENS = 0.015, 50, 500
_BY_ROOM, _MOST_ROOM, _MOST_LENGTH = 3, 8, 8
# Beside a question, a line that only resembles the answer can be taken for it.
_FOR_A_QUESTION = 5
# Two statements are on one subject if they are this many standard deviations nearer than strangers are.
_SAME_SUBJECT = 5.0


@dataclass(frozen=True)
class Choice:
    candidate: Candidate
    score: float
    brought: bool
    # Set where a rule decided. The scorer's reasons are worked out only if someone asks for them.
    rule: tuple[Reason, str] | None = None

    def left_out(self, reason: Reason, detail: str) -> "Choice":
        return replace(self, brought=False, rule=(reason, detail))


def bar(request: Request, candidate: Candidate, max_tokens: int) -> float:
    room = min(max(max_tokens / _TOKENS, 1), _MOST_ROOM)
    length = min(max((len(candidate.text) + len(candidate.question)) / _LINE, 1), _MOST_LENGTH)
    return float(BAR * _FOR_A_QUESTION**request.intents.asks * length / room**_BY_ROOM)


def choose(
    request: Request, evidence: Evidence, snapshot: Snapshot, scores: Vectors, max_tokens: int
) -> list[Choice]:
    """In the order in which they get room."""
    candidates = evidence.candidates
    barred = [objection(request, each, snapshot) for each in candidates]
    margins = scores / np.array([bar(request, each, max_tokens) for each in candidates])
    chosen: dict[int, Choice] = {}
    for row in np.argsort(-margins, kind="stable").tolist():
        choice = Choice(
            candidates[row], float(scores[row]), bool(margins[row] >= 1) and not barred[row], barred[row]
        )
        chosen.setdefault(row, choice)
        for later in _updates(row, evidence) if choice.brought else ():
            if not barred[later] and later not in chosen:
                rule = (Reason.HISTORY, "it is a later word on the subject of a memory that was brought")
                chosen[later] = Choice(
                    candidates[later], float(scores[later]), True, None if margins[later] >= 1 else rule
                )
                break
    return list(chosen.values())


def objection(request: Request, candidate: Candidate, snapshot: Snapshot) -> tuple[Reason, str] | None:
    if candidate.message and candidate.message.text.strip() == request.text.strip():
        return Reason.REPEATED, "it is this very message"
    if candidate.id in snapshot.past_ids and not request.looks_back:
        return Reason.NOT_CURRENT, "it has ended or been replaced, and the message is not about the past"
    if _is_anothers_value(request, candidate, snapshot):
        return Reason.SOMEONE_ELSE, "it is what the message asks for, but of someone else"
    if snapshot.people.is_replaced(candidate, request.named) and not request.looks_back:
        return Reason.NOT_CURRENT, "it is about someone whose role has passed to another"
    if (
        candidate.message
        and candidate.message.framed
        and not (request.looks_back or request.intents.said > 0.5)
    ):
        return Reason.SOMEONE_ELSE, "it is role play, a draft or pasted text, and not the user's own account"
    return None


def _is_anothers_value(request: Request, candidate: Candidate, snapshot: Snapshot) -> bool:
    """One person's birthday is no answer to a question about another's."""
    if not (
        candidate.fact and request.intents.asks > 0.5 and candidate.key in {request.key, *request.concepts}
    ):
        return False
    people = snapshot.people
    names = {each.removeprefix(STRANGER) for each in request.named}
    is_named = people.mentioned(candidate) & request.named or names.intersection(candidate.gist.words)
    if is_named or people.introduced_by(candidate):
        return False
    if not request.named:
        return bool(people.owner(candidate)) and candidate.key == request.key
    # A child's school or a pet's vet is often stored with no name.
    return bool(people.owner(candidate)) or not request.named & people.at_home


def _updates(row: int, evidence: Evidence) -> Iterator[int]:
    """The later statements on a statement's subject, the newest first."""
    candidates, own = evidence.candidates, evidence.candidates[row]
    if not own.is_note or own.indexed.is_reply:
        return iter(())
    later = [
        other
        for other in np.flatnonzero(evidence.likeness[row] >= _SAME_SUBJECT).tolist()
        if not candidates[other].indexed.is_reply
        and candidates[other].indexed.last_at - own.indexed.last_at > SAME_OCCASION
    ]
    return iter(sorted(later, key=lambda other: candidates[other].indexed.last_at, reverse=True)[:1])
