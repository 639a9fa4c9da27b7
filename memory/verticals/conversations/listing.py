"""The list of conversations. It is read off the lookups, so it cannot drift from the records."""

import heapq
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from memhouse import reads
from memhouse.contract.conversations import SPEC
from memhouse.contract.ids import digest
from memhouse.contract.requests import Order
from memhouse.results import Conversation, Page, Vertical
from memhouse.transport.clock import from_micros
from memhouse.transport.scripts import lua_source
from memory.base.listing import contains
from memory.base.service import Service
from memory.core.keys import UserKeys
from memory.core.provenance.marks import WROTE, of_conversation, scope_in
from memory.core.repository import Repository, id_in
from memory.verticals.conversations.record import IN, MessageRecord

_PER_CALL = 500
_OPENING_LENGTH = 200
_END_OF_TIME = 10**18


@dataclass
class _Summary:
    id: str
    agent: str | None
    project: str | None
    first: int
    last: int
    messages: int = 0
    memories: int = 0
    opening_id: str | None = None

    def cursor(self, order: Order) -> str:
        times = {
            Order.OLDEST: self.first,
            Order.NEWEST: _END_OF_TIME - self.first,
            Order.LAST_STATED: _END_OF_TIME - self.last,
        }
        project = "" if self.project is None else f"|{digest(self.project, 8)}"
        return f"{times.get(order, 0):019}|{self.id}{project}"


def _title(opening: MessageRecord) -> str | None:
    title = opening.metadata.get("title")
    return title[:_OPENING_LENGTH] if isinstance(title, str) else None


class ConversationList:
    def __init__(
        self, repository: Repository[MessageRecord], services: Mapping[Vertical, Service[Any]]
    ) -> None:
        self._repository = repository
        self._services = services
        self._scopes = repository.redis.register_script(lua_source(__package__, "scopes"))

    def page(self, read: reads.ListConversations) -> Page[Conversation]:
        keys = UserKeys.of(read.user)
        wanted = [
            x for x in self._summaries(keys, read).values() if x.cursor(read.order) > (read.cursor or "")
        ]
        if read.contains:
            titles = {first.id: _title(first) or "" for first in self._openings(keys, wanted)}
            wanted = [
                x for x in wanted if contains(f"{x.id} {titles.get(x.opening_id or '', '')}", read.contains)
            ]
        page = heapq.nsmallest(read.limit + 1, wanted, key=lambda each: each.cursor(read.order))
        items = page[: read.limit]
        firsts: dict[str | None, MessageRecord] = {first.id: first for first in self._openings(keys, items)}
        return Page(
            items=[
                Conversation(
                    id=each.id,
                    agent=each.agent,
                    project=each.project,
                    started_at=from_micros(each.first),
                    last_at=from_micros(each.last),
                    messages=each.messages,
                    memories=each.memories,
                    opening=first.text[:_OPENING_LENGTH] if first else None,
                    title=_title(first) if first else None,
                )
                for each, first in ((each, firsts.get(each.opening_id)) for each in items)
            ],
            cursor=items[-1].cursor(read.order) if len(page) > read.limit else None,
        )

    def _openings(self, keys: UserKeys, summaries: list[_Summary]) -> Iterator[MessageRecord]:
        ids = [each.opening_id for each in summaries if each.opening_id]
        for start in range(0, len(ids), _PER_CALL):
            yield from self._repository.get(keys, ids[start : start + _PER_CALL])

    def _summaries(self, keys: UserKeys, read: reads.ListConversations) -> dict[object, _Summary]:
        found: dict[object, _Summary] = {}
        # Messages first: what they taught was written later than it was said, so its times do not count.
        for vertical in sorted(self._services, key=lambda vertical: vertical != SPEC.name):
            prefix = (IN if vertical == SPEC.name else WROTE) + (of_conversation(read.id) if read.id else "")
            for count, first, last in self._groups(keys.lookup(vertical), prefix):
                (conversation, writer, project), started = scope_in(first), first.split("|")[3]
                is_elsewhere = read.project and project not in (None, read.project)
                if is_elsewhere or (read.agent and writer not in (None, read.agent)):
                    continue
                ended = int(last.split("|")[3 if vertical == SPEC.name else 4])
                summary = found.setdefault(
                    (conversation, project), _Summary(conversation, writer, project, int(started), ended)
                )
                summary.agent = writer if summary.agent == writer else None
                if vertical == SPEC.name or not summary.messages:
                    summary.first, summary.last = min(summary.first, int(started)), max(summary.last, ended)
                if vertical == SPEC.name:
                    summary.messages += count
                    summary.opening_id = summary.opening_id or id_in(first)
                else:
                    summary.memories += count
        return found

    def _groups(self, lookup: str, prefix: str) -> Iterator[tuple[int, str, str]]:
        after = b""
        while groups := self._scopes([lookup], [prefix, after, _PER_CALL]):
            yield from ((count, first.decode(), last.decode()) for count, first, last in groups)
            if len(groups) < _PER_CALL:
                return
            after = groups[-1][2]
