"""supervisord, made to start at once and to outlast a full disk."""

import contextlib
import sys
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


if __name__ == "__main__":
    supervisord.Supervisor = _PromptSupervisor
    loggers.RotatingFileHandler = _PatientLog
    supervisord.main(["--configuration", sys.argv[1]])
