import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path

from celery import Celery

from memhouse import House, Settings
from memhouse.local.redis_url import RedisAddress
from memhouse.local.settings import broker_url
from memory.bootstrap import Backend
from tests.support import eventually
from tests.support.redis_server import free_port

TOKEN = "token-for-tests"
WORKER, DECAY, LEARNER, BEAT, API, FLOWER = PARTS = ("worker", "decay", "learner", "beat", "api", "flower")
_ROOT = Path(__file__).parents[2]


class Group:
    """Parts of a house as one machine would run them, given only a Redis URL. A context manager.

    No supervisor watches them, so a test decides what runs. The write worker has the traps of `rigged`.
    """

    def __init__(self, redis_url, folder, **settings):
        self.folder = folder
        api, flower = free_port(), free_port()
        self.flower_url = f"http://127.0.0.1:{flower}"
        self._given = {
            "home": folder,
            "cache": Settings.from_env().cache,
            "redis_url": redis_url,
            "api_url": f"http://127.0.0.1:{api}",
            "token": TOKEN,
            **settings,
        }
        self.settings = Settings(**self._given)
        self._commands = {
            WORKER: ["tests.faults.rigged", folder, "worker"],
            DECAY: ["workers.run", "worker", "--name=decay", "--queues=decay"],
            LEARNER: ["workers.run", "worker", "--name=learner", "--queues=learning"],
            BEAT: ["workers.run", "beat"],
            API: ["api", f"--port={api}"],
            FLOWER: ["workers.run", "flower", f"--port={flower}"],
        }
        self.running = {}

    def client(self, user=None, wait=True):
        return House(user, wait=wait, settings=self.settings)

    def backend(self):
        """The services, in the test's own process."""
        return Backend.open(self.settings)

    def producer(self):
        """A Celery app that knows nothing of Memhouse."""
        url = broker_url(self.settings.redis_url)
        app = Celery(broker=url, backend=url, set_as_current=False)
        if (address := RedisAddress.parse(self.settings.redis_url)).master:
            options = {"master_name": address.master, "sentinel_kwargs": address.sentinel_login}
            app.conf.update(broker_transport_options=options, result_backend_transport_options=options)
        return app

    def start(self, *parts):
        """Start those that are not running."""
        for part in parts:
            if part not in self.running or self.running[part].poll() is not None:
                self.spawn(part, *self._commands[part])
        return self

    def spawn(self, name, *arguments, **settings):
        with (self.folder / f"{name}.log").open("ab") as log:
            self.running[name] = subprocess.Popen(
                **self._python(arguments, **settings), stdout=log, stderr=log, start_new_session=True
            )

    def run(self, *arguments, **settings):
        """Run `python -m ...` to its end."""
        return subprocess.run(
            **self._python(arguments, **settings), capture_output=True, text=True, timeout=600
        )

    def stop(self, *parts, how=signal.SIGTERM):
        processes = [self.running.pop(part) for part in parts]
        for process in processes:
            if process.poll() is None:
                os.killpg(process.pid, how)
        for process in processes:
            process.wait(60)

    def kill(self, *parts):
        self.stop(*parts, how=signal.SIGKILL)

    def checks(self):
        return {check.name: check for check in self.client().health().checks}

    def wait_until_healthy(self):
        def is_healthy():
            # Beat ends when it loses Redis, and counts on being started again.
            self.start(*self.running)
            health = self.client().health()
            assert health.ok, str(health)
            return True

        eventually(is_healthy, 120, interval=0.2, ignoring=AssertionError)
        return self

    @contextlib.contextmanager
    def trap(self, action, word):
        (self.folder / "stalled").unlink(missing_ok=True)
        (self.folder / action).write_text(word)
        try:
            yield
        finally:
            (self.folder / action).unlink()

    def stalled(self):
        """Wait for a process to be caught in the stall trap, and give its pid."""
        return int(eventually((self.folder / "stalled").read_text, 90, ignoring=FileNotFoundError))

    def logs(self):
        return "".join(log.read_text(errors="replace") for log in self.folder.glob("*.log"))

    def _python(self, arguments, **settings):
        variables = {
            f"MEMHOUSE_{name.upper()}": str(value) for name, value in (self._given | settings).items()
        }
        command = [sys.executable, "-m", *map(str, arguments)]
        return {"args": command, "env": os.environ | variables, "cwd": _ROOT, "stdin": subprocess.DEVNULL}

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill(*self.running)
