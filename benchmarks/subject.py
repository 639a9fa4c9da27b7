"""What is measured, and the stopwatch. The peers' environment imports this too, so it needs no package."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

MEMHOUSE, REDIS_STORE, MEM0 = "Memhouse", "RedisStore", "mem0"
# RedisStore with Memhouse's own compiled model. What Memhouse gains over this is its design's doing.
SAME_MODEL = "RedisStore, our model"
PLAIN = "Plain hybrid search"


@dataclass(frozen=True)
class Item:
    """A note, or with a key, a fact."""

    text: str
    thread: str | None = None
    key: str | None = None

    def sentence(self) -> str:
        return f"{self.key}: {self.text}" if self.key else self.text


@dataclass(frozen=True)
class Written:
    ids: list[str]
    # How long each call held its caller, and how long it took until all were searchable.
    blocked: list[float]
    seconds: float


@dataclass(frozen=True)
class Timed:
    answers: list[Any]
    seconds: list[float]


def timed(call: Callable[[Any], object], arguments: Sequence[object]) -> Timed:
    result = Timed([], [])
    for argument in arguments:
        start = time.perf_counter()
        result.answers.append(call(argument))
        result.seconds.append(time.perf_counter() - start)
    return result


class Measurable(Protocol):
    def write(self, user: str, items: Sequence[Item]) -> Written: ...
    def load(self, user: str, items: Sequence[Item]) -> Written: ...
    def ask(self, user: str, queries: Sequence[str]) -> Timed: ...
    def floor(self, texts: Sequence[str]) -> list[float]: ...


class Subject(ABC):
    """A memory store, timed in the process that calls it."""

    def write(self, user: str, items: Sequence[Item]) -> Written:
        """One call for each item."""
        start = time.perf_counter()
        calls = timed(lambda item: self.add(user, item), items)
        return Written(self.settle(calls.answers), calls.seconds, time.perf_counter() - start)

    def load(self, user: str, items: Sequence[Item]) -> Written:
        """The store's own way to write many."""
        start = time.perf_counter()
        return Written(self.settle(self.add_many(user, items)), [], time.perf_counter() - start)

    def ask(self, user: str, queries: Sequence[str]) -> Timed:
        result = timed(lambda query: self.search(user, query), queries)
        if not any(result.answers):
            raise RuntimeError(f"{type(self).__name__} found nothing at all, so its times would mean nothing")
        return result

    def floor(self, texts: Sequence[str]) -> list[float]:
        """The seconds that the store's model takes for each text, with nothing around it."""
        return timed(self.embed, texts).seconds

    def add_many(self, user: str, items: Sequence[Item]) -> list[Any]:
        return [self.add(user, item) for item in items]

    def settle(self, added: list[Any]) -> list[str]:
        """Wait until what `add` returned is searchable, and give its ids."""
        return added

    @abstractmethod
    def add(self, user: str, item: Item) -> Any: ...

    @abstractmethod
    def search(self, user: str, query: str) -> list[str]:
        """The ids of the ten best."""

    @abstractmethod
    def embed(self, text: str) -> object: ...
