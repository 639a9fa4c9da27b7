"""A discovery as it is stored."""

from datetime import datetime
from typing import ClassVar

from memhouse.contract.common import Kind, Vertical
from memhouse.contract.fields import Label, Text
from memory.core.record import Record, Timestamp


class DiscoveryRecord(Record, index=True):
    vertical: ClassVar[Vertical] = Vertical.DISCOVERIES
    kind: ClassVar[Kind | None] = Kind.DISCOVERY

    text: Text
    thread: Label | None = None
    # It stays live in the store until decay purges it, but no read gives it from then on.
    until: Timestamp | None = None

    def holds_at(self, now: datetime) -> bool:
        return self.is_live and not self.has_expired(now)

    def has_expired(self, now: datetime) -> bool:
        return self.until is not None and self.until <= now

    def search_text(self) -> str:
        return self.text

    def search_thread(self) -> str | None:
        return self.thread
