"""Whether a new reading of a message bears out a fact that was once learned from it. Pure functions."""

from enum import IntEnum

from memory.learning.kin import are_kin
from memory.learning.known import Known, KnownFact, stems_of
from memory.learning.proposals import Extraction


class Verdict(IntEnum):
    WRONG = 0
    UNSURE = 1
    SURE = 2


def is_same_subject(one: KnownFact, other: KnownFact) -> bool:
    """A person may be called by role in one key and by name in the other, so any two others may be one."""
    return bool(one.owner) == bool(other.owner) and are_kin(one.attribute, other.attribute)


def verdict_on(fact: KnownFact, found: Extraction, text: str, known: Known) -> tuple[Verdict, float | None]:
    """With the confidence, if it is sure. It is wrong only if the words are not even a near miss."""
    is_near = False
    for proposal in found.proposals:
        if proposal.task in ("facts.remember", "facts.correct"):
            new = known.held(proposal.fields["key"], str(proposal.fields["value"]))
            if fact.stems & new.stems and is_same_subject(fact, new):
                return Verdict.SURE, proposal.confidence
            is_near |= bool(fact.stems & new.stems) and bool(fact.owner) == bool(new.owner)
    is_near |= any(fact.stems & stems_of(text[doubt.start : doubt.end]) for doubt in found.doubts)
    return Verdict.UNSURE if is_near or found.unread else Verdict.WRONG, None
