"""Following a write: its receipt, and what to do if it failed."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import Field

from memhouse import limits
from memhouse.contract.common import Progress, Result
from memhouse.contract.fields import Key, Request, UserId
from memhouse.contract.requests import Read, UserRead

Seconds = Annotated[float, Field(ge=0, le=60)]


ReceiptId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{16,64}$")]


class FailedWrite(Result):
    receipt: str
    user: str
    task: str
    reason: str
    sent_at: datetime
    failed_at: datetime
    fields: dict[str, Any]
    # It is queued again, and leaves the list once it has been applied.
    replaying: bool = False


class QueuedWrite(Request):
    """A write, and the receipt that its sender chose for it."""

    task: Key
    receipt: ReceiptId
    fields: dict[str, Any]


class Batch(Request):
    """Writes for the bulk queue, in order. One whose receipt is already known is not queued again."""

    writes: list[QueuedWrite] = Field(max_length=limits.BATCH_WRITES)
    room: dict[UserId, Annotated[int, Field(ge=0, le=limits.BATCH_WRITES)]] = Field(
        default_factory=dict,
        max_length=limits.BATCH_WRITES,
        description="Before a batch that goes in several requests: how many writes it holds for each user. "
        "The answer is 429 if they would not fit in a user's backlog.",
    )


class GetReceipt(UserRead[Progress]):
    """A write's progress, waiting up to `wait` seconds for its outcome."""

    route = "receipts/get"
    receipt: Key
    wait: Seconds = 0


class ListFailed(Read[list[FailedWrite]]):
    """Writes that kept failing, for one user or all."""

    route = "failed/list"
    user: UserId | None = None


class ReplayFailed(UserRead[Progress]):
    """Queue a failed write again, under the same receipt."""

    route = "failed/replay"
    changes = True
    repeatable = False
    receipt: Key


class DiscardFailed(UserRead[None]):
    """Give a failed write up."""

    route = "failed/discard"
    changes = True
    repeatable = False
    receipt: Key
