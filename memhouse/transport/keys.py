"""The Redis keys that a client touches to queue a write. `memory.core.keys` adds all the others.

A user's keys carry a hash of the user id, never the id: it is safe in patterns and search tags,
where `li-wen`, `Li-Wen` and `*` would not be.
"""

import re
from dataclasses import dataclass
from typing import Self

from memhouse.contract.ids import digest

FORMAT = "mh:format"
CLOCK = "mh:clock"
CLOCK_JUMPS = "mh:clock:jumps"
CLOCK_MENDED = "mh:clock:mended"
FAILED = "mh:failed"
REPLAYING = "mh:replaying"
FLUSHER = "mh:flush:expected"
OUTCOMES = "mh:flush:outcomes"
FLUSH_ASKED = "mh:flush:asked"
FLUSHED = "mh:flush:done"
STORAGE_LIMIT = "mh:storage:limit"
STORED_BYTES = "mh:storage:stored"
QUEUED_BYTES = "mh:storage:queued"


def waiting(queue: str) -> str:
    return f"mh:waiting:{queue}"


def sent(queue: str) -> str:
    return f"mh:sent:{queue}"


@dataclass(frozen=True)
class InboxKeys:
    owner: str

    @classmethod
    def of(cls, user: str) -> Self:
        return cls(digest(user))

    @classmethod
    def from_reference(cls, reference: str) -> tuple[Self, str]:
        owner, _, receipt = reference.partition(":")
        return cls(owner), receipt

    @staticmethod
    def is_reference(text: str) -> bool:
        return re.match(r"[0-9a-f]{32}:", text) is not None

    def reference(self, receipt: str) -> str:
        """Names one write house-wide. It is all that a task message carries."""
        return f"{self.owner}:{receipt}"

    def key(self, *parts: str) -> str:
        return f"mh:{{{self.owner}}}:{':'.join(parts)}"

    def record(self, vertical: str, record_id: str) -> str:
        return self.key(vertical, "record", record_id)

    def inbox(self, receipt: str) -> str:
        return self.key("inbox", receipt)

    def outcome(self, receipt: str) -> str:
        return self.key("outcome", receipt)

    def lane(self, lane: str) -> str:
        return self.key("lane", lane)

    def tries(self, receipt: str) -> str:
        return self.key("tries", receipt)

    def ready(self, queue: str) -> str:
        return self.key("ready", queue)

    def on_queue(self, queue: str) -> str:
        return self.key("on-queue", queue)

    @property
    def pending(self) -> str:
        return self.key("pending")
