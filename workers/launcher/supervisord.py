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

from supervisor import supervisord


class _PromptSupervisor(supervisord.Supervisor):  # type: ignore[misc]
    def runforever(self) -> None:
        # On its own it waits a second before it starts anything.
        for group in self.process_groups.values():
            group.transition()
        super().runforever()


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
            print(f"Could not flush Redis's files: {error}", file=sys.stderr)


if __name__ == "__main__":
    config, data = sys.argv[1:]
    threading.Thread(target=_keep_flushing, args=[Path(data)], daemon=True).start()
    supervisord.Supervisor = _PromptSupervisor
    supervisord.main(["--configuration", config])
