"""What learning from conversation costs: the caller's time, the workers' time, and memory."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence

import psutil

from benchmarks.house import Memhouse
from benchmarks.part import Bench, Part
from benchmarks.report import Row, Target
from benchmarks.subject import MEMHOUSE
from memhouse import House, Receipt

_USERS = 20
_PATIENCE_SECONDS = 600
# Half of them teach something, which is more than in a real chat.
_MESSAGES = (
    "I live in Tartu, and the winters here are longer than I expected.",
    "Can you suggest a quick dinner that uses up half a cabbage?",
    "I'm allergic to walnuts, so please leave those out.",
    "Thanks, that worked. Now make the second paragraph a little shorter.",
    "My sister Noor works at Fenwick and she loves jazz.",
    "The train was late again this morning and the meeting started without me.",
    "I have a dog called Biscuit. What should I pack for a weekend away?",
    "Explain the difference between a process and a thread.",
)
_FILLER = "The train was late on day {0}, and the meeting began without me. My colleague Ann{0} likes tea. "

Send = Callable[[House, str], Receipt]


def measure(bench: Bench) -> Iterator[Row]:
    house = bench.house
    sends: dict[str, Send] = {
        "note": lambda client, text: client.discoveries.note(text),
        "observe": House.observe,
    }
    for send in sends.values():
        _cost(house, send, ["warm"], _MESSAGES)
    users = [f"user {number}" for number in range(_USERS)]
    (note_call, note_work), (call, work) = (
        _cost(house, send, [f"{name} {user}" for user in users], _MESSAGES) for name, send in sends.items()
    )
    ratio = work / note_work
    yield Row(
        "Workers' CPU time for an observed message, against a note, times",
        {MEMHOUSE: ratio},
        [Target("5 or less", ratio, most=5)],
    )
    yield Row("Time `observe` blocks its caller, against a note, times", {MEMHOUSE: call / note_call})
    short, long = (
        _cost(house, House.observe, [f"long {count}"], ["".join(map(_FILLER.format, range(count)))])[1]
        for count in (250, 1000)
    )
    yield Row("CPU time for a message of 2,000 sentences, against 500, times", {MEMHOUSE: long / short})
    resident = _workers(house)["worker-learning"].memory_info().rss / 1e6
    yield Row(
        "The learner's resident memory after these, MB",
        {MEMHOUSE: resident},
        [Target("300 or less", resident, most=300)],
    )


def _cost(house: Memhouse, send: Send, users: Sequence[str], texts: Sequence[str]) -> tuple[float, float]:
    """The caller's median wait, and the CPU seconds of all workers."""
    before, waits, receipts = _cpu_seconds(house), [], []
    for text in texts:
        for client in map(house.client, users):
            started = time.perf_counter()
            receipts.append(send(client, text))
            waits.append(time.perf_counter() - started)
    for receipt in receipts:
        if (outcome := receipt.wait(_PATIENCE_SECONDS)).status == "failed":
            raise RuntimeError(outcome.reason)
    return statistics.median(waits), _cpu_seconds(house) - before


def _workers(house: Memhouse) -> dict[str, psutil.Process]:
    return {name: process for name, process in house.folder.processes().items() if name.startswith("worker")}


def _cpu_seconds(house: Memhouse) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in _workers(house).values())


PARTS = [Part("learning", measure, timed=True)]
