"""What `profile()` and `context()` cost beside a recall, for a user with both facts and notes."""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterator

from benchmarks import corpus
from benchmarks.house import Memhouse
from benchmarks.part import Part
from benchmarks.report import Row, Target
from benchmarks.speed import milliseconds
from benchmarks.subject import MEMHOUSE, Item, timed

_USER = "prompts"
_NOTES, _WORDS, _ROUNDS, _CALLS = 2000, 100, 5, 30


def _message(question: str) -> str:
    """Small talk that ends in the question."""
    talk = " ".join(f"{note.text.rstrip('.')}." for note in corpus.notes(20, question)).split()
    return f"{' '.join(talk[: _WORDS - len(question.split())]).rstrip('.')}. {question}?"


def measure(house: Memhouse) -> Iterator[Row]:
    facts = corpus.profile("fresh").items
    house.write(_USER, facts)
    house.load(_USER, corpus.notes(_NOTES))
    client = house.client(_USER)
    seconds: dict[str, list[float]] = defaultdict(list)
    # The first round only warms up.
    for number in range(_ROUNDS + 1):
        questions = corpus.queries(_CALLS, f"round {number}")
        calls: dict[str, tuple[Callable[[str], object], list[str]]] = {
            "recall": (client.recall, questions),
            "profile": (lambda _: client.profile(), questions),
            "context": (functools.partial(client.context, touch=False), [*map(_message, questions)]),
        }
        for name, (call, arguments) in calls.items():
            taken = timed(call, arguments).seconds
            seconds[name] += taken if number else []

    recall = milliseconds(seconds["recall"])
    yield Row(f"Recall p50 at {len(facts)} facts and {_NOTES:,} notes, ms", {MEMHOUSE: recall})
    for name, label, most in (("profile", "`profile()`", 1), ("context", f"`context()`, {_WORDS} words,", 4)):
        p50 = milliseconds(seconds[name])
        target = Target(f"{most} times that recall or less", p50 / recall, most=most)
        yield Row(f"{label} p50, ms", {MEMHOUSE: p50}, [target])
    yield _growth(house)


def _growth(house: Memhouse) -> Row:
    sizes, questions = (100, 1000), [*map(_message, corpus.queries(_CALLS * 2, "growth"))]
    for size in sizes:
        named = zip(corpus.names(size), corpus.notes(size, "facts"), strict=True)
        house.write(f"{_USER}{size}", [Item(note.text, key=f"{name}'s plan") for name, note in named])
    seconds: dict[int, list[float]] = defaultdict(list)
    for _ in range(_ROUNDS):
        for size in sizes:
            call = functools.partial(house.client(f"{_USER}{size}").context, touch=False)
            seconds[size] += timed(call, questions).seconds
    few, many = (milliseconds(seconds[size]) for size in sizes)
    target = Target("under twice that at 100 facts", many / few, most=2)
    return Row("`context()` p50 at 1,000 facts, ms", {MEMHOUSE: many}, [target])


PARTS = [Part("prompt-speed", lambda bench: measure(bench.house), timed=True)]
