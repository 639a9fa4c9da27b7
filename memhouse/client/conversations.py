"""`house.conversations`."""

from collections.abc import Iterator

from memhouse.client.section import Labels, Section
from memhouse.client.threads import AsyncSection, async_items, async_write
from memhouse.contract.common import Guess
from memhouse.contract.conversations import (
    Conversation,
    ForgetConversation,
    ListConversations,
    ListMessages,
    Message,
)
from memhouse.contract.learning import ConfirmGuess, DiscardGuess, ListGuesses, Relearn
from memhouse.transport.receipt import Receipt


class Conversations(Section):
    def list(self, contains: str | None = None) -> Iterator[Conversation]:
        """Those that hold a message or wrote a memory, the most recent first. `contains` searches them."""
        return self._connection.every(ListConversations, contains=contains)

    def messages(
        self, id: str | None = None, *, where: Labels = None, start: str | None = None
    ) -> Iterator[Message]:
        """The messages of both sides in one conversation, or in all, with what each taught.

        With a message's id as `start`, they are that message and the later ones of its conversation.
        """
        return self._connection.every(ListMessages, of=id, where=where, start=start)

    def guesses(self) -> Iterator[Guess]:
        """What the learner was not sure enough to store, the most recent first."""
        return self._connection.every(ListGuesses)

    def confirm_guess(self, id: str) -> Receipt:
        """Store a guess as a fact that the owner has stated."""
        return self._connection.write(ConfirmGuess, id=id)

    def discard_guess(self, id: str) -> Receipt:
        """Drop a guess. Its message stays."""
        return self._connection.write(DiscardGuess, id=id)

    def forget(self, id: str, *, own_only: bool = False) -> Receipt:
        """Delete its messages and undo what it wrote. A value that it replaced is live again."""
        return self._connection.write(ForgetConversation, id=id, own_only=own_only)

    def relearn(self, *, dry_run: bool = False) -> Receipt:
        """Read the kept messages again: learn what was missed, and retract what was learned wrongly."""
        return self._connection.write(Relearn, dry_run=dry_run)


class AsyncConversations(AsyncSection):
    list = async_items(Conversations.list)
    messages = async_items(Conversations.messages)
    guesses = async_items(Conversations.guesses)
    confirm_guess = async_write(Conversations.confirm_guess)
    discard_guess = async_write(Conversations.discard_guess)
    forget = async_write(Conversations.forget)
    relearn = async_write(Conversations.relearn)
