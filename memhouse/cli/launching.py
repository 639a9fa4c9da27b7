"""`memhouse up`, `down`, `reindex` and `env`.

The first three hand over to workers.launcher in a new interpreter. This one may be running in a folder
with a `workers/` or `memory.py` of its own.
"""

import os
import site
import sys
from pathlib import Path
from typing import Annotated, NoReturn

import typer

import memhouse
from memhouse.cli import FULL_INSTALL, is_light_client
from memhouse.cli.terminal import Json, print_json, say
from memhouse.errors import SetupError, Unavailable
from memhouse.local.interrupts import interrupts_held
from memhouse.local.settings import Settings, broker_url

_SERVER_MODULES = ("api", "celeryconfig", "concepts", "flowerconfig", "memory", "workers")


def up(
    detach: Annotated[bool, typer.Option("--detach", "-d", help="Return once it is ready.")] = False,
) -> None:
    """Start the local house, and restart whatever dies in it."""
    _become_launcher("up", *(["--detach"] if detach else []))


def down() -> None:
    """Stop the local house. Its data stays."""
    _become_launcher("down")


def reindex(
    model: Annotated[str | None, typer.Option(help="A sentence-transformers model: name or folder.")] = None,
) -> None:
    """Rebuild the search entries, or change the model."""
    _become_launcher("reindex", *([f"--model={model}"] if model else []))


def env(as_json: Json = False) -> None:
    """Print the NAME=value lines that a client needs. They hold secrets."""
    settings = Settings.from_env().with_local_house()
    if not (settings.redis_url or settings.api_url):
        raise Unavailable(f"There is no house in {settings.home}. Run `memhouse up`.")
    # The light client has no redis-py to read the URL with.
    broker = broker_url(settings.redis_url) if settings.redis_url and not is_light_client() else None
    variables = {
        "MEMHOUSE_REDIS_URL": settings.redis_url,
        "MEMHOUSE_BROKER_URL": broker,
        "MEMHOUSE_API_URL": settings.api_url,
        "MEMHOUSE_TOKEN": settings.token,
        "MEMHOUSE_FLOWER_URL": settings.flower_url,
    }
    known = {name: value for name, value in variables.items() if value}
    if as_json:
        print_json(known)
    else:
        say("\n".join(f"{name}={value}" for name, value in known.items()))


def _become_launcher(*arguments: str) -> NoReturn:
    if is_light_client():
        raise SetupError(FULL_INSTALL)
    if os.name != "posix":
        raise SetupError("The local house does not run on Windows. Use `docker compose up`, or WSL.")
    command = [sys.executable, "-P", "-m", "workers.launcher", *arguments]
    # Replacing this process, rather than waiting for a child, lets signals reach the launcher.
    with interrupts_held():
        os.execve(sys.executable, command, os.environ | {"PYTHONPATH": _server_path()})


def _server_path() -> str:
    """PYTHONPATH without the folders whose modules would be taken for the house's."""
    ours = Path(memhouse.__file__).parent.parent.resolve()
    installed = ours in {
        Path(path).resolve() for path in (*site.getsitepackages(), site.getusersitepackages())
    }
    given = [Path(entry).resolve() for entry in os.environ.get("PYTHONPATH", "").split(os.pathsep) if entry]
    harmless = [folder for folder in given if not _shadows_servers(folder)]
    # site-packages stays where it is, behind the standard library.
    return os.pathsep.join(map(str, harmless if installed else [ours, *harmless]))


def _shadows_servers(folder: Path) -> bool:
    return any((folder / name).is_dir() or (folder / f"{name}.py").is_file() for name in _SERVER_MODULES)
