"""The register of users who have records."""

from collections.abc import Iterator

from memhouse.transport.redis import Client, Transaction
from memory.core import keys
from memory.core.keys import UserKeys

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


def user_ids(redis: Client) -> list[str]:
    names = [user_keys.user for user_keys in owners(redis)]
    return sorted(user.decode() for user in (redis.mget(names) if names else []) if user)
