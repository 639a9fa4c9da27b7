"""Many users on one house: a mixed load from 100 and from 1,000, and one user who takes all they can."""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles

from benchmarks import corpus, footprint
from benchmarks.house import Memhouse
from benchmarks.part import Part
from benchmarks.report import Row, Target
from benchmarks.subject import MEMHOUSE
from memhouse import House, Receipt, limits, writes
from memhouse.contract.requests import Write
from memhouse.local.folder import SUPERVISOR

_SIZES = (100, 1000)
_FACTS_EACH, _NOTES_EACH = 5, 5
_CALLS, _CALLS_A_SECOND, _THREADS = 2000, 40, 64
_FLOOD, _OTHERS = 3000, 5
_LARGE_VALUES = 200
_PROBE_SECONDS = 0.005

_Call = Callable[[House, random.Random], object]


class _Crowd:
    """Users who each hold a few memories, and call over HTTP with a token of their own."""

    def __init__(self, house: Memhouse) -> None:
        self._house = house
        self._facts = [(item.key, item.text) for item in corpus.profile("tuning").items if item.key]
        self._notes = [item.text for item in corpus.notes(_CALLS)]
        self._queries = corpus.queries(300)
        self.clients: list[House] = []

    def grow_to(self, size: int) -> None:
        receipts = []
        for number in range(len(self.clients), size):
            user, chance = f"user-{number}", random.Random(number)
            facts = dict(chance.sample(sorted(dict(self._facts).items()), _FACTS_EACH))
            own: list[Write] = [
                *(writes.RememberFact(user=user, key=key, value=value) for key, value in facts.items()),
                *(writes.NoteDiscovery(user=user, text=t) for t in chance.sample(self._notes, _NOTES_EACH)),
            ]
            operator = self._house.client(user)
            receipts += operator.submit_many(own)
            self.clients.append(
                House(user, url=self._house.settings.api_url, token=operator.tokens.create().token)
            )
        self._house.settle(receipts)
        self._house.wait_for_quiet()

    def calls(self) -> dict[str, _Call]:
        """They are made equally often."""

        def write(client: House, chance: random.Random) -> object:
            if chance.random() < 0.5:
                return self._house.settle([client.facts.remember(*chance.choice(self._facts))])
            return self._house.settle([client.discoveries.note(chance.choice(self._notes))])

        return {
            "context": lambda client, chance: client.context(chance.choice(self._queries)),
            "recall": lambda client, chance: client.recall(chance.choice(self._queries)),
            "facts.get": lambda client, chance: client.facts.get(chance.choice(self._facts)[0]),
            "a write, until searchable": write,
        }


def _mixed_load(crowd: _Crowd, count: int) -> dict[str, list[float]]:
    """Calls come at random and wait for no other. Each is timed from when it was due."""
    chance, calls = random.Random(count), crowd.calls()
    milliseconds = defaultdict(list)

    def make(name: str, client: House, seed: float, due: float) -> None:
        calls[name](client, random.Random(seed))
        milliseconds[name].append(1000 * (time.perf_counter() - due))

    with ThreadPoolExecutor(_THREADS) as pool:
        due, made = time.perf_counter(), []
        for _ in range(count):
            due += chance.expovariate(_CALLS_A_SECOND)
            time.sleep(max(due - time.perf_counter(), 0))
            made.append(
                pool.submit(make, chance.choice([*calls]), chance.choice(crowd.clients), chance.random(), due)
            )
    for call in made:
        call.result()
    return {name: milliseconds[name] for name in calls}


def _p99(values: Sequence[float]) -> float:
    return quantiles(values, n=100, method="inclusive")[-1]


def _resident_megabytes(house: Memhouse) -> float:
    supervisor = house.folder.process(SUPERVISOR)
    assert supervisor is not None
    return sum(part.memory_info().rss for part in (supervisor, *supervisor.children(recursive=True))) / 1e6


def many_users(house: Memhouse) -> Iterator[Row]:
    crowd = _Crowd(house)
    first: dict[str, float] = {}
    for size in _SIZES:
        crowd.grow_to(size)
        _mixed_load(crowd, _CALLS // 20)
        for name, times in _mixed_load(crowd, _CALLS).items():
            p50 = median(times)
            growth = p50 / first.setdefault(name, p50)
            targets = [Target(f"1.5 times that of {_SIZES[0]} users or less", growth, most=1.5)]
            yield Row(f"{size:,} users: {name}, p50, ms", {MEMHOUSE: p50}, targets * (size != _SIZES[0]))
            yield Row(f"{size:,} users: {name}, p99, ms", {MEMHOUSE: _p99(times)})
        yield Row(f"{size:,} users: Redis's memory, MB", {MEMHOUSE: footprint.redis_bytes(house) / 1e6})
        yield Row(f"{size:,} users: whole house, resident, MB", {MEMHOUSE: _resident_megabytes(house)})


def _beside_a_flood(house: Memhouse) -> Iterator[Row]:
    notes = corpus.notes(_FLOOD + _OTHERS)
    house.write("warming", notes[:20])
    start = time.perf_counter()
    flood = [house.add("flood", note) for note in notes[:_FLOOD]]
    waited = max(house.write(f"other-{n}", [note]).seconds for n, note in enumerate(notes[_FLOOD:]))
    if flood[-1].poll():
        raise RuntimeError("The flood ended before the other users had written, so their wait shows nothing")
    house.settle(flood)
    seconds = time.perf_counter() - start
    yield Row(f"One user's flood of {_FLOOD:,} single writes, s", {MEMHOUSE: seconds})
    target = Target("0.05 of the flood's time or less", waited / seconds, most=0.05)
    yield Row(f"Another user's write meanwhile, slowest of {_OTHERS}, s", {MEMHOUSE: waited}, [target])


def _beside_a_large_list(house: Memhouse) -> Iterator[Row]:
    client, value = house.client("hoard"), "x" * (limits.STATE_BYTES - len('""'))
    for number in range(_LARGE_VALUES):
        house.settle([client.system.set(str(number), value)])
    house.wait_for_quiet()
    start, longest = time.perf_counter(), 0.0
    with ThreadPoolExecutor(1) as pool:
        listing = pool.submit(lambda: sum(1 for _ in client.system.list()))
        while not listing.done():
            sent = time.perf_counter()
            house.redis.ping()
            longest = max(longest, time.perf_counter() - sent)
            time.sleep(_PROBE_SECONDS)
    if listing.result() != _LARGE_VALUES:
        raise RuntimeError(f"The list held {listing.result()} of {_LARGE_VALUES} values")
    seconds = time.perf_counter() - start
    yield Row(f"Listing {_LARGE_VALUES} system values of 2 MB, s", {MEMHOUSE: seconds})
    yield Row("The longest wait for Redis meanwhile, ms", {MEMHOUSE: 1000 * longest})


def _large_writes(house: Memhouse) -> Iterator[Row]:
    def phones(client: House, count: int) -> Receipt:
        return client.contacts.save("Switchboard", phones=[f"+44 20 7946 {n:04}" for n in range(count)])

    def values(client: House, count: int) -> Receipt:
        return client.facts.remember("books read", [f"Volume {n} of the chronicle" for n in range(count)])

    for title, send in (("contact with 1,000 phones", phones), ("fact with 1,000 values", values)):
        seconds = []
        for count in (10, 100, 1000):
            start = time.perf_counter()
            house.settle([send(house.client(f"{title} {count}"), count)])
            seconds.append(time.perf_counter() - start)
        growth = Target("12 times that of 100 or less", seconds[2] / seconds[1], most=12)
        yield Row(f"One {title}, s", {MEMHOUSE: seconds[2]}, [growth])


def one_greedy_user(house: Memhouse) -> Iterator[Row]:
    yield from _beside_a_flood(house)
    yield from _large_writes(house)
    yield from _beside_a_large_list(house)


PARTS = [
    Part("users", lambda bench: many_users(bench.house), timed=True),
    Part("fairness", lambda bench: one_greedy_user(bench.house), timed=True),
]
