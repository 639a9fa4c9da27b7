"""Celery's consumer, made to reconnect promptly and to keep message bodies out of the log."""

import logging
import time
from typing import Any

from celery.worker import consumer
from celery.worker.state import maybe_shutdown

from workers.state import backend
from workers.waiting import wait_until_writable

HIDDEN = "(hidden)"
_EVENT_SECONDS = 0.25

_log = logging.getLogger("memhouse")


class Consumer(consumer.Consumer):
    # Celery sets these two, and its stubs leave them out.
    hub: Any
    _flush_events: Any
    _flush_due = 0.0

    def ensure_connected(self, conn: Any) -> Any:
        # Celery's own pause grows to 30 s and has no setting, so work would resume long after Redis did.
        wait_until_writable(backend().redis, maybe_shutdown)
        return super().ensure_connected(conn)

    def on_send_event_buffered(self) -> Any:
        # Celery publishes after each task. That costs the worker and Flower a quarter of a simple write.
        if self.hub and (now := time.monotonic()) >= self._flush_due:
            self._flush_due = now + _EVENT_SECONDS
            self.hub.call_later(_EVENT_SECONDS, self._flush_events)

    # Celery logs the whole of a message that it cannot run, such as one with a mistyped task name.

    def on_unknown_task(self, body: Any, message: Any, exc: Any) -> None:
        super().on_unknown_task(HIDDEN, _blanked(message), exc)

    def on_invalid_task(self, body: Any, message: Any, exc: Any) -> None:
        super().on_invalid_task(HIDDEN, _blanked(message), exc)

    def on_unknown_message(self, body: Any, message: Any) -> None:
        super().on_unknown_message(HIDDEN, _blanked(message))

    def on_decode_error(self, message: Any, exc: Any) -> None:
        _log.error("Dropped a message that is not JSON (%s).", type(exc).__name__)
        message.ack()


def _blanked(message: Any) -> Any:
    if message.headers:
        message.headers.update(argsrepr=HIDDEN, kwargsrepr=HIDDEN)
    return message
