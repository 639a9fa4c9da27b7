"""The services of this worker process."""

import functools

from memhouse.local.settings import Settings
from memory.bootstrap import Backend
from memory.intake.processor import Delivery
from workers.watchdog import Watchdog


@functools.cache
def backend() -> Backend:
    return Backend.open(Settings.from_env().with_local_house())


@functools.cache
def _watchdog() -> Watchdog:
    return Watchdog(backend().processor, backend().settings.write_seconds)


def deliver(reference: str, learning: bool = False, most: int = 1) -> Delivery:
    """Apply a queued write, in a run of up to `most`, under the time limit."""
    return backend().processor.deliver(reference, _watchdog().watch, learning, most)
