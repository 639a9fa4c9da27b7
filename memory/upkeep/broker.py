"""Celery's connection to Redis, for the workers and for upkeep, which sends tasks from any process."""

import functools
from typing import Any

from celery import Celery
from kombu.exceptions import OperationalError
from kombu.transport import redis

from memhouse.errors import Unavailable
from memhouse.local.redis_url import RedisAddress
from memhouse.transport.queues import DECAY_QUEUE
from memhouse.transport.redis import outages, packer

SOCKET_SECONDS = 5


def sentinel_options(address: RedisAddress) -> dict[str, Any]:
    options = {"master_name": address.master, "sentinel_kwargs": address.sentinel_options()}
    return options if address.master else {}


def transport_options(address: RedisAddress) -> dict[str, Any]:
    return {
        "socket_timeout": SOCKET_SECONDS,
        "socket_connect_timeout": SOCKET_SECONDS,
        # A server whose machine has gone closes no connection. By default a worker waits 50 s on it, and
        # Flower for ever.
        "health_check_interval": 3,
        "socket_keepalive": address.options.get("socket_keepalive", True),
        "client_name": address.options.get("client_name"),
        **sentinel_options(address),
    }


def send_task(redis_url: str, name: str, **fields: object) -> None:
    """Queue a task for the decay worker. A connection of its own follows a restart or a failover."""
    app = _producer(redis_url)
    try:
        with outages(), app.connection_for_write() as connection:
            app.send_task(
                name, kwargs=fields, queue=DECAY_QUEUE, connection=connection, ignore_result=True, retry=False
            )
    except OperationalError:
        raise Unavailable("Redis cannot be reached, or is refusing commands.") from None


@functools.cache
def _producer(redis_url: str) -> Celery:
    give_broker_headroom()
    address = RedisAddress.parse(redis_url)
    app = Celery(set_as_current=False, broker=address.for_celery(with_options=False))
    app.conf.update(
        broker_use_ssl=address.tls_options or None,
        broker_transport_options={**transport_options(address), "max_retries": 0},
    )
    return app


@functools.cache
def give_broker_headroom() -> None:
    """Lets Kombu work in a full Redis, as the house's own connections do. It has no setting for that."""
    use_packer(redis.Channel, "_connparams")
    # A worker runs these as it connects.
    for name in ("REFRESH_BINDING", "SWEEP_BINDINGS"):
        if script := getattr(redis, name, None):
            setattr(redis, name, f"#!lua flags=allow-oom\n{script}")


def use_packer(owner: type, method: str) -> None:
    """Wrap a method that gives a connection's options."""
    options = getattr(owner, method)
    setattr(owner, method, lambda *args, **kwargs: {**options(*args, **kwargs), "command_packer": packer()})
