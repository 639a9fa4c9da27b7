"""Ctrl-C across the start of a new interpreter, which would answer it with a traceback while it imports."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

# The exit status that shells give a command that was interrupted.
INTERRUPTED = 128 + signal.SIGINT


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A program that is started in here gets its Ctrl-C only once it calls `accept_interrupts`."""
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        accept_interrupts()


def accept_interrupts() -> None:
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
