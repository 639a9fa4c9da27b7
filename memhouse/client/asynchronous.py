"""House for asyncio. Each call is House's own method, run on a thread, and keeps its signature."""

import asyncio
import functools
import itertools
import os
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

from memhouse import reads, writes
from memhouse.client.house import House
from memhouse.client.operations import Concepts, FailedWrites
from memhouse.client.verticals import Contacts, Discoveries, Facts, Places, System
from memhouse.errors import Unavailable
from memhouse.receipt import Receipt, timed_out
from memhouse.results import Outcome
from memhouse.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")

_THREADS = 32
_ITEMS_PER_HOP = 200
_FIRST_PAUSE, _LONGEST_PAUSE = 0.005, 0.25


@functools.cache
def _threads(pid: int) -> ThreadPoolExecutor:
    """Not the loop's own few threads, which a slow house would use up. A forked child needs new ones."""
    return ThreadPoolExecutor(_THREADS, "memhouse")


async def _off_loop(call: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.wrap_future(_threads(os.getpid()).submit(call, *args, **kwargs))


class AsyncReceipt:
    """Keep `id` to get it back in another process, with `AsyncHouse.receipt`."""

    def __init__(self, receipt: Receipt) -> None:
        self.id = receipt.id
        self._receipt = receipt

    async def poll(self) -> Outcome | None:
        """The outcome, or None while the write is queued."""
        return await _off_loop(self._receipt.poll)

    async def wait(self, timeout: float = 30) -> Outcome:
        """The write's outcome. Once it is here, every read sees the write."""
        # Polled, because a blocking wait could not be cancelled, and many would leave reads no thread.
        deadline, pause = time.monotonic() + timeout, _FIRST_PAUSE
        while (left := deadline - time.monotonic()) > 0:
            # An outage is raised below, if it lasts until the deadline.
            with suppress(Unavailable):
                if outcome := await self.poll():
                    return outcome
            await asyncio.sleep(min(pause, left))
            pause = min(pause * 1.5, _LONGEST_PAUSE)
        if outcome := await self.poll():
            return outcome
        raise timed_out(timeout)

    def __repr__(self) -> str:
        return f"Async{self._receipt!r}"


class _Twin:
    """Stands for a House, or a section of one, whose own writes never wait."""

    def __init__(self, blocking: object, wait: bool) -> None:
        self._blocking = blocking
        self._wait = wait

    async def _awaited(self, receipts: Iterable[Receipt]) -> list[AsyncReceipt]:
        twins = [AsyncReceipt(receipt) for receipt in receipts]
        if self._wait:
            for twin in twins:
                await twin.wait()
        return twins


def _call(method: Callable[Concatenate[Any, P], T]) -> Callable[Concatenate[Any, P], Coroutine[Any, Any, T]]:
    @functools.wraps(method)
    async def call(self: _Twin, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await _off_loop(method, self._blocking, *args, **kwargs)

    return call


def _write(
    method: Callable[Concatenate[Any, P], Receipt],
) -> Callable[Concatenate[Any, P], Coroutine[Any, Any, AsyncReceipt]]:
    @functools.wraps(method)
    async def write(self: _Twin, /, *args: P.args, **kwargs: P.kwargs) -> AsyncReceipt:
        return (await self._awaited([await _off_loop(method, self._blocking, *args, **kwargs)]))[0]

    return write


def _items(method: Callable[[Any], Iterator[T]]) -> Callable[[Any], AsyncIterator[T]]:
    @functools.wraps(method)
    async def items(self: _Twin) -> AsyncIterator[T]:
        remaining = await _off_loop(method, self._blocking)
        while some := await _off_loop(lambda: list(itertools.islice(remaining, _ITEMS_PER_HOP))):
            for item in some:
                yield item

    return items


class AsyncFacts(_Twin):
    remember = _write(Facts.remember)
    correct = _write(Facts.correct)
    forget = _write(Facts.forget)
    get = _call(Facts.get)
    history = _call(Facts.history)
    rejected = _items(Facts.rejected)
    list = _items(Facts.list)


class AsyncPlaces(_Twin):
    save = _write(Places.save)
    forget = _write(Places.forget)
    get = _call(Places.get)
    history = _call(Places.history)
    near = _call(Places.near)
    list = _items(Places.list)


class AsyncContacts(_Twin):
    save = _write(Contacts.save)
    forget = _write(Contacts.forget)
    get = _call(Contacts.get)
    find = _call(Contacts.find)
    list = _items(Contacts.list)


class AsyncSystem(_Twin):
    set = _write(System.set)
    delete = _write(System.delete)
    get = _call(System.get)
    list = _items(System.list)


class AsyncDiscoveries(_Twin):
    note = _write(Discoveries.note)
    forget = _write(Discoveries.forget)
    list = _items(Discoveries.list)


class AsyncConcepts(_Twin):
    resolve = _call(Concepts.resolve)
    near_misses = _call(Concepts.near_misses)
    add_alias = _call(Concepts.add_alias)
    add = _call(Concepts.add)
    load = _call(Concepts.load)
    unload = _call(Concepts.unload)
    list = _call(Concepts.list)


class AsyncFailedWrites(_Twin):
    replay = _write(FailedWrites.replay)
    discard = _call(FailedWrites.discard)
    list = _call(FailedWrites.list)


class AsyncHouse(_Twin):
    """House's calls, to be awaited. Where House yields records page by page, use `async for`."""

    def __init__(
        self, user: str | None = None, *, wait: bool = False, settings: Settings | None = None
    ) -> None:
        self._stand_for(House(user, settings=settings), wait)

    def _stand_for(self, house: House, wait: bool) -> None:
        super().__init__(house, wait)
        self._house = house
        self.user = house.user
        self.facts = AsyncFacts(house.facts, wait)
        self.places = AsyncPlaces(house.places, wait)
        self.contacts = AsyncContacts(house.contacts, wait)
        self.system = AsyncSystem(house.system, wait)
        self.discoveries = AsyncDiscoveries(house.discoveries, wait)
        self.concepts = AsyncConcepts(house.concepts, wait)
        self.failed = AsyncFailedWrites(house.failed, wait)

    recall = _call(House.recall)
    context = _call(House.context)
    forget = _write(House.forget)
    touch = _write(House.touch)
    pin = _write(House.pin)
    unpin = _write(House.unpin)
    erase = _write(House.erase)
    submit = _write(House.submit)
    decay = _call(House.decay)
    health = _call(House.health)
    call_tool = _call(House.call_tool)
    # Not awaited: it reaches no server.
    tools = staticmethod(House.tools)

    @asynccontextmanager
    async def batch(self) -> AsyncIterator["AsyncHouse"]:
        """An AsyncHouse whose writes go on the bulk queue. See `House.batch`."""
        with self._house.batch() as bulk:
            twin = AsyncHouse.__new__(AsyncHouse)
            twin._stand_for(bulk, wait=False)
            yield twin
        await self._awaited(bulk._link.bulk_receipts or [])

    async def submit_many(self, requests: Sequence[writes.Write]) -> list[AsyncReceipt]:
        """Check all the requests, then put them on the bulk queue in order."""
        return await self._awaited(await _off_loop(self._house.submit_many, requests))

    async def read(self, request: reads.Read[reads.AnswerT]) -> reads.AnswerT:
        """Answer any request from `memhouse.reads`."""
        return await _off_loop(self._house.read, request)

    async def receipt(self, id: str) -> AsyncReceipt:
        """The receipt of one of this user's writes, sent by any process."""
        return AsyncReceipt(await _off_loop(self._house.receipt, id))

    def __repr__(self) -> str:
        return f"Async{self._house!r}"
