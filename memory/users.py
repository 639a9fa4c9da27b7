"""The users of the house, with their counts."""

import heapq
import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, cast

from memhouse.contract.access import ListUsers, UserSummary
from memhouse.contract.admin import GetOverview, Overview
from memhouse.contract.common import ItemT, Page
from memhouse.transport.keys import REPLAYING
from memhouse.transport.redis import Client
from memory.base.listing import by_name, contains
from memory.base.service import Service
from memory.core import keys
from memory.core.failed import failed_of
from memory.core.handlers import ReadHandlers
from memory.core.keys import UserKeys
from memory.core.register import owners

_BATCH = 200


class Users:
    def __init__(self, redis: Client, services: Sequence[Service[Any]], flower_url: str | None) -> None:
        self._redis = redis
        self._services = services
        self._flower_url = flower_url

    def read_handlers(self) -> ReadHandlers:
        return {ListUsers: self.page, GetOverview: self.overview}

    def overview(self, read: GetOverview) -> Overview:
        return Overview(users=sorted(self._ids_after("")), flower_url=self._flower_url)

    def page(self, read: ListUsers) -> Page[UserSummary]:
        after = read.cursor or ""
        if read.user:
            ids: Iterable[str] = self._ids_of([UserKeys.of(read.user)])
        else:
            ids = self._ids_after("" if read.order else after)
        ids = (user for user in ids if not read.contains or contains(user, read.contains))
        if read.order is None:
            ids = itertools.islice(ids, read.limit)
        elif read.order == "name":
            ids = heapq.nsmallest(read.limit, (user for user in ids if _by_name(user) > after), key=_by_name)
        place = _PLACES[read.order]
        # No index holds the number of memories, so that order counts every user's.
        summaries = (
            each for batch in _batches(ids) for each in self._summaries(batch) if place(each) > after
        )
        items = heapq.nsmallest(read.limit, summaries, key=place)
        return Page(items=items, cursor=place(items[-1]) if len(items) == read.limit else None)

    def _ids_after(self, cursor: str) -> Iterator[str]:
        registered = (user_keys.owner for user_keys in owners(self._redis, cursor))
        merged = heapq.merge(registered, sorted(self._with_failed_writes()))
        later = (UserKeys(owner) for owner, _ in itertools.groupby(merged) if owner > cursor)
        return (user for batch in _batches(later) for user in self._ids_of(batch))

    def _with_failed_writes(self) -> set[str]:
        references = cast("set[bytes]", self._redis.sunion(keys.FAILED, REPLAYING))
        return {UserKeys.from_reference(each.decode())[0].owner for each in references}

    def _ids_of(self, users: Sequence[UserKeys]) -> Iterator[str]:
        for user_keys, registered in zip(users, self._redis.mget([each.user for each in users]), strict=True):
            if registered:
                yield registered.decode()
            elif failed := next(failed_of(self._redis, user_keys), None):
                yield failed.user

    def _summaries(self, users: Sequence[str]) -> Iterator[UserSummary]:
        pipe = self._redis.pipeline(transaction=False)
        for user_keys in map(UserKeys.of, users):
            pipe.zcard(user_keys.pending)
            pipe.hlen(user_keys.failed)
            for service in self._services:
                service.repository.queue_count(pipe, user_keys, service.counted)
        replies = iter(pipe.execute())
        for user in users:
            queued, failed = next(replies), next(replies)
            counts = {str(service.repository.vertical): next(replies) for service in self._services}
            yield UserSummary(user=user, counts=counts, queued_writes=queued, failed_writes=failed)


def _batches(items: Iterable[ItemT]) -> Iterator[list[ItemT]]:
    rest = iter(items)
    while batch := list(itertools.islice(rest, _BATCH)):
        yield batch


def _by_name(user: str) -> str:
    """In hex, since a cursor may be pasted into a shell."""
    return by_name(user).encode().hex() + UserKeys.of(user).owner


# A user's place in each order. It serves as the cursor too.
_PLACES: dict[str | None, Callable[[UserSummary], str]] = {
    None: lambda each: UserKeys.of(each.user).owner,
    "name": lambda each: _by_name(each.user),
    "memories": lambda each: f"{10**12 - sum(each.counts.values()):013}{_by_name(each.user)}",
}
