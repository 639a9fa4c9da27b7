"""What every request passes first: Host, token and size. A route that is no request is the operator's."""

from http import HTTPStatus

import anyio.to_thread
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api import problems
from api.caller import Caller
from api.proxy import problems as openai_problems
from api.reading import response_to, well_formed
from memhouse import limits
from memhouse.contract.registry import READS, WRITES
from memhouse.errors import InvalidInput, MemhouseError, Unauthorized, Unavailable
from memhouse.local.credentials import has_credentials, is_allowed_host
from memory.bootstrap import Backend
from memory.core.access.grant import OPERATOR, Grant
from memory.core.faults import report

MCP_PATH = "/mcp"
BATCH_PATH = "/v1/batch"
PROXY_FOLDER = "/openai/"

# None of these holds any data.
_OPEN_PATHS = ("/", "/alive", "/openapi.json")
_OPEN_FOLDER = "/page/"
# A write of the largest size must still fit in a batch, which wraps it.
_ENVELOPE_BYTES = 200
# A chat carries its images and files.
_PROXIED_BYTES = 50_000_000


def grant_in(scope: Scope) -> Grant:
    grant: Grant = scope["memhouse.grant"]
    return grant


def outage_in(scope: Scope) -> Unavailable | None:
    """Why the token could not be checked, for a chat that was let in on what was last known of it."""
    outage: Unavailable | None = scope.get("memhouse.outage")
    return outage


class Gate:
    def __init__(self, app: ASGIApp, backend: Backend, token: str) -> None:
        self._app = app
        self._backend = backend
        self._token = token
        self._reads = {f"/v1/{read.route}": read for read in backend.reads}
        self._requests = {
            f"/v1/{name.replace('.', '/')}": request for name, request in (*READS.items(), *WRITES.items())
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        try:
            response = await self._serve(scope, receive, send)
        except MemhouseError as error:
            response = _refusal(scope, error)
        except Exception as error:  # noqa: BLE001 - the server's own logging would quote the request
            response = _refusal(scope, MemhouseError(report(error, scope["path"])))
        if response:
            await response(scope, receive, send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> Response | None:
        headers, path = Headers(scope=scope), scope["path"]
        if not is_allowed_host(headers.get("host", ""), self._backend.settings):
            foreign = InvalidInput("Host: not in MEMHOUSE_ALLOWED_HOSTS")
            return _refusal(scope, foreign, HTTPStatus.BAD_REQUEST)
        if not (path in _OPEN_PATHS or path.startswith(_OPEN_FOLDER)):
            scope["memhouse.grant"] = await self._admit(headers.get("authorization", ""), scope)

        most_bytes = _PROXIED_BYTES if _is_proxied(scope) else limits.REQUEST_BYTES
        body = await _body(receive, most_bytes + _ENVELOPE_BYTES * (path == BATCH_PATH))
        if body is None:
            too_large = InvalidInput(f"the request is larger than {most_bytes} bytes")
            return _refusal(scope, too_large, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        # An assistant waits for reads, and FastAPI's routing and dependencies take longer than many of them.
        request = self._reads.get(path) if scope["method"] == "POST" else None
        if request and (read := well_formed(request, headers, body)):
            return await anyio.to_thread.run_sync(response_to, read, Caller(self._backend, grant_in(scope)))
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send)
        return None

    async def _admit(self, authorization: str, scope: Scope) -> Grant:
        if has_credentials(authorization, "bearer", self._token):
            return OPERATOR
        scheme, _, secret = authorization.partition(" ")
        path, grant = scope["path"], await self._grant_of(secret.strip(), scope)
        if grant is None or scheme.lower() != "bearer":
            raise Unauthorized("The bearer token is missing, wrong, expired or revoked. See `memhouse env`.")
        if path in self._requests:
            grant.check_kind(self._requests[path])
        # These carry other requests, and check each.
        elif path in (MCP_PATH, BATCH_PATH) or _is_proxied(scope):
            grant.required_user()
        else:
            grant.require_operator()
        return grant

    async def _grant_of(self, secret: str, scope: Scope) -> Grant | None:
        tokens = self._backend.tokens
        try:
            return await anyio.to_thread.run_sync(tokens.grant_of, secret)
        except Unavailable as outage:
            # A chat goes on without memory, but no stranger may spend the upstream's key.
            if not (_is_proxied(scope) and (grant := tokens.last_grant_of(secret))):
                raise
            scope["memhouse.outage"] = outage
            return grant


def _is_proxied(scope: Scope) -> bool:
    return bool(scope["path"].startswith(PROXY_FOLDER))


def _refusal(scope: Scope, error: MemhouseError, status: int | None = None) -> Response:
    respond = openai_problems.problem_response if _is_proxied(scope) else problems.problem_response
    return respond(error, status)


async def _body(receive: Receive, most_bytes: int) -> bytes | None:
    """None if it is too large."""
    body = bytearray()
    more = True
    while more:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
        if len(body) > most_bytes:
            return None
    return bytes(body)
