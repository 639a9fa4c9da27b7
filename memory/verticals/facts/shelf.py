"""A user's general facts or one project's, read as they are needed, with the changes planned for them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Self

from memory.core.keys import UserKeys
from memory.core.record import within
from memory.core.repository import Repository, id_in
from memory.core.unit_of_work import UnitOfWork
from memory.verticals.facts.record import FactRecord

# Gives the stored records under a lookup prefix, up to a number. -1 is for all of them.
Load = Callable[[str, int], list[FactRecord]]


class Shelf:
    def __init__(self, load: Load, changed: Callable[[FactRecord, bool], object] = lambda *_: None) -> None:
        """`changed` is told of each record that is put (True) or deleted (False)."""
        self._load = load
        self._changed = changed
        self._loaded: set[str] = set()
        self._records: dict[str, FactRecord | None] = {}
        self._ids: dict[str, dict[str, None]] = defaultdict(dict)

    @classmethod
    def of(cls, records: Iterable[FactRecord]) -> Self:
        """All of its facts, in memory."""
        shelf = cls(lambda *_: [])
        shelf.put(*records)
        return shelf

    @classmethod
    def to_read(cls, repository: Repository[FactRecord], keys: UserKeys, project: str | None) -> Self:
        def load(prefix: str, limit: int) -> list[FactRecord]:
            prefix = within(project, prefix)
            return (
                repository.find(keys, prefix) if limit < 0 else repository.page(keys, prefix, None, limit)[0]
            )

        return cls(load)

    @classmethod
    def to_write(cls, repository: Repository[FactRecord], work: UnitOfWork, project: str | None) -> Self:
        def load(prefix: str, limit: int) -> list[FactRecord]:
            prefix = within(project, prefix)
            if limit < 0:
                return work.find(repository, prefix)
            return work.get(
                repository, [id_in(each) for each in repository.members(work.keys, prefix, limit)]
            )

        shelf = cls(load, lambda record, is_kept: work.put(record) if is_kept else work.delete(record))
        for before, after in work.changes():
            if isinstance(record := after or before, FactRecord) and record.project == project:
                shelf._hold(record.id, record if after else None)
        return shelf

    def find(self, prefix: str) -> list[FactRecord]:
        """The records under one of the prefixes that `FactRecord.shelves` gives."""
        if prefix not in self._loaded:
            self._take_in(self._load(prefix, -1))
            self._loaded.add(prefix)
        return [record for record_id in self._ids[prefix] if (record := self._records[record_id])]

    def find_all(self, prefixes: Iterable[str]) -> list[FactRecord]:
        return list({record.id: record for prefix in prefixes for record in self.find(prefix)}.values())

    def first(self, prefix: str) -> FactRecord | None:
        """Any one record under a prefix, without reading a long list."""
        if not self._ids[prefix] and prefix not in self._loaded:
            stored = self._load(prefix, 1)
            self._take_in(stored)
            if not stored:
                self._loaded.add(prefix)
            elif not self._ids[prefix]:  # That one is planned to go.
                self.find(prefix)
        return next((self._records[record_id] for record_id in self._ids[prefix]), None)

    def get(self, record_id: str) -> FactRecord | None:
        """A record that has been read, as it is now."""
        return self._records.get(record_id)

    def everything(self) -> list[FactRecord]:
        """All that has been read or put."""
        return [record for record in self._records.values() if record]

    def put(self, *records: FactRecord) -> None:
        for record in records:
            if self._records.get(record.id) is not record:
                self._hold(record.id, record)
                self._changed(record, True)

    def delete(self, *records: FactRecord) -> None:
        for record in records:
            self._hold(record.id, None)
            self._changed(record, False)

    def _take_in(self, stored: list[FactRecord]) -> None:
        for record in stored:
            if record.id not in self._records:
                self._hold(record.id, record)

    def _hold(self, record_id: str, record: FactRecord | None) -> None:
        old, new = (each.shelves() if each else set() for each in (self._records.get(record_id), record))
        for prefix in old - new:
            del self._ids[prefix][record_id]
        for prefix in new - old:
            self._ids[prefix][record_id] = None
        self._records[record_id] = record
