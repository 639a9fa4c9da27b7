"""Making the search entries match the records again: after drift, or a change of recipe or model."""

import functools
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from memhouse.contract.registry import vertical_of
from memhouse.errors import CorruptRecord, IncompatibleStore
from memhouse.local.settings import Settings
from memhouse.transport.clock import redis_now
from memhouse.transport.redis import Client, Transaction
from memory.core import keys
from memory.core.keys import UserKeys
from memory.core.record import LIVE, Record
from memory.core.register import owners
from memory.core.repository import Repository
from memory.core.unit_of_work import UnitOfWork, UnitOfWorkRunner
from memory.search import entry
from memory.search.background import EmbeddingAhead, StillEmbedding
from memory.search.current_index import SearchAccess
from memory.search.index import queue_piece_count
from memory.search.recipe import Recipe
from memory.upkeep.jobs import Batch, Job
from memory.upkeep.schedule import REPAIR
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
        self._job = Job(settings.required_redis_url(), REPAIR)
        self._seconds = settings.batch_seconds
        self._search = search
        self._runner = runner
        self._ahead = EmbeddingAhead(search)
        self._repositories = {
            repository.vertical: repository for repository in repositories if repository.model.kind
        }

    def expected(self) -> int:
        """How many memories should have an entry: each live record that can be recalled."""

        def queue(pipe: Transaction, user_keys: UserKeys) -> None:
            for repository in self._repositories.values():
                repository.queue_count(pipe, user_keys, LIVE)

        return self._sum(queue)

    def pieces(self) -> int:
        """How many further entries there should be, for the pieces of long memories."""
        return self._sum(queue_piece_count)

    def _sum(self, queue: Callable[[Transaction, UserKeys], None]) -> int:
        total = 0
        pipe = self._redis.pipeline(transaction=False)
        for number, user_keys in enumerate(owners(self._redis), 1):
            queue(pipe, user_keys)
            if number % _OWNERS_PER_PIPELINE == 0:
                total += sum(pipe.execute())
        return total + sum(pipe.execute())

    def announce_recipe(self) -> None:
        """Store the recipe that this process follows. If it is a new one, start a pass at once."""
        recipe = self._search.current().recipe
        wanted, width = self._redis.hmget(keys.SEARCH_RECIPE, ["wanted", "dimensions"])
        if width and int(width) != recipe.dimensions:
            raise IncompatibleStore(
                f"The model {recipe.model} now gives vectors of another width. Run `memhouse reindex`."
            )
        if wanted != recipe.stamp.encode():
            self._store_recipe(recipe)

    def is_outdated(self) -> bool:
        """Whether some entries may still be made by an older recipe."""
        wanted, done = self._redis.hmget(keys.SEARCH_RECIPE, ["wanted", "done"])
        return bool(wanted != done)

    def _store_recipe(self, recipe: Recipe) -> None:
        pipe = self._redis.pipeline()
        pipe.delete(keys.SEARCH_RECIPE)
        pipe.hset(keys.SEARCH_RECIPE, "wanted", recipe.stamp, mapping=dict(recipe.model_dump().items()))
        if not (has_records := self._redis.exists(keys.USERS)):
            pipe.hset(keys.SEARCH_RECIPE, "done", recipe.stamp).delete(keys.PREVIOUS_MODEL)
        pipe.execute()
        if has_records:
            # Should this message be lost, the next repair on beat's schedule does the same.
            self._job.send()

    def repair_batch(self, cursor: str) -> Batch:
        batch = Batch(counts=Counter(checked=0, added=0, removed=0))
        if self._redis.exists(keys.REINDEXING):
            return batch
        if self._search.index.state() is None:
            self._search.current().create()
            batch.counts["index_recreated"] = 1
        # Read from Redis, so that a pass with nothing to do never loads the model.
        wanted = (self._redis.hget(keys.SEARCH_RECIPE, "wanted") or b"").decode()
        begun_for, _, place = cursor.partition(" ")
        self._pass(place if begun_for == wanted else "", batch, wanted)
        if batch.cursor is not None:
            batch.cursor = f"{wanted} {batch.cursor}"
        elif wanted:
            self._redis.pipeline().hset(keys.SEARCH_RECIPE, "done", wanted).delete(
                keys.PREVIOUS_MODEL
            ).execute()
        return batch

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
            self._pass(whole.cursor, whole, None)
            progress(whole.counts["checked"])
        index.create()
        # Redis fills a new index in the background, and recall raises until it has.
        while (state := index.state()) and state.indexing:
            time.sleep(_POLL_SECONDS)
        self._redis.delete(keys.REINDEXING, keys.PREVIOUS_MODEL)
        self._store_recipe(index.recipe)
        return whole

    def _pass(self, cursor: str, batch: Batch, wanted: str | None) -> None:
        """One stage for each vertical's records, and a last one for entries that have no record.

        Entries with the `wanted` stamp are left alone. With None, all are made again.
        """
        number, _, place = cursor.partition(":")
        deadline = time.monotonic() + self._seconds
        repositories = list(self._repositories.values())
        for stage in range(int(number or 0), len(repositories) + 1):
            if stage < len(repositories):
                rest = self._add(repositories[stage], place, deadline, batch, wanted)
            else:
                rest = self._remove_orphans(int(place or 0), deadline, batch)
            if rest is not None:
                batch.cursor = f"{stage}:{rest}"
                return
            place = ""
        batch.cursor = None

    def _add(
        self, repository: Repository[Any], place: str, deadline: float, batch: Batch, wanted: str | None
    ) -> str | None:
        def put_entry(work: UnitOfWork, record_id: str) -> bool:
            record = work.one(repository, record_id)
            if record is None or record.entry() is None:
                return False
            work.reindex(record)
            return True

        def visit(user_keys: UserKeys, records: Iterator[Record]) -> None:
            for record in records:
                stamp = self._search.index.stamp_of(user_keys, record.id)
                # This worker may be of another release than the one that stored the recipe.
                if stamp is None or wanted is None or stamp not in self._good_stamps(wanted):
                    known = {} if wanted is None else self._ahead.embedded(record.entry())
                    plan = functools.partial(put_entry, record_id=record.id)
                    made = self._runner.run(user_keys, record.stored_at, plan, embeddings=known)
                    batch.counts["added" if stamp is None or wanted is None else "renewed"] += made

        try:
            return walk(repository, LIVE, place, deadline - time.monotonic(), batch, visit)
        except StillEmbedding:
            return place

    def _good_stamps(self, wanted: str) -> Iterator[str]:
        yield wanted
        yield self._search.current().recipe.stamp

    def _remove_orphans(self, position: int, deadline: float, batch: Batch) -> str | None:
        while True:
            position, found = self._redis.scan(position, f"{keys.ENTRY_PREFIX}*", _SCAN_KEYS)
            for user_keys, name in (UserKeys.from_entry(key.decode()) for key in found):
                if self._is_orphan(user_keys, name):
                    plan = functools.partial(self._remove_if_orphan, name=name)
                    batch.counts["removed"] += self._runner.run(user_keys, redis_now(self._redis), plan)
            if position == 0:
                return None
            if time.monotonic() > deadline:
                return str(position)

    def _is_orphan(self, user_keys: UserKeys, name: str) -> bool:
        record_id, span = entry.named(name)
        if span:
            # Pieces go with their memory's entry. Reading a long record for each of them would be slow.
            has_entry = self._redis.exists(user_keys.entry(record_id))
            return not (has_entry and self._search.index.has_piece(user_keys, name))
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

    def _remove_if_orphan(self, work: UnitOfWork, name: str) -> bool:
        # Any write that makes the record live also writes its entry.
        work.watch(work.keys.entry(name))
        orphan = bool(self._redis.exists(work.keys.entry(name))) and self._is_orphan(work.keys, name)
        if orphan:
            work.also(lambda pipe: self._search.index.remove_ids(pipe, work.keys, [name]))
        return orphan
