"""Tells health that this worker is alive, for as long as it consumes."""

import logging
import secrets
import threading
from collections.abc import Sequence
from typing import Any

from celery import signals

from memhouse.connection import Client, outages
from memhouse.errors import Unavailable
from memory.upkeep import heartbeats

_log = logging.getLogger("memhouse")


def keep_beating(redis: Client, name: str, queues: Sequence[str]) -> None:
    # Two groups may well use the same worker names.
    worker = f"{name}|{secrets.token_hex(4)}"
    stopping = threading.Event()

    def signal(send: Any) -> None:
        try:
            with outages():
                send(redis, worker, queues)
        except Unavailable as error:
            _log.warning("No heartbeat: %s", error)

    def loop() -> None:
        signal(heartbeats.beat)
        while not stopping.wait(heartbeats.BEAT_SECONDS):
            signal(heartbeats.beat)

    def stop(**_: object) -> None:
        stopping.set()
        signal(heartbeats.sign_off)

    thread = threading.Thread(target=loop, name="heartbeat", daemon=True)
    signals.worker_ready.connect(lambda **_: thread.start(), weak=False)
    signals.worker_shutdown.connect(stop, weak=False)
