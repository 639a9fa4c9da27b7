"""Reading one vertical's records.

Each user has one sorted set per vertical, whose members are "<prefix>...|<record id>". Listing,
paging and finding by key are all ranges of it.
"""

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from pydantic import ValidationError

from memhouse import limits
from memhouse.errors import CorruptRecord
from memhouse.transport.redis import Client, Transaction
from memhouse.transport.scripts import lua_source
from memory.core.keys import UserKeys
from memory.core.record import Record

RecordT = TypeVar("RecordT", bound=Record)

_PAGE = 500


def id_in(member: str) -> str:
    return member.rpartition("|")[2]


def lex_range(prefix: str, after: str | None = None) -> tuple[bytes, bytes]:
    start = b"(" + after.encode() if after and after.startswith(prefix) else b"[" + prefix.encode()
    return start, b"(" + prefix.encode() + b"\xff"


class Repository(Generic[RecordT]):
    def __init__(self, redis: Client, model: type[RecordT]) -> None:
        self.redis = redis
        self.model = model
        self.vertical = model.vertical
        self._read = redis.register_script(lua_source("memory.core", "read"))
        self._documents = redis.register_script(lua_source("memory.core", "documents"))

    def parse(self, keys: UserKeys, record_id: str, document: bytes) -> RecordT:
        try:
            record = self.model.model_validate_json(document)
        except ValidationError:
            record = None
        if record is None or record.id != record_id or record.owner != keys.owner:
            raise CorruptRecord(f"The stored memory {record_id} cannot be read")
        return record

    def get(self, keys: UserKeys, ids: Sequence[str]) -> list[RecordT]:
        """The records that exist among `ids`."""
        names = [keys.record(self.vertical, record_id) for record_id in ids]
        documents: list[bytes | None] = []
        while rest := names[len(documents) :]:
            documents += self._documents(rest, [limits.PAGE_BYTES])
        return [
            self.parse(keys, record_id, document)
            for record_id, document in zip(ids, documents, strict=True)
            if document is not None
        ]

    def unparsed(self, keys: UserKeys, prefix: str, after: str | None, limit: int) -> list[tuple[str, bytes]]:
        """Up to `limit` members with their documents, and fewer if those are large. Empty only at the end."""
        return self._range(keys, prefix, after, limit, limits.PAGE_BYTES)[0]

    def page(
        self, keys: UserKeys, prefix: str, after: str | None, limit: int
    ) -> tuple[list[RecordT], str | None]:
        found, more = self._range(keys, prefix, after, limit, limits.PAGE_BYTES)
        return self._parsed(keys, found), found[-1][0] if more else None

    def find(self, keys: UserKeys, prefix: str) -> list[RecordT]:
        """All records under a prefix, as they were at one instant."""
        return self._parsed(keys, self._range(keys, prefix, None, -1, -1)[0])

    def scan(self, keys: UserKeys, prefix: str) -> Iterator[RecordT]:
        """All records under a prefix that may hold too many to read at once."""
        records, cursor = self.page(keys, prefix, None, _PAGE)
        yield from records
        while cursor:
            records, cursor = self.page(keys, prefix, cursor, _PAGE)
            yield from records

    def queue_count(self, pipe: Transaction, keys: UserKeys, prefix: str) -> None:
        pipe.zlexcount(keys.lookup(self.vertical), *lex_range(prefix))

    def members(self, keys: UserKeys, prefix: str, limit: int = -1, after: str | None = None) -> list[str]:
        found = self.redis.zrangebylex(keys.lookup(self.vertical), *lex_range(prefix, after), 0, limit)
        return [member.decode() for member in found]

    def _range(
        self, keys: UserKeys, prefix: str, after: str | None, limit: int, most_bytes: int
    ) -> tuple[list[tuple[str, bytes]], bool]:
        arguments = [keys.record(self.vertical, ""), *lex_range(prefix, after), limit, most_bytes]
        more, *reply = self._read([keys.lookup(self.vertical)], arguments)
        return list(zip(map(bytes.decode, reply[::2]), reply[1::2], strict=True)), bool(more)

    def _parsed(self, keys: UserKeys, found: list[tuple[str, bytes]]) -> list[RecordT]:
        return [self.parse(keys, id_in(member), document) for member, document in found]
