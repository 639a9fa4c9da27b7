"""Where the local house listens, and the file that tells its clients."""

import hashlib
import json
import os
import random
import re
import secrets
import socket
import stat
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlsplit

from memhouse.errors import SetupError
from memhouse.local.folder import HouseFolder
from memhouse.local.settings import ADDRESS_FILE, Settings, broker_url

HOST = "127.0.0.1"
# Below the ports that outgoing connections take, so that ours are still free after a restart.
_PORTS = range(20_000, 32_000)
# A socket's path is limited to about 100 bytes, and Celery and redis-py unescape a URL differently.
_FIT_FOR_A_SOCKET = re.compile(r"[A-Za-z0-9_./-]{1,100}")


@dataclass(frozen=True, repr=False)
class Addresses:
    redis_url: str
    api_port: int
    flower_port: int
    token: str

    def variables(self) -> dict[str, str]:
        return {
            "MEMHOUSE_REDIS_URL": self.redis_url,
            "MEMHOUSE_BROKER_URL": broker_url(self.redis_url),
            "MEMHOUSE_API_URL": f"http://{HOST}:{self.api_port}",
            "MEMHOUSE_TOKEN": self.token,
            "MEMHOUSE_FLOWER_URL": f"http://memhouse:{quote(self.token, safe='')}@{HOST}:{self.flower_port}",
        }

    def save(self, folder: HouseFolder) -> None:
        partial = folder.run / ADDRESS_FILE
        partial.touch(mode=0o600)
        partial.write_text(json.dumps(self.variables(), indent=2) + "\n", encoding="utf-8")
        partial.replace(folder.root / ADDRESS_FILE)


def choose_addresses(settings: Settings, folder: HouseFolder) -> Addresses:
    """Those in the settings, else those of the last run, else new ones."""
    last = folder.addresses()
    api_port = _free_port([settings.api_url, last.get("MEMHOUSE_API_URL")])
    return Addresses(
        redis_url=settings.redis_url or own_redis_url(folder),
        api_port=api_port,
        flower_port=_free_port([settings.flower_url, last.get("MEMHOUSE_FLOWER_URL")], taken=api_port),
        token=settings.token or last.get("MEMHOUSE_TOKEN") or secrets.token_hex(24),
    )


def own_redis_url(folder: HouseFolder) -> str:
    return f"unix://{socket_path(folder)}"


def socket_path(folder: HouseFolder) -> Path:
    at_home = folder.run / "redis.sock"
    if _FIT_FOR_A_SOCKET.fullmatch(str(at_home)):
        return at_home
    # Not TMPDIR, which can be long too, and differs from shell to shell.
    name = hashlib.sha256(os.fsencode(folder.root)).hexdigest()[:24]
    return Path(f"/tmp/memhouse-{os.getuid()}/{name}.sock")


def make_private(directory: Path) -> None:
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    status = directory.lstat()
    # The sticky bit marks a shared folder such as /tmp, which must not be closed to others.
    if status.st_uid != os.getuid() or status.st_mode & stat.S_ISVTX or directory.is_symlink():
        raise SetupError(f"{directory} is shared, or is not yours. The house needs a folder of its own.")
    directory.chmod(0o700)


def _free_port(wanted_urls: list[str | None], taken: int | None = None) -> int:
    wanted = [port for url in wanted_urls if url and (port := _local_port(url))]
    for port in [*wanted, *random.sample(_PORTS, 100)]:
        if port != taken and _is_free(port):
            return port
    raise SetupError(f"Found no free port on {HOST}.")


def _local_port(url: str) -> int | None:
    try:
        parts = urlsplit(url)
        return parts.port if parts.hostname == HOST else None
    except ValueError:
        raise SetupError("MEMHOUSE_API_URL or MEMHOUSE_FLOWER_URL is not a URL with a valid port.") from None


def _is_free(port: int) -> bool:
    with socket.socket() as probe:
        # As the servers do, or the connections of the last run would make the port look taken.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((HOST, port))
        except OSError:
            return False
    return True
