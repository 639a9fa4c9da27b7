"""What every call of a client shares: whose memory it is, and the way to the house."""

import copy
import importlib.util
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Self, TypeVar

from memhouse.contract.common import Page
from memhouse.contract.requests import AnswerT, Call, Read, UserRead, Write
from memhouse.errors import InvalidInput, SetupError, Unavailable
from memhouse.local.settings import Settings
from memhouse.transport.http import Api
from memhouse.transport.protocol import Transport
from memhouse.transport.receipt import Receipt

ItemT = TypeVar("ItemT")
CallT = TypeVar("CallT", bound=Call)


class Connection:
    def __init__(
        self,
        user: str | None,
        wait: bool = False,
        settings: Settings | None = None,
        url: str | None = None,
        token: str | None = None,
        agent: str | None = None,
        conversation: str | None = None,
        project: str | None = None,
    ) -> None:
        scope = {"agent": agent, "conversation": conversation, "project": project}
        self._scope = {name: value for name, value in scope.items() if value is not None}
        Write.parse({"user": "anyone" if user is None else user, **self._scope})
        self.agent, self.conversation, self.project = agent, conversation, project
        self.user = user
        self.wait = wait
        # A list inside `House.batch`, which collects the receipts.
        self.bulk_receipts: list[Receipt] | None = None
        # Read now, so that a House keeps to the house it was made for if the environment changes.
        self.settings = settings or Settings.from_env()
        given = {name: value for name, value in (("api_url", url), ("token", token)) if value is not None}
        if given:
            if not all(isinstance(value, str) and value for value in given.values()):
                raise SetupError("`url` and `token` must be text, and not empty.")
            self.settings = self.settings.model_copy(update={**given, "redis_url": None})

    def without_waiting(self, bulk_receipts: list[Receipt] | None = None) -> Self:
        twin = copy.copy(self)
        twin.wait, twin.bulk_receipts = False, bulk_receipts
        return twin

    @cached_property
    def transport(self) -> Transport:
        """Redis where it can be used, since that is one hop less. Naming only the API asks for HTTP."""
        settings = self.settings
        names_only_the_api = not settings.redis_url and (settings.api_url or settings.token)
        if names_only_the_api or not importlib.util.find_spec("redis"):
            return self.api
        # Imported here: the light client has no redis.
        from memhouse.transport.direct import Direct
        from memhouse.transport.redis import connect

        (url,) = self._addresses("redis_url")
        return Direct(connect(url), self._api_if_known)

    def _api_if_known(self) -> Api | None:
        settings = self.settings.with_local_house()
        return self.api if settings.api_url and settings.token else None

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

    def scoped(self, request: CallT) -> CallT:
        """The request with this client's agent, conversation and project, where it takes and lacks them."""
        fields = request.scope_fields()
        missing = {n: v for n, v in self._scope.items() if n in fields and getattr(request, n) is None}
        return request.model_copy(update=missing) if missing else request

    def submit(self, write: Write) -> Receipt:
        write = self.scoped(write)
        if self.bulk_receipts is not None:
            return self.submit_many([write])[0]
        write.check(self.ask)
        return self.awaited([Receipt(self.transport, write.user, self.transport.enqueue(write))])[0]

    def submit_many(self, writes: Sequence[Write]) -> list[Receipt]:
        writes = [self.scoped(write) for write in writes]
        for write in writes:
            write.check(self.ask)
        queued = zip(writes, self.transport.enqueue_bulk(writes), strict=True)
        receipts = [Receipt(self.transport, write.user, receipt) for write, receipt in queued]
        if self.bulk_receipts is not None:
            self.bulk_receipts.extend(receipts)
        return self.awaited(receipts)

    def receipt(self, id: str) -> Receipt:
        return Receipt(self.transport, self.required_user(), id)

    def awaited(self, receipts: list[Receipt]) -> list[Receipt]:
        if self.wait:
            for receipt in receipts:
                receipt.wait()
        return receipts

    def read(self, request: type[Read[AnswerT]], **fields: Any) -> AnswerT:
        if "user" in request.model_fields:
            fields["user"] = self.required_user() if issubclass(request, UserRead) else self.user
        return self.ask(request.parse(fields))

    def ask(self, request: Read[AnswerT]) -> AnswerT:
        return self.api.read(self.scoped(request))

    def every(self, request: type[Read[Page[ItemT]]], **fields: Any) -> Iterator[ItemT]:
        # The first page is fetched at once, so that an outage raises at the call.
        return self._pages(request, self.read(request, **fields), fields)

    def _pages(
        self, request: type[Read[Page[ItemT]]], page: Page[ItemT], fields: dict[str, Any]
    ) -> Iterator[ItemT]:
        yield from page.items
        while page.cursor:
            page = self.read(request, cursor=page.cursor, **fields)
            yield from page.items
