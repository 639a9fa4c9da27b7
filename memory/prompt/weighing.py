"""Whether each memory is worth a prompt's room for a message, and why. Pure.

Its best route counts, unless something speaks against it or others of its sort are much better.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from memhouse.contract.prompt import Reason
from memory.prompt.cards import Card
from memory.prompt.case import Case, Relation
from memory.prompt.objections import objection
from memory.prompt.routes import BAR, claims

_AGREEMENT = 0.1
# All stated preferences sound a little like any request.
_MORE_OF_A_PREFERENCE = 0.08
# Past this many notes for one reason, another must be nearly as good as the first.
_FEW, _NEARLY = 3, 0.88
# A memory this weak is left out beside an answer this strong.
_WEAK, _STRONG = 0.65, 1.6


@dataclass(frozen=True)
class Verdict:
    card: Card
    score: float
    reason: Reason
    detail: str
    brought: bool = True

    def left_out(self, reason: Reason, detail: str) -> "Verdict":
        return replace(self, reason=reason, detail=detail, brought=False)


def weigh(case: Case) -> list[Verdict]:
    """Best first."""
    found = {related.card.id: _verdict(case, related) for related in case.relations()}
    # A reply seldom repeats its topic, so it comes along with the memory that lent it score.
    for id, lender in case.evidence.lenders.items():
        if lender in found and found[lender].brought and found[id].reason == Reason.UNRELATED:
            score = max(found[lender].score - 0.3, BAR)
            found[id] = Verdict(found[id].card, score, Reason.ASKED_FOR, "beside a match in its thread")
    return list(_thinned(case, sorted(found.values(), key=lambda verdict: -verdict.score)))


def _verdict(case: Case, related: Relation) -> Verdict:
    made = list(claims(case, related))
    score, reason, detail = max(made, default=(0.0, Reason.UNRELATED, ""))
    if score < BAR + _MORE_OF_A_PREFERENCE * (reason == Reason.PREFERENCE):
        return Verdict(related.card, score, Reason.UNRELATED, "too little in common with the message", False)
    routes = {each for points, each, _ in made if points >= BAR}
    verdict = Verdict(related.card, score + _AGREEMENT * (len(routes) - 1), reason, detail)
    if against := objection(case, related, reason):
        return verdict.left_out(*against)
    return replace(verdict, reason=Reason.HISTORY, detail="a past value") if related.is_past else verdict


def _thinned(case: Case, verdicts: Sequence[Verdict]) -> Iterator[Verdict]:
    best = max((each.score for each in verdicts if each.brought), default=0)
    firsts: dict[bool, float] = {}
    counts: Counter[bool] = Counter()
    for verdict in verdicts:
        card = verdict.card
        if verdict.brought and not case.message.is_task and verdict.score < _WEAK and best > _STRONG:
            yield verdict.left_out(Reason.UNRELATED, "other memories answer far better")
        elif verdict.brought and card.is_note and case.message.is_task and verdict.reason != Reason.IN_PERIOD:
            # Preferences in free text compete among themselves, and so do other notes.
            counts[card.stands] += 1
            is_close = verdict.score >= _NEARLY * firsts.setdefault(card.stands, verdict.score)
            yield (
                verdict
                if counts[card.stands] <= _FEW or is_close
                else verdict.left_out(Reason.UNRELATED, "other notes are closer")
            )
        else:
            yield verdict
