"""Wait for the parts of a starting house, and explain when one does not come up."""

import time
from collections import defaultdict
from collections.abc import Callable

import redis

from memhouse.client import House
from memhouse.errors import SetupError
from memhouse.local.folder import SUPERVISOR, HouseFolder, flower_answers
from memhouse.local.settings import Settings
from memhouse.transport.redis import connect

# Generous, for a machine under load. A part that keeps dying is reported long before.
_READY_SECONDS = 180
_LOADING_SECONDS = 3600
_STARTS_BEFORE_GIVING_UP = 4


def wait_for_redis(folder: HouseFolder, redis_url: str) -> None:
    def missing() -> str | None:
        try:
            connect(redis_url).ping()
        except (redis.ConnectionError, redis.TimeoutError) as error:
            return f"redis: {error}"
        return None

    _wait(folder, missing, _LOADING_SECONDS)


def wait_for_house(folder: HouseFolder) -> None:
    """Other checks may be red for reasons older than this start, such as a failed write."""
    settings = Settings(home=folder.root).with_local_house()
    house = House(settings=settings)

    def missing() -> str | None:
        checks = house.health().checks
        needed = [check for check in checks if check.name.startswith(("beat", "flusher", "workers."))]
        for check in needed or checks:
            if not check.ok:
                return f"{check.name}: {check.detail}"
        return None if flower_answers(settings.flower_url or "") else "flower: does not answer"

    _wait(folder, missing, _READY_SECONDS)


def _wait(folder: HouseFolder, missing: Callable[[], str | None], seconds: float) -> None:
    started = time.monotonic()
    pids: defaultdict[str, set[int]] = defaultdict(set)
    while problem := missing():
        if folder.process(SUPERVISOR) is None:
            raise SetupError(f"The supervisor ended. {_log_ending(folder, SUPERVISOR)}")
        for name in folder.parts():
            pids[name].update(_recorded_pid(folder, name))
            if len(pids[name]) >= _STARTS_BEFORE_GIVING_UP:
                raise SetupError(f"{name} keeps ending as it starts. {_log_ending(folder, name)}")
        waited = time.monotonic() - started
        if waited > seconds:
            logs = folder.log(SUPERVISOR).parent
            raise SetupError(f"The house is not ready after {seconds:g} s ({problem}). See {logs}.")
        time.sleep(min(0.25, 0.02 + waited / 10))


def _recorded_pid(folder: HouseFolder, name: str) -> list[int]:
    """From the file, not from the process, which may live too briefly to be seen."""
    try:
        return [int(pid) for pid in folder.pid_file(name).read_text(encoding="utf-8").split()]
    except FileNotFoundError:
        return []


def _log_ending(folder: HouseFolder, name: str) -> str:
    lines = folder.log(name).read_text(encoding="utf-8", errors="replace").splitlines()
    return "\n".join([f"The end of {folder.log(name)}:", *lines[-12:]])
