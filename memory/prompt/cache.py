"""Keeps each user's facts, places and contacts in this process, for as long as none of them changes."""

import threading
from collections import OrderedDict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from typing import Any

from memhouse.contract.common import State, Vertical
from memhouse.transport.redis import Client
from memory.base.service import Service
from memory.core.keys import UserKeys
from memory.core.record import EVERY, PINNED, Record, of_project
from memory.core.repository import id_in, lex_range
from memory.core.unit_of_work import REVISION
from memory.core.versions import version_of
from memory.prompt.candidate import Candidate, day_in
from memory.prompt.snapshot import Snapshot
from memory.search.candidates import Filters

# Past this many places or contacts, the rest are found by search alone.
_MOST_KEPT = {Vertical.FACTS: None, Vertical.PLACES: 500, Vertical.CONTACTS: 500}
_MOST_IN_ALL, _SNAPSHOTS_EACH = 20_000, 4
# A project's profile chooses among its pinned notes and this many of its newest.
_NEWEST_NOTES = 40
_ONCE_TRUE = (State.LIVE, State.SUPERSEDED, State.ENDED)


@dataclass
class _Kept:
    revisions: list[bytes | None]
    # By vertical, with past values.
    parts: list[list[Candidate]]
    snapshots: dict[Hashable, Snapshot] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.memories = [each for part in self.parts for each in part]
        # Those that begin or cease to hold by the clock alone.
        self._timed = [
            each for each in self.memories if each.fact and (each.fact.until or each.fact.suspended_until)
        ]

    def snapshot(self, filters: Filters, now: datetime, notes: Sequence[Record]) -> Snapshot:
        noted = tuple((version_of(each), each.pinned, each.times_confirmed) for each in notes)
        key = (filters, now.utcoffset(), noted, *(each.holds_at(now) for each in self._timed))
        found = self.snapshots.get(key)
        if found is None or found.today != day_in(now, found.zone):
            seen = [each for each in self.memories if filters.allow(each.indexed)]
            found = Snapshot(seen, now, [Candidate(each) for each in notes])
            self.snapshots = dict([*self.snapshots.items(), (key, found)][-_SNAPSHOTS_EACH:])
        return found


class Snapshots:
    def __init__(self, redis: Client, services: Mapping[Vertical, Service[Any]]) -> None:
        self._redis = redis
        self._services = services
        self._kept: OrderedDict[str, _Kept] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def of(self, keys: UserKeys, filters: Filters, now: datetime) -> Snapshot:
        # Read before the records, so that a write in between makes what is kept look old and never new.
        pipe = self._redis.pipeline(transaction=False)
        for vertical in _MOST_KEPT:
            pipe.hget(keys.notes(vertical), REVISION)
            pipe.exists(keys.lookup(vertical))
        replies = pipe.execute()
        # Records with no revision were stored by an earlier release, and are read each time.
        revisions = [r if exists else b"" for r, exists in zip(replies[::2], replies[1::2], strict=True)]
        kept = self._kept.get(keys.owner)
        if kept is None or kept.revisions != revisions or None in revisions:
            parts = [
                kept.parts[at]
                if kept and revision and kept.revisions[at] == revision
                else self._read(keys, name)
                for at, (name, revision) in enumerate(zip(_MOST_KEPT, revisions, strict=True))
            ]
            kept = _Kept(revisions, parts)
        self._keep(keys.owner, kept)
        return kept.snapshot(filters, now, self._notes(keys, filters, now))

    def _notes(self, keys: UserKeys, filters: Filters, now: datetime) -> list[Record]:
        if filters.project is None:
            return []
        repository = self._services[Vertical.DISCOVERIES].repository
        first, last = lex_range(of_project(filters.project, live=True))
        newest = self._redis.zrevrangebylex(keys.lookup(Vertical.DISCOVERIES), last, first, 0, _NEWEST_NOTES)
        members = [*repository.members(keys, PINNED), *(each.decode() for each in newest)]
        notes = repository.get(keys, list(dict.fromkeys(map(id_in, members))))
        return [
            each for each in notes if each.project and each.holds_at(now) and filters.allow(each.searchable())
        ]

    def _read(self, keys: UserKeys, vertical: Vertical) -> list[Candidate]:
        most = _MOST_KEPT[vertical]
        repository = self._services[vertical].repository
        # Facts are read at one instant, or a value that is being replaced could be missed.
        found = repository.scan(keys, EVERY) if most else repository.find(keys, EVERY)
        return [Candidate(record) for record in islice((r for r in found if r.state in _ONCE_TRUE), most)]

    def _keep(self, owner: str, kept: _Kept) -> None:
        with self._lock:
            if old := self._kept.pop(owner, None):
                self._size -= len(old.memories) + 1
            self._kept[owner] = kept
            self._size += len(kept.memories) + 1
            while self._size > _MOST_IN_ALL and len(self._kept) > 1:
                self._size -= len(self._kept.popitem(last=False)[1].memories) + 1
