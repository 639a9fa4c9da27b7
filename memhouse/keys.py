"""Every Redis key that Memhouse uses. docs/storage.md says what each holds.

A user's keys carry a hash of the user id, never the id: it is safe in patterns and search tags,
where `li-wen`, `Li-Wen` and `*` would not be.
"""

import hashlib
import re
from dataclasses import dataclass
from typing import Self

FORMAT_VERSION = 1

FORMAT = "mh:format"
CREATED = "mh:created"
CLOCK = "mh:clock"
USERS = "mh:users"
FAILED = "mh:failed"
WORKERS = "mh:workers"
FORGETTING = "mh:forgetting"
CONCEPT_SOURCES = "mh:concepts:sources"
CONCEPT_REVISION = "mh:concepts:revision"
BEAT_PREFIX = "mh:beat:"
BEAT_LOCK = "mh:beat:lock"
SEARCH_INDEX = "mh:search"
SEARCH_MODEL = "mh:search:model"
REINDEXING = "mh:search:reindexing"
# One index covers all entries, and Redis finds them by prefix, so the user's tag comes second here.
ENTRY_PREFIX = "mh:entry:"


def digest(text: str, length: int = 32) -> str:
    return hashlib.blake2b(text.encode(), digest_size=length // 2).hexdigest()


def job(name: str) -> str:
    return f"mh:job:{name}"


def waiting(queue: str) -> str:
    return f"mh:waiting:{queue}"


def sent(queue: str) -> str:
    return f"mh:sent:{queue}"


@dataclass(frozen=True)
class UserKeys:
    owner: str

    @classmethod
    def of(cls, user: str) -> Self:
        return cls(digest(user))

    @classmethod
    def from_reference(cls, reference: str) -> tuple[Self, str]:
        owner, _, receipt = reference.partition(":")
        return cls(owner), receipt

    @classmethod
    def from_entry(cls, entry_key: str) -> tuple[Self, str]:
        owner, _, record_id = entry_key.removeprefix(ENTRY_PREFIX + "{").partition("}:")
        return cls(owner), record_id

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

    def lookup(self, vertical: str) -> str:
        return self.key(vertical, "lookup")

    def notes(self, vertical: str) -> str:
        return self.key(vertical, "notes")

    def entry(self, record_id: str) -> str:
        return f"{ENTRY_PREFIX}{{{self.owner}}}:{record_id}"

    def inbox(self, receipt: str) -> str:
        return self.key("inbox", receipt)

    def tries(self, receipt: str) -> str:
        return self.key("tries", receipt)

    def outcome(self, receipt: str) -> str:
        return self.key("outcome", receipt)

    def lane(self, lane: str) -> str:
        return self.key("lane", lane)

    @property
    def user(self) -> str:
        return self.key("user")

    @property
    def pending(self) -> str:
        return self.key("pending")

    @property
    def failed(self) -> str:
        return self.key("failed")

    @property
    def once(self) -> str:
        return self.key("once")

    @property
    def task_results(self) -> str:
        return self.key("task-results")
