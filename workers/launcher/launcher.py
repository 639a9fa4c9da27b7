"""What `memhouse up`, `down` and `reindex` do."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock, Timeout

from memhouse.errors import SetupError
from memhouse.local.folder import SUPERVISOR, HouseFolder
from memhouse.local.interrupts import INTERRUPTED, accept_interrupts, interrupts_held
from memhouse.local.settings import Settings
from memhouse.transport.queues import SLOW_QUEUES, WRITE_WORKER_QUEUES
from workers.launcher import readiness, supervision
from workers.launcher.addresses import (
    HOST,
    Addresses,
    choose_addresses,
    make_private,
    own_redis_url,
    socket_path,
)
from workers.launcher.redis_config import redis_config
from workers.launcher.redis_stack import find_redis_stack, to_stderr

_PYTHON = (sys.executable, "-P", "-m")
_RUN = (*_PYTHON, "workers.run")
_LAST_WORDS_SECONDS = 10
# Variables meant for the user's own Celery app. Celery would let them override our broker.
_FOREIGN = ("CELERY_", "FLOWER_", "REDIS_OM_")


class Launcher:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._folder = HouseFolder.of(settings)
        self._own_redis_url = own_redis_url(self._folder)

    def up(self, *, detach: bool) -> None:
        with self._turn():
            if supervision.is_up(self._folder):
                self._confirm_running()
                self._print_links("The house is already up.")
                return
            self._start()
            supervisor = self._folder.process(SUPERVISOR)
        if detach:
            self._print_links("The house is up. `memhouse down` stops it.")
            return
        try:
            self._print_links("The house is up. Ctrl-C stops it.")
            while supervisor and self._folder.process(SUPERVISOR) == supervisor:
                time.sleep(0.25)
        except KeyboardInterrupt:
            to_stderr("Stopping...")
        with self._turn(quietly=True):
            current = self._folder.process(SUPERVISOR)
            # Unless it was stopped and started again from elsewhere, in which case it is no longer ours.
            if current in (None, supervisor) and supervision.stop(self._folder) and current is None:
                raise SetupError("The supervisor was killed, so the house has been stopped.")
        print("The house is down.")

    def down(self) -> None:
        stopped = False
        if self._folder.run.is_dir():
            with self._turn():
                stopped = supervision.stop(self._folder)
        print("The house is down." if stopped else f"No house is running in {self._folder.root}.")

    def reindex(self, model: str | None) -> None:
        arguments = ["reindex", *([f"--model={_absolute_if_folder(model)}"] if model else [])]
        with self._turn():
            last_url = self._folder.addresses().get("MEMHOUSE_REDIS_URL")
            url = self._settings.redis_url or last_url
            if url is None:
                raise SetupError(f"There is no house in {self._folder.root} to reindex.")
            if url == self._own_redis_url and not supervision.is_up(self._folder):
                supervision.stop(self._folder)
                try:
                    supervision.start(self._folder, self._redis_command(), self._environment(url))
                    readiness.wait_for_redis(self._folder, url)
                    self._run(arguments, url)
                finally:
                    supervision.stop(self._folder)
                return
        self._run(arguments, url)

    def _start(self) -> None:
        # What a killed supervisor left behind would hold the ports and the data.
        supervision.stop(self._folder)
        addresses = choose_addresses(self._settings, self._folder)
        own_redis = addresses.redis_url == self._own_redis_url
        if own_redis and self._folder.addresses().get("MEMHOUSE_REDIS_URL", "").startswith("redis"):
            to_stderr("MEMHOUSE_REDIS_URL is not set: using the house's own Redis, not last time's.")
        commands = (self._redis_command() if own_redis else {}) | self._server_commands(addresses)
        environment = self._environment(addresses.redis_url) | addresses.variables()
        # `prepare` holds the store to this setting. The servers follow the store, also across a reindex.
        environment.pop("MEMHOUSE_MODEL", None)
        try:
            supervision.start(self._folder, commands, environment)
            if own_redis:
                readiness.wait_for_redis(self._folder, addresses.redis_url)
            self._run(["prepare"], addresses.redis_url)
            addresses.save(self._folder)
            supervision.open_gate(self._folder)
            readiness.wait_for_house(self._folder)
        except BaseException:
            supervision.stop(self._folder)
            raise

    def _confirm_running(self) -> None:
        url = self._folder.addresses().get("MEMHOUSE_REDIS_URL")
        if url is None or self._settings.redis_url not in (None, url):
            raise SetupError("The house is already up at other addresses. Run `memhouse down` first.")
        readiness.wait_for_house(self._folder)
        if self._settings.model:
            self._run(["prepare"], url)

    def _redis_command(self) -> dict[str, list[str]]:
        stack = find_redis_stack(self._settings.cache)
        socket = socket_path(self._folder)
        make_private(socket.parent)
        make_private(self._folder.redis_data)
        config = self._folder.run / "redis.conf"
        config.write_text(redis_config(stack, self._folder.redis_data, socket), encoding="ascii")
        # A rewrite that is killed leaves a copy of the data, which Redis never deletes and no forget reaches.
        tidy_first = ["/bin/sh", "-c", 'rm -f "$0"/temp-*.aof; exec "$@"', str(self._folder.redis_data)]
        return {supervision.REDIS: [*tidy_first, str(stack.server), str(config)]}

    def _server_commands(self, addresses: Addresses) -> dict[str, list[str]]:
        numbers = range(1, self._settings.workers + 1)
        queues = {f"worker-{number}": ",".join(WRITE_WORKER_QUEUES) for number in numbers}
        queues |= {f"worker-{queue}": queue for queue in SLOW_QUEUES}
        flusher = {"flusher": [*_RUN, "flusher"]} if self._redis_folder(addresses.redis_url) else {}
        return {
            **{name: [*_RUN, "worker", "--name", name, "--queues", queues[name]] for name in queues},
            "beat": [*_RUN, "beat"],
            **flusher,
            "api": [*_PYTHON, "api", "--host", HOST, "--port", str(addresses.api_port)],
            "flower": [*_RUN, "flower", "--host", HOST, "--port", str(addresses.flower_port)],
        }

    def _redis_folder(self, redis_url: str) -> Path | None:
        return self._folder.redis_data if redis_url == self._own_redis_url else self._settings.redis_folder

    def _environment(self, redis_url: str) -> dict[str, str]:
        """Children work in another folder, so relative paths are made absolute."""
        environment = os.environ | {
            "MEMHOUSE_HOME": str(self._folder.root),
            "MEMHOUSE_CACHE": str(self._settings.cache.expanduser().absolute()),
            "MEMHOUSE_REDIS_URL": redis_url,
        }
        # The parts work side by side. A pool of BLAS threads in each would only slow their start.
        environment.setdefault("OPENBLAS_NUM_THREADS", "1")
        if self._settings.model:
            environment["MEMHOUSE_MODEL"] = _absolute_if_folder(self._settings.model)
        if redis_url == self._own_redis_url:
            environment["MEMHOUSE_COMPACT"] = "1"
        if folder := self._redis_folder(redis_url):
            environment["MEMHOUSE_REDIS_FOLDER"] = str(folder.expanduser().absolute())
        return {name: value for name, value in environment.items() if not name.startswith(_FOREIGN)}

    def _run(self, arguments: list[str], redis_url: str) -> None:
        """Run a one-shot command, which speaks to the user itself."""
        command, environment = [*_RUN, *arguments], self._environment(redis_url)
        with interrupts_held(), subprocess.Popen(command, cwd=self._folder.run, env=environment) as child:
            try:
                accept_interrupts()
                child.wait()
            except KeyboardInterrupt:
                # A signal that came to this process alone is passed on, so that it can say how to resume.
                child.send_signal(signal.SIGINT)
                with suppress(subprocess.TimeoutExpired):
                    child.wait(_LAST_WORDS_SECONDS)
                if child.returncode != INTERRUPTED:
                    raise
            finally:
                child.kill()
        if child.returncode == INTERRUPTED:
            raise SystemExit(INTERRUPTED)
        if child.returncode:
            raise SystemExit(1)

    def _print_links(self, headline: str) -> None:
        addresses = self._folder.addresses()
        page = f"{addresses['MEMHOUSE_API_URL']}/#token={quote(addresses['MEMHOUSE_TOKEN'], safe='')}"
        print(headline)
        print(f"  Your memory  {page}")
        print(f"  Flower       {addresses['MEMHOUSE_FLOWER_URL']}")
        print(f"  Data, logs   {self._folder.root}", flush=True)

    @contextmanager
    def _turn(self, *, quietly: bool = False) -> Iterator[None]:
        """One command at a time starts or stops a house."""
        for directory in (self._folder.root, self._folder.run, self._folder.log(SUPERVISOR).parent):
            make_private(directory)
        lock = FileLock(self._folder.run / "launcher.lock")
        try:
            lock.acquire(timeout=1)
        except Timeout:
            if not quietly:
                to_stderr("Waiting for another memhouse command to finish with this house...")
            lock.acquire()
        try:
            yield
        finally:
            lock.release()


def _absolute_if_folder(model: str) -> str:
    path = Path(model).expanduser()
    return str(path.absolute()) if path.is_dir() else model
