"""Tells health that this worker is alive, for as long as it consumes."""

import logging
import os
import secrets
import signal
import threading
from collections.abc import Callable, Sequence

from celery import signals

from memhouse.errors import IncompatibleStore, Unauthorized, Unavailable
from memhouse.transport.redis import Client, outages
from memory.storage.format import check_format
from memory.upkeep import heartbeats

_log = logging.getLogger("memhouse")


def keep_beating(redis: Client, name: str, queues: Sequence[str]) -> None:
    # Two groups may well use the same worker names.
    worker = f"{name}|{secrets.token_hex(4)}"
    stopping = threading.Event()

    def tell(send: Callable[[Client, str, Sequence[str]], None]) -> None:
        try:
            with outages():
                check_format(redis)
                send(redis, worker, queues)
        except (Unavailable, Unauthorized) as error:
            _log.warning("No heartbeat: %s", error)
        except IncompatibleStore as error:
            # Another group was upgraded while this one ran. Its decay and repair must not go on either.
            if not stopping.is_set():
                _log.error("Stopping: %s", error)
                stopping.set()
                os.kill(os.getpid(), signal.SIGTERM)

    def loop() -> None:
        tell(heartbeats.beat)
        while not stopping.wait(heartbeats.BEAT_SECONDS):
            tell(heartbeats.beat)

    def stop(**_: object) -> None:
        stopping.set()
        tell(heartbeats.sign_off)

    thread = threading.Thread(target=loop, name="heartbeat", daemon=True)
    signals.worker_ready.connect(lambda **_: thread.start(), weak=False)
    signals.worker_shutdown.connect(stop, weak=False)
