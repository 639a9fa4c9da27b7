"""Memory's part in one chat. Whatever fails here, the chat goes on."""

from collections.abc import Callable
from typing import TypeVar

import anyio
import anyio.to_thread
from starlette.datastructures import Headers

from api.caller import Caller
from api.proxy.chat import Chat
from memhouse.contract.conversations import Observe
from memhouse.contract.prompt import BuildContext, BuildProfile
from memhouse.contract.requests import Write
from memhouse.errors import InvalidInput, MemhouseError, Unavailable
from memory.bootstrap import Backend
from memory.core.access.grant import Grant
from memory.core.faults import report

ResultT = TypeVar("ResultT")

_PATIENCE_SECONDS = 10
_LONGEST_REASON = 300
# For each field, the first of these headers that is there.
_SCOPE_HEADERS = {
    "conversation": ("x-memhouse-conversation", "x-openwebui-chat-id"),
    "agent": ("x-memhouse-agent",),
    "project": ("x-memhouse-project",),
}


class Recollection:
    """`outage` is why the house could not check the token. Then no memory is read or written."""

    def __init__(self, backend: Backend, grant: Grant, headers: Headers, outage: Unavailable | None) -> None:
        self._caller = Caller(backend, grant)
        self._learns = not grant.read_only
        self._scope = {"user": grant.required_user(), **_scope_in(headers)}
        # Refused, since going on without its scope would show the chat to the wrong readers.
        Write.parse(self._scope)
        self._conversation = self._scope.pop("conversation", None)
        self._chat: Chat | None = None
        self._is_out = outage is not None
        self._failure = None if outage is None else f"{type(outage).__name__}: {outage}"
        self._receipt: str | None = None

    async def added_to(self, body: bytes) -> bytes:
        if self._is_out:
            return body
        return await self._attempt("Adding memory to a chat", lambda: self._added_to(body)) or body

    async def observe(self, reply: Callable[[], str | None]) -> None:
        """Queue the exchange, once. It is not given up when the caller leaves."""
        chat, self._chat = self._chat, None
        if chat and self._learns:
            with anyio.CancelScope(shield=True):
                self._receipt = await self._attempt("Observing a chat", lambda: self._observe(chat, reply()))

    def headers(self) -> list[tuple[bytes, bytes]]:
        said = {"memory": "failed" if self._failure else "ok", "receipt": self._receipt}
        said["error"] = " ".join((self._failure or "")[:_LONGEST_REASON].split())
        return [
            (f"x-memhouse-{name}".encode(), value.encode("unicode_escape"))
            for name, value in said.items()
            if value
        ]

    def _added_to(self, body: bytes) -> bytes:
        self._chat = chat = Chat(body)
        asked = {**self._scope, "query": chat.question(), "without_profile": True, "touch": True}
        profile = self._caller.read(BuildProfile.parse(self._scope))
        context = self._caller.read(BuildContext.parse(asked))
        memory = "\n\n".join(filter(None, (profile.text, context.text)))
        return chat.with_memory(memory) if memory else body

    def _observe(self, chat: Chat, reply: str | None) -> str | None:
        conversation = self._conversation or chat.conversation()
        write = Observe.parse({**self._scope, "conversation": conversation, "messages": chat.exchange(reply)})
        return self._caller.enqueue(write) if write.messages else None

    async def _attempt(self, doing: str, step: Callable[[], ResultT]) -> ResultT | None:
        failure: Exception = MemhouseError(f"no answer within {_PATIENCE_SECONDS} seconds")
        try:
            with anyio.move_on_after(_PATIENCE_SECONDS):
                return await anyio.to_thread.run_sync(step, abandon_on_cancel=True)
        except Exception as error:  # noqa: BLE001 - logged, and told in the response's headers
            failure = error
        self._failure = report(failure, doing)
        return None


def _scope_in(headers: Headers) -> dict[str, str]:
    scope = {}
    for field, names in _SCOPE_HEADERS.items():
        if value := next(filter(None, map(headers.get, names)), None):
            try:
                scope[field] = value.encode("latin-1").decode()
            except UnicodeDecodeError:
                raise InvalidInput(f"{field}: its header must be UTF-8") from None
    return scope
