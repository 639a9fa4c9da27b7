"""Keeps a guess from replacing a name, a health fact, or what a call or the owner stated."""

from collections.abc import Sequence
from typing import Any

from concepts.language.words import distinct_words
from memhouse.contract.common import Kind, State, Vertical
from memhouse.contract.conversations import DEFAULT_CONVERSATION
from memory.base.service import Dependencies
from memory.core.keys import UserKeys
from memory.core.provenance.marks import taught
from memory.core.record import slot, within
from memory.core.repository import id_in
from memory.core.unit_of_work import UnitOfWork
from memory.learning.kin import is_listed
from memory.verticals.conversations.record import MessageRecord

GUARDED = (
    "It would replace a name, a health fact or a stated value, and the words tell of no change. "
    "It is kept among the rejected writes."
)
# A fact's record. Verticals do not import each other.
Fact = Any


class Guard:
    def __init__(self, dependencies: Dependencies) -> None:
        self._messages = dependencies.services[Vertical.CONVERSATIONS].repository
        self._facts = dependencies.services[Vertical.FACTS].repository

    def sources(self, keys: UserKeys, fact: Fact) -> list[MessageRecord]:
        """The messages that stated or ended it."""
        prefixes = (taught(each) for each in (fact.id, *fact.formerly))
        ids = {id_in(member) for prefix in prefixes for member in self._messages.members(keys, prefix)}
        return self._messages.get(keys, sorted(ids))

    def is_learned(self, keys: UserKeys, fact: Fact) -> bool:
        """Whether nothing but messages ever stated it."""
        if fact.confidence is not None or fact.doubted:
            return True
        # An LLM gives no confidence, and nor did earlier releases.
        times = {message.valid_from for message in self.sources(keys, fact)} if fact.message else set()
        return times.issuperset(fact.confirmations)

    def rejects(self, work: UnitOfWork, message: MessageRecord, new: Fact, replaced: Sequence[Fact]) -> bool:
        """A guess that was rejected in another conversation counts when it is said again."""
        if not any(self._protects(work.keys, each) for each in replaced if each.kind == Kind.FACT):
            return False
        earlier = self.earlier_guesses(work, new)
        if not any(_is_another_occasion(each, message) for each in earlier):
            return True
        work.delete(*earlier)
        return False

    def _protects(self, keys: UserKeys, fact: Fact) -> bool:
        is_listed_key = fact.role or is_listed("guarded", fact.attribute or fact.label)
        return not fact.doubted and bool(is_listed_key or not self.is_learned(keys, fact))

    def earlier_guesses(self, work: UnitOfWork, new: Fact) -> list[Fact]:
        """The rejected writes that gave this value before."""
        past = work.find(self._facts, within(new.project, slot(new.label, live=False)))
        words = distinct_words(str(new.value))
        return [
            x
            for x in past
            if x.state == State.REJECTED and x.message and distinct_words(str(x.value)) == words
        ]


def _is_another_occasion(earlier: Fact, message: MessageRecord) -> bool:
    """Another conversation. Messages that came with none have only their days to go by."""
    if earlier.conversation != message.conversation:
        return True
    return (
        message.conversation == DEFAULT_CONVERSATION
        and earlier.valid_from.date() != message.valid_from.date()
    )
