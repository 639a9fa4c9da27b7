"""Keeps a guess from replacing a name, a health fact, or what a call or the owner stated."""

from collections.abc import Sequence
from typing import Any

from concepts.language.words import distinct_words
from memhouse.contract.conversations import DEFAULT_CONVERSATION
from memhouse.results import State
from memory.core.keys import UserKeys
from memory.core.record import slot, within
from memory.core.repository import Repository, id_in
from memory.core.unit_of_work import UnitOfWork
from memory.learning.kin import is_listed
from memory.verticals.conversations.record import MessageRecord, taught

GUARDED = (
    "It would replace a name, a health fact or a stated value, and the words tell of no change. "
    "It is kept among the rejected writes."
)
# A fact's record. Verticals do not import each other.
Fact = Any


class Guard:
    def __init__(self, repository: Repository[MessageRecord], facts: Repository[Fact]) -> None:
        self._repository = repository
        self._facts = facts

    def teachers(self, keys: UserKeys, fact: Fact) -> list[MessageRecord]:
        prefixes = (taught(each) for each in (fact.id, *fact.formerly))
        ids = {id_in(member) for prefix in prefixes for member in self._repository.members(keys, prefix)}
        return self._repository.get(keys, sorted(ids))

    def is_learned(self, keys: UserKeys, fact: Fact) -> bool:
        """Whether nothing but messages ever stated it."""
        if fact.confidence is not None or fact.doubted:
            return True
        # An LLM gives no confidence, and nor did earlier releases.
        times = {message.valid_from for message in self.teachers(keys, fact)} if fact.message else set()
        return times.issuperset(fact.confirmations)

    def protects(self, keys: UserKeys, replaced: Sequence[Fact]) -> bool:
        return any(
            fact.role or is_listed("guarded", fact.attribute or fact.label) or not self.is_learned(keys, fact)
            for fact in replaced
            if not fact.doubted
        )

    def earlier_guesses(self, work: UnitOfWork, new: Fact) -> list[Fact]:
        """The rejected writes that gave this value before."""
        past = work.find(self._facts, within(new.project, slot(new.label, live=False)))
        words = distinct_words(str(new.value))
        return [
            x
            for x in past
            if x.state == State.REJECTED and x.message and distinct_words(str(x.value)) == words
        ]


def is_another_occasion(earlier: Fact, message: MessageRecord) -> bool:
    """Another conversation. Messages that came with none have only their days to go by."""
    if earlier.conversation != message.conversation:
        return True
    return (
        message.conversation == DEFAULT_CONVERSATION
        and earlier.valid_from.date() != message.valid_from.date()
    )
