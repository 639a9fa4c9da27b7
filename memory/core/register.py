"""The register of users who have records, and passes over all of them."""

import contextlib
from collections.abc import Iterator

from memhouse.errors import CorruptRecord
from memhouse.transport.redis import Client, Transaction
from memory.core import keys
from memory.core.keys import UserKeys
from memory.core.record import EVERY
from memory.core.repository import RecordT, Repository, id_in

_PAGE = 500


def register(pipe: Transaction, user: str) -> None:
    user_keys = UserKeys.of(user)
    pipe.setnx(user_keys.user, user)
    pipe.zadd(keys.USERS, {user_keys.owner: 0})


def owners(redis: Client, start: str = "") -> Iterator[UserKeys]:
    """In a stable order, from the owner `start` on, so that a long pass can be resumed."""
    bound = f"[{start}"
    while page := redis.zrangebylex(keys.USERS, bound, "+", 0, _PAGE):
        yield from (UserKeys(owner.decode()) for owner in page)
        bound = f"({page[-1].decode()}"


def readable(repository: Repository[RecordT], user_keys: UserKeys) -> Iterator[RecordT]:
    """All of a user's records but those that cannot be read, which decay reports."""
    member = None
    while page := repository.unparsed(user_keys, EVERY, member, _PAGE):
        for member, document in page:
            with contextlib.suppress(CorruptRecord):
                yield repository.parse(user_keys, id_in(member), document)


def user_ids(redis: Client) -> list[str]:
    names = [user_keys.user for user_keys in owners(redis)]
    return sorted(user.decode() for user in (redis.mget(names) if names else []) if user)
