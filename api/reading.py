"""A read's way from a request's body to its response."""

import json
from typing import Any

from starlette.datastructures import Headers
from starlette.responses import Response

from api.caller import Caller
from memhouse.contract.requests import Read

_JSON = "application/json"


def well_formed(request: type[Read[Any]], headers: Headers, body: bytes) -> Read[Any] | None:
    """None leaves the request to its FastAPI route, which says what is wrong with it."""
    try:
        return request.model_validate(json.loads(body)) if headers.get("content-type") == _JSON else None
    except (ValueError, RecursionError):
        return None


def response_to(read: Read[Any], caller: Caller) -> Response:
    return Response(read.answer_adapter().dump_json(caller.read(read)), media_type=_JSON)
