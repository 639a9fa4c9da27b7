"""Flushes Redis's append-only files to disk: at once when a caller waits, and otherwise once a second.

Redis has no such mode. `appendfsync always` slows every write tenfold. With `everysec`, WAITAOF waits for the
next flush, a second later, and with `no` it never sees one. With `no`, though, Redis hands each write to the
kernel before it answers anyone, so another process can flush all that it has heard of.
"""

import contextlib
import fcntl
import os
import sys
from pathlib import Path

from memhouse.errors import SetupError
from memhouse.transport.flushes import FLUSH_SECONDS
from memhouse.transport.redis import Client
from memhouse.transport.scripts import lua_source
from memory.core import keys


def expect_flusher(redis: Client, expected: bool) -> None:
    """Say whether outcomes are to wait for a flusher."""
    if expected:
        redis.set(keys.FLUSHER, 1)
    elif redis.delete(keys.FLUSHER):
        _announce(redis, int(redis.get(keys.OUTCOMES) or 0))


class Flusher:
    def __init__(self, redis: Client, folder: Path) -> None:
        self._redis = redis
        self._folder = folder
        self._spoilt: set[Path] = set()

    def step(self) -> None:
        """Wait to be asked, a second at most, and flush."""
        asked = self._redis.pipeline(transaction=False).bzpopmin(keys.FLUSH_ASKED, FLUSH_SECONDS)
        number = int(asked.get(keys.OUTCOMES).execute()[1] or 0)
        # Redis answers as usual in the moment when its disk fills. Only the next reply tells.
        self._redis.ping()
        self._flush()
        _announce(self._redis, number)

    def _flush(self) -> None:
        files = sorted(self._folder.glob("appendonlydir/*.incr.aof"))
        if not files:
            raise SetupError(f"MEMHOUSE_REDIS_FOLDER is {self._folder}, which has no append-only file.")
        if self._spoilt.intersection(files):
            raise SetupError("The disk failed a flush. Outcomes wait until Redis has rewritten its files.")
        for path in files:
            # A rewrite deletes the files that it replaces, once it has flushed its own.
            with contextlib.suppress(FileNotFoundError), path.open("rb") as file:
                try:
                    _to_disk(file.fileno())
                except OSError:
                    # The kernel drops what it could not write, and would call the next flush a success.
                    self._spoilt.add(path)
                    self._redis.hincrby(keys.FORGETTING, "asked")
                    raise


def _to_disk(descriptor: int) -> None:
    if sys.platform == "darwin":
        # There, fsync stops at the drive's own cache.
        fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    else:
        os.fsync(descriptor)


def _announce(redis: Client, number: int) -> None:
    redis.eval(lua_source("memory.core", "flushed"), 1, keys.FLUSHED, number)
