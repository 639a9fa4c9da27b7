"""`house.failed`. With no user, its list covers the whole house."""

import builtins

from memhouse.client.section import Section
from memhouse.client.threads import AsyncSection, async_call, async_write
from memhouse.contract.preview import Preview, PreviewWrite
from memhouse.contract.receipts import DiscardFailed, FailedWrite, ListFailed, ReplayFailed
from memhouse.transport.receipt import Receipt


class FailedWrites(Section):
    def replay(self, receipt: str) -> Receipt:
        """Queue a failed write again. It keeps its receipt and its original time."""
        self._connection.read(ReplayFailed, receipt=receipt)
        return self._connection.awaited([self._connection.receipt(receipt)])[0]

    def preview(self, receipt: str) -> Preview:
        """What its replay would do. Nothing is changed."""
        return self._connection.read(PreviewWrite, receipt=receipt)

    def discard(self, receipt: str) -> None:
        self._connection.read(DiscardFailed, receipt=receipt)

    def list(self) -> builtins.list[FailedWrite]:
        return self._connection.read(ListFailed)


class AsyncFailedWrites(AsyncSection):
    replay = async_write(FailedWrites.replay)
    preview = async_call(FailedWrites.preview)
    discard = async_call(FailedWrites.discard)
    list = async_call(FailedWrites.list)
