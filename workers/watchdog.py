"""Watches over the write that this worker is applying: keeps its claim alive, and ends it if it hangs."""

import logging
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from memhouse.errors import Unauthorized, Unavailable
from memhouse.transport.redis import outages
from memory.intake.lanes import RENEW_SECONDS, InboxEntry
from memory.intake.processor import Processor, TimeUp
from workers.time_limit import time_limit

# Python handles a signal only between its own steps, so one cannot end a call into the model that hangs.
_GRACE_SECONDS = 10

_log = logging.getLogger("memhouse")


class _Watched(NamedTuple):
    entry: InboxEntry
    claimed: bool
    since: float


class Watchdog:
    def __init__(self, processor: Processor, seconds: float) -> None:
        self._processor = processor
        self._seconds = seconds
        self._watched: _Watched | None = None
        threading.Thread(target=self._keep_watch, name="watchdog", daemon=True).start()

    @contextmanager
    def watch(self, entry: InboxEntry, claimed: bool) -> Iterator[None]:
        self._watched = _Watched(entry, claimed, time.monotonic())
        try:
            with time_limit(self._seconds, TimeUp()):
                yield
        finally:
            self._watched = None

    def _keep_watch(self) -> None:
        while True:
            time.sleep(RENEW_SECONDS)
            if watched := self._watched:
                try:
                    with outages():
                        self._attend(watched)
                except (Unavailable, Unauthorized) as error:
                    _log.warning("Cannot watch over %s: %s", watched.entry.receipt, error)

    def _attend(self, watched: _Watched) -> None:
        if time.monotonic() - watched.since > self._seconds + min(self._seconds, _GRACE_SECONDS):
            self._processor.give_up(watched.entry)
            _log.error("Ending this worker: the write %s cannot be interrupted.", watched.entry.receipt)
            os.kill(os.getpid(), signal.SIGKILL)
        elif watched.claimed:
            self._processor.turns.renew_claim(watched.entry)
