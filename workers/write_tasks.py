"""One task per write, named as its client call.

From the client, a task carries one argument: the reference of an inbox entry. It also applies a run of the
user's other writes that wait. From a plain Celery producer it carries the request's fields, and its result
is the outcome.
"""

from __future__ import annotations

import time
from typing import Any

from celery import Task
from celery.exceptions import Reject
from celery.worker.request import Request

from memhouse.contract.common import Outcome, Status
from memhouse.contract.registry import WRITES
from memhouse.contract.requests import Write
from memhouse.errors import InvalidInput, MemhouseError, Unavailable
from memhouse.transport.queues import LEARNING_QUEUE
from memory.core.keys import UserKeys, celery_result
from memory.core.task_results import note_result
from memory.intake.processor import RUN_WRITES
from workers.app import app
from workers.consumer import HIDDEN
from workers.state import backend, deliver

_STATUS_ONLY = 24
_OUTAGE_PAUSE_SECONDS = 1


class WriteFailed(MemhouseError):
    """Raised so that Celery, and so Flower, shows the task as failed."""


class DiscreetRequest(Request):
    """Keeps a plain producer's arguments out of events, Flower and logs, where no forget can reach."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._argsrepr = self._kwargsrepr = HIDDEN

    def info(self, safe: bool = False) -> Any:
        # Flower asks workers for this, and shows it among their active tasks.
        return super().info(safe=True)


def _deliver(task: Task[Any, Any], reference: str) -> dict[str, Any]:
    learning = (task.request.delivery_info or {}).get("routing_key") == LEARNING_QUEUE
    delivery = deliver(reference, learning, 1 if learning else RUN_WRITES)
    if delivery.outcome is None:
        return {"status": "done elsewhere" if delivery.come_back_in is None else "still queued"}
    _raise_if_failed(delivery.outcome)
    return {"status": delivery.outcome.status.value}


def _apply_for_producer(task: Task[Any, Any], write: Write) -> dict[str, Any]:
    receipt = str(task.request.id)
    try:
        # Under the task's id, so that a redelivery finds the same entry.
        backend().inbox.adopt(write, receipt)
        return _answer_producer(task, UserKeys.of(write.user).reference(receipt))
    except Unavailable:
        # The message may be the only copy of the write, so it goes back to the broker.
        time.sleep(_OUTAGE_PAUSE_SECONDS)
        raise Reject(requeue=True) from None


def _answer_producer(task: Task[Any, Any], reference: str) -> dict[str, Any]:
    house = backend()
    user_keys, receipt = UserKeys.from_reference(reference)
    delivery = deliver(reference)
    # Celery does not tell whether a producer waits, only whether it wants the result.
    outcome = house.inbox.outcome_at(user_keys, receipt, flush=not task.request.ignore_result)
    if outcome is None:
        # By reference: a message that waits in the broker is beyond the reach of a forget.
        raise task.retry(args=(reference,), kwargs={}, countdown=delivery.come_back_in or 0)
    _raise_if_failed(outcome)
    if outcome.key and outcome.id:
        note_result(house.redis, user_keys, outcome.id, celery_result(receipt))
        task.request.update(result_is_about=user_keys)
    # Celery keeps its result beyond the reach of a forget, so the words that were learned are not added.
    return outcome.model_dump(mode="json")


def _recheck_result(task: Task[Any, Any], result: dict[str, Any], receipt: str, *_: object) -> None:
    """Celery stores a result after the task returns. A forget that fell in between could not delete it."""
    if user_keys := getattr(task.request, "result_is_about", None):
        outcome = backend().inbox.outcome_at(user_keys, receipt, flush=False)
        if outcome and not outcome.key:
            backend().redis.delete(celery_result(receipt))
            task.backend.mark_as_done(receipt, outcome.model_dump(mode="json"))


def _raise_if_failed(outcome: Outcome) -> None:
    if outcome.status == Status.FAILED:
        raise WriteFailed(outcome.reason)


def _register(request: type[Write]) -> None:
    def run(task: Task[Any, Any], /, *args: object, **fields: object) -> dict[str, Any]:
        if not args:
            return _apply_for_producer(task, request.parse(fields))
        if fields or len(args) > 1 or not (isinstance(args[0], str) and UserKeys.is_reference(args[0])):
            raise InvalidInput("pass the request's fields as keyword arguments")
        # Only a plain producer's task is retried by Celery, and the producer awaits its result.
        return _answer_producer(task, args[0]) if task.request.retries else _deliver(task, args[0])

    run.__doc__ = request.__doc__
    # The result's repr is cut after its status, because a key may be in the user's own words.
    app.task(
        name=request.task,
        bind=True,
        typing=False,
        max_retries=None,
        Request=DiscreetRequest,
        on_success=_recheck_result,
        resultrepr_maxsize=_STATUS_ONLY,
    )(run)


for _request in WRITES.values():
    _register(_request)
