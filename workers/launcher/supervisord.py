"""supervisord, with a thread that flushes Redis's append-only files to disk once a second.

With `appendfsync everysec` Redis puts a write off while a flush is slow, yet acknowledges it, so that a
kill can lose it. With `appendfsync no` it always writes first. Flushing from outside keeps what a power
cut can lose as small as it would have been.
"""

import contextlib
import os
import sys
import threading
import time
from pathlib import Path

from supervisor import loggers, supervisord


class _PromptSupervisor(supervisord.Supervisor):  # type: ignore[misc]
    def runforever(self) -> None:
        # On its own it waits a second before it starts anything.
        for group in self.process_groups.values():
            group.transition()
        super().runforever()

    def tick(self, now: float | None = None) -> None:
        super().tick(now)
        # A part that starts on a full disk cannot write its pid file, by which `status` and `down` find it.
        for name, group in self.process_groups.items():
            file, pid = Path(f"{name}.pid"), group.processes[name].pid
            with contextlib.suppress(OSError):
                if pid and not file.stat().st_size:
                    file.write_text(f"{pid}\n", encoding="utf-8")


class _PatientLog(loggers.RotatingFileHandler):  # type: ignore[misc]
    """On a full disk supervisord dies of its own logging. This drops those lines, and says so afterwards."""

    _lost = 0

    def emit(self, record: loggers.LogRecord) -> None:
        try:
            if self.stream.closed:
                self.reopen()
            if self._lost:
                self.stream.write(f"({self._lost} entries could not be written to this log)\n".encode())
                self.stream.flush()
                self._lost = 0
            super().emit(record)
        except OSError:
            self._lost += 1

    def handleError(self) -> None:
        # Called while the error is being handled. The original prints it, to a file on the same disk.
        raise


def flush(data: Path) -> None:
    for path in data.glob("appendonlydir/*.incr.aof"):
        # A rewrite deletes the files that it replaces.
        with contextlib.suppress(FileNotFoundError), path.open("rb") as file:
            os.fsync(file.fileno())


def _keep_flushing(data: Path) -> None:
    while True:
        time.sleep(1)
        try:
            flush(data)
        except OSError as error:
            # The log may be on the same full disk. Health reports that, and the flushing must go on.
            with contextlib.suppress(OSError):
                print(f"Could not flush Redis's files: {error}", file=sys.stderr)


if __name__ == "__main__":
    config, data = sys.argv[1:]
    threading.Thread(target=_keep_flushing, args=[Path(data)], daemon=True).start()
    supervisord.Supervisor = _PromptSupervisor
    loggers.RotatingFileHandler = _PatientLog
    supervisord.main(["--configuration", config])
