"""Making the search entries match the records again: repair after drift, and a change of model."""

import functools
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from memhouse.contract.registry import vertical_of
from memhouse.errors import CorruptRecord
from memhouse.local.settings import Settings
from memhouse.transport.clock import redis_now
from memhouse.transport.redis import Client
from memory.search.access import SearchAccess
from memory.storage import keys
from memory.storage.keys import UserKeys
from memory.storage.record import LIVE, Record
from memory.storage.repository import Repository
from memory.storage.unit_of_work import UnitOfWork, UnitOfWorkRunner
from memory.storage.users import owners
from memory.upkeep.jobs import Batch
from memory.upkeep.walk import walk

_SCAN_KEYS = 1000
_POLL_SECONDS = 0.05
_OWNERS_PER_PIPELINE = 250


class IndexRepair:
    def __init__(
        self,
        redis: Client,
        settings: Settings,
        search: SearchAccess,
        runner: UnitOfWorkRunner,
        repositories: Sequence[Repository[Any]],
    ) -> None:
        self._redis = redis
        self._seconds = settings.batch_seconds
        self._search = search
        self._runner = runner
        self._repositories = {
            repository.vertical: repository for repository in repositories if repository.model.kind
        }

    def expected(self) -> int:
        """How many entries there should be: one for each live record that can be recalled."""
        total = 0
        pipe = self._redis.pipeline(transaction=False)
        for number, user_keys in enumerate(owners(self._redis), 1):
            for repository in self._repositories.values():
                repository.queue_count(pipe, user_keys, LIVE)
            if number % _OWNERS_PER_PIPELINE == 0:
                total += sum(pipe.execute())
        return total + sum(pipe.execute())

    def repair_batch(self, cursor: str) -> Batch:
        batch = Batch(counts=Counter(checked=0, added=0, removed=0))
        if self._redis.exists(keys.REINDEXING):
            return batch
        if self._search.index.state() is None:
            self._search.current().create()
            batch.counts["index_recreated"] = 1
        return self._pass(cursor, batch, only_missing=True)

    def reindex(self, model: str, progress: Callable[[int], None]) -> Batch:
        """Embed every live record with `model`. Interrupted, it goes on from its last batch."""
        index = self._search.for_model(model)
        # Loaded first, so that a wrong name changes nothing.
        index.embedder.embed_passages([""])
        if self._redis.get(keys.SEARCH_MODEL) != model.encode() or not self._redis.exists(keys.REINDEXING):
            # With the index gone, recall raises instead of comparing two models' vectors.
            self._redis.mset({keys.SEARCH_MODEL: model, keys.REINDEXING: ""})
        index.drop()
        whole = Batch(cursor=(self._redis.get(keys.REINDEXING) or b"").decode())
        while whole.cursor is not None:
            self._redis.set(keys.REINDEXING, whole.cursor)
            self._pass(whole.cursor, whole, only_missing=False)
            progress(whole.counts["checked"])
        index.create()
        # Redis fills a new index in the background, and recall raises until it has.
        while (state := index.state()) and state.indexing:
            time.sleep(_POLL_SECONDS)
        self._redis.delete(keys.REINDEXING)
        return whole

    def _pass(self, cursor: str, batch: Batch, *, only_missing: bool) -> Batch:
        """One stage for each vertical's records, and a last one for entries that have no record."""
        number, _, place = cursor.partition(":")
        deadline = time.monotonic() + self._seconds
        repositories = list(self._repositories.values())
        for stage in range(int(number or 0), len(repositories) + 1):
            if stage < len(repositories):
                rest = self._add(repositories[stage], place, deadline, batch, only_missing)
            else:
                rest = self._remove_orphans(int(place or 0), deadline, batch)
            if rest is not None:
                batch.cursor = f"{stage}:{rest}"
                return batch
            place = ""
        batch.cursor = None
        return batch

    def _add(
        self, repository: Repository[Any], place: str, deadline: float, batch: Batch, only_missing: bool
    ) -> str | None:
        def put_entry(work: UnitOfWork, record_id: str) -> bool:
            record = work.one(repository, record_id)
            if record is None or not record.is_live:
                return False
            work.reindex(record)
            return True

        def visit(user_keys: UserKeys, records: Iterator[Record]) -> None:
            for record in records:
                if not (only_missing and self._redis.exists(user_keys.entry(record.id))):
                    plan = functools.partial(put_entry, record_id=record.id)
                    batch.counts["added"] += self._runner.run(user_keys, record.stored_at, plan)

        return walk(repository, LIVE, place, deadline - time.monotonic(), batch, visit)

    def _remove_orphans(self, position: int, deadline: float, batch: Batch) -> str | None:
        while True:
            position, found = self._redis.scan(position, f"{keys.ENTRY_PREFIX}*", _SCAN_KEYS)
            for user_keys, record_id in (UserKeys.from_entry(key.decode()) for key in found):
                if self._is_orphan(user_keys, record_id):
                    plan = functools.partial(self._remove_if_orphan, record_id=record_id)
                    batch.counts["removed"] += self._runner.run(user_keys, redis_now(self._redis), plan)
            if position == 0:
                return None
            if time.monotonic() > deadline:
                return str(position)

    def _is_orphan(self, user_keys: UserKeys, record_id: str) -> bool:
        spec = vertical_of(record_id)
        if spec is None or spec.name not in self._repositories:
            return True
        try:
            return not any(
                record.is_live for record in self._repositories[spec.name].get(user_keys, [record_id])
            )
        except CorruptRecord:
            # The walk has reported it. Without its entry, it cannot break the user's recall.
            return True

    def _remove_if_orphan(self, work: UnitOfWork, record_id: str) -> bool:
        # Any write that makes the record live also writes its entry.
        work.watch(work.keys.entry(record_id))
        orphan = bool(self._redis.exists(work.keys.entry(record_id))) and self._is_orphan(
            work.keys, record_id
        )
        if orphan:
            work.also(lambda pipe: self._search.index.remove_ids(pipe, work.keys, [record_id]))
        return orphan
