"""Redis connections that give up quickly, and Redis errors as Memhouse errors."""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar
from urllib.parse import urlsplit

import redis
from redis import exceptions
from redis.backoff import NoBackoff
from redis.client import Pipeline
from redis.retry import Retry

from memhouse.errors import SetupError, Unauthorized, Unavailable

if TYPE_CHECKING:
    Client: TypeAlias = redis.Redis[bytes]
    Transaction: TypeAlias = Pipeline[bytes]
else:
    Client = redis.Redis
    Transaction = Pipeline

ResultT = TypeVar("ResultT")

# A write to a dead or frozen Redis has to raise within five seconds.
CONNECT_SECONDS = 2
REPLY_SECONDS = 4
# Redis answers these while it cannot store anything. They pass, as a lost connection does.
_REFUSALS = ("OOM", "MISCONF", "READONLY", "BUSY", "MASTERDOWN", "LOADING")
_BAD_URL = (
    "MEMHOUSE_REDIS_URL is not a redis://, rediss:// or unix:// URL. "
    "Special characters in its password must be percent-encoded."
)


@functools.cache
def connect(redis_url: str) -> Client:
    """One pool per URL for the whole process. No connection opens until it is used."""
    options: dict[str, Any] = {
        "protocol": 2,
        "socket_connect_timeout": CONNECT_SECONDS,
        "socket_timeout": REPLY_SECONDS,
        # Each waiting receipt holds a connection, and redis-py would stop at 100.
        "max_connections": 10_000,
        # One more try covers a pooled connection that a restart closed. Timeouts are not retried.
        "retry": Retry(NoBackoff(), 1, supported_errors=(exceptions.ConnectionError,)),
    }
    try:
        url = urlsplit(redis_url)
        client: Client = redis.Redis.from_url(redis_url, **options)
    except ValueError:
        raise SetupError(_BAD_URL) from None
    # An unescaped / ? or # cuts the password short. Part of it would be taken for the host, and printed.
    if url.scheme != "unix" and "@" in url.path + url.query + url.fragment:
        raise SetupError(_BAD_URL)
    if int(client.get_connection_kwargs().get("db", 0)):
        raise SetupError("MEMHOUSE_REDIS_URL must name database 0: Redis indexes no other.")
    return client


@contextmanager
def outages() -> Iterator[None]:
    try:
        yield
    except exceptions.AuthenticationError:
        raise Unauthorized("Redis refused the password in MEMHOUSE_REDIS_URL.") from None
    except (exceptions.ConnectionError, exceptions.TimeoutError) as error:
        raise Unavailable(f"Redis cannot be reached: {error}") from None
    except exceptions.ResponseError as error:
        # redis-py's message can quote the whole command, so only the code is passed on.
        code = getattr(error, "status_code", None)
        if code not in _REFUSALS:
            raise
        raise Unavailable(f"Redis is refusing commands ({code}).") from None


def transact(client: Client, attempt: Callable[[Transaction], ResultT], *watched: str) -> ResultT:
    """Call `attempt` until the commands it queues after `multi()` run with no watched key changed."""
    result: ResultT = client.transaction(attempt, *watched, value_from_callable=True)
    return result
