"""Serves `/openai/v1`: passes a request to the upstream, and its answer back as it comes."""

import logging
import re
from http import HTTPStatus

import anyio
import httpx2
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from api.gate import PROXY_FOLDER, grant_in, outage_in
from api.proxy.completions import Stream, whole_reply
from api.proxy.problems import bad_gateway, error_body
from api.proxy.recollection import Recollection
from api.proxy.upstream import Upstream, passed_back
from memhouse.errors import Forbidden, NotFound
from memory.bootstrap import Backend

log = logging.getLogger(__name__)

_CHAT = "chat/completions"
# Files, batches and stored responses belong to the operator's account, so no user may reach them.
_SERVED = re.compile(rf"POST v1/(?:{_CHAT}|embeddings)|GET v1/models(?:/\w[\w.:@+-]*)*")


class ProxyRoute:
    def __init__(self, backend: Backend) -> None:
        self._backend, settings = backend, backend.settings
        self._upstream = (
            Upstream(settings.upstream_url, settings.upstream_key) if settings.upstream_url else None
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, grant = Request(scope, receive), grant_in(scope)
        path = scope["path"].removeprefix(PROXY_FOLDER).rstrip("/")
        if self._upstream is None:
            raise NotFound("The proxy is off. The operator turns it on with MEMHOUSE_UPSTREAM_URL.")
        if grant.is_operator:
            raise Forbidden("The operator's token names no user. Use one from `memhouse tokens create`.")
        if not _SERVED.fullmatch(f"{request.method} {path}"):
            raise NotFound("The proxy serves chat/completions, embeddings and models, under /openai/v1.")
        route = path.removeprefix("v1/")
        memory = (
            Recollection(self._backend, grant, request.headers, outage_in(scope)) if route == _CHAT else None
        )
        relay = _Relay(self._upstream, request, send, memory)
        body = await request.body()

        async with anyio.create_task_group() as tasks:

            async def stop_when_the_caller_leaves() -> None:
                while (await receive())["type"] != "http.disconnect":
                    pass
                tasks.cancel_scope.cancel()

            tasks.start_soon(stop_when_the_caller_leaves)
            await relay.run(route, body)
            tasks.cancel_scope.cancel()


class _Relay:
    """One request's way to the upstream and back."""

    def __init__(self, upstream: Upstream, request: Request, send: Send, memory: Recollection | None) -> None:
        self._upstream, self._request, self._send, self._memory = upstream, request, send, memory

    async def run(self, route: str, body: bytes) -> None:
        if self._memory:
            body = await self._memory.added_to(body)
        try:
            answer = await self._upstream.send(self._request, route, body)
            try:
                await self._pass_back(answer)
            finally:
                with anyio.CancelScope(shield=True):
                    await answer.aclose()
        except httpx2.HTTPError as error:
            is_slow = isinstance(error, httpx2.TimeoutException)
            status = HTTPStatus.GATEWAY_TIMEOUT if is_slow else HTTPStatus.BAD_GATEWAY
            await self._refuse(bad_gateway(_logged(error), status))

    async def _pass_back(self, answer: httpx2.Response) -> None:
        if answer.has_redirect_location:
            # A client that followed it would take its token there.
            await self._refuse(bad_gateway("The upstream redirects. Check MEMHOUSE_UPSTREAM_URL."))
        elif answer.is_success and "text/event-stream" in answer.headers.get("content-type", "").lower():
            await self._stream(answer)
        else:
            body = await answer.aread()
            if self._memory and answer.is_success:
                await self._memory.observe(lambda: whole_reply(body))
            await self._whole(answer.status_code, passed_back(answer.headers.raw), body)

    async def _stream(self, answer: httpx2.Response) -> None:
        stream = Stream()

        async def observe() -> None:
            if self._memory:
                await self._memory.observe(lambda: stream.reply)

        await self._start(answer.status_code, passed_back(answer.headers.raw))
        try:
            async for chunk in answer.aiter_bytes():
                events = stream.feed(chunk)
                # Queued before the app hears of the end, so that its next message comes after.
                if stream.is_done:
                    await observe()
                await self._write(events)
            rest = stream.rest()
        except httpx2.HTTPError as error:
            await observe()
            # The response is left unfinished, so that a client that skips this event sees a failure too.
            await self._write(b"data: " + error_body(_logged(error), "UpstreamFailed") + b"\n\n")
            return
        finally:
            await observe()
        await self._write(rest, is_last=True)

    async def _refuse(self, problem: Response) -> None:
        await self._whole(problem.status_code, passed_back(problem.raw_headers), bytes(problem.body))

    async def _whole(self, status: int, headers: list[tuple[bytes, bytes]], body: bytes) -> None:
        await self._start(status, [*headers, (b"content-length", b"%d" % len(body))])
        await self._write(body, is_last=True)

    async def _start(self, status: int, headers: list[tuple[bytes, bytes]]) -> None:
        own = self._memory.headers() if self._memory else []
        await self._send({"type": "http.response.start", "status": status, "headers": headers + own})

    async def _write(self, body: bytes, *, is_last: bool = False) -> None:
        if body or is_last:
            await self._send({"type": "http.response.body", "body": body, "more_body": not is_last})


def _logged(error: httpx2.HTTPError) -> str:
    """Only the error's kind: its text may hold the upstream's URL, and a key in that."""
    message = f"The upstream gave no whole answer ({type(error).__name__})."
    log.warning(message)
    return message
