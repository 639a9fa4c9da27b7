"""A hard limit on a piece of work. Celery's own time limits do nothing in the solo pool."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def time_limit(seconds: float, error: BaseException) -> Iterator[None]:
    """Raises `error` in the main thread, which is where a solo worker runs its tasks."""

    def give_up(*_: object) -> None:
        raise error

    previous = signal.signal(signal.SIGALRM, give_up)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
