"""One transaction on one user's memory.

A service reads through the unit of work and says what should change. The lookups and search entries
are derived from that, and all is committed at once, or not at all if anything read has changed.
"""

import secrets
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, TypeVar, cast

from redis.exceptions import WatchError

from memhouse.contract.common import Kind, Vertical
from memhouse.contract.ids import derived_id
from memhouse.contract.registry import VERTICALS
from memhouse.contract.requests import Statement, Write
from memhouse.transport.redis import Client, Transaction
from memory.core import keys as house_keys
from memory.core import usage
from memory.core.keys import UserKeys
from memory.core.record import Record, metadata_text
from memory.core.repository import RecordT, Repository, id_in
from memory.core.searchable import Embeddings, Search, Searchable

ResultT = TypeVar("ResultT")

# In a vertical's notes. It changes whenever a record does more than fade, so a reader can keep what it read.
REVISION = "revision"


class UnitOfWork:
    def __init__(
        self,
        pipe: Transaction,
        search: Search,
        keys: UserKeys,
        now: datetime,
        embeddings: Embeddings,
        seed: str,
    ) -> None:
        self.keys = keys
        self.now = now
        self.search = search
        self._pipe = pipe
        self._embeddings = embeddings
        # The receipt of the write being applied, if there is one.
        self.seed = seed
        # A write that makes records in several steps needs another for each.
        self.id_seed = seed
        self._ids_made = 0
        # The keys that this unit has read, and all that its connection watches, which its parts share.
        self._read: set[str] = set()
        self._watched: set[str] = set()
        # Every word of the commands of its parts, and so the keys that they change.
        self._written: set[object] = set()
        self._is_overlooked: Callable[[Record], bool] = lambda _: False
        self._before: dict[str, Record] = {}
        self._after: dict[str, Record | None] = {}
        self._reindexed: set[str] = set()
        self._extras: list[Callable[[Transaction], object]] = []

    def watch(self, *keys: str) -> None:
        self._read.update(keys)
        if new := set(keys) - self._watched:
            self._pipe.watch(*new)
            self._watched.update(new)

    def get(self, repository: Repository[RecordT], ids: Sequence[str]) -> list[RecordT]:
        self.watch(*(self.keys.record(repository.vertical, record_id) for record_id in ids))
        records = repository.get(self.keys, ids)
        for record in records:
            self._before.setdefault(record.id, record)
        return [record for record in records if not self._is_overlooked(record)]

    def one(self, repository: Repository[RecordT], record_id: str) -> RecordT | None:
        return next(iter(self.get(repository, [record_id])), None)

    def find(self, repository: Repository[RecordT], prefix: str) -> list[RecordT]:
        self.watch_lookup(repository.vertical)
        return self.get(repository, [id_in(member) for member in repository.members(self.keys, prefix)])

    def watch_lookup(self, vertical: Vertical) -> None:
        """Learning, and undoing a conversation, add records from outside their vertical's lane."""
        self.watch(self.keys.lookup(vertical))

    def overlook(self, is_overlooked: Callable[[Record], bool]) -> None:
        """From here on, read as if these records were not there."""
        self._is_overlooked = is_overlooked

    def planned(self, record: RecordT) -> RecordT | None:
        """The record as this transaction will leave it."""
        return cast(RecordT | None, self._after.get(record.id, record))

    def new_fields(self, vertical: Vertical, write: Write) -> dict[str, Any]:
        """The bookkeeping of a new record. Its id is the same each time the write is tried."""
        self._ids_made += 1
        statement = write if isinstance(write, Statement) else Statement(user=write.user)
        stated = min(statement.at or self.now, self.now)
        return {
            "pk": derived_id(VERTICALS[vertical].id_prefix, self.id_seed, str(self._ids_made)),
            "owner": self.keys.owner,
            "source": statement.source,
            "agent": write.agent,
            "conversation": write.conversation,
            "project": write.project if VERTICALS[vertical].by_project else None,
            "metadata_json": metadata_text(statement.metadata),
            "confirmations": [stated],
            "seen_at": stated,
            "created_at": self.now,
            "stored_at": self.now,
        }

    def put(self, *records: Record) -> None:
        self._after.update({record.id: record for record in records})

    def delete(self, *records: Record) -> None:
        self._after.update(dict.fromkeys(record.id for record in records))

    def reindex(self, record: Record) -> None:
        """Write a record's search entry anew, though the record has not changed."""
        self.put(record)
        self._reindexed.add(record.id)

    def also(self, commands: Callable[[Transaction], object]) -> None:
        """Queue further commands in the same transaction."""
        self._extras.append(commands)

    def changes(self) -> list[tuple[Record | None, Record | None]]:
        """Each record as it was and as it is planned. None stands for one that is new, or deleted."""
        pairs = ((self._before.get(record_id), after) for record_id, after in self._after.items())
        return [(before, after) for before, after in pairs if before != after]

    def abandon(self) -> None:
        """Take back all that was planned so far."""
        self._after.clear()
        self._extras.clear()

    @property
    def adds_records(self) -> bool:
        return any(record and record_id not in self._before for record_id, record in self._after.items())

    def part(self, now: datetime, seed: str) -> "UnitOfWork":
        """A unit for one of several writes that share this transaction. It sees none of the others' plans."""
        part = UnitOfWork(self._pipe, self.search, self.keys, now, self._embeddings, seed)
        part._watched = self._watched
        return part

    def include(self, part: "UnitOfWork") -> bool:
        """Commit a part with this unit. False if it read what an earlier part changes, and so is stale."""
        if not part._read.isdisjoint(self._written):
            return False
        commands = self._pipe.pipeline()
        part._queue(commands, part.embed())
        self._written.update(word for words, _ in commands.command_stack for word in words)
        self.also(lambda pipe: pipe.command_stack.extend(commands.command_stack))
        return True

    def embed_together(self, parts: Sequence["UnitOfWork"]) -> None:
        """Embed the parts' short texts at once, which takes a third less time than one by one."""
        if entries := [entry for part in parts for entry in part._new_entries()]:
            self.search.prepare_together(entries, self._embeddings)

    def embed(self) -> dict[str, Any]:
        """Do the slow part: an entry for each record whose text is new."""
        if not (entries := self._new_entries()):
            return {}
        # A reindex that starts now must abort this transaction, or it would store the old model's vector.
        self.watch(house_keys.SEARCH_MODEL)
        return self.search.prepare(entries, self._embeddings)

    def commit(self) -> None:
        prepared = self.embed()
        self._pipe.multi()
        self._queue(self._pipe, prepared)
        self._pipe.execute()

    def queue_extras(self, pipe: Transaction) -> None:
        """Queue the commands that were given to `also`."""
        for commands in self._extras:
            commands(pipe)

    def _queue(self, pipe: Transaction, prepared: dict[str, Any]) -> None:
        for record_id, after in self._after.items():
            before = self._before.get(record_id)
            if after != before:
                self._queue_record(pipe, before, after)
            self._queue_entry(pipe, before, after, prepared.get(record_id))
        usage.queue_change(pipe, self.keys, self.changes())
        for vertical in self._revised():
            pipe.hset(self.keys.notes(vertical), REVISION, secrets.token_hex(8))
        self.queue_extras(pipe)

    def _new_entries(self) -> list[Searchable]:
        entries = (record.entry() for record in self._after.values() if record)
        return [entry for entry in entries if entry and entry.text != self._indexed_text(entry.id)]

    def _revised(self) -> set[Vertical]:
        return {
            record.vertical
            for before, after in self.changes()
            if (record := after or before) and record.kind not in (None, Kind.MESSAGE)
            if not (before and after and before.but(weight=after.weight, seen_at=after.seen_at) == after)
        }

    def _indexed_text(self, record_id: str) -> str | None:
        before = self._before.get(record_id)
        entry = before.entry() if before and record_id not in self._reindexed else None
        return entry.text if entry else None

    def _queue_record(self, pipe: Transaction, before: Record | None, after: Record | None) -> None:
        record = after or before
        assert record is not None
        if after:
            # Not redis-om's `save`, which stores the same and takes a fifth of a write's time in Python.
            after.model_validate(vars(after))
            pipe.execute_command("JSON.SET", after.key(), "$", after.model_dump_json())
        else:
            pipe.delete(record.key())
        old, new = (version.lookups() if version else set() for version in (before, after))
        lookup = self.keys.lookup(record.vertical)
        if old - new:
            pipe.zrem(lookup, *(prefix + record.id for prefix in old - new))
        if new - old:
            pipe.zadd(lookup, {prefix + record.id: 0 for prefix in new - old})

    def _queue_entry(
        self, pipe: Transaction, before: Record | None, after: Record | None, prepared: Any
    ) -> None:
        old, new = (version.entry() if version else None for version in (before, after))
        if prepared:
            self.search.index.put(pipe, self.keys, prepared)
        elif new and new != old:
            self.search.index.refresh(pipe, self.keys, new)
        elif old and not new:
            self.search.index.remove(pipe, self.keys, old)


class UnitOfWorkRunner:
    """Runs a plan in a unit of work."""

    def __init__(self, redis: Client, search: Search) -> None:
        self._redis = redis
        self._search = search

    def run(
        self,
        keys: UserKeys,
        now: datetime,
        plan: Callable[[UnitOfWork], ResultT],
        *,
        seed: str | None = None,
        embeddings: Embeddings | None = None,
        finish: Callable[[UnitOfWork], object] = UnitOfWork.commit,
    ) -> ResultT:
        """Plan and commit, starting over whenever another process got there first."""
        embeddings = {} if embeddings is None else embeddings
        seed = seed or secrets.token_hex(16)
        while True:
            with self._redis.pipeline() as pipe:
                work = UnitOfWork(pipe, self._search, keys, now, embeddings, seed)
                try:
                    result = plan(work)
                    finish(work)
                except WatchError:
                    continue
                return result
