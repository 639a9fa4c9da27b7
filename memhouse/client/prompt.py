"""`house.profile`, `house.context` and `house.why`."""

import logging

from memhouse import limits, writes
from memhouse.client.section import Labels, Section, When
from memhouse.client.threads import AsyncSection, async_call
from memhouse.contract.prompt import BuildContext, BuildProfile, ExplainContext, Explanation
from memhouse.errors import Forbidden, InvalidInput, MemhouseError

log = logging.getLogger(__name__)


class PromptCalls(Section):
    def profile(self, max_tokens: int = 500, *, now: When = None, where: Labels = None) -> str:
        """What holds in every conversation with this user, ready for a system prompt."""
        return self._connection.read(BuildProfile, max_tokens=max_tokens, now=now, where=where).text

    def context(
        self,
        query: str | None = None,
        max_tokens: int = 500,
        touch: bool = True,
        now: When = None,
        *,
        message: str | None = None,
        where: Labels = None,
        without_profile: bool = False,
        profile_tokens: int = 500,
    ) -> str:
        """Pinned facts and the memories that a message needs, ready for a prompt.

        `query` and `message` are two names for the message. `without_profile` leaves out what
        `profile(profile_tokens)` gives.
        """
        if (query is None) == (message is None):
            raise InvalidInput("message: give it once, as the first argument, `message` or `query`")
        context = self._connection.read(
            BuildContext,
            query=message if query is None else query,
            max_tokens=max_tokens,
            now=now,
            where=where,
            without_profile=without_profile,
            profile_tokens=profile_tokens,
        )
        if touch and context.ids:
            self._touch(context.ids[: limits.LIST_ITEMS])
        return context.text

    def why(
        self,
        message: str,
        max_tokens: int = 500,
        *,
        now: When = None,
        where: Labels = None,
        without_profile: bool = False,
        profile_tokens: int = 500,
    ) -> Explanation:
        """What `context` brings for a message, what it leaves out, and for what reasons."""
        return self._connection.read(
            ExplainContext,
            query=message,
            max_tokens=max_tokens,
            now=now,
            where=where,
            without_profile=without_profile,
            profile_tokens=profile_tokens,
        )

    def _touch(self, ids: list[str]) -> None:
        connection = self._connection
        try:
            # Not awaited even with wait=True: a read never waits on the queue.
            connection.transport.enqueue(
                connection.scoped(writes.Touch(user=connection.required_user(), ids=ids))
            )
        except Forbidden:
            log.debug("The token is read-only, so the memories of a context go on fading.")
        except MemhouseError as error:
            # The text is good without the touch, which only slows fading.
            log.warning("The memories of a context could not be touched: %s", error)


class AsyncPromptCalls(AsyncSection):
    profile = async_call(PromptCalls.profile)
    context = async_call(PromptCalls.context)
    why = async_call(PromptCalls.why)
