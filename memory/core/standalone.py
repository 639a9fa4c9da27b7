"""Records that need no shared transaction, such as tokens and job runs. redis-om saves and finds them."""

import contextlib
import functools
import json
import time
from abc import ABC
from typing import Any, Self, cast

from redis import Redis
from redis.exceptions import ResponseError
from redis_om import JsonModel, NotFoundError

from memhouse.errors import Unavailable
from memhouse.transport.redis import Client, Transaction, transact
from memory.core.server import is_missing_index

_INDEXING_SECONDS = 10
_POLL_SECONDS = 0.02
_PAGE = 1000


class Standalone(JsonModel, ABC):
    """A subclass names its keys, `mh:<prefix>:<pk>`, by `Meta.model_key_prefix`.

    Earlier releases kept each as a string under the same key. It is converted when it is first needed.
    """

    @classmethod
    @functools.cache
    def within(cls, redis: Client) -> type[Self]:
        """The model for one house. redis-om keeps the connection on the class."""

        class Bound(cls, index=True):  # type: ignore[valid-type,misc,call-arg]
            class Meta:
                # A client of its own, because redis-om changes how its client reads replies.
                database = Redis(connection_pool=redis.connection_pool)
                global_key_prefix = "mh"
                model_key_prefix = cls.Meta.model_key_prefix

        return Bound

    @classmethod
    def db(cls) -> Client:
        return cast(Client, cls.Meta.database)

    @classmethod
    def from_earlier(cls, pipe: Transaction, pk: str, fields: dict[str, Any]) -> Self:
        """The record that an earlier release stored so. `pipe` is the transaction that converts it."""
        return cls(pk=pk, **fields)

    @classmethod
    def one(cls, pk: str) -> Self | None:
        try:
            return cls.get(pk)
        except NotFoundError:
            return None
        except ResponseError:
            # The key holds a string, unless the error has another cause. Then it is raised again below.
            cls._convert(pk)
        with contextlib.suppress(NotFoundError):
            return cls.get(pk)
        return None

    @classmethod
    def matching(cls, **wanted: str) -> list[Self]:
        """redis-om does not escape a query, so `wanted` must hold only hashes and checked ids."""
        cls.await_index(_INDEXING_SECONDS)
        found: list[Self] = cls.find(*(getattr(cls, name) == value for name, value in wanted.items())).all(
            _PAGE
        )
        return found

    @classmethod
    def await_index(cls, seconds: float) -> None:
        """An index that is still filling would give only some of the records, and no error."""
        deadline = time.monotonic() + seconds
        while not cls._is_indexed():
            if time.monotonic() > deadline:
                raise Unavailable("An index is still being built. Try again shortly.")
            time.sleep(_POLL_SECONDS)

    @classmethod
    def _is_indexed(cls) -> bool:
        """Makes the index if there is none: in a new store, one of an earlier release, or after a drop."""
        try:
            info = cls.db().execute_command(b"FT.INFO", cls.Meta.index_name)
            return not int(info[info.index(b"indexing") + 1])
        except ResponseError as error:
            if not is_missing_index(error):
                raise
        for key in cls.db().scan_iter(cls.make_key("*"), _PAGE, "string"):
            cls._convert(key.decode().removeprefix(cls.make_key("")))
        schema = cls.redisearch_schema()  # type: ignore[no-untyped-call]
        try:
            # Not redis-om's Migrator, which swallows errors.
            cls.db().execute_command("FT.CREATE", cls.Meta.index_name, *schema.split())
        except ResponseError as error:
            if "already exists" not in str(error).lower():
                raise
        return False

    @classmethod
    def _convert(cls, pk: str) -> None:
        key, redis = cls.make_key(pk), cls.db()

        def replace(pipe: Transaction) -> None:
            # MGET gives nothing for a key that another process has converted meanwhile.
            (stored,), ends_at = redis.mget(key), redis.execute_command("PEXPIRETIME", key)
            pipe.multi()
            if stored is not None:
                pipe.delete(key)
                cls.from_earlier(pipe, pk, json.loads(stored)).save(pipe)
                if ends_at > 0:
                    pipe.pexpireat(key, ends_at)

        transact(redis, replace, key)
