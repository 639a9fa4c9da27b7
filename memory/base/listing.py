"""One page of a vertical's records, filtered and in order."""

import heapq
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic

from anyascii import anyascii

from memhouse import limits
from memhouse.contract.requests import Order, Paged
from memhouse.transport.clock import to_micros
from memory.core.keys import UserKeys
from memory.core.repository import RecordT, Repository, id_in, lex_range

_STEP = 200
# A cursor holds this much of a name, so it is all that the order by name can compare.
_NAME_LENGTH = 100
_END_OF_TIME = 10**18
_PHONE = re.compile(r"\+?[\d\s().-]{5,}")
_IN_A_NUMBER = re.compile(r"(?<=\d)[ ().-]+(?=\d)")


def _folded(text: str) -> str:
    return anyascii(text).casefold()


def by_name(text: str) -> str:
    """What a cursor holds of a name. It sorts whatever the case or accents."""
    return f"{_folded(text[:_NAME_LENGTH])[:_NAME_LENGTH]}\t"


def contains(text: str, wanted: str) -> bool:
    """Every word is in the text, whatever its case or accents. A number may be spaced in any way."""
    text = _folded(text)
    if all(word in text for word in _folded(wanted).split()):
        return True
    digits = re.sub(r"\D", "", wanted).lstrip("0")
    return bool(digits and _PHONE.fullmatch(wanted.strip())) and digits in _IN_A_NUMBER.sub("", text)


class Listing(Generic[RecordT]):
    """`text_of` gives what the filter looks in, which begins with the record's name."""

    def __init__(self, repository: Repository[RecordT], text_of: Callable[[RecordT], str]) -> None:
        self._repository = repository
        self._text_of = text_of

    def page(
        self, read: Paged[Any], prefix: str, is_shown: Callable[[RecordT], bool]
    ) -> tuple[list[RecordT], str | None]:
        """Filters before the limit. A page is short only at the end, or once it is large in bytes."""
        keys = UserKeys.of(read.user)

        def is_wanted(record: RecordT) -> bool:
            return is_shown(record) and (not read.contains or contains(self._text_of(record), read.contains))

        if read.id:
            found = self._repository.get(keys, [read.id])
            listed = [r for r in found if any(lookup.startswith(prefix) for lookup in r.lookups())]
            return list(filter(is_wanted, listed)), None
        if read.order == Order.OLDEST:
            return self._filled(self._oldest_first(keys, prefix, read), is_wanted, read.limit)
        if read.order == Order.NEWEST:
            cursors: Iterable[str] = self._newest_first(keys, prefix, read.cursor)
        else:
            cursors = self._sorted(filter(is_wanted, self._repository.scan(keys, prefix)), read)
        return self._filled(self._loaded(keys, cursors), is_wanted, read.limit)

    def _filled(
        self, found: Iterable[tuple[str, RecordT, int]], is_wanted: Callable[[RecordT], bool], limit: int
    ) -> tuple[list[RecordT], str | None]:
        records: list[RecordT] = []
        total = 0
        for cursor, record, size in found:
            if is_wanted(record):
                records.append(record)
                total += size
                if len(records) == limit or total >= limits.PAGE_BYTES:
                    return records, cursor
        return records, None

    def _oldest_first(
        self, keys: UserKeys, prefix: str, read: Paged[Any]
    ) -> Iterator[tuple[str, RecordT, int]]:
        cursor, step = read.cursor, read.limit
        while found := self._repository.unparsed(keys, prefix, cursor, step):
            for cursor, document in found:
                yield cursor, self._repository.parse(keys, id_in(cursor), document), len(document)
            step = max(step, _STEP)

    def _newest_first(self, keys: UserKeys, prefix: str, cursor: str | None) -> Iterator[str]:
        first, last = lex_range(prefix)
        if cursor and cursor.startswith(prefix):
            last = b"(" + cursor.encode()
        lookup = keys.lookup(self._repository.vertical)
        while members := self._repository.redis.zrevrangebylex(lookup, last, first, 0, _STEP):
            yield from (member.decode() for member in members)
            last = b"(" + members[-1]

    def _sorted(self, records: Iterable[RecordT], read: Paged[Any]) -> list[str]:
        """These orders have no index, so each page looks at every record, and keeps only its own cursors."""

        def cursor_of(record: RecordT) -> str:
            if read.order == Order.NAME:
                return f"{by_name(self._text_of(record))}|{record.id}"
            return f"{_END_OF_TIME - to_micros(record.confirmed_at):019}|{record.id}"

        after = read.cursor or ""
        return heapq.nsmallest(read.limit, (each for each in map(cursor_of, records) if each > after))

    def _loaded(self, keys: UserKeys, cursors: Iterable[str]) -> Iterator[tuple[str, RecordT, int]]:
        # One at a time, since a record may be large and the page may end at any of them.
        for cursor in cursors:
            for record in self._repository.get(keys, [id_in(cursor)]):
                yield cursor, record, len(record.model_dump_json())
