"""House for asyncio."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from memhouse.client.access import AsyncTokens, AsyncUsers
from memhouse.client.concepts import AsyncConcepts
from memhouse.client.contacts import AsyncContacts
from memhouse.client.conversations import AsyncConversations
from memhouse.client.discoveries import AsyncDiscoveries
from memhouse.client.facts import AsyncFacts
from memhouse.client.failed import AsyncFailedWrites
from memhouse.client.house import House
from memhouse.client.places import AsyncPlaces
from memhouse.client.system import AsyncSystem
from memhouse.client.threads import AsyncReceipt, AsyncSection, async_call, async_write, off_loop
from memhouse.contract.requests import AnswerT, Read, Write
from memhouse.local.settings import Settings


class AsyncHouse(AsyncSection):
    """House's calls, to be awaited. Where House yields records page by page, use `async for`."""

    def __init__(
        self,
        user: str | None = None,
        *,
        wait: bool = False,
        settings: Settings | None = None,
        url: str | None = None,
        token: str | None = None,
        agent: str | None = None,
        conversation: str | None = None,
        project: str | None = None,
    ) -> None:
        scope = {"agent": agent, "conversation": conversation, "project": project}
        self._stand_for(House(user, wait=False, settings=settings, url=url, token=token, **scope), wait)

    def _stand_for(self, house: House, wait: bool) -> None:
        super().__init__(house, wait)
        self._house = house
        self.user, self.project = house.user, house.project
        self.facts = AsyncFacts(house.facts, wait)
        self.places = AsyncPlaces(house.places, wait)
        self.contacts = AsyncContacts(house.contacts, wait)
        self.system = AsyncSystem(house.system, wait)
        self.discoveries = AsyncDiscoveries(house.discoveries, wait)
        self.conversations = AsyncConversations(house.conversations, wait)
        self.concepts = AsyncConcepts(house.concepts, wait)
        self.tokens = AsyncTokens(house.tokens, wait)
        self.users = AsyncUsers(house.users, wait)
        self.failed = AsyncFailedWrites(house.failed, wait)

    observe = async_write(House.observe)
    forget = async_write(House.forget)
    forget_about = async_write(House.forget_about)
    touch = async_write(House.touch)
    pin = async_write(House.pin)
    unpin = async_write(House.unpin)
    erase = async_write(House.erase)
    submit = async_write(House.submit)
    recall = async_call(House.recall)
    profile = async_call(House.profile)
    context = async_call(House.context)
    why = async_call(House.why)
    preview = async_call(House.preview)
    memories = async_call(House.memories)
    projects = async_call(House.projects)
    decay = async_call(House.decay)
    health = async_call(House.health)
    call_tool = async_call(House.call_tool)
    # Not awaited: it reaches no server.
    tools = staticmethod(House.tools)

    @asynccontextmanager
    async def batch(self) -> AsyncIterator["AsyncHouse"]:
        """An AsyncHouse whose writes go on the bulk queue. See `House.batch`."""
        with self._house.batch() as bulk:
            twin = AsyncHouse.__new__(AsyncHouse)
            twin._stand_for(bulk, wait=False)
            yield twin
        await self._awaited(bulk._connection.bulk_receipts or [])

    async def submit_many(self, requests: Sequence[Write]) -> list[AsyncReceipt]:
        """Check all the requests, then put them on the bulk queue in order."""
        return await self._awaited(await off_loop(self._house.submit_many, requests))

    async def read(self, request: Read[AnswerT]) -> AnswerT:
        """Answer any request from `memhouse.reads`."""
        return await off_loop(self._house.read, request)

    async def receipt(self, id: str) -> AsyncReceipt:
        """The receipt of one of this user's writes, sent by any process."""
        return AsyncReceipt(await off_loop(self._house.receipt, id))

    def __repr__(self) -> str:
        return f"Async{self._house!r}"
