"""Redis connections that give up quickly, and Redis errors as Memhouse errors."""

import functools
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

import redis
from redis import connection, exceptions
from redis.backoff import NoBackoff
from redis.client import Pipeline
from redis.retry import Retry
from redis.sentinel import MasterNotFoundError, Sentinel, SentinelConnectionPool
from redis.utils import HIREDIS_AVAILABLE

from memhouse.errors import Unauthorized, Unavailable
from memhouse.local.redis_url import RedisAddress
from memhouse.transport.headroom import Packer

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
# Waiting for an outcome blocks for a second at a time, which must not look like a time-out.
_LEAST_REPLY_SECONDS = 2
_BUFFER_BYTES = 6_000
_POLL_SECONDS = 0.02
# Redis answers these while it cannot store anything. They pass, as a lost connection does.
_REFUSALS = {
    "OOM": "it is out of memory, so it takes only forgets and erases, which make room",
    "MISCONF": "it cannot write to its disk, which may be full",
    "READONLY": "it is a read-only replica",
    "NOREPLICAS": "too few of its replicas are in step",
    "MASTERDOWN": "it has lost its master",
    "UNBLOCKED": "it has become a replica",
    "BUSY": "a script is holding it",
    "LOADING": "it is loading its data",
}
_pools: "weakref.WeakSet[redis.ConnectionPool]" = weakref.WeakSet()


@functools.cache
def connect(redis_url: str) -> Client:
    """One pool per URL for the whole process. No connection opens until it is used."""
    return new_client(redis_url)


def new_client(redis_url: str, **overrides: Any) -> Client:
    address = RedisAddress.parse(redis_url)
    options: dict[str, Any] = {
        "protocol": 2,
        "socket_connect_timeout": CONNECT_SECONDS,
        # Each waiting receipt holds a connection, and redis-py would stop at 100.
        "max_connections": 10_000,
        # One more try covers a pooled connection that a restart closed. Timeouts are not retried.
        "retry": Retry(NoBackoff(), 1, supported_errors=(exceptions.ConnectionError,)),
        **address.options,
        "socket_timeout": max(address.options.get("socket_timeout", REPLY_SECONDS), _LEAST_REPLY_SECONDS),
        **({"ssl": True} if address.tls else {}),
        **overrides,
    }
    client: Client
    if address.master:
        sentinels = Sentinel(address.servers, sentinel_kwargs=address.sentinel_options())
        client = sentinels.master_for(address.master, **options)
    elif address.socket:
        client = redis.Redis(unix_socket_path=address.socket, **options)
    else:
        client = redis.Redis(*address.servers[0], **options)
    client.connection_pool.connection_kwargs["command_packer"] = packer()
    _pools.add(client.connection_pool)
    return client


def packer() -> Packer:
    # The installed stubs are older than these two classes.
    serializers: Any = connection
    if HIREDIS_AVAILABLE:
        # It encodes UTF-8 itself, far faster than the encoder that redis-py would give it.
        return Packer(serializers.HiredisRespSerializer())
    encode = connection.Encoder("utf-8", "strict", decode_responses=False).encode
    return Packer(serializers.PythonRespSerializer(_BUFFER_BYTES, encode))


def await_item(client: Client, key: str, seconds: float) -> Any:
    """The one item of a list, or None if it has not come."""
    try:
        # Moving it onto itself is a blocking read that any number may share.
        return client.blmove(key, key, seconds)
    except exceptions.ResponseError as error:
        # To a full Redis that is a write.
        if _refusal(error) != "OOM":
            raise
        time.sleep(min(seconds, _POLL_SECONDS))
        return None


@contextmanager
def outages() -> Iterator[None]:
    try:
        yield
    except exceptions.AuthenticationError:
        raise Unauthorized("Redis refused the password in MEMHOUSE_REDIS_URL.") from None
    except MasterNotFoundError:
        raise Unavailable(
            "No Sentinel names a master that is up. If this lasts, check the Sentinels' addresses, "
            "the master's name and sentinel_password in MEMHOUSE_REDIS_URL."
        ) from None
    except (exceptions.ConnectionError, exceptions.TimeoutError) as error:
        raise Unavailable(f"Redis cannot be reached: {error}") from None
    except exceptions.ResponseError as error:
        if (code := _refusal(error)) is None:
            raise
        if code == "READONLY":
            # After a managed failover the name leads to the new master, but open connections to the old.
            for pool in list(_pools):
                pool.disconnect(inuse_connections=False)
        # redis-py's message can quote the whole command, so only the code is passed on.
        raise Unavailable(f"Redis is refusing commands: {_REFUSALS[code]} ({code}).") from None


def _refusal(error: exceptions.ResponseError) -> str | None:
    """redis-py knows some codes, and leaves the others at the start of Redis's own words."""
    words = str(error).rpartition("caused error: ")[2].removeprefix("Transaction discarded because of: ")
    codes = (getattr(error, "status_code", None), words.lstrip("('-").partition(" ")[0])
    return next((code for code in codes if code in _REFUSALS), None)


def follow_master(client: Client) -> None:
    """Leave a master that the Sentinels have replaced. For some seconds it takes writes, to lose them."""
    if isinstance(pool := client.connection_pool, SentinelConnectionPool):
        # With no Sentinel to ask, the open connections are the best guess. A new one would raise this itself.
        with suppress(MasterNotFoundError):
            pool.get_master_address()


def check_writable(client: Client, *, needs_room: bool = True) -> None:
    """Raise Unavailable if Redis would refuse a write now. It refuses a script that may write likewise."""
    with outages():
        client.eval(f"#!lua{'' if needs_room else ' flags=allow-oom'}\nreturn 1", 0)


def transact(client: Client, attempt: Callable[[Transaction], ResultT], *watched: str) -> ResultT:
    """Call `attempt` until the commands it queues after `multi()` run with no watched key changed."""
    result: ResultT = client.transaction(attempt, *watched, value_from_callable=True)
    return result
