"""What every request passes first: Host, token and size. A route is closed unless it is listed here."""

from http import HTTPStatus

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.problems import problem_response
from memhouse import limits
from memhouse.errors import InvalidInput, MemhouseError, Unauthorized
from memhouse.local.credentials import has_credentials, is_allowed_host
from memhouse.local.settings import Settings
from memory.faults import report

# None of these holds any data.
_OPEN_PATHS = ("/", "/alive", "/openapi.json")
_OPEN_FOLDER = "/page/"
# A write of the largest size must still fit in a batch, which wraps it.
_ENVELOPE_BYTES = 200


class Gate:
    def __init__(self, app: ASGIApp, settings: Settings, token: str) -> None:
        self._app = app
        self._settings = settings
        self._token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
        elif refusal := self._refusal(scope) or await self._serve(scope, receive, send):
            await refusal(scope, receive, send)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        if not is_allowed_host(headers.get("host", ""), self._settings):
            return problem_response(
                InvalidInput("Host: not in MEMHOUSE_ALLOWED_HOSTS"), HTTPStatus.BAD_REQUEST
            )
        is_open = scope["path"] in _OPEN_PATHS or scope["path"].startswith(_OPEN_FOLDER)
        if not is_open and not has_credentials(headers.get("authorization", ""), "bearer", self._token):
            return problem_response(Unauthorized("The bearer token is missing or wrong. See `memhouse env`."))
        return None

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> Response | None:
        body = bytearray()
        more = True
        while more:
            message = await receive()
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > limits.REQUEST_BYTES + _ENVELOPE_BYTES:
                too_large = InvalidInput(f"the request is larger than {limits.REQUEST_BYTES} bytes")
                return problem_response(too_large, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        try:
            await self._app(scope, receive_again, send)
        except MemhouseError as error:
            return problem_response(error)
        except Exception as error:  # noqa: BLE001 - the server's own logging would quote the request
            return problem_response(MemhouseError(report(error, scope["path"])))
        return None
