"""One route per request in the contract: writes go to the queue, and reads to the verticals."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Header, Query, Request, Response

from api.caller import Caller
from api.gate import grant_in
from api.problems import Problem
from api.reading import response_to
from memhouse.contract.common import Progress
from memhouse.contract.receipts import Batch, ReceiptId
from memhouse.contract.registry import WRITES
from memhouse.contract.requests import Read, Write
from memhouse.errors import InvalidInput
from memhouse.transport.http import RECEIPT_HEADER
from memory.bootstrap import Backend

Wait = Annotated[float, Query(ge=0, le=60, description="Seconds to wait for the outcome.")]
ChosenReceipt = Annotated[
    ReceiptId | None,
    Header(alias=RECEIPT_HEADER, description="The receipt to use. Sent again with it, a write lands once."),
]

_PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem} for status in (400, 401, 403, 404, 413, 422, 429, 503, 507)
}
_STILL_QUEUED: dict[int | str, dict[str, Any]] = {
    202: {"model": Progress, "description": "Queued, and not yet applied."}
}


def router_for(backend: Backend) -> APIRouter:
    router = APIRouter(prefix="/v1", responses=_PROBLEMS)

    def add(route: str, request: type[Any], endpoint: Callable[..., Response], **options: Any) -> None:
        # FastAPI reads the body's model from this annotation.
        endpoint.__annotations__["request"] = request
        name = route.replace("/", ".")
        router.post(
            f"/{route}", name=name, operation_id=name, summary=name, description=request.__doc__, **options
        )(endpoint)

    for read in backend.reads:
        add(read.route, read, _reader(backend), response_model=read.answer_type(), tags=["reads"])
    for task, write in WRITES.items():
        add(
            task.replace(".", "/"),
            write,
            _writer(backend),
            response_model=Progress,
            responses=_STILL_QUEUED,
            tags=["writes"],
        )

    @router.post("/batch", operation_id="batch", status_code=HTTPStatus.ACCEPTED, tags=["writes"])
    def batch(request: Batch, http: Request) -> list[Progress]:
        """Check all the writes, then put them on the bulk queue in order."""
        if any(each.task not in WRITES for each in request.writes):
            raise InvalidInput("task: there is no such write")
        grant = grant_in(http.scope)
        for each in request.writes:
            grant.check_user(each.fields.get("user"))
        for user in request.room:
            grant.check_user(user)
        backend.inbox.check_room(request.room)
        writes = [WRITES[each.task].parse(each.fields) for each in request.writes]
        receipts = Caller(backend, grant).enqueue_bulk(writes, [each.receipt for each in request.writes])
        return [Progress(receipt=receipt) for receipt in receipts]

    return router


def _reader(backend: Backend) -> Callable[..., Response]:
    def read(request: Read[Any], http: Request) -> Response:
        return response_to(request, Caller(backend, grant_in(http.scope)))

    return read


def _writer(backend: Backend) -> Callable[..., Response]:
    def write(request: Write, http: Request, wait: Wait = 0, chosen: ChosenReceipt = None) -> Response:
        caller = Caller(backend, grant_in(http.scope))
        receipt = caller.enqueue(request, chosen)
        outcome = caller.wait(request.user, receipt, wait) if wait else None
        status = HTTPStatus.OK if outcome else HTTPStatus.ACCEPTED
        return Response(
            Progress(receipt=receipt, outcome=outcome).model_dump_json(),
            status,
            media_type="application/json",
        )

    return write
