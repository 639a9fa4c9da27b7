"""The apply stage of a relearn: marking the facts that were judged, and retracting the wrong ones."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from memhouse.contract.common import Outcome, State, Status, Vertical
from memhouse.contract.facts import SPEC as FACTS
from memhouse.contract.facts import RetractFact
from memhouse.contract.learning import ApplyRelearning, Relearn
from memhouse.errors import Overloaded
from memory.base.service import Dependencies
from memory.core.keys import UserKeys
from memory.core.provenance.marks import taught
from memory.core.record import EVERY
from memory.core.register import user_ids
from memory.core.repository import Repository
from memory.core.steps import StepNotes
from memory.core.unit_of_work import UnitOfWork
from memory.learning.guarding import Guard
from memory.learning.relearning import listed
from memory.verticals.conversations.record import MessageRecord

_PAGE = 100
# In the notes of a user's facts, once those that an earlier release learned have been judged.
_REVIEWED = "reviewed"


def queue_reviews(dependencies: Dependencies) -> dict[str, str]:
    """Queue a review for each user whose messages have taught something, once. Gives their receipts."""
    messages, receipts = dependencies.services[Vertical.CONVERSATIONS].repository, {}
    for user in user_ids(messages.redis):
        keys = UserKeys.of(user)
        is_reviewed = messages.redis.hexists(keys.notes(Vertical.FACTS), _REVIEWED)
        if not is_reviewed and messages.members(keys, taught(f"{FACTS.id_prefix}_").removesuffix("|"), 1):
            # A user with a full backlog is reviewed after the next start.
            with suppress(Overloaded):
                (receipts[user],) = dependencies.inbox.enqueue_bulk([Relearn(user=user, only_doubt=True)])
    return receipts


class Corrector:
    def __init__(self, dependencies: Dependencies) -> None:
        self._dependencies = dependencies
        self._guard = Guard(dependencies)
        self._facts: Repository[Any] = dependencies.services[Vertical.FACTS].repository

    def step(self, work: UnitOfWork, write: ApplyRelearning, notes: StepNotes) -> bool:
        """True once all are done. A fact that a call has stated since it was judged stays."""
        done, marked = notes.number("count"), [*write.confirmed, *write.doubted, *write.wrong]
        if done < len(marked):
            for fact in work.get(self._facts, marked[done : done + _PAGE]):
                if self._guard.is_learned(work.keys, fact):
                    is_sure = fact.id in write.confirmed
                    work.put(fact.but(doubted=not is_sure, confidence=write.confirmed.get(fact.id)))
            notes.keep(count=min(done + _PAGE, len(marked)))
            return False
        if done - len(marked) >= len(write.wrong):
            return True
        fact = work.one(self._facts, write.wrong[done - len(marked)])
        if fact and fact.doubted:
            retraction = RetractFact(
                user=write.user, project=fact.project, key=fact.wording, value=fact.value
            )
            if (outcome := self._dependencies.apply(work, retraction)) is None:
                return False
            if outcome.id != fact.id:  # The key and the value also fit a later statement.
                work.abandon()
        notes.keep(count=done + 1)
        return False

    def finish(self, work: UnitOfWork, write: ApplyRelearning, messages: Sequence[MessageRecord]) -> Outcome:
        if self._facts.members(work.keys, EVERY, 1):
            work.also(lambda pipe: pipe.hset(work.keys.notes(Vertical.FACTS), _REVIEWED, 1))
        facts = self._facts.get(work.keys, [*write.wrong, *write.doubted])
        retracted = listed([fact for fact in facts if fact.state == State.CORRECTED])
        doubted = listed([fact for fact in facts if fact.doubted and fact.state != State.CORRECTED])
        learned = [item for message in messages for item in message.learned()]
        status = Status.UPDATED if learned or retracted or doubted else Status.UNCHANGED
        return Outcome(
            status=status, count=write.stored, learned=learned, retracted=retracted, doubted=doubted
        )
