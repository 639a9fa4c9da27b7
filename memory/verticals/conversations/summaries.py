"""The list of conversations. It is read off the lookups, so it cannot drift from the records."""

import itertools
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from concepts.language.sentences import sentences
from memhouse.contract.common import Page, Vertical
from memhouse.contract.conversations import FORGOTTEN, SPEC, Conversation, ListConversations
from memhouse.contract.ids import digest
from memhouse.contract.requests import Order
from memhouse.transport.clock import from_micros
from memhouse.transport.scripts import lua_source
from memory.base.listing import contains
from memory.base.service import Service
from memory.core.keys import UserKeys
from memory.core.provenance.marks import WROTE, in_project, of_conversation, scope_in
from memory.core.repository import Repository, id_in
from memory.verticals.conversations.describing import one_line
from memory.verticals.conversations.record import IN, MessageRecord

_PER_CALL = 500
_OPENING_LENGTH, _TITLE_LENGTH = 200, 80
# A title is taken from the first of so many messages that holds the user's own words.
_FIRST_FEW = 10
_UNTITLED = "Untitled"
_END_OF_TIME = 10**18


@dataclass
class _Summary:
    id: str
    agent: str | None
    project: str | None
    first: int
    last: int
    # Its first message, or if it has none, a memory that it wrote.
    source: tuple[Vertical, str]
    messages: int = 0
    memories: int = 0

    def cursor(self, order: Order) -> str:
        times = {
            Order.OLDEST: self.first,
            Order.NEWEST: _END_OF_TIME - self.first,
            Order.LAST_STATED: _END_OF_TIME - self.last,
        }
        project = "" if self.project is None else f"|{digest(self.project, 8)}"
        return f"{times.get(order, 0):019}|{self.id}{project}"


class ConversationList:
    def __init__(
        self, repository: Repository[MessageRecord], services: Mapping[Vertical, Service[Any]]
    ) -> None:
        self._repository = repository
        self._services = services
        self._scopes = repository.redis.register_script(lua_source(__package__, "scopes"))

    def page(self, read: ListConversations) -> Page[Conversation]:
        keys = UserKeys.of(read.user)
        summaries = {each.cursor(read.order): each for each in self._summaries(keys, read)}
        cursors = sorted(cursor for cursor in summaries if cursor > (read.cursor or ""))
        found = ((c, each) for c in cursors if (each := self._conversation(keys, summaries[c], read)))
        page = list(itertools.islice(found, read.limit + 1))
        return Page(
            items=[each for _, each in page[: read.limit]],
            cursor=page[-2][0] if len(page) > read.limit else None,
        )

    def _conversation(
        self, keys: UserKeys, summary: _Summary, read: ListConversations
    ) -> Conversation | None:
        """None if it lacks the words that are asked for, or has just been forgotten."""
        vertical, source_id = summary.source
        source = next(iter(self._services[vertical].repository.get(keys, [source_id])), None)
        if source is None:
            return None
        is_message = isinstance(source, MessageRecord)
        if is_message:
            title = self._title(keys, summary, source, read)
        else:
            # A call may have changed, by its id, a memory of another project or agent.
            is_visible = source.is_visible_to(read.agent, read.project)
            title = _shortened(one_line(source)) if is_visible else _UNTITLED
        match = None
        if read.contains and not contains(f"{summary.id} {title}", read.contains):
            messages = self._repository.scan(keys, _messages_of(summary))
            own = (each for each in messages if _is_listed(each, summary, read))
            match = next((each for each in own if contains(each.text, read.contains)), None)
            if match is None:
                return None
        return Conversation(
            id=summary.id,
            agent=summary.agent,
            project=summary.project,
            started_at=from_micros(summary.first),
            last_at=from_micros(summary.last),
            messages=summary.messages,
            memories=summary.memories,
            opening=source.text[:_OPENING_LENGTH] if is_message else None,
            title=title,
            match=match and match.id,
            excerpt=match and _excerpt(match.text, read.contains or ""),
        )

    def _title(self, keys: UserKeys, summary: _Summary, first: MessageRecord, read: ListConversations) -> str:
        """An import's own title, or else the user's opening words. A greeting would name every chat alike."""
        title = first.metadata.get("title")
        if isinstance(title, str) and title.strip():
            return title[:_OPENING_LENGTH]
        if not _can_name(first):
            few, _ = self._repository.page(keys, _messages_of(summary), None, _FIRST_FEW)
            first = next((x for x in few if _is_listed(x, summary, read) and _can_name(x)), first)
        return _shortened(first.text)

    def _summaries(self, keys: UserKeys, read: ListConversations) -> list[_Summary]:
        found: dict[tuple[str, str | None], _Summary] = {}
        # Messages first: what they taught was written later than it was said, so its times do not count.
        for vertical in sorted(self._services, key=lambda vertical: vertical != SPEC.name):
            are_messages = vertical == SPEC.name
            prefix = (IN if are_messages else WROTE) + (of_conversation(read.id) if read.id else "")
            for count, first, last in self._groups(keys.lookup(vertical), prefix):
                conversation, writer, project = scope_in(first)
                is_elsewhere = project != read.project and (read.own_only or (read.project and project))
                if is_elsewhere or (read.agent and writer not in (None, read.agent)):
                    continue
                started, ended = int(first.split("|")[3]), int(last.split("|")[3 if are_messages else 4])
                summary = found.setdefault(
                    (conversation, project),
                    _Summary(conversation, writer, project, started, ended, (vertical, id_in(first))),
                )
                summary.agent = writer if summary.agent == writer else None
                if are_messages or not summary.messages:
                    summary.first, summary.last = min(summary.first, started), max(summary.last, ended)
                if are_messages:
                    summary.messages += count
                else:
                    summary.memories += count
        return list(found.values())

    def _groups(self, lookup: str, prefix: str) -> Iterator[tuple[int, str, str]]:
        after = b""
        while groups := self._scopes([lookup], [prefix, after, _PER_CALL]):
            yield from ((count, first.decode(), last.decode()) for count, first, last in groups)
            if len(groups) < _PER_CALL:
                return
            after = groups[-1][2]


def _messages_of(summary: _Summary) -> str:
    return IN + in_project(summary.id, summary.project)


def _is_listed(message: MessageRecord, summary: _Summary, read: ListConversations) -> bool:
    return message.project == summary.project and message.is_visible_to(read.agent)


def _can_name(message: MessageRecord) -> bool:
    return message.role != "assistant" and bool(message.text.replace(FORGOTTEN, "").strip(" ."))


def _shortened(text: str) -> str:
    lines = textwrap.wrap(" ".join(text[: 4 * _TITLE_LENGTH].split()), _TITLE_LENGTH - 1) or [""]
    return lines[0] + "…" * (len(lines) > 1)


def _excerpt(text: str, wanted: str) -> str:
    """From the first sentence that holds one of the words."""
    holding = (each for each in sentences(text) if any(contains(each, word) for word in wanted.split()))
    return next(holding, text).strip()[:_OPENING_LENGTH]
