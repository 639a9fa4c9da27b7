"""Visiting all users' records in batches of bounded time and size."""

import time
from collections.abc import Callable, Iterator

from memhouse.errors import CorruptRecord
from memory.core.keys import UserKeys
from memory.core.register import owners
from memory.core.repository import RecordT, Repository, id_in
from memory.upkeep.jobs import Batch

_PAGE = 100


def walk(
    repository: Repository[RecordT],
    prefix: str,
    cursor: str,
    seconds: float,
    batch: Batch,
    visit: Callable[[UserKeys, Iterator[RecordT]], None],
) -> str | None:
    """Hand `visit` the records under `prefix`, a page at a time. Gives the cursor to go on from, if any.

    A page ends early once time is up, so slow work on each record cannot make a long batch.
    """
    deadline = time.monotonic() + seconds
    first_owner, _, after = cursor.partition("/")

    def readable(keys: UserKeys, page: list[tuple[str, bytes]]) -> Iterator[RecordT]:
        nonlocal after
        for after, document in page:
            batch.counts["checked"] += 1
            try:
                record = repository.parse(keys, id_in(after), document)
            except CorruptRecord as error:
                batch.counts["corrupt"] += 1
                key = keys.record(repository.vertical, id_in(after))
                batch.problem = f"{error}, at {key}. Forget its id to be rid of it."
            else:
                yield record
            if time.monotonic() > deadline:
                return

    for keys in owners(repository.redis, first_owner):
        after = after if keys.owner == first_owner else ""
        while page := repository.unparsed(keys, prefix, after, _PAGE):
            visit(keys, readable(keys, page))
            if time.monotonic() > deadline:
                return f"{keys.owner}/{after}"
        if time.monotonic() > deadline and keys.owner != first_owner:
            return f"{keys.owner}/{after}"
    return None
