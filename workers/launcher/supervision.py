"""Start the house's processes under supervisord, and stop them."""

import contextlib
import shlex
import subprocess
import sys
import time
from collections.abc import Iterable, Mapping, Sequence

import psutil

from memhouse.errors import SetupError
from memhouse.local.folder import PART_OF, SUPERVISOR, HouseFolder

REDIS = "redis"
_GATE = "prepared"
_PART_STOP_SECONDS = 5
_REDIS_STOP_SECONDS = 30

# Only relative paths go in here, since the format cannot quote every character that a path may hold.
_SUPERVISORD = f"""\
[supervisord]
nodaemon=true
silent=true
logfile=../logs/{SUPERVISOR}.log
logfile_maxbytes=5MB
logfile_backups=2
childlogdir=.
nocleanup=true
minfds=256
"""
# With startsecs=0 no exit counts as a failed start, so supervisord never backs off or gives up.
_PROGRAM = """
[program:{name}]
command=/bin/sh {name}.sh
autorestart=true
startsecs=0
redirect_stderr=true
stdout_logfile=../logs/{name}.log
stdout_logfile_maxbytes=5MB
stdout_logfile_backups=2
"""


def start(folder: HouseFolder, commands: Mapping[str, Sequence[str]], environment: Mapping[str, str]) -> None:
    """Start Redis at once, if it is among `commands`, and the other parts once `open_gate` is called."""
    for name, command in commands.items():
        gate = "" if name == REDIS else f"until [ -e {_GATE} ]; do sleep 0.1; done\n"
        script = f"echo $$ > {folder.pid_file(name).name}\n{gate}exec {shlex.join(command)}\n"
        folder.script(name).write_text(script, encoding="utf-8", errors="surrogateescape")
    config = _SUPERVISORD + "".join(_PROGRAM.format(name=name) for name in commands)
    (folder.run / "supervisord.conf").write_text(config, encoding="utf-8")
    folder.parts_file.write_text("\n".join(commands), encoding="utf-8")

    with folder.log(SUPERVISOR).open("ab") as log:
        supervisor = subprocess.Popen(
            [sys.executable, "-P", "-m", "workers.launcher.supervisord", "supervisord.conf"],
            # Celery and Flower load modules from their working folder, even under -P.
            cwd=folder.run,
            env={**environment, PART_OF: str(folder.root), "PYTHONUNBUFFERED": "1"},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            umask=0o077,
        )
    folder.pid_file(SUPERVISOR).write_text(str(supervisor.pid), encoding="utf-8")
    # A process's environment cannot be read until it has loaded.
    while supervisor.poll() is None and folder.process(SUPERVISOR) is None:
        time.sleep(0.01)


def open_gate(folder: HouseFolder) -> None:
    (folder.run / _GATE).touch()


def is_wanted(folder: HouseFolder) -> bool:
    """Whether the house has been started, and not stopped since."""
    return (folder.run / _GATE).exists()


def is_up(folder: HouseFolder) -> bool:
    return is_wanted(folder) and folder.process(SUPERVISOR) is not None


def stop(folder: HouseFolder) -> bool:
    """Stop whatever is left of the house, and say whether anything was.

    The supervisor is only held still, so that stopping works the same whether or not it is alive. It is
    killed last, since the parts write to its pipes. Redis stops after all that write to it.
    """
    supervisor = folder.process(SUPERVISOR)
    (folder.run / _GATE).unlink(missing_ok=True)
    found: set[psutil.Process] = set()
    try:
        if supervisor is not None:
            with contextlib.suppress(psutil.NoSuchProcess):
                supervisor.suspend()
                # A child that is only just forked has written no pid file yet.
                found.update(supervisor.children())
        running = folder.processes()
        found.update(running.values())
        redis = {running[REDIS]} if REDIS in running else set()
        _end(found - redis, _PART_STOP_SECONDS)
        _end(redis, _REDIS_STOP_SECONDS)
    finally:
        if supervisor is not None:
            found.add(supervisor)
            with contextlib.suppress(psutil.NoSuchProcess):
                supervisor.kill()
    _survivors(list(found), 2)

    for name in (SUPERVISOR, *folder.parts()):
        folder.pid_file(name).unlink(missing_ok=True)
        folder.script(name).unlink(missing_ok=True)
    folder.parts_file.unlink(missing_ok=True)
    return bool(found)


def _end(processes: Iterable[psutil.Process], patience: float) -> None:
    # psutil compares start times before it signals, so a pid that is reused meanwhile is left alone.
    family = []
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            family += [process, *process.children(recursive=True)]
            process.terminate()
            process.resume()
    for process in _survivors(family, patience):
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()
    if stuck := _survivors(family, 10):
        raise SetupError(f"Could not stop process {', '.join(str(process.pid) for process in stuck)}.")


def _survivors(processes: list[psutil.Process], seconds: float) -> list[psutil.Process]:
    deadline = time.monotonic() + seconds
    while (processes := [*filter(_is_alive, processes)]) and time.monotonic() < deadline:
        time.sleep(0.02)
    return processes


def _is_alive(process: psutil.Process) -> bool:
    # In a container there may be nothing that reaps orphans.
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
