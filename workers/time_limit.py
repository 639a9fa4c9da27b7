"""A hard limit on a piece of work. Celery's own time limits do nothing in the solo pool."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from memhouse.errors import MemhouseError


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Works in the main thread only, which is where a solo worker runs its tasks."""

    def give_up(*_: object) -> None:
        raise MemhouseError(f"gave up on a batch after {seconds:g} s")

    previous = signal.signal(signal.SIGALRM, give_up)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
