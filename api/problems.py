"""Errors as HTTP responses. The client turns them back into the same errors."""

from http import HTTPStatus

from pydantic import BaseModel
from starlette.responses import Response

from memhouse import errors

_STATUSES = {
    errors.StorageFull: HTTPStatus.INSUFFICIENT_STORAGE,
    errors.InvalidInput: HTTPStatus.UNPROCESSABLE_ENTITY,
    errors.Forbidden: HTTPStatus.FORBIDDEN,
    errors.Overloaded: HTTPStatus.TOO_MANY_REQUESTS,
    errors.Unauthorized: HTTPStatus.UNAUTHORIZED,
    errors.NotFound: HTTPStatus.NOT_FOUND,
    errors.Unavailable: HTTPStatus.SERVICE_UNAVAILABLE,
    errors.IncompatibleStore: HTTPStatus.SERVICE_UNAVAILABLE,
    errors.SetupError: HTTPStatus.SERVICE_UNAVAILABLE,
    errors.CorruptRecord: HTTPStatus.INTERNAL_SERVER_ERROR,
    errors.MemhouseError: HTTPStatus.INTERNAL_SERVER_ERROR,
}
_HEADERS: dict[type, dict[str, str]] = {
    errors.Unauthorized: {"WWW-Authenticate": "Bearer"},
    errors.Overloaded: {"Retry-After": "5"},
}


class Problem(BaseModel):
    """`error` is the name of a class in `memhouse.errors`."""

    error: str
    message: str


def problem_response(error: errors.MemhouseError, status: int | None = None) -> Response:
    kind = next(kind for kind in _STATUSES if isinstance(error, kind))
    body = Problem(error=kind.__name__, message=str(error).encode(errors="replace").decode())
    headers = _HEADERS.get(kind)
    return Response(body.model_dump_json(), status or _STATUSES[kind], headers, "application/json")
