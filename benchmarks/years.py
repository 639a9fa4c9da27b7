"""Whether the right memories reach the prompt, after a year of whole conversations.

A year is a JSON file. Each of its `turns` has `at`, `conversation` and `messages`. Its `today` and its
`prompts` are as in a life.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean

from benchmarks import lives
from benchmarks.baselines import Transcript, baselines
from benchmarks.corpus import HELD_OUT
from benchmarks.part import Bench, Part
from benchmarks.report import Row, Target
from benchmarks.subject import MEMHOUSE
from memhouse import House

OWN_YEARS = sorted((HELD_OUT / "years").glob("*.json"))

_PATIENCE_SECONDS = 900
_MOST_CHARACTERS = 4000


def observe(house: House, year: lives.Life) -> None:
    for turn in year["turns"]:
        house.observe(turn["messages"], conversation=turn["conversation"], at=turn["at"]).wait(
            _PATIENCE_SECONDS
        )


def answers(house: House, year: lives.Life) -> list[lives.Answer]:
    return list(lives.answers(house, year, 1000, _MOST_CHARACTERS, without_profile=True))


def measure(bench: Bench, paths: Sequence[Path], name: str) -> Iterator[Row]:
    right: dict[str, list[bool]] = defaultdict(list)
    lengths, others = [], baselines(bench)
    for path in paths:
        house, year = bench.house.client(user := f"year-{path.stem}"), lives.load(path)
        observe(house, year)
        given = answers(house, year)
        right[MEMHOUSE] += [not each.faults for each in given]
        lengths += [len(each.context) for each in given]
        room = round(len(house.profile(now=year["today"])) + mean(len(each.context) for each in given))
        for other, store in others.items():
            transcript = Transcript(
                store, user, ((turn["at"], x) for turn in year["turns"] for x in turn["messages"])
            )
            right[other] += [
                not lives.faults(each, transcript.prompt(each["prompt"], room)) for each in year["prompts"]
            ]
    shares, length = {each: 100 * mean(flags) for each, flags in right.items()}, mean(lengths)
    yield Row(
        f"{name}: {len(lengths)} prompts right, %", shares, [Target("80 or more", shares[MEMHOUSE], least=80)]
    )
    yield Row(
        f"{name}: mean context, characters", {MEMHOUSE: length}, [Target("1,500 or less", length, most=1500)]
    )


PARTS = [
    Part(
        "year",
        lambda bench: measure(bench, [bench.data], "A year"),
        data="year.json",
        compares=True,
        tuned_on=True,
    ),
    Part("own-years", lambda bench: measure(bench, OWN_YEARS, "Our years"), compares=True),
]
