"""Has a model compiled into the cache, once. A child process does it, to keep torch out of the servers."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from filelock import FileLock

from memhouse.errors import SetupError
from memhouse.local.settings import Settings

# A compiler writes the first of these last of all, or else the second.
MANIFEST_FILE = "manifest.json"
FAILURE_FILE = "failure.txt"
_STDERR = 2

_children: set[subprocess.Popen[bytes]] = set()


def build(settings: Settings, name: str, compiler: str, source: str, advice: str) -> Path:
    """The build's folder. `compiler` is a module that takes `source` and a folder as its arguments."""
    folder = settings.cache.expanduser().resolve() / "models" / name
    if not (folder / MANIFEST_FILE).exists():
        try:
            _build(folder, compiler, source, advice)
        except OSError as error:
            raise SetupError(f"Cannot write to {folder.parent}: {error}. Set MEMHOUSE_CACHE.") from error
    return folder


def side_by_side(builds: Sequence[Callable[[], object]]) -> None:
    """As many at once as there are cores. A failure, or Ctrl-C, ends the others."""
    with ThreadPoolExecutor(os.cpu_count() or 1) as pool:
        jobs = [pool.submit(each) for each in builds]
        try:
            for job in as_completed(jobs):
                job.result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            while not all(job.done() for job in jobs):
                for child in list(_children):
                    child.kill()
                time.sleep(0.05)


def summary(error: Exception) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())[:400]}"


def _build(folder: Path, compiler: str, source: str, advice: str) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if (folder / MANIFEST_FILE).exists():
            return
        for leftover in folder.parent.glob(f"{folder.name}.partial-*"):
            shutil.rmtree(leftover)
        print(f"Fetching and compiling the model {source}. This happens once.", file=sys.stderr, flush=True)
        with tempfile.TemporaryDirectory(prefix=f"{folder.name}.partial-", dir=folder.parent) as scratch:
            partial = Path(scratch, "build")
            partial.mkdir()
            _run(compiler, source, partial, advice)
            if folder.exists():
                shutil.rmtree(folder)
            partial.rename(folder)


def _run(compiler: str, source: str, folder: Path, advice: str) -> None:
    child = subprocess.Popen(
        [sys.executable, "-m", compiler, source, str(folder)],
        # From the folder that holds this package, not the caller's, which may have its own memory.py.
        cwd=Path(__file__).parents[3],
        stdin=subprocess.DEVNULL,
        stdout=_STDERR,
        # Ctrl-C would have it print a traceback. It is killed when this process is interrupted.
        process_group=0,
    )
    _children.add(child)
    try:
        child.wait()
    finally:
        child.kill()
        child.wait()
        _children.discard(child)
    if (folder / FAILURE_FILE).exists():
        reason = (folder / FAILURE_FILE).read_text(encoding="utf-8")
        raise SetupError(f"Cannot load the model {source} ({reason}). {advice}")
    if child.returncode:
        raise SetupError(f"Compiling the model {source} ended with exit code {child.returncode}.")
