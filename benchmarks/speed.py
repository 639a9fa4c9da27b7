"""Writes, recall and contact lookup. The stores take turns in short rounds, so that noise hits them alike."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import median
from typing import TypeVar

from benchmarks import corpus, footprint
from benchmarks.house import Memhouse
from benchmarks.part import Part
from benchmarks.report import Row, Target
from benchmarks.subject import MEM0, MEMHOUSE, REDIS_STORE, SAME_MODEL, Measurable, Written, timed
from memhouse import writes

ItemT = TypeVar("ItemT")

_USER = "speed"
_MEMORIES, _SINGLE_WRITES, _CONTACTS, _QUERIES, _ROUNDS = 5000, 1000, 5000, 300, 5
# How many times as fast as each peer Memhouse should be.
_RECALL = {REDIS_STORE: 2.5, SAME_MODEL: 1, MEM0: 10}
_SINGLE, _BATCHED = {REDIS_STORE: 3}, {REDIS_STORE: 1.2}


def milliseconds(seconds: Sequence[float]) -> float:
    return 1000 * median(seconds)


def _rounds(items: Sequence[ItemT]) -> list[Sequence[ItemT]]:
    return [items[start::_ROUNDS] for start in range(_ROUNDS)]


def _rate(rounds: Sequence[Written]) -> float:
    return sum(len(written.ids) for written in rounds) / sum(written.seconds for written in rounds)


def _faster(rates: Mapping[str, float], wanted: Mapping[str, float]) -> list[Target]:
    return [
        Target(f"{times} times {name}", rates[MEMHOUSE] / rates[name], least=times)
        for name, times in wanted.items()
        if name in rates
    ]


def measure(subjects: Mapping[str, Measurable], house: Memhouse) -> Iterator[Row]:
    for subject in subjects.values():
        subject.write("warming", corpus.notes(20, "warming"))
        subject.ask("warming", corpus.queries(10, "warming"))
    before = footprint.redis_bytes(house)
    yield from _writing(subjects)
    yield from footprint.per_memory(house, before, _USER, _MEMORIES)
    yield from _reading(subjects, house)
    yield from footprint.idle(house)


def _writing(subjects: Mapping[str, Measurable]) -> Iterator[Row]:
    notes = corpus.notes(_MEMORIES)
    single: dict[str, list[Written]] = defaultdict(list)
    for part in _rounds(notes[:_SINGLE_WRITES]):
        for name, subject in subjects.items():
            single[name].append(subject.write(_USER, part))
    batched: dict[str, list[Written]] = defaultdict(list)
    for part in _rounds(notes[_SINGLE_WRITES:]):
        for name, subject in subjects.items():
            batched[name].append(subject.load(_USER, part))
    bulk = {name: _rate(rounds) for name, rounds in batched.items()}
    floor = {name: milliseconds(s.floor([note.text for note in notes[:100]])) for name, s in subjects.items()}

    rates = {name: _rate(rounds) for name, rounds in single.items()}
    blocked = {name: milliseconds([s for w in rounds for s in w.blocked]) for name, rounds in single.items()}
    briefer = (
        [Target(f"0.1 of {REDIS_STORE}", blocked[MEMHOUSE] / blocked[REDIS_STORE], most=0.1)]
        if REDIS_STORE in blocked
        else []
    )
    yield Row(
        "Single writes a second, until searchable",
        rates,
        _faster(rates, _SINGLE),
        "Single writes a second (more is better)",
    )
    yield Row(
        "Batched writes a second, until searchable",
        bulk,
        _faster(bulk, _BATCHED),
        "Batched writes a second (more is better)",
    )
    yield Row("Floor: embedding one note, ms", floor)
    yield Row(
        "Time a write blocks its caller, p50, ms", blocked, briefer, "Caller blocked, ms (less is better)"
    )


def _reading(subjects: Mapping[str, Measurable], house: Memhouse) -> Iterator[Row]:
    recall: dict[str, list[float]] = defaultdict(list)
    floor: dict[str, list[float]] = defaultdict(list)
    lookups: list[float] = []
    client = house.client("contacts")
    names = corpus.names(_CONTACTS)
    house.settle(client.submit_many([writes.SaveContact(user="contacts", name=name) for name in names]))
    for queries, wanted in zip(_rounds(corpus.queries(_QUERIES)), _rounds(_misnamed(names)), strict=True):
        for name, subject in subjects.items():
            recall[name] += subject.ask(_USER, queries).seconds
            floor[name] += subject.floor(queries)
        lookups += timed(client.contacts.find, wanted).seconds

    p50 = {name: milliseconds(seconds) for name, seconds in recall.items()}
    targets = _faster({name: 1 / time for name, time in p50.items()}, _RECALL)
    yield Row(f"Recall p50 at {_MEMORIES:,} memories, ms", p50, targets, "Recall p50, ms (less is better)")
    yield Row("Floor: embedding one query, ms", {name: milliseconds(s) for name, s in floor.items()})
    lookup = milliseconds(lookups)
    target = Target("1 times recall or less", lookup / p50[MEMHOUSE], most=1)
    yield Row(f"Contact lookup p50 among {_CONTACTS:,}, ms", {MEMHOUSE: lookup}, [target])


def _misnamed(names: list[str]) -> list[str]:
    """Names as people give them: whole, a surname alone, turned round, or with a letter missing."""
    asked = []
    for number, name in enumerate(random.Random(0).sample(names, _QUERIES)):
        first, last = name.split()
        asked.append([name, last, f"{last} {first}", f"{first} {last[:2]}{last[3:]}"][number % 4])
    return asked


PARTS = [Part("speed", lambda bench: measure(bench.subjects, bench.house), timed=True, compares=True)]
