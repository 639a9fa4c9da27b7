"""What storage asks of search, so that entries are written in the same transaction as their records."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from memhouse.contract.common import Kind
from memhouse.transport.redis import Transaction
from memory.core.keys import UserKeys

# Prepared entries by model and content, kept between the tries of one write.
Embeddings = dict[tuple[str, "Searchable"], Any]


@dataclass(frozen=True)
class Searchable:
    """A live record as search sees it. `position` orders it within its thread."""

    id: str
    kind: Kind
    text: str
    first_at: datetime
    last_at: datetime
    source: str | None
    thread: str | None = None
    position: int = 0
    # The one agent that may see it, if it is private, and its metadata as `metadata.labels` gives it.
    private_to: str | None = None
    labels: frozenset[str] = frozenset()
    # For a message: the end of the one that it answers, and whose words it is.
    before: str = ""
    role: str = "user"
    project: str | None = None
    # For a fact: the key under which a project's values take the place of the general ones.
    key: str | None = None

    @property
    def is_reply(self) -> bool:
        return self.role == "assistant"


class Index(Protocol):
    """Each method but the last only queues commands."""

    def put(self, pipe: Transaction, keys: UserKeys, prepared: Any) -> None: ...
    def refresh(self, pipe: Transaction, keys: UserKeys, searchable: Searchable) -> None: ...
    def remove(self, pipe: Transaction, keys: UserKeys, searchable: Searchable) -> None: ...
    def remove_ids(self, pipe: Transaction, keys: UserKeys, ids: Iterable[str]) -> None: ...
    def extra_keys(self, keys: UserKeys) -> list[str]: ...


class Search(Protocol):
    @property
    def index(self) -> Index: ...

    def prepare(self, entries: Sequence[Searchable], known: Embeddings) -> dict[str, Any]:
        """Do the slow part of indexing. Gives what `Index.put` takes, by record id."""

    def prepare_together(self, entries: Sequence[Searchable], known: Embeddings) -> None:
        """Add the short ones to `known`, which is faster than one by one."""
