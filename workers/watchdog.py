"""Watches over the write that this worker is applying: keeps its claim alive, and ends it if it hangs."""

import logging
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from memhouse.errors import Unauthorized, Unavailable
from memhouse.transport.redis import outages
from memory.intake.attempt import Attempt
from memory.intake.lanes import RENEW_SECONDS, InboxEntry
from memory.intake.processor import Processor, TimeUp
from workers.time_limit import time_limit

# Python handles a signal only between its own steps, so one cannot end a call into the model that hangs.
_GRACE_SECONDS = 10

_log = logging.getLogger("memhouse")


class Watchdog:
    def __init__(self, processor: Processor, seconds: float) -> None:
        self._processor = processor
        self._seconds = seconds
        # The attempt under way, and when it began.
        self._watched: tuple[Attempt, float] | None = None
        threading.Thread(target=self._keep_watch, name="watchdog", daemon=True).start()

    @contextmanager
    def watch(self, attempt: Attempt) -> Iterator[None]:
        self._watched = attempt, time.monotonic()
        try:
            with time_limit(self._seconds, TimeUp()):
                yield
        finally:
            self._watched = None

    def _keep_watch(self) -> None:
        while True:
            time.sleep(RENEW_SECONDS)
            if watched := self._watched:
                attempt, since = watched
                try:
                    with outages():
                        self._attend(attempt.current, since)
                except (Unavailable, Unauthorized) as error:
                    _log.warning("Cannot watch over %s: %s", attempt.current or "a run", error)

    def _attend(self, entry: InboxEntry | None, since: float) -> None:
        """Only the write in hand keeps its claim. Should it hang, other workers take the rest of its run."""
        if time.monotonic() - since > self._seconds + min(self._seconds, _GRACE_SECONDS):
            if entry:
                self._processor.give_up(entry)
            _log.error("Ending this worker: %s cannot be interrupted.", entry or "a run")
            os.kill(os.getpid(), signal.SIGKILL)
        elif entry:
            self._processor.turns.renew_claim(entry)
