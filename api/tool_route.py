"""Runs a model's tool call, for a client that is not written in Python."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import Field

from api.caller import Caller
from api.gate import TOOL_PATH, grant_in
from api.in_process import InProcess
from api.problems import Problem
from memhouse.contract import fields
from memhouse.contract.common import Result
from memory.bootstrap import Backend


class ToolCall(fields.Request):
    user: fields.UserId
    agent: fields.Key | None = None
    conversation: fields.Key | None = None
    project: fields.Key | None = None
    name: fields.Label
    arguments: dict[str, Any] | str | None = Field(default=None, description="An object, or its JSON text.")


class ToolReply(Result):
    """`text` goes back to the model. With `is_error`, it says what the model should put right."""

    text: str
    is_error: bool


def tool_router(backend: Backend) -> APIRouter:
    router = APIRouter(
        tags=["tools"], responses={status: {"model": Problem} for status in (401, 403, 422, 503)}
    )

    @router.post(TOOL_PATH, operation_id="tools.call")
    def call(request: ToolCall, http: Request) -> ToolReply:
        """Run one of the assistant's tools. It is not safe to send again."""
        # Imported on first use: many houses never run a tool.
        from memhouse.tools import toolbox

        grant = grant_in(http.scope)
        grant.check_user(request.user)
        scope = request.model_dump(exclude={"name", "arguments"})
        connection = InProcess(Caller(backend, grant), backend.settings, **scope)
        return ToolReply.model_validate(toolbox.call(connection, request.name, request.arguments))

    return router
