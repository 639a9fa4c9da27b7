"""What every request passes first: Host, token and size. A route that is no request is the operator's."""

from http import HTTPStatus

import anyio.to_thread
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.problems import problem_response
from memhouse import limits
from memhouse.contract.registry import READS, WRITES
from memhouse.errors import InvalidInput, MemhouseError, Unauthorized
from memhouse.local.credentials import has_credentials, is_allowed_host
from memory.access.grant import OPERATOR, Grant
from memory.bootstrap import Backend
from memory.faults import report

MCP_PATH = "/mcp"
BATCH_PATH = "/v1/batch"

# None of these holds any data.
_OPEN_PATHS = ("/", "/alive", "/openapi.json")
_OPEN_FOLDER = "/page/"
# A write of the largest size must still fit in a batch, which wraps it.
_ENVELOPE_BYTES = 200


def grant_in(scope: Scope) -> Grant:
    grant: Grant = scope["memhouse.grant"]
    return grant


class Gate:
    def __init__(self, app: ASGIApp, backend: Backend, token: str) -> None:
        self._app = app
        self._backend = backend
        self._token = token
        self._requests = {
            f"/v1/{name.replace('.', '/')}": request for name, request in (*READS.items(), *WRITES.items())
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        try:
            refusal = await self._serve(scope, receive, send)
        except MemhouseError as error:
            refusal = problem_response(error)
        except Exception as error:  # noqa: BLE001 - the server's own logging would quote the request
            refusal = problem_response(MemhouseError(report(error, scope["path"])))
        if refusal:
            await refusal(scope, receive, send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> Response | None:
        headers, path = Headers(scope=scope), scope["path"]
        if not is_allowed_host(headers.get("host", ""), self._backend.settings):
            foreign = InvalidInput("Host: not in MEMHOUSE_ALLOWED_HOSTS")
            return problem_response(foreign, HTTPStatus.BAD_REQUEST)
        if not (path in _OPEN_PATHS or path.startswith(_OPEN_FOLDER)):
            scope["memhouse.grant"] = await self._admit(headers.get("authorization", ""), path)

        body = await _body(receive, limits.REQUEST_BYTES + _ENVELOPE_BYTES * (path == BATCH_PATH))
        if body is None:
            too_large = InvalidInput(f"the request is larger than {limits.REQUEST_BYTES} bytes")
            return problem_response(too_large, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send)
        return None

    async def _admit(self, authorization: str, path: str) -> Grant:
        if has_credentials(authorization, "bearer", self._token):
            return OPERATOR
        scheme, _, secret = authorization.partition(" ")
        grant = await anyio.to_thread.run_sync(self._backend.tokens.grant_of, secret.strip())
        if grant is None or scheme.lower() != "bearer":
            raise Unauthorized("The bearer token is missing, wrong, expired or revoked. See `memhouse env`.")
        if path in self._requests:
            grant.check_kind(self._requests[path])
        # These two carry other requests, and check each.
        elif path in (MCP_PATH, BATCH_PATH):
            grant.required_user()
        else:
            grant.require_operator()
        return grant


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
