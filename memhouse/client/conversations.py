"""`house.conversations`."""

from collections.abc import Iterator

from memhouse import reads, writes
from memhouse.client.section import Labels, Section
from memhouse.client.threads import AsyncSection, async_items, async_write
from memhouse.contract.learning import Relearn
from memhouse.results import Conversation, Message
from memhouse.transport.receipt import Receipt


class Conversations(Section):
    def list(self) -> Iterator[Conversation]:
        """Those that hold a message or wrote a memory, the most recent first."""
        return self._connection.every(reads.ListConversations)

    def messages(self, id: str | None = None, *, where: Labels = None) -> Iterator[Message]:
        """The messages of both sides in one conversation, or in all, with what each taught."""
        return self._connection.every(reads.ListMessages, of=id, where=where)

    def forget(self, id: str) -> Receipt:
        """Delete its messages and undo what it wrote. A value that it replaced is live again."""
        return self._connection.write(writes.ForgetConversation, id=id)

    def relearn(self, *, dry_run: bool = False) -> Receipt:
        """Read the kept messages again: learn what was missed, and retract what was learned wrongly."""
        return self._connection.write(Relearn, dry_run=dry_run)


class AsyncConversations(AsyncSection):
    list = async_items(Conversations.list)
    messages = async_items(Conversations.messages)
    forget = async_write(Conversations.forget)
    relearn = async_write(Conversations.relearn)
