"""The local house's folder and processes, as both the launcher and `memhouse status` see them."""

import json
from base64 import b64encode
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

import psutil
import urllib3

from memhouse.errors import SetupError
from memhouse.local.settings import ADDRESS_FILE, Settings

SUPERVISOR = "supervisor"
# Every process of a house has this variable, set to the house's folder. A pid file proves nothing by
# itself: after a crash or a reboot its number can belong to any program.
PART_OF = "_MEMHOUSE_PART_OF"


@dataclass(frozen=True)
class HouseFolder:
    root: Path

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(settings.home.expanduser().resolve())

    @property
    def run(self) -> Path:
        """Generated files, and the working folder of every process."""
        return self.root / "run"

    @property
    def redis_data(self) -> Path:
        return self.root / "redis"

    def log(self, name: str) -> Path:
        return self.root / "logs" / f"{name}.log"

    def script(self, name: str) -> Path:
        return self.run / f"{name}.sh"

    def pid_file(self, name: str) -> Path:
        return self.run / f"{name}.pid"

    @property
    def parts_file(self) -> Path:
        return self.run / "parts.txt"

    def parts(self) -> list[str]:
        """The names of the processes that should be running, the supervisor aside."""
        try:
            return self.parts_file.read_text(encoding="utf-8").split()
        except (FileNotFoundError, NotADirectoryError):
            return []

    def process(self, name: str) -> psutil.Process | None:
        try:
            process = psutil.Process(int(self.pid_file(name).read_text(encoding="utf-8")))
            return process if process.environ().get(PART_OF) == str(self.root) else None
        except (FileNotFoundError, NotADirectoryError, ValueError, psutil.Error):
            return None

    def processes(self) -> dict[str, psutil.Process]:
        return {name: process for name in self.parts() if (process := self.process(name))}

    def addresses(self) -> dict[str, str]:
        """The MEMHOUSE_* variables that the last `memhouse up` gave its clients."""
        try:
            saved: dict[str, str] = json.loads((self.root / ADDRESS_FILE).read_text(encoding="utf-8"))
        except FileNotFoundError:
            return {}
        except (OSError, ValueError) as error:
            raise SetupError(f"Cannot read {self.root / ADDRESS_FILE}: {error}") from error
        return saved


def flower_answers(flower_url: str) -> bool:
    parts = urlsplit(flower_url)
    login, _, address = parts.netloc.rpartition("@")
    headers = {"Authorization": f"Basic {b64encode(unquote(login).encode()).decode()}"}
    url = f"{parts.scheme}://{address}{parts.path.rstrip('/')}/healthcheck"
    try:
        return urllib3.request("GET", url, headers=headers, timeout=3, retries=False).status == HTTPStatus.OK
    except urllib3.exceptions.HTTPError:
        return False
