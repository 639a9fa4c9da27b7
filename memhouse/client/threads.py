"""Makes a blocking call awaitable: it runs on a thread, and keeps its signature."""

import asyncio
import functools
import itertools
import os
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

from memhouse.contract.common import Outcome
from memhouse.errors import Unavailable
from memhouse.transport.receipt import Receipt, timed_out

P = ParamSpec("P")
T = TypeVar("T")

_THREADS = 32
_ITEMS_PER_HOP = 200
_FIRST_PAUSE, _LONGEST_PAUSE = 0.005, 0.25


@functools.cache
def _threads(pid: int) -> ThreadPoolExecutor:
    """Not the loop's own few threads, which a slow house would use up. A forked child needs new ones."""
    return ThreadPoolExecutor(_THREADS, "memhouse")


async def off_loop(call: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.wrap_future(_threads(os.getpid()).submit(call, *args, **kwargs))


class AsyncReceipt:
    """Keep `id` to get it back in another process, with `AsyncHouse.receipt`."""

    def __init__(self, receipt: Receipt) -> None:
        self.id = receipt.id
        self._receipt = receipt

    async def poll(self) -> Outcome | None:
        """The outcome, or None while the write is queued."""
        return await off_loop(self._receipt.poll)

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


class AsyncSection:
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


def async_call(
    method: Callable[Concatenate[Any, P], T],
) -> Callable[Concatenate[Any, P], Coroutine[Any, Any, T]]:
    @functools.wraps(method)
    async def call(self: AsyncSection, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await off_loop(method, self._blocking, *args, **kwargs)

    return call


def async_write(
    method: Callable[Concatenate[Any, P], Receipt],
) -> Callable[Concatenate[Any, P], Coroutine[Any, Any, AsyncReceipt]]:
    @functools.wraps(method)
    async def write(self: AsyncSection, /, *args: P.args, **kwargs: P.kwargs) -> AsyncReceipt:
        return (await self._awaited([await off_loop(method, self._blocking, *args, **kwargs)]))[0]

    return write


def async_items(
    method: Callable[Concatenate[Any, P], Iterator[T]],
) -> Callable[Concatenate[Any, P], AsyncIterator[T]]:
    @functools.wraps(method)
    async def items(self: AsyncSection, /, *args: P.args, **kwargs: P.kwargs) -> AsyncIterator[T]:
        remaining = await off_loop(method, self._blocking, *args, **kwargs)
        while some := await off_loop(lambda: list(itertools.islice(remaining, _ITEMS_PER_HOP))):
            for item in some:
                yield item

    return items
