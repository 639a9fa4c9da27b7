"""Installs the peers in an environment of their own, and runs each in its own process."""

import asyncio
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import rattler
from rattler.package_streaming import download_and_extract

from benchmarks.subject import MEM0, Item, Timed, Written
from memhouse import Settings
from workers.launcher.redis_config import redis_config
from workers.launcher.redis_stack import find_redis_stack

ROOT = Path(__file__).parents[1]
_ENVIRONMENT = ROOT / ".venv-peers"
_PYTHON = _ENVIRONMENT / "bin" / "python"
_REQUIREMENTS = Path(__file__).with_name("peers.txt")
# It is not on PyPI, and mem0 would fetch it in the middle of the run.
_SPACY_MODEL = "spacy-model-en_core_web_sm==3.8.0"
_NO_TELEMETRY = {
    "MEM0_TELEMETRY": "False",
    "LANGSMITH_TRACING": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "ORT_DISABLE_TELEMETRY": "1",
}


def install() -> None:
    installed = _ENVIRONMENT / "installed.txt"
    if installed.exists() and installed.read_bytes() == _REQUIREMENTS.read_bytes():
        return
    print(f"Installing the peers in {_ENVIRONMENT.name}. This happens once.", file=sys.stderr)
    subprocess.run([sys.executable, "-m", "venv", _ENVIRONMENT], check=True)
    subprocess.run([_PYTHON, "-m", "pip", "install", "--quiet", "-r", _REQUIREMENTS], check=True)
    asyncio.run(_fetch_spacy_model(_ENVIRONMENT / "spacy-model"))
    installed.write_bytes(_REQUIREMENTS.read_bytes())


async def _fetch_spacy_model(folder: Path) -> None:
    found = await rattler.Gateway().query(["conda-forge"], ["noarch"], [_SPACY_MODEL], recursive=False)
    await download_and_extract(rattler.Client(), found[0][0].url, folder)


class Peer:
    """A `Subject` in another process."""

    def __init__(self, connection: "Connection[Any, Any]") -> None:
        self._connection = connection

    def write(self, user: str, items: Sequence[Item]) -> Written:
        written: Written = self._call("write", user, items)
        return written

    def load(self, user: str, items: Sequence[Item]) -> Written:
        written: Written = self._call("load", user, items)
        return written

    def ask(self, user: str, queries: Sequence[str]) -> Timed:
        answered: Timed = self._call("ask", user, queries)
        return answered

    def floor(self, texts: Sequence[str]) -> list[float]:
        return list(self._call("floor", texts))

    def _call(self, *call: object) -> Any:
        self._connection.send(call)
        return self._connection.recv()


@contextmanager
def running_peer(name: str, threads: int | None) -> Iterator[Peer]:
    """An empty peer. With no `threads`, torch takes every core."""
    with tempfile.TemporaryDirectory(prefix="peer-") as folder, _storage(name, Path(folder)) as where:
        ours, theirs = multiprocessing.Pipe()
        environment = {
            **os.environ,
            **_NO_TELEMETRY,
            **({"OMP_NUM_THREADS": str(threads)} if threads else {}),
            "MEM0_DIR": folder,
            "PYTHONPATH": str(_ENVIRONMENT / "spacy-model" / "site-packages"),
        }
        command = [str(_PYTHON), "-m", "benchmarks.peer_process", name, where, str(theirs.fileno())]
        with _child(command, cwd=ROOT, env=environment, pass_fds=[theirs.fileno()], stdout=sys.stderr):
            theirs.close()
            peer = Peer(ours)
            peer.floor(["Answers once the model is loaded."])
            yield peer


@contextmanager
def _storage(name: str, folder: Path) -> Iterator[str]:
    """A folder for mem0. For RedisStore, a Redis of its own, set up just as the house's is."""
    if name == MEM0:
        yield str(folder)
        return
    stack, socket = find_redis_stack(Settings.from_env().cache), folder / "redis.sock"
    (folder / "redis.conf").write_text(redis_config(stack, folder, socket), encoding="utf-8")
    with _child([str(stack.server), str(folder / "redis.conf")], stdout=subprocess.DEVNULL) as server:
        while not socket.exists() and server.poll() is None:
            time.sleep(0.05)
        yield f"unix://{socket}"


@contextmanager
def _child(command: list[str], **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, **options) as child:
        try:
            yield child
        finally:
            child.kill()
