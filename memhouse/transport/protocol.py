"""What a client needs in order to queue writes and learn their outcomes."""

from collections.abc import Sequence
from typing import Protocol

from memhouse import limits
from memhouse.contract.common import Outcome
from memhouse.contract.requests import Write
from memhouse.errors import InvalidInput


class Transport(Protocol):
    def enqueue(self, write: Write) -> str:
        """Queue a single write, and give its receipt."""

    def enqueue_bulk(self, writes: Sequence[Write]) -> list[str]:
        """Put writes on the bulk queue, in order. If one is past a limit, none is queued."""

    def outcome(self, user: str, receipt: str) -> Outcome | None:
        """None while the write is queued."""

    def wait(self, user: str, receipt: str, seconds: float) -> Outcome | None:
        """None if the write is still queued after `seconds`. An outage raises only if it lasts that long."""


def check_batch(writes: Sequence[Write]) -> None:
    if len(writes) > limits.BATCH_WRITES:
        raise InvalidInput(f"a batch holds at most {limits.BATCH_WRITES} writes")


def serialised(write: Write) -> str:
    fields = write.model_dump_json(exclude_unset=True)
    if len(fields.encode()) > limits.REQUEST_BYTES:
        raise InvalidInput(f"the request is larger than {limits.REQUEST_BYTES} bytes")
    return fields
