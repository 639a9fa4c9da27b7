"""`house.context`."""

from memhouse import limits, reads, writes
from memhouse.client.section import Labels, Section
from memhouse.client.threads import AsyncSection, async_call


class PromptCalls(Section):
    def context(self, query: str, max_tokens: int = 500, *, touch: bool = True, where: Labels = None) -> str:
        """Pinned facts and the memories that bear on `query`, ready for a prompt."""
        context = self._connection.read(reads.BuildContext, query=query, max_tokens=max_tokens, where=where)
        if touch and context.ids:
            # Not awaited even with wait=True: a read never waits on the queue.
            touched = context.ids[: limits.LIST_ITEMS]
            self._connection.transport.enqueue(
                writes.Touch(user=self._connection.required_user(), ids=touched)
            )
        return context.text


class AsyncPromptCalls(AsyncSection):
    context = async_call(PromptCalls.context)
