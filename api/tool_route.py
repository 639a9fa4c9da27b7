"""The route that runs a model's tool call. Like a write, it takes its key in a header too."""

from typing import Annotated

from fastapi import APIRouter, Header, Request

from api.caller import Caller
from api.gate import grant_in
from api.problems import Problem
from memhouse.contract.receipts import ReceiptId
from memhouse.contract.tools import CallTool, ToolReply
from memory.bootstrap import Backend


def tool_router(backend: Backend) -> APIRouter:
    router = APIRouter(responses={status: {"model": Problem} for status in (401, 403, 422, 429, 503)})

    @router.post(f"/v1/{CallTool.route}", operation_id="tools.call", tags=["tools"])
    def call(
        request: CallTool, http: Request, idempotency_key: Annotated[ReceiptId | None, Header()] = None
    ) -> ToolReply:
        """Run one of the assistant's tools."""
        keyed = request.model_copy(update={"idempotency_key": request.idempotency_key or idempotency_key})
        return Caller(backend, grant_in(http.scope)).read(keyed)

    return router
