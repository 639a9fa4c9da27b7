"""The process that flushes Redis's files. It runs where those are."""

import contextlib
import logging
import signal
import sys
import time
from pathlib import Path

from memhouse.errors import SetupError, Unavailable
from memhouse.transport.redis import Client, outages
from memory.core import keys
from memory.core.flushing import Flusher, expect_flusher
from memory.upkeep.heartbeats import FLUSHER
from workers.heartbeat import HeartbeatThread

_PAUSE_SECONDS = 0.2
_FAULT_SHOWN_SECONDS = 3

_log = logging.getLogger("memhouse")


def serve(redis: Client, folder: Path) -> None:
    expect_flusher(redis, True)
    heartbeat = HeartbeatThread(redis, FLUSHER, [FLUSHER])
    heartbeat.start()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        _keep_flushing(redis, Flusher(redis, folder))
    finally:
        heartbeat.stop()


def _keep_flushing(redis: Client, flusher: Flusher) -> None:
    said = None
    while True:
        try:
            with outages():
                flusher.step()
            said = None
        except (Unavailable, SetupError, OSError) as error:
            if str(error) != said:
                _log.error("Cannot flush: %s", said := str(error))
            # Health reports an outage by itself.
            if not isinstance(error, Unavailable):
                with contextlib.suppress(Unavailable), outages():
                    redis.set(keys.FLUSH_FAULT, str(error), ex=_FAULT_SHOWN_SECONDS)
            time.sleep(_PAUSE_SECONDS)
