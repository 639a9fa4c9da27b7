"""Waiting for a write, and telling the truth about it whatever happens next."""

from collections.abc import Callable

from memhouse.errors import MemhouseError, Unavailable, WaitTimeout
from memhouse.results import Outcome, Status
from memhouse.tools.tool import ToolError
from memhouse.transport.receipt import Receipt

WAIT_SECONDS = 5.0

_QUEUED = (
    "Queued, but not applied yet, so the outcome is unknown and lookups may not show it. "
    "It will be applied when the memory service catches up: do not send it again."
)


def reply_to(receipt: Receipt, explain: Callable[[Outcome], str]) -> str:
    try:
        outcome = receipt.wait(WAIT_SECONDS)
    except (WaitTimeout, Unavailable):
        # Even in an outage: the write reached the inbox before it, and the inbox outlasts one.
        return _QUEUED
    if outcome.status == Status.FAILED:
        raise ToolError(
            f"The write failed and changed nothing ({outcome.reason}). It is kept for the owner to replay. "
            "Tell the user."
        )
    if outcome.status == Status.DROPPED:
        raise ToolError("Nothing was stored: the user's memory was erased meanwhile. Do not send it again.")
    try:
        return explain(outcome)
    except MemhouseError as error:
        # Only the reading back failed. Calling that a failed write would be untrue.
        return (
            f"The write ended as {outcome.status} (id {outcome.id or 'none'}). {outcome.reason or ''}\n"
            f"What is stored now could not be read back: {error}"
        )
