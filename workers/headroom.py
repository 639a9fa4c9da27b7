"""Lets Celery's broker and result store work in a full Redis, as the house's own connections do."""

from typing import Any

from celery.backends.redis import RedisBackend, SentinelBackend
from celery.worker import pidbox

from memhouse.errors import Unavailable
from memhouse.transport.redis import Client, check_writable
from memory.upkeep.broker import give_broker_headroom, use_packer

_RETRY_SECONDS = 5


def give_celery_headroom() -> None:
    give_broker_headroom()
    for backend in (RedisBackend, SentinelBackend):
        use_packer(backend, "_params_from_url")


def put_off_remote_control(client: Client) -> None:
    """A full Redis refuses SUBSCRIBE, even in a script. A worker needs that only to answer Flower."""
    start = pidbox.Pidbox.start

    def start_once_there_is_room(box: Any, consumer: Any, connection: Any = None) -> None:
        # A worker that has connected anew has begun a wait of its own.
        if connection not in (None, consumer.connection):
            return
        try:
            check_writable(client)
        except Unavailable:
            arguments = (box, consumer, consumer.connection)
            consumer.timer.call_after(_RETRY_SECONDS, start_once_there_is_room, arguments)
        else:
            start(box, consumer)

    pidbox.Pidbox.start = start_once_there_is_room  # type: ignore[method-assign,assignment]
