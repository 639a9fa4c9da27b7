"""A user's general facts or one project's, read as they are needed, with the changes planned for them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Self, cast

from memhouse.contract.common import Rule
from memory.core.keys import UserKeys
from memory.core.record import slot, within
from memory.core.repository import Repository, id_in
from memory.core.unit_of_work import UnitOfWork
from memory.verticals.facts import timeline
from memory.verticals.facts.record import FactRecord

# Gives the stored records under a lookup prefix: the first one if told so, and otherwise all.
Load = Callable[[str, bool], list[FactRecord]]
# A record as it was and as it is planned. None stands for one that is new, or deleted.
Change = tuple[FactRecord | None, FactRecord | None]


def changes_in(work: UnitOfWork, project: str | None) -> list[Change]:
    changes = ((pair, pair[0] or pair[1]) for pair in work.changes())
    own = [pair for pair, record in changes if isinstance(record, FactRecord) and record.project == project]
    return cast(list[Change], own)


class FactStore:
    def __init__(self, now: datetime, load: Load = lambda *_: [], work: UnitOfWork | None = None) -> None:
        """With no `load` it holds only what is put. `work` is told of each change."""
        self.now = now
        self._load = load
        self._work = work
        self._loaded: set[str] = set()
        self._records: dict[str, FactRecord | None] = {}
        self._ids: dict[str, dict[str, None]] = defaultdict(dict)

    @classmethod
    def of(cls, records: Iterable[FactRecord], now: datetime) -> Self:
        store = cls(now)
        store.put(*records)
        return store

    @classmethod
    def to_read(cls, repository: Repository[FactRecord], keys: UserKeys, project: str | None) -> Self:
        def load(prefix: str, first: bool) -> list[FactRecord]:
            prefix = within(project, prefix)
            return repository.page(keys, prefix, None, 1)[0] if first else repository.find(keys, prefix)

        return cls(datetime.now(UTC), load)

    @classmethod
    def to_write(cls, repository: Repository[FactRecord], work: UnitOfWork, project: str | None) -> Self:
        def load(prefix: str, first: bool) -> list[FactRecord]:
            prefix = within(project, prefix)
            if first:
                return work.get(
                    repository, [id_in(each) for each in repository.members(work.keys, prefix, 1)]
                )
            return work.find(repository, prefix)

        store = cls(work.now, load, work)
        for before, after in changes_in(work, project):
            if record := after or before:
                store._hold(record.id, after)
        return store

    def find(self, *prefixes: str) -> list[FactRecord]:
        """The records under any of these, which are among `FactRecord.prefixes`."""
        for prefix in prefixes:
            if prefix not in self._loaded:
                self._take_in(self._load(prefix, False))
                self._loaded.add(prefix)
        ids = dict.fromkeys(record_id for prefix in prefixes for record_id in self._ids[prefix])
        return list(filter(None, map(self.get, ids)))

    def first(self, prefix: str) -> FactRecord | None:
        """Any one record under a prefix, without reading a long list."""
        if not self._ids[prefix] and prefix not in self._loaded:
            self._take_in(stored := self._load(prefix, True))
            if not stored:
                self._loaded.add(prefix)
            elif not self._ids[prefix]:  # That one is planned to go.
                self.find(prefix)
        return next(map(self.get, self._ids[prefix]), None)

    def get(self, record_id: str) -> FactRecord | None:
        """A record that has been read, as it is now."""
        return self._records.get(record_id)

    def everything(self) -> list[FactRecord]:
        """All that has been read or put."""
        return list(filter(None, self._records.values()))

    def true_at(self, facts: Iterable[FactRecord], moment: datetime) -> list[FactRecord]:
        """Those of them that were true at a moment. They may be of several keys."""
        if moment >= self.now:
            return [fact for fact in facts if fact.holds_at(moment)]
        by_key = defaultdict(list)
        for fact in facts:
            by_key[fact.label].append(fact)
        return [fact for group in by_key.values() for fact in timeline.true_at(group, moment)]

    def put(self, *records: FactRecord) -> None:
        for record in records:
            if self.get(record.id) is not record:
                self._hold(record.id, record)
                if self._work:
                    self._work.put(record)

    def delete(self, *records: FactRecord) -> None:
        for record in records:
            self._hold(record.id, None)
        if self._work:
            self._work.delete(*records)

    def restack(self, *labels: str) -> None:
        """Note which of these keys' values lie under a temporary one."""
        for live in (slot(label, live=True) for label in dict.fromkeys(labels)):
            if (first := self.first(live)) and first.rule == Rule.SUPERSEDE:
                self.put(*timeline.as_at(self.find(live), self.now))

    def _take_in(self, stored: list[FactRecord]) -> None:
        for record in stored:
            if record.id not in self._records:
                self._hold(record.id, record)

    def _hold(self, record_id: str, record: FactRecord | None) -> None:
        old, new = (each.prefixes() if each else set() for each in (self.get(record_id), record))
        for prefix in old - new:
            del self._ids[prefix][record_id]
        for prefix in new - old:
            self._ids[prefix][record_id] = None
        self._records[record_id] = record
