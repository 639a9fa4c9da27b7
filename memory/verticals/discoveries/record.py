"""A discovery as it is stored."""

from typing import ClassVar

from memhouse.contract.fields import Label, Text
from memhouse.results import Kind, Vertical
from memory.storage.record import Record


class DiscoveryRecord(Record, index=True):
    vertical: ClassVar[Vertical] = Vertical.DISCOVERIES
    kind: ClassVar[Kind | None] = Kind.DISCOVERY

    text: Text
    thread: Label | None = None

    def search_text(self) -> str:
        return self.text

    def search_thread(self) -> str | None:
        return self.thread
