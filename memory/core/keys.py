"""Every Redis key that Memhouse uses. docs/storage.md says what each holds.

The few that a client needs too are defined in `memhouse.transport.keys`, and repeated from there.
"""

from typing import Self

from memhouse.transport.keys import CLOCK as CLOCK
from memhouse.transport.keys import FAILED as FAILED
from memhouse.transport.keys import FLUSH_ASKED as FLUSH_ASKED
from memhouse.transport.keys import FLUSHED as FLUSHED
from memhouse.transport.keys import FLUSHER as FLUSHER
from memhouse.transport.keys import FORMAT as FORMAT
from memhouse.transport.keys import OUTCOMES as OUTCOMES
from memhouse.transport.keys import QUEUED_BYTES as QUEUED_BYTES
from memhouse.transport.keys import STORAGE_LIMIT as STORAGE_LIMIT
from memhouse.transport.keys import STORED_BYTES as STORED_BYTES
from memhouse.transport.keys import InboxKeys
from memhouse.transport.keys import sent as sent
from memhouse.transport.keys import waiting as waiting

CREATED = "mh:created"
USERS = "mh:users"
WORKERS = "mh:workers"
FORGETTING = "mh:forgetting"
FLUSH_FAULT = "mh:flush:fault"
STORAGE_COUNTED = "mh:storage:counted"
CONCEPT_SOURCES = "mh:concepts:sources"
CONCEPT_REVISION = "mh:concepts:revision"
BEAT_PREFIX = "mh:beat:"
BEAT_LOCK = f"{BEAT_PREFIX}lock"
# Redbeat and Kombu choose these two names.
BEAT_SCHEDULE = f"{BEAT_PREFIX}:schedule"
BROKER_LOCK = "unacked_mutex"
SEARCH_INDEX = "mh:search"
SEARCH_MODEL = "mh:search:model"
# The model whose entries a pass is still replacing.
PREVIOUS_MODEL = "mh:search:previous-model"
SEARCH_RECIPE = "mh:search:recipe"
REINDEXING = "mh:search:reindexing"
# One index covers all entries, and Redis finds them by prefix, so the user's tag comes second here.
ENTRY_PREFIX = "mh:entry:"
# redis-om makes `mh:<prefix>:<pk>` of these.
TOKEN_PREFIX = "token"
JOB_PREFIX = "job"


def celery_result(task_id: str) -> str:
    return f"celery-task-meta-{task_id}"


class UserKeys(InboxKeys):
    @classmethod
    def from_entry(cls, entry_key: str) -> tuple[Self, str]:
        owner, _, record_id = entry_key.removeprefix(ENTRY_PREFIX + "{").partition("}:")
        return cls(owner), record_id

    def lookup(self, vertical: str) -> str:
        return self.key(vertical, "lookup")

    def notes(self, vertical: str) -> str:
        return self.key(vertical, "notes")

    def entry(self, record_id: str) -> str:
        return f"{ENTRY_PREFIX}{{{self.owner}}}:{record_id}"

    @property
    def user(self) -> str:
        return self.key("user")

    @property
    def failed(self) -> str:
        return self.key("failed")

    @property
    def once(self) -> str:
        return self.key("once")

    @property
    def search_order(self) -> str:
        return self.key("search", "order")

    @property
    def task_results(self) -> str:
        return self.key("task-results")
