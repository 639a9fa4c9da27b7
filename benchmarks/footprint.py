"""The memory that the house takes."""

from collections.abc import Iterator

import psutil

from benchmarks.house import Memhouse
from benchmarks.report import Row, Target
from benchmarks.subject import MEMHOUSE
from memhouse.local.folder import SUPERVISOR
from memory.core.keys import UserKeys


def redis_bytes(house: Memhouse) -> int:
    memory = house.redis.info("memory")
    # Leaves out the buffer of the append-only file, which comes and goes.
    return int(memory["used_memory"]) - int(memory["mem_not_counted_for_evict"])


def per_memory(house: Memhouse, before: int, user: str, count: int) -> Iterator[Row]:
    at_first = redis_bytes(house)
    # What a day's wait would do.
    for key in house.redis.scan_iter(UserKeys.of(user).outcome("*"), count=1000):
        house.redis.delete(key)
    kept = (redis_bytes(house) - before) / count / 1000
    yield Row("Redis memory per short memory, KB", {MEMHOUSE: kept}, [Target("5 or less", kept, most=5)])
    yield Row(
        "The same on its first day, with its outcome, KB", {MEMHOUSE: (at_first - before) / count / 1000}
    )


def idle(house: Memhouse) -> Iterator[Row]:
    """After work, so that every model is loaded. Shared pages count once for each process."""
    supervisor = house.folder.process(SUPERVISOR)
    assert supervisor is not None
    processes: list[psutil.Process] = [supervisor, *supervisor.children(recursive=True)]
    resident = sum(process.memory_info().rss for process in processes) / 1e9
    yield Row(
        "Whole idle house, resident, GB", {MEMHOUSE: resident}, [Target("1.3 or less", resident, most=1.3)]
    )
