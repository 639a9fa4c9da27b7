"""Which candidates go into the prompt: the scorer's choice, within a few hard rules. Pure."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from memhouse.contract.prompt import Reason
from memory.prompt.candidate import SAME_OCCASION, Candidate
from memory.prompt.gathering import Evidence
from memory.prompt.people import STRANGER
from memory.prompt.request import Request
from memory.prompt.snapshot import Snapshot
from memory.prompt.timing import speaks_of, written_in
from memory.search.embedding import Vectors

# The score that a line of 50 characters needs. It is low, since a missing memory costs far more than a spare
# line. A longer line needs more, up to a point.
BAR, _LINE, _MOST_LENGTH = 0.015, 50, 8
# By the budget in tokens: how many times lower the bar is. These levels set the prompts' mean length.
_LEEWAY = {500: 1, 1000: 10, 2000: 19, 8000: 200}
# Beside a question, a line that only resembles the answer can be taken for it.
_FOR_A_QUESTION = 5
# A note also needs this share of the best note's score.
_OF_THE_BEST = 0.15
# Two statements are on one subject if they are this many standard deviations nearer than strangers are.
_SAME_SUBJECT = 4.0


@dataclass(frozen=True)
class Choice:
    candidate: Candidate
    score: float
    brought: bool
    # Set where a rule decided. The scorer's reasons are worked out only if someone asks for them.
    rule: tuple[Reason, str] | None = None

    def left_out(self, reason: Reason, detail: str) -> "Choice":
        return replace(self, brought=False, rule=(reason, detail))


def bar(request: Request, candidate: Candidate, snapshot: Snapshot, max_tokens: int) -> float:
    length = min(max((len(candidate.text) + len(candidate.question)) / _LINE, 1), _MOST_LENGTH)
    # What is of the very days that are asked about is no mere look-alike.
    doubt = 0 if _is_in_period(request, candidate, snapshot) else request.intents.asks
    return float(BAR * _FOR_A_QUESTION**doubt * length / _leeway(max_tokens))


def _leeway(max_tokens: int) -> float:
    return float(np.interp(max_tokens, [*_LEEWAY], [*_LEEWAY.values()]))


def choose(
    request: Request, evidence: Evidence, snapshot: Snapshot, scores: Vectors, max_tokens: int
) -> list[Choice]:
    """In the order in which they get room."""
    candidates = evidence.candidates
    barred = [objection(request, each, snapshot) for each in candidates]
    notes = np.array([each.is_note and not rule for each, rule in zip(candidates, barred, strict=True)])
    rivals = notes * (scores * notes).max() * _OF_THE_BEST / _leeway(max_tokens)
    margins = scores / np.maximum([bar(request, each, snapshot, max_tokens) for each in candidates], rivals)
    chosen: dict[int, Choice] = {}
    for row in np.argsort(-margins, kind="stable").tolist():
        choice = Choice(
            candidates[row], float(scores[row]), bool(margins[row] >= 1) and not barred[row], barred[row]
        )
        chosen.setdefault(row, choice)
        for other, rule in _companions(row, evidence) if choice.brought else ():
            if not barred[other] and other not in chosen:
                chosen[other] = Choice(
                    candidates[other], float(scores[other]), True, None if margins[other] >= 1 else rule
                )
    return list(chosen.values())


def objection(request: Request, candidate: Candidate, snapshot: Snapshot) -> tuple[Reason, str] | None:
    if candidate.message and candidate.message.text.strip() == request.text.strip():
        return Reason.REPEATED, "it is this very message"
    if candidate.id in snapshot.past_ids and not request.looks_back:
        return Reason.NOT_CURRENT, "it has ended or been replaced, and the message is not about the past"
    if not request.looks_back and snapshot.ageing.has_earlier_dose(candidate):
        return Reason.NOT_CURRENT, "it gives a dose that has changed since"
    is_ahead = request.periods and all(each.first >= snapshot.today for each in request.periods)
    if is_ahead and request.intents.asks > 0.5 and snapshot.ageing.over_since(candidate):
        return Reason.OUTSIDE_PERIOD, "its day has passed, and the message asks about days to come"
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


def _is_in_period(request: Request, candidate: Candidate, snapshot: Snapshot) -> bool:
    when = (candidate, request.periods, snapshot.zone)
    return speaks_of(*when) or (candidate.is_note and written_in(*when))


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
    return bool(people.owner(candidate)) or not request.named & people.meant(["child", "pet"])


def _companions(row: int, evidence: Evidence) -> Iterator[tuple[int, tuple[Reason, str]]]:
    """What must come with a note: its answer, and the later statement that is nearest to its subject."""
    candidates, own = evidence.candidates, evidence.candidates[row]
    if own.id in evidence.answers:
        yield evidence.answers[own.id], (Reason.ASKED_FOR, "it answers a note that was brought")
    later = [
        other
        for other in np.flatnonzero(evidence.likeness[row] >= _SAME_SUBJECT).tolist()
        if not candidates[other].indexed.is_reply
        and candidates[other].indexed.last_at - own.indexed.last_at > SAME_OCCASION
    ]
    if later and own.is_note and not own.indexed.is_reply:
        nearest = max(later, key=lambda other: evidence.likeness[row, other])
        yield nearest, (Reason.HISTORY, "it is a later word on the subject of a memory that was brought")
