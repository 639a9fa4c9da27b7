"""The guesses that wait for the owner: listing them, and confirming or discarding one."""

from typing import Any

from memhouse.contract.common import Guess, Outcome, Status, Vertical
from memhouse.contract.conversations import SPEC
from memhouse.contract.facts import RememberFact
from memhouse.contract.learning import ConfirmGuess, DiscardGuess, ListGuesses
from memory.base.service import NOT_FOUND, Dependencies
from memory.core.keys import UserKeys
from memory.core.unit_of_work import UnitOfWork
from memory.learning.kin import is_listed
from memory.verticals.conversations.describing import Describer
from memory.verticals.conversations.record import GUESSED, SOURCE, MemoryLink, MessageRecord, rejected_id


class Guesses:
    def __init__(self, dependencies: Dependencies) -> None:
        self._apply = dependencies.apply
        self._messages = dependencies.services[SPEC.name]
        self._facts = dependencies.services[Vertical.FACTS].repository
        self._describer = Describer(dependencies.services)

    def page(self, read: ListGuesses) -> dict[str, Any]:
        keys, found = UserKeys.of(read.user), {}

        def has_any(message: MessageRecord) -> bool:
            is_shown = self._messages.is_shown(message, read)
            found[message.id] = self._waiting(keys, message) if is_shown else []
            return bool(found[message.id])

        messages, cursor = self._messages.listing.page(read, GUESSED, has_any)
        return {"items": [guess for message in messages for guess in found[message.id]], "cursor": cursor}

    def confirm(self, work: UnitOfWork, write: ConfirmGuess) -> Outcome | None:
        """It becomes the owner's own statement, made now, so no relearn doubts it."""
        if (found := self._find(work, write)) is None:
            return NOT_FOUND
        message, guess = found
        statement = RememberFact.parse(
            {
                "user": write.user,
                "agent": message.agent,
                "project": message.project,
                "source": message.source or SOURCE,
                "key": guess.key,
                "value": guess.value,
                "keep_both": is_listed("adding", str(guess.key)),
            }
        )
        if (outcome := self._apply(work, statement)) is None:
            return None
        message = self._settled(work, work.planned(message) or message, guess)
        for _, fact in work.changes():
            if fact and fact.id == outcome.id:
                quote, is_stale = guess.quote or "", not fact.is_live
                message = message.linked(
                    MemoryLink(
                        quote=quote, id=fact.id, status=outcome.status, value=guess.value, stale=is_stale
                    )
                )
                work.put(fact if fact.message else fact.but(quote=quote, message=message.id))
        work.put(message)
        return outcome

    def discard(self, work: UnitOfWork, write: DiscardGuess) -> Outcome:
        if (found := self._find(work, write)) is None:
            return NOT_FOUND
        message, guess = found
        # Noted on the message, so that a relearn does not bring it back.
        refusal = MemoryLink(quote=guess.value or "", id=None, status=Status.REJECTED)
        work.put(self._settled(work, message, guess).linked(refusal))
        return Outcome(status=Status.DELETED, count=1)

    def _waiting(self, keys: UserKeys, message: MessageRecord) -> list[Guess]:
        described = (self._describer.guess(keys, each, message) for each in message.held_back if each.id)
        return [guess for guess in described if guess.id]

    def _find(
        self, work: UnitOfWork, write: ConfirmGuess | DiscardGuess
    ) -> tuple[MessageRecord, Guess] | None:
        message = work.one(self._messages.repository, write.id.partition(".")[0])
        if message is None or not message.is_visible_to(write.agent, write.project):
            return None
        return next(((message, x) for x in self._waiting(work.keys, message) if x.id == write.id), None)

    def _settled(self, work: UnitOfWork, message: MessageRecord, guess: Guess) -> MessageRecord:
        """The message without the guess. A rejected write that stood for the guess goes too."""
        if rejected := rejected_id(guess):
            work.delete(*work.get(self._facts, [rejected]))
        return message.but(
            held_back=[each for each in message.held_back if each.id != guess.id],
            lessons=[each for each in message.lessons if not rejected or each.id != rejected],
        )
