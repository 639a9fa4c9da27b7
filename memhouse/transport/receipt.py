"""A handle on a queued write."""

from memhouse.contract.common import Outcome
from memhouse.errors import WaitTimeout
from memhouse.transport.protocol import Transport


def timed_out(seconds: float) -> WaitTimeout:
    return WaitTimeout(
        f"No outcome after {seconds:g} s. The write is still queued or not yet on disk; "
        "see `memhouse status`."
    )


class Receipt:
    """Keep `id` to get it back in another process, with `House.receipt`."""

    def __init__(self, transport: Transport, user: str, receipt_id: str) -> None:
        self.id = receipt_id
        self._transport = transport
        self._user = user
        self._outcome: Outcome | None = None

    def wait(self, timeout: float = 30) -> Outcome:
        """The write's outcome. Once it is here, it is on disk, and every read sees the write."""
        outcome = self._outcome or self._transport.wait(self._user, self.id, timeout)
        if outcome is None:
            raise timed_out(timeout)
        # A failed write can be replayed under the same receipt, so that outcome is not final.
        if outcome.status != "failed":
            self._outcome = outcome
        return outcome

    def poll(self) -> Outcome | None:
        """The outcome, or None while the write is queued."""
        return self._outcome or self._transport.outcome(self._user, self.id)

    def __repr__(self) -> str:
        status = f", status={self._outcome.status.value!r}" if self._outcome else ""
        return f"Receipt(id={self.id!r}{status})"
