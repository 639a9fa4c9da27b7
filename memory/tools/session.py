"""One tool call's reads and writes, made in its caller's scope and with its caller's rights."""

import itertools
import uuid
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import MAXYEAR, MINYEAR, UTC, datetime, tzinfo
from functools import cached_property
from typing import Any, Protocol, TypeVar

from concepts.language.zones import zone_named
from memhouse.contract.common import Outcome, Result, Status
from memhouse.contract.facts import Fact, FactHistory, GetFact, ListFacts
from memhouse.contract.ids import digest
from memhouse.contract.receipts import GetReceipt
from memhouse.contract.requests import AnswerT, Read, Statement, UserRead, Write
from memhouse.contract.tools import CallTool
from memhouse.errors import InvalidInput, MemhouseError, NotFound, Unavailable

ResultT = TypeVar("ResultT", bound=Result)

# Marks what the tools stored, for the owner's page and for `recall(source=...)`.
_SOURCE = "assistant"
_QUEUED = (
    "Queued, but not applied yet, so the outcome is unknown and lookups may not show it. "
    "It will be applied when the memory service catches up: do not send it again."
)


class ToolError(Exception):
    """The call did not do what was asked. The message tells the model what to do about it."""


class Caller(Protocol):
    """The house as one token may use it."""

    def read(self, request: Read[AnswerT]) -> AnswerT: ...

    def enqueue(self, write: Write, receipt: str | None = None) -> str: ...

    def touch(self, reader: UserRead[Any], ids: list[str]) -> None: ...


class Session:
    def __init__(self, caller: Caller, call: CallTool) -> None:
        self._caller, self._call = caller, call
        self.project = call.project
        self._callers_zone = call.time_zone and zone_named(call.time_zone)
        if call.time_zone and not self._callers_zone:
            raise InvalidInput("time_zone: names no time zone")
        self._unused_receipts = self._receipts()

    def read(self, request: type[Read[AnswerT]], **fields: Any) -> AnswerT:
        return self._caller.read(request.parse(self._call.scope_for(request) | fields))

    def values(self, key: str) -> list[Fact]:
        return self.local(self.read(GetFact, key=key))

    def history(self, key: str) -> list[Fact]:
        return self.local(self.read(FactHistory, key=key))

    def facts_with(self, words: str) -> Iterator[Fact]:
        """The live facts that hold these words. With no project, only the general ones."""
        cursor = None
        while True:
            page = self.read(ListFacts, contains=words[:100], own_only=not self.project, cursor=cursor)
            yield from self.local(page.items)
            if not (cursor := page.cursor):
                return

    @cached_property
    def zone(self) -> tzinfo:
        """The user's time zone. If that is no stored fact, the caller's, or else this machine's."""
        stated = (zone_named(str(fact.value)) for fact in self.read(GetFact, key="timezone"))
        return next(stated, None) or self._callers_zone or datetime.now().astimezone().tzinfo or UTC

    def local(self, results: list[ResultT]) -> list[ResultT]:
        """With their times in the user's zone, so that a reply shows the days that the user means."""
        return [each.model_copy(update=_times_in(self.zone, each)) for each in results]

    def touch(self, ids: list[str]) -> None:
        self._caller.touch(self._call, ids)

    def write(self, request: type[Write], explain: Callable[[Outcome], str], **fields: Any) -> str:
        """Queue a write, wait a little, and give the reply for it. `explain` words an outcome."""
        source = {"source": _SOURCE} if issubclass(request, Statement) else {}
        write = request.parse(self._call.scope_for(request) | source | fields)
        return self._reply_to(self._caller.enqueue(write, next(self._unused_receipts)), explain)

    def earlier_reply(self) -> str | None:
        """What became of the writes that this call made when it was first sent. None if it made none.

        It cannot simply run again: it would see its own writes, and might then choose other ones.
        """
        replies = []
        with suppress(NotFound):
            for receipt in self._receipts():
                self.read(GetReceipt, receipt=receipt)
                replies.append(self._reply_to(receipt, _in_short))
        heading = "This call arrived twice, and ran once. To see what is stored now, use get_fact or recall."
        return "\n".join([heading, *replies]) if replies else None

    def _reply_to(self, receipt: str, explain: Callable[[Outcome], str]) -> str:
        try:
            outcome = self.read(GetReceipt, receipt=receipt, wait=self._call.wait).outcome
        except Unavailable:
            # The write reached the inbox before the outage, and the inbox outlasts one.
            return _QUEUED
        if outcome is None:
            return _QUEUED
        if outcome.status == Status.FAILED:
            raise ToolError(
                f"The write failed and changed nothing ({outcome.reason}). "
                "It is kept for the owner to replay. Tell the user."
            )
        if outcome.status == Status.DROPPED:
            raise ToolError(
                "Nothing was stored: the user's memory was erased meanwhile. Do not send it again."
            )
        try:
            return explain(outcome)
        except MemhouseError as error:
            # Only the reading back failed. Calling that a failed write would be untrue.
            return f"{_in_short(outcome)}\nWhat is stored now could not be read back: {error}"

    def _receipts(self) -> Iterator[str]:
        """Those of the call's first write, its second, and so on. They follow from its key."""
        key = self._call.idempotency_key or uuid.uuid4().hex
        return (digest(f"{key}/{number}") for number in itertools.count())


def _times_in(zone: tzinfo, result: Result) -> dict[str, datetime]:
    # A time in the calendar's first or last year may not exist in another zone.
    times = ((name, value) for name, value in result if isinstance(value, datetime))
    return {name: time.astimezone(zone) for name, time in times if MINYEAR < time.year < MAXYEAR}


def _in_short(outcome: Outcome) -> str:
    return f"The write ended as {outcome.status} (id {outcome.id or 'none'}). {outcome.reason or ''}".strip()
