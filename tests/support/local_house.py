import os
import subprocess
import sys
from pathlib import Path

from memhouse import House, Settings
from memhouse.local.folder import HouseFolder


class LocalHouse:
    """A real house in `home`, started and stopped through the command line. A context manager.

    `env` holds further variables, by their full names: `LocalHouse(home, MEMHOUSE_WORKERS="4")`.
    """

    def __init__(self, home, **env):
        self.home = Path(home)
        self.env = {name: str(value) for name, value in env.items()} | {"MEMHOUSE_HOME": str(home)}
        self.folder = HouseFolder(self.home.resolve())

    @property
    def settings(self):
        """The house's addresses and settings, as a client or a server of it would have them."""
        given = {
            name.removeprefix("MEMHOUSE_").lower(): value
            for name, value in self.environment().items()
            if name.startswith("MEMHOUSE_") and value
        }
        return Settings(**given).with_local_house()

    def environment(self, **extra):
        """For a child process that should use this house."""
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("MEMHOUSE_") or name == "MEMHOUSE_CACHE"
        }
        return inherited | self.env | extra

    def client(self, user=None, wait=True):
        return House(user, wait=wait, settings=self.settings)

    def http_client(self, user, wait=True, **token_options):
        """A client that knows only the API's address, and a token of this user's."""
        token = self.client(user).tokens.create(**token_options).token
        return House(user, wait=wait, url=self.settings.api_url, token=token)

    def cli(self, *arguments, check=False, input="", cwd=None, env=None, timeout=600):
        """Run `memhouse ...` against this house, and return the CompletedProcess."""
        done = subprocess.run(
            [sys.executable, "-m", "memhouse", *map(str, arguments)],
            env=self.environment(**(env or {})),
            cwd=cwd,
            input=input or "",
            capture_output=True,
            text=True,
            timeout=timeout,
        )
        assert not (check and done.returncode), f"memhouse {arguments[0]} failed:\n{done.stdout}{done.stderr}"
        return done

    def processes(self):
        """The pid of each running part, by name."""
        return {name: process.pid for name, process in self.folder.processes().items()}

    def logs(self):
        """The text of all the log files together."""
        return "".join(log.read_text(errors="replace") for log in sorted(self.home.glob("logs/*")))

    def start(self):
        self.cli("up", "--detach", check=True)
        return self

    def stop(self):
        self.cli("down", check=True)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
