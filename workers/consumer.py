"""Celery's consumer, made to reconnect promptly and to keep message bodies out of the log."""

import logging
from typing import Any

from celery.worker import consumer
from celery.worker.state import maybe_shutdown

HIDDEN = "(hidden)"
_LONGEST_PAUSE_SECONDS = 2

_log = logging.getLogger("memhouse")


class Consumer(consumer.Consumer):
    def ensure_connected(self, conn: Any) -> Any:
        # Celery's own pause grows to 30 s and has no setting, so work would resume long after Redis did.
        conn.ensure_connection(
            lambda error, _: _log.warning("Waiting for Redis: %s", error),
            interval_start=0.5,
            interval_step=0.5,
            interval_max=_LONGEST_PAUSE_SECONDS,
            callback=maybe_shutdown,
        )
        return super().ensure_connected(conn)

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
