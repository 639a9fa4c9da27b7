"""MCP over Streamable HTTP. It keeps no state between requests, so each is judged by its own token."""

from typing import Any

from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from api.caller import Caller
from api.gate import grant_in
from memhouse import limits
from memhouse.contract.requests import AnswerT, Read, Write
from memhouse.errors import Forbidden, InvalidInput
from memhouse.local.credentials import is_allowed_host
from memory.bootstrap import Backend


class McpRoute:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Imported on first use: the SDK is large, and many houses never serve MCP.
        from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

        from memhouse.client.mcp_server import server_for

        grant = grant_in(scope)
        caller, given = Caller(self._backend, grant), self._scope_of(Request(scope))

        def ask(request: type[Read[AnswerT]], /, **fields: Any) -> AnswerT:
            return caller.read(request.parse(given.model_dump(include=set(request.scope_fields())) | fields))

        manager = StreamableHTTPSessionManager(
            server_for(ask, read_only=grant.read_only),
            json_response=True,
            stateless=True,
            max_request_body_size=limits.REQUEST_BYTES,
        )
        async with manager.run():
            await manager.handle_request(scope, receive, send)

    def _scope_of(self, request: Request) -> Write:
        """The user, agent, conversation and project that its token and its URL name."""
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
        return Write.parse({"user": user, **scope})
