"""Recall and decay as other users' memories grow tenfold."""

import itertools
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from benchmarks import corpus
from benchmarks.house import Memhouse
from benchmarks.part import Part
from benchmarks.report import Row, Target
from benchmarks.speed import milliseconds
from benchmarks.subject import MEMHOUSE
from memhouse.contract.discoveries import discovery_id
from memhouse.results import Vertical
from memory.core.keys import UserKeys
from memory.core.register import register
from memory.search.current_index import SearchAccess
from memory.search.entry import Prepared
from memory.verticals.discoveries.record import DiscoveryRecord

_USER = "scale"
_MEMORIES_EACH = 1000
_SIZES = (10_000, 100_000)
_QUERIES = 300
_SAMPLE_SECONDS = 0.05


class _Crowd:
    """Other users, written below the client. All hold the same notes, so that each is embedded once."""

    def __init__(self, house: Memhouse) -> None:
        self._redis = house.redis
        self._index = SearchAccess(house.redis, house.settings).current()
        self._notes = [note.text for note in corpus.notes(_MEMORIES_EACH, "crowd")]
        self._prepared: dict[str, Prepared] = {}
        self._users = (f"other-{number}" for number in itertools.count())
        self.size = 0

    def grow_to(self, size: int) -> None:
        while self.size < size:
            self._add(next(self._users))
            self.size += _MEMORIES_EACH

    def _add(self, user: str) -> None:
        keys = UserKeys.of(user)
        # Old enough that decay has a new weight to store for each, and too young to be purged.
        then = datetime.now(UTC) - timedelta(days=10)
        times = {"confirmations": [then], "seen_at": then, "created_at": then, "stored_at": then}
        pipe = self._redis.pipeline()
        register(pipe, user)
        for text in self._notes:
            record = DiscoveryRecord(pk=discovery_id(user, text), owner=keys.owner, text=text, **times)
            if text not in self._prepared:
                self._prepared[text] = self._index.prepare(record.searchable())
            known = self._prepared[text]
            record.save(pipeline=pipe)
            pipe.zadd(keys.lookup(record.vertical), {prefix + record.id: 0 for prefix in record.lookups()})
            self._index.put(pipe, keys, replace(known, searchable=record.searchable()))
        pipe.execute()


def _decay(house: Memhouse) -> tuple[float, float]:
    """Its seconds, and the decay worker's peak resident megabytes."""
    worker = house.folder.processes()["worker-decay"]
    start, peak = time.perf_counter(), 0
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(house.client(_USER).decay, Vertical.DISCOVERIES)
        while not running.done():
            peak = max(peak, worker.memory_info().rss)
            time.sleep(_SAMPLE_SECONDS)
    (report,) = running.result()
    if report.running or report.failing:
        raise RuntimeError(f"Decay did not finish: {report}")
    return time.perf_counter() - start, peak / 1e6


def measure(house: Memhouse) -> Iterator[Row]:
    house.load(_USER, corpus.notes(_MEMORIES_EACH))
    house.ask(_USER, corpus.queries(10, "warming"))
    crowd = _Crowd(house)
    recall, decay, peak = [], [], []
    for size in _SIZES:
        crowd.grow_to(size)
        house.wait_for_quiet()
        recall.append(milliseconds(house.ask(_USER, corpus.queries(_QUERIES)).seconds))
        seconds, megabytes = _decay(house)
        decay.append(seconds)
        peak.append(megabytes)
    for label, (small, large), most in (
        ("Recall p50 beside {:,} memories of others, ms", recall, 1.5),
        ("Decay of {:,} of them, s", decay, 12),
        ("Decay worker's peak at {:,}, MB", peak, 1.1),
    ):
        yield Row(label.format(_SIZES[0]), {MEMHOUSE: small})
        target = Target(f"{most} times the above or less", large / small, most=most)
        yield Row(label.format(_SIZES[1]), {MEMHOUSE: large}, [target])


PARTS = [Part("scale", lambda bench: measure(bench.house), timed=True)]
