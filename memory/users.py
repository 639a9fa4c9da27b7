"""The users of the house, with their counts."""

import heapq
import itertools
from collections.abc import Iterator, Sequence
from typing import Any, cast

from memhouse import reads
from memhouse.results import Overview, Page, UserSummary
from memhouse.transport.keys import REPLAYING
from memhouse.transport.redis import Client
from memory.base.service import Service
from memory.core import keys
from memory.core.failed import failed_of
from memory.core.handlers import ReadHandlers
from memory.core.keys import UserKeys
from memory.core.register import owners, user_ids


class Users:
    def __init__(self, redis: Client, services: Sequence[Service[Any]], flower_url: str | None) -> None:
        self._redis = redis
        self._services = services
        self._flower_url = flower_url

    def read_handlers(self) -> ReadHandlers:
        return {reads.ListUsers: self.page, reads.GetOverview: self.overview}

    def overview(self, read: reads.GetOverview) -> Overview:
        failing = filter(None, (self._id_of(UserKeys(owner)) for owner in self._with_failed_writes()))
        return Overview(users=sorted({*user_ids(self._redis), *failing}), flower_url=self._flower_url)

    def page(self, read: reads.ListUsers) -> Page[UserSummary]:
        if read.user:
            return Page(items=self._summaries([UserKeys.of(read.user)]))
        some = list(itertools.islice(self._owners_after(read.cursor or ""), read.limit))
        return Page(items=self._summaries(some), cursor=some[-1].owner if len(some) == read.limit else None)

    def _owners_after(self, cursor: str) -> Iterator[UserKeys]:
        registered = (user_keys.owner for user_keys in owners(self._redis, cursor))
        merged = heapq.merge(registered, sorted(self._with_failed_writes()))
        return (UserKeys(owner) for owner, _ in itertools.groupby(merged) if owner > cursor)

    def _with_failed_writes(self) -> set[str]:
        references = cast("set[bytes]", self._redis.sunion(keys.FAILED, REPLAYING))
        return {UserKeys.from_reference(each.decode())[0].owner for each in references}

    def _id_of(self, user_keys: UserKeys) -> str | None:
        if registered := self._redis.get(user_keys.user):
            return registered.decode()
        return next((failed.user for failed in failed_of(self._redis, user_keys)), None)

    def _summaries(self, users: Sequence[UserKeys]) -> list[UserSummary]:
        pipe = self._redis.pipeline(transaction=False)
        for user_keys in users:
            pipe.get(user_keys.user)
            pipe.zcard(user_keys.pending)
            pipe.hlen(user_keys.failed)
            for service in self._services:
                service.repository.queue_count(pipe, user_keys, service.counted)
        replies = iter(pipe.execute())
        summaries = []
        for user_keys in users:
            name, queued, failed = itertools.islice(replies, 3)
            counts = {str(service.repository.vertical): next(replies) for service in self._services}
            if user := name.decode() if name else self._id_of(user_keys):
                summaries.append(
                    UserSummary(user=user, counts=counts, queued_writes=queued, failed_writes=failed)
                )
        return summaries
