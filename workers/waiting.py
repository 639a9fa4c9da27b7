"""Waiting for a Redis that is down, read-only or out of disk."""

import logging
import time
from collections.abc import Callable

from memhouse.errors import Unavailable
from memhouse.transport.redis import Client, check_writable

_PAUSE_SECONDS = 0.5

_log = logging.getLogger("memhouse")


def wait_until_writable(redis: Client, meanwhile: Callable[[], object] = lambda: None) -> None:
    """Cheaper than ending and being started again, which loads the model each time."""
    said = None
    while True:
        try:
            return check_writable(redis, needs_room=False)
        except Unavailable as error:
            if str(error) != said:
                _log.warning("Waiting for Redis. %s", said := str(error))
        meanwhile()
        time.sleep(_PAUSE_SECONDS)
