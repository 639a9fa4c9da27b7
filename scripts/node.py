"""Runs Node's programs for the TypeScript client. Node and the client's tools are installed if missing."""

import functools
import os
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from scripts import conda_forge

PACKAGE = Path(__file__).parents[1] / "client" / "typescript"
TOOLS = PACKAGE / "node_modules" / ".bin"

_OLDEST = 20
_SPEC = "nodejs=22"
_OWN_NODE = Path(sys.prefix) / "node"


def run(*command: str | Path, cwd: Path = PACKAGE, stdin: str = "", **variables: str) -> str:
    """Its output. If it fails, the error holds all that it printed."""
    return _run(command, cwd, stdin, _environment() | variables)


@functools.cache
def _environment() -> dict[str, str]:
    environment = os.environ | {"PATH": f"{_OWN_NODE / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    wanted, installed = PACKAGE / "package-lock.json", PACKAGE / "node_modules" / ".installed"
    with FileLock(Path(sys.prefix) / "node.lock"):
        if not _has_node(environment):
            conda_forge.install(_SPEC, _OWN_NODE)
        if not installed.exists() or installed.read_bytes() != wanted.read_bytes():
            _run(("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"), PACKAGE, "", environment)
            shutil.copy(wanted, installed)
    return environment


def _has_node(environment: dict[str, str]) -> bool:
    if not all(shutil.which(program, path=environment["PATH"]) for program in ("node", "npm")):
        return False
    version = _run(("node", "--version"), PACKAGE, "", environment)
    return int(version.removeprefix("v").partition(".")[0]) >= _OLDEST


def _run(command: tuple[str | Path, ...], cwd: Path, stdin: str, environment: dict[str, str]) -> str:
    done = subprocess.run(
        command, cwd=cwd, env=environment, input=stdin, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        raise ChildProcessError(f"{Path(command[0]).name} failed:\n{done.stdout}{done.stderr}")
    return done.stdout
