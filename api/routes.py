"""One route per request in the contract: writes go to the queue, and reads to the verticals."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from api.problems import Problem
from memhouse.keys import UserKeys
from memhouse.reads import Read
from memhouse.results import Progress
from memhouse.writes import WRITES, FactStatement, Write
from memory.home import Home

Wait = Annotated[float, Query(ge=0, le=60, description="Seconds to wait for the outcome.")]

_PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem} for status in (400, 401, 404, 413, 422, 503)
}
_STILL_QUEUED: dict[int | str, dict[str, Any]] = {
    202: {"model": Progress, "description": "Queued, and not yet applied."}
}


def router_for(home: Home) -> APIRouter:
    router = APIRouter(prefix="/v1", responses=_PROBLEMS)

    def add(route: str, request: type[Any], endpoint: Callable[..., Response], **options: Any) -> None:
        # FastAPI reads the body's model from this annotation.
        endpoint.__annotations__["request"] = request
        name = route.replace("/", ".")
        router.post(
            f"/{route}", name=name, operation_id=name, summary=name, description=request.__doc__, **options
        )(endpoint)

    # Reads first: routes are tried in order, and these are the ones that an assistant waits for.
    for read in sorted(home.reads, key=lambda read: "/" in read.route):
        add(read.route, read, _reader(home), response_model=read.answer_type(), tags=["reads"])
    for task, write in WRITES.items():
        add(
            task.replace(".", "/"),
            write,
            _writer(home),
            response_model=Progress,
            responses=_STILL_QUEUED,
            tags=["writes"],
        )
    return router


def _reader(home: Home) -> Callable[..., Response]:
    def read(request: Read[Any]) -> Response:
        return Response(
            request.answer_adapter().dump_json(home.answer(request)), media_type="application/json"
        )

    return read


def _writer(home: Home) -> Callable[..., Response]:
    def write(request: Write, wait: Wait = 0) -> Response:
        if isinstance(request, FactStatement) and (question := request.rule_question()):
            request.check_rule(home.answer(question).rule)
        receipt = home.inbox.enqueue(request)
        outcome = home.inbox.wait(UserKeys.of(request.user), receipt, wait) if wait else None
        status = HTTPStatus.OK if outcome else HTTPStatus.ACCEPTED
        return Response(
            Progress(receipt=receipt, outcome=outcome).model_dump_json(),
            status,
            media_type="application/json",
        )

    return write
