"""The proxy's own errors, in the shape that OpenAI's clients read."""

import json
from http import HTTPStatus

from starlette.responses import Response

from api import problems
from memhouse.errors import MemhouseError


def error_body(message: str, code: str) -> bytes:
    error = {"message": f"Memhouse: {message}", "type": "memhouse_error", "param": None, "code": code}
    return json.dumps({"error": error}).encode()


def problem_response(error: MemhouseError, status: int | None = None) -> Response:
    usual = problems.problem_response(error, status)
    kept = {name: value for name, value in usual.headers.items() if name != "content-length"}
    return Response(error_body(str(error), type(error).__name__), usual.status_code, kept)


def bad_gateway(message: str, status: int = HTTPStatus.BAD_GATEWAY) -> Response:
    return Response(error_body(message, "UpstreamFailed"), status, media_type="application/json")
