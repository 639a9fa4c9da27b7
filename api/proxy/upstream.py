"""The server that the operator named, and what may pass to and from it."""

from collections.abc import Iterable
from urllib.parse import quote

import httpx2
from starlette.requests import Request

from memhouse.errors import SetupError

# As long as OpenAI's own clients wait.
_TIMEOUT = httpx2.Timeout(600, connect=10)
# Any other could carry the caller's credentials, or make a gateway choose another account or server.
_PASSED_ON = (
    *("accept", "accept-language", "content-type", "user-agent", "openai-beta", "anthropic-beta"),
    *("http-referer", "x-title", "x-request-id", "x-client-request-id", "traceparent", "tracestate"),
)
# These describe one connection, or the upstream's own site.
_HELD_BACK = (
    *(b"connection", b"keep-alive", b"transfer-encoding", b"trailer", b"upgrade", b"proxy-", b"date"),
    *(b"server", b"content-length", b"content-encoding", b"set-cookie", b"alt-svc", b"access-control-"),
    *(b"strict-transport-security", b"x-memhouse-"),
)


class Upstream:
    def __init__(self, url: str, key: str | None) -> None:
        try:
            self._base = httpx2.URL(url.strip())
        except httpx2.InvalidURL:
            self._base = httpx2.URL()
        if self._base.scheme not in ("http", "https") or not self._base.host:
            raise SetupError("MEMHOUSE_UPSTREAM_URL must be an http:// or https:// URL. Most end in /v1.")
        key = (key or "").strip()
        if not (key.isascii() and key.isprintable()):
            raise SetupError("MEMHOUSE_UPSTREAM_KEY holds a line break or a character that no key has.")
        self._credentials = [(b"authorization", f"Bearer {key}".encode())] if key else []
        # A stream holds its connection for minutes, so a limit would make chats wait for each other.
        self._client = httpx2.AsyncClient(timeout=_TIMEOUT, limits=httpx2.Limits(max_connections=None))

    async def send(self, request: Request, route: str, body: bytes) -> httpx2.Response:
        """Returns once the headers are here. The caller reads the response, and closes it."""
        token = request.headers["authorization"].partition(" ")[2].strip()
        headers = [
            (name.encode(), value.encode("latin-1"))
            for name, value in request.headers.items()
            if name in _PASSED_ON and token not in value
        ]
        # The operator's parameters, such as Azure's `api-version`, stand.
        query = self._base.params.multi_items() + [
            (name, value)
            for name, value in request.query_params.multi_items()
            if name not in self._base.params and token not in name + value
        ]
        path = self._base.raw_path.decode().partition("?")[0].rstrip("/")
        url = self._base.copy_with(path=f"{path}/{quote(route, safe='/:@')}").copy_with(params=tuple(query))
        # Not the client's `build_request`, which would add the cookies of another user's response.
        outgoing = httpx2.Request(request.method, url, headers=headers + self._credentials, content=body)
        return await self._client.send(outgoing, stream=True)


def passed_back(headers: Iterable[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
    return [(name.lower(), value) for name, value in headers if not name.lower().startswith(_HELD_BACK)]
