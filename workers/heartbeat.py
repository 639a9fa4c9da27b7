"""Tells health that this process is alive, and keeps an eye on the clock."""

import logging
import os
import signal
import socket
import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from memhouse.errors import IncompatibleStore, Unauthorized, Unavailable
from memhouse.local.folder import PART_OF, HouseFolder
from memhouse.transport.redis import Client, outages
from memory.core.format import check_format
from memory.upkeep.heartbeats import BEAT_SECONDS, Heartbeat
from memory.upkeep.timekeeping import Timekeeper
from workers.launcher.supervision import is_wanted

_log = logging.getLogger("memhouse")


class HeartbeatThread:
    def __init__(
        self, redis: Client, name: str, roles: Sequence[str], each_beat: Callable[[], object] = lambda: None
    ) -> None:
        self._each_beat = each_beat
        self._redis = redis
        self._heartbeat = Heartbeat(redis, f"{name}@{socket.gethostname()}", roles)
        self._timekeeper = Timekeeper(redis)
        self._stopping = threading.Event()
        self._turn = threading.Lock()

    def start(self, **_: object) -> None:
        threading.Thread(target=self._loop, name="heartbeat", daemon=True).start()

    def stop(self, **_: object) -> None:
        self._stopping.set()
        # A part of the local house is missed, however it ended, unless the whole house is being stopped.
        if not ((home := os.environ.get(PART_OF)) and is_wanted(HouseFolder(Path(home)))):
            self._tell(self._heartbeat.sign_off)

    def _loop(self) -> None:
        self._tell(self._beat)
        while not self._stopping.wait(BEAT_SECONDS):
            self._tell(self._beat)

    def _beat(self) -> None:
        if not self._stopping.is_set():
            self._timekeeper.tick()
            self._heartbeat.beat()
            self._each_beat()

    def _tell(self, send: Callable[[], None]) -> None:
        try:
            with self._turn, outages():
                check_format(self._redis)
                send()
        except (Unavailable, Unauthorized) as error:
            _log.warning("No heartbeat: %s", error)
        except IncompatibleStore as error:
            # Another group was upgraded while this one ran. Its decay and repair must not go on either.
            if not self._stopping.is_set():
                _log.error("Stopping: %s", error)
                self._stopping.set()
                os.kill(os.getpid(), signal.SIGTERM)
