"""Making the search entries match the records again: repair after drift, and a change of model."""

import functools
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from memhouse import keys
from memhouse.clock import redis_now
from memhouse.connection import Client
from memhouse.errors import CorruptRecord
from memhouse.identity import vertical_of
from memhouse.keys import UserKeys
from memhouse.settings import Settings
from memory.base.record import LIVE, Record
from memory.base.shelf import Shelf
from memory.base.users import owners
from memory.base.work import Work, Workshop
from memory.search_access import SearchAccess
from memory.upkeep.jobs import Batch
from memory.upkeep.walk import walk

_SCAN_KEYS = 1000
_POLL_SECONDS = 0.05
_OWNERS_PER_PIPELINE = 250


class Entries:
    def __init__(
        self,
        redis: Client,
        settings: Settings,
        search: SearchAccess,
        workshop: Workshop,
        shelves: Sequence[Shelf[Any]],
    ) -> None:
        self._redis = redis
        self._seconds = settings.batch_seconds
        self._search = search
        self._workshop = workshop
        self._shelves = {shelf.vertical: shelf for shelf in shelves if shelf.model.kind}

    def expected(self) -> int:
        """How many entries there should be: one for each live record that can be recalled."""
        total = 0
        pipe = self._redis.pipeline(transaction=False)
        for number, user_keys in enumerate(owners(self._redis), 1):
            for shelf in self._shelves.values():
                shelf.queue_count(pipe, user_keys, LIVE)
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
        shelves = list(self._shelves.values())
        for stage in range(int(number or 0), len(shelves) + 1):
            if stage < len(shelves):
                rest = self._add(shelves[stage], place, deadline, batch, only_missing)
            else:
                rest = self._remove_orphans(int(place or 0), deadline, batch)
            if rest is not None:
                batch.cursor = f"{stage}:{rest}"
                return batch
            place = ""
        batch.cursor = None
        return batch

    def _add(
        self, shelf: Shelf[Any], place: str, deadline: float, batch: Batch, only_missing: bool
    ) -> str | None:
        def put_entry(work: Work, record_id: str) -> bool:
            record = work.one(shelf, record_id)
            if record is None or not record.is_live:
                return False
            work.reindex(record)
            return True

        def visit(user_keys: UserKeys, records: Iterator[Record]) -> None:
            for record in records:
                if not (only_missing and self._redis.exists(user_keys.entry(record.id))):
                    plan = functools.partial(put_entry, record_id=record.id)
                    batch.counts["added"] += self._workshop.run(user_keys, record.stored_at, plan)

        return walk(shelf, LIVE, place, deadline - time.monotonic(), batch, visit)

    def _remove_orphans(self, position: int, deadline: float, batch: Batch) -> str | None:
        while True:
            position, found = self._redis.scan(position, f"{keys.ENTRY_PREFIX}*", _SCAN_KEYS)
            for user_keys, record_id in (UserKeys.from_entry(key.decode()) for key in found):
                if self._is_orphan(user_keys, record_id):
                    plan = functools.partial(self._remove_if_orphan, record_id=record_id)
                    batch.counts["removed"] += self._workshop.run(user_keys, redis_now(self._redis), plan)
            if position == 0:
                return None
            if time.monotonic() > deadline:
                return str(position)

    def _is_orphan(self, user_keys: UserKeys, record_id: str) -> bool:
        vertical = vertical_of(record_id)
        if vertical is None or vertical not in self._shelves:
            return True
        try:
            return not any(record.is_live for record in self._shelves[vertical].get(user_keys, [record_id]))
        except CorruptRecord:
            # The walk has reported it. Without its entry, it cannot break the user's recall.
            return True

    def _remove_if_orphan(self, work: Work, record_id: str) -> bool:
        # Any write that makes the record live also writes its entry.
        work.watch(work.keys.entry(record_id))
        orphan = bool(self._redis.exists(work.keys.entry(record_id))) and self._is_orphan(
            work.keys, record_id
        )
        if orphan:
            work.also(lambda pipe: self._search.index.remove_ids(pipe, work.keys, [record_id]))
        return orphan
