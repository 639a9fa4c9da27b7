"""What every part of the client shares: whose memory it is, and the way to the house."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from memhouse import reads
from memhouse.client.api import Api
from memhouse.connection import connect
from memhouse.errors import InvalidInput, Unavailable
from memhouse.inbox import Inbox
from memhouse.receipt import Receipt
from memhouse.results import Page
from memhouse.settings import Settings
from memhouse.writes import FactStatement, Write

ItemT = TypeVar("ItemT")


class Link:
    def __init__(self, user: str | None, wait: bool, settings: Settings | None) -> None:
        self.user = user
        self.wait = wait
        # A list inside `House.batch`, which collects the receipts.
        self.bulk_receipts: list[Receipt] | None = None
        # Read now, so that a House keeps to the house it was made for if the environment changes.
        self.settings = settings or Settings.from_env()

    @cached_property
    def inbox(self) -> Inbox:
        (url,) = self._addresses("redis_url")
        return Inbox(connect(url))

    @cached_property
    def api(self) -> Api:
        return Api(*self._addresses("api_url", "token"))

    def _addresses(self, *names: str) -> list[str]:
        settings = self.settings.with_local_house()
        if missing := [f"MEMHOUSE_{name.upper()}" for name in names if not getattr(settings, name)]:
            raise Unavailable(
                f"There is no house in {settings.home}. Run `memhouse up`, or set {' and '.join(missing)}."
            )
        return [getattr(settings, name) for name in names]

    def required_user(self) -> str:
        if self.user is None:
            raise InvalidInput("user: this call needs one, as in House(user=...)")
        return self.user

    def write(self, request: type[Write], **fields: Any) -> Receipt:
        return self.submit(request.parse({"user": self.required_user(), **fields}))

    def submit(self, write: Write) -> Receipt:
        if self.bulk_receipts is not None:
            return self.submit_many([write])[0]
        self._check_rule(write)
        return self.awaited([Receipt(self.inbox, write.user, self.inbox.enqueue(write))])[0]

    def submit_many(self, writes: Sequence[Write]) -> list[Receipt]:
        for write in writes:
            self._check_rule(write)
        queued = zip(writes, self.inbox.enqueue_bulk(writes), strict=True)
        receipts = [Receipt(self.inbox, write.user, receipt) for write, receipt in queued]
        if self.bulk_receipts is not None:
            self.bulk_receipts.extend(receipts)
        return self.awaited(receipts)

    def _check_rule(self, write: Write) -> None:
        if isinstance(write, FactStatement) and (question := write.rule_question()):
            write.check_rule(self.api.read(question).rule)

    def awaited(self, receipts: list[Receipt]) -> list[Receipt]:
        if self.wait:
            for receipt in receipts:
                receipt.wait()
        return receipts

    def read(self, request: type[reads.Read[reads.AnswerT]], **fields: Any) -> reads.AnswerT:
        if "user" in request.model_fields:
            fields["user"] = self.required_user() if issubclass(request, reads.UserRead) else self.user
        parsed = request.parse(fields)
        return self.api.read(parsed)

    def every(self, request: type[reads.Paged[Page[ItemT]]]) -> Iterator[ItemT]:
        # The first page is fetched at once, so that an outage raises at the call.
        return self._pages(request, self.read(request))

    def _pages(self, request: type[reads.Paged[Page[ItemT]]], page: Page[ItemT]) -> Iterator[ItemT]:
        yield from page.items
        while page.cursor:
            page = self.read(request, cursor=page.cursor)
            yield from page.items


class Section:
    """A group of calls, such as `house.facts`."""

    def __init__(self, link: Link) -> None:
        self._link = link
