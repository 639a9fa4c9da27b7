"""Erasing a user, one bounded step at a time. Each step is a transaction, so any worker can resume."""

from collections.abc import Mapping
from typing import Any

from memhouse.contract.common import Effect, Outcome, Status, Vertical
from memhouse.contract.memories import Erase
from memhouse.contract.requests import ERASE_LANE
from memhouse.transport.clock import to_micros
from memhouse.transport.redis import Client, Transaction
from memory.base.service import Service
from memory.core import keys
from memory.core.access.tokens import Tokens
from memory.core.failed import remove_failed
from memory.core.keys import UserKeys
from memory.core.record import EVERY
from memory.core.repository import id_in, lex_range
from memory.core.steps import StepNotes
from memory.core.task_results import drop_results
from memory.core.unit_of_work import UnitOfWork
from memory.intake.lanes import DROPPED, end_entries

_BATCH = 500


class Eraser:
    def __init__(self, redis: Client, services: Mapping[Vertical, Service[Any]]) -> None:
        self._redis = redis
        self._services = services

    def step(self, work: UnitOfWork, write: Erase) -> Outcome | None:
        notes = StepNotes(self._redis, work)
        if dropped := self._drop_writes(work):
            notes.add({"dropped": notes.number("dropped") + dropped})
            return None
        for vertical, service in self._services.items():
            if count := self._delete_records(work, service):
                # The first step leaves only the lookups that the next ones need, so it counts for them all.
                held = notes.number(vertical) or self._count(work.keys, vertical, service.held)
                notes.add({"erased": notes.number("erased") + count, vertical: held})
                return None
        self._delete_the_rest(work)
        Tokens(self._redis).erase(work)
        held_by = {vertical: notes.number(vertical) for vertical in self._services}
        return _outcome(notes.number("erased"), held_by, notes.number("dropped"))

    def preview(self, user_keys: UserKeys, limit: int) -> tuple[Outcome, list[tuple[Vertical, str]]]:
        """The outcome that an erase would have, and the first memories that would go."""
        ids: list[tuple[Vertical, str]] = []
        for vertical, service in self._services.items():
            members = service.repository.members(user_keys, service.held, limit - len(ids))
            ids += [(vertical, id_in(member)) for member in members]
        count = sum(self._count(user_keys, vertical, EVERY) for vertical in self._services)
        held = {name: self._count(user_keys, name, each.held) for name, each in self._services.items()}
        dropped = self._redis.zcard(user_keys.pending) + self._redis.hlen(user_keys.failed)
        return _outcome(count, held, dropped), ids

    def _count(self, user_keys: UserKeys, vertical: Vertical, prefix: str) -> int:
        return self._redis.zlexcount(user_keys.lookup(vertical), *lex_range(prefix))

    def _drop_writes(self, work: UnitOfWork) -> int:
        """Earlier writes go first, queued or failed, so that none can add a record behind the erase."""
        work.watch(work.keys.failed)
        reads = self._redis.pipeline()
        reads.zrangebyscore(work.keys.pending, 0, f"({to_micros(work.now)}", 0, _BATCH)
        reads.hkeys(work.keys.failed)
        queued, failed = ([receipt.decode() for receipt in receipts] for receipts in reads.execute())
        # A replayed erase must keep its own copy, or its next step would find itself cancelled.
        failed = [receipt for receipt in failed if receipt != work.seed]
        entries = [work.keys.inbox(receipt) for receipt in queued]
        work.watch(*entries)
        for entry in entries:
            reads.hget(entry, "lane")
        lanes = dict(zip(queued, reads.execute(), strict=True))
        # A replayed erase keeps its early time, but has its own turn coming.
        doomed = [receipt for receipt, lane in lanes.items() if lane != ERASE_LANE.encode()]

        def drop(pipe: Transaction) -> None:
            if doomed:
                end_entries(pipe, work.keys, doomed, DROPPED)
            if failed:
                remove_failed(pipe, work.keys, failed)

        work.also(drop)
        return len({*doomed, *failed})

    def _delete_records(self, work: UnitOfWork, service: Service[Any]) -> int:
        """By id alone, so that an unreadable record goes too."""
        members = service.repository.members(work.keys, EVERY, _BATCH)
        ids = [id_in(member) for member in members]
        vertical = service.repository.vertical

        def delete(pipe: Transaction) -> None:
            pipe.delete(*(work.keys.record(vertical, record_id) for record_id in ids))
            work.search.index.remove_ids(pipe, work.keys, ids)
            pipe.zrem(work.keys.lookup(vertical), *members)
            # The other lookups go at once: a read must not follow one to a record that is gone.
            pipe.zremrangebylex(work.keys.lookup(vertical), b"(" + EVERY.encode() + b"\xff", "+")
            pipe.delete(work.keys.notes(vertical))

        if ids:
            work.also(delete)
        return len(ids)

    def _delete_the_rest(self, work: UnitOfWork) -> None:
        user_keys = work.keys
        rest = [user_keys.user, user_keys.once, *work.search.index.extra_keys(user_keys)]
        for vertical in self._services:
            rest += [user_keys.lookup(vertical), user_keys.notes(vertical)]
        drop_results(self._redis, work, None)
        work.also(lambda pipe: pipe.delete(*rest))
        work.also(lambda pipe: pipe.zrem(keys.USERS, user_keys.owner))
        work.also(lambda pipe: pipe.zrem(keys.STORED_BYTES, user_keys.owner))


def _outcome(count: int, held: Mapping[Vertical, int], dropped: int) -> Outcome:
    effects = [Effect(vertical=name, action="deleted", count=n) for name, n in sorted(held.items()) if n]
    return Outcome(status=Status.DELETED, count=count, effects=effects, dropped_writes=dropped or None)
