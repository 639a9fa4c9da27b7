"""Which candidates go into the prompt: the scorer's choice, within a few hard rules. Pure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from memhouse.contract.prompt import Reason
from memory.prompt.candidate import SAME_OCCASION, Candidate
from memory.prompt.features import Features, features, matrix
from memory.prompt.gathering import Evidence
from memory.prompt.request import Request
from memory.prompt.scorer import scorer
from memory.prompt.snapshot import Snapshot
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


Why = tuple[Reason, str]


@dataclass(frozen=True, eq=False)
class Choice:
    candidate: Candidate
    score: float
    # Whether it goes into the context if there is room.
    wanted: bool
    # Set where a rule decided. The scorer's reasons are worked out only if someone asks for them.
    rule: Why | None = None
    # The score that it needed, and its row of features.
    bar: float = 0
    features: Vectors = field(default_factory=lambda: np.zeros(0, np.float32))


def choose(request: Request, evidence: Evidence, snapshot: Snapshot, max_tokens: int) -> list[Choice]:
    """In the order in which they get room."""
    candidates, found = evidence.candidates, features(request, evidence, snapshot)
    rows = matrix(found, scorer().names, len(candidates))
    scores, barred = scorer().scores(rows), objections(request, candidates, snapshot, found)
    leeway = float(np.interp(max_tokens, [*_LEEWAY], [*_LEEWAY.values()]))
    bars = _bars(request, candidates, found) / leeway
    notes = np.array([each.is_note and not rule for each, rule in zip(candidates, barred, strict=True)])
    margins = scores / np.maximum(bars, notes * (scores * notes).max() * _OF_THE_BEST / leeway)

    def choice(row: int, wanted: bool, rule: Why | None) -> Choice:
        return Choice(candidates[row], float(scores[row]), wanted, rule, float(bars[row]), rows[row])

    chosen: dict[int, Choice] = {}
    for row in np.argsort(-margins, kind="stable").tolist():
        wanted = bool(margins[row] >= 1) and not barred[row]
        chosen.setdefault(row, choice(row, wanted, barred[row]))
        for other, rule in _companions(row, evidence) if wanted else ():
            if not barred[other]:
                chosen.setdefault(other, choice(other, True, None if margins[other] >= 1 else rule))
    return list(chosen.values())


def _bars(request: Request, candidates: Sequence[Candidate], found: Features) -> NDArray[np.float64]:
    lengths = np.clip([(len(each.text) + len(each.question)) / _LINE for each in candidates], 1, _MOST_LENGTH)
    noted_then = np.logical_and(found["period written in"], [each.is_note for each in candidates])
    # What is of the very days that are asked about is no mere look-alike.
    doubt = np.where(np.logical_or(found["period spoken of"], noted_then), 0, request.intents.asks)
    return np.asarray(BAR * _FOR_A_QUESTION**doubt * lengths)


def objections(
    request: Request, candidates: Sequence[Candidate], snapshot: Snapshot, found: Features
) -> list[Why | None]:
    """For each candidate, the rule that keeps it out whatever its score."""
    named = zip(candidates, np.asarray(found["person named"]).tolist(), strict=True)
    return [_objection(request, each, snapshot, is_named) for each, is_named in named]


def _objection(request: Request, candidate: Candidate, snapshot: Snapshot, is_named: bool) -> Why | None:
    if candidate.message and candidate.message.text.strip() == request.text.strip():
        return Reason.REPEATED, "it is this very message"
    if candidate.id in snapshot.past_ids and not request.looks_back:
        return Reason.NOT_CURRENT, "it has ended or been replaced, and the message is not about the past"
    if not request.looks_back and snapshot.ageing.has_earlier_dose(candidate):
        return Reason.NOT_CURRENT, "it gives a dose that has changed since"
    is_ahead = request.periods and all(each.first >= snapshot.today for each in request.periods)
    if is_ahead and request.intents.asks > 0.5 and snapshot.ageing.over_since(candidate):
        return Reason.OUTSIDE_PERIOD, "its day has passed, and the message asks about days to come"
    if not is_named and _is_anothers_value(request, candidate, snapshot):
        return Reason.SOMEONE_ELSE, "it is what the message asks for, but of someone else"
    if snapshot.people.is_replaced(candidate, request.named) and not request.looks_back:
        return Reason.NOT_CURRENT, "it is about someone whose role has passed to another"
    wants_any_words = request.looks_back or request.intents.said > 0.5
    if candidate.message and candidate.message.framed and not wants_any_words:
        return Reason.SOMEONE_ELSE, "it is role play, a draft or pasted text, and not the user's own account"
    return None


def _is_anothers_value(request: Request, candidate: Candidate, snapshot: Snapshot) -> bool:
    """One person's birthday is no answer to a question about another's."""
    people = snapshot.people
    is_asked_for = request.intents.asks > 0.5 and candidate.key in {request.key, *request.concepts}
    if not (candidate.fact and is_asked_for) or people.introduced_by(candidate):
        return False
    if not request.named:
        return bool(people.owner(candidate)) and candidate.key == request.key
    # A child's school or a pet's vet is often stored with no name.
    return bool(people.owner(candidate)) or not request.named & people.meant(["child", "pet"])


def _companions(row: int, evidence: Evidence) -> Iterator[tuple[int, Why]]:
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
