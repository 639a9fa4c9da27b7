"""MCP over Streamable HTTP. It keeps no state between requests, so each is judged by its own token."""

from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from api.caller import Caller
from api.gate import grant_in
from api.in_process import InProcess
from memhouse import limits
from memhouse.errors import Forbidden, InvalidInput
from memhouse.local.credentials import is_allowed_host
from memhouse.transport.connection import Connection
from memory.bootstrap import Backend


class McpRoute:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Imported on first use: the SDK is large, and many houses never serve MCP.
        from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

        from memhouse.tools.server import server_for

        connection = self._connection(Request(scope))
        manager = StreamableHTTPSessionManager(
            server_for(lambda: connection, read_only=grant_in(scope).read_only),
            json_response=True,
            stateless=True,
            max_request_body_size=limits.REQUEST_BYTES,
        )
        async with manager.run():
            await manager.handle_request(scope, receive, send)

    def _connection(self, request: Request) -> Connection:
        grant, asked, settings = grant_in(request.scope), request.query_params, self._backend.settings
        # The protocol requires this check.
        origin = request.headers.get("origin")
        if origin and not is_allowed_host(origin.partition("://")[2], settings):
            raise Forbidden("Origin: not in MEMHOUSE_ALLOWED_HOSTS")
        grant.check_user(asked.get("user"))
        user = grant.user or asked.get("user")
        if user is None:
            raise InvalidInput("user: the operator's token names none. Use a user's token, or add ?user=.")
        scope = {name: asked.get(name) for name in ("agent", "conversation", "project")}
        return InProcess(Caller(self._backend, grant), settings, user, **scope)
