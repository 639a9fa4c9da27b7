"""Whether the right memories reach the prompt, after ninety days of a person's life.

A life is a JSON file. `today` is its last day. Each of its `turns` has a `day`, what the user `said`, and the
tool `calls` that a model would make. Each of its `prompts` has patterns that must and must not appear.
"""

import argparse
import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks.corpus import HELD_OUT
from benchmarks.house import running_house
from benchmarks.part import Bench, Part
from benchmarks.report import Row, Target, table
from benchmarks.subject import MEMHOUSE
from memhouse import House

OWN_LIVES = sorted((HELD_OUT / "lives").glob("*.json"))

_DAYS = 90
_TOKENS = 500
_MOST_CHARACTERS = 3200
_PATIENCE_SECONDS = 900

Life = Mapping[str, Any]


@dataclass(frozen=True)
class Answer:
    prompt: str
    category: str
    context: str
    # Why it is wrong. Empty if it is right.
    faults: list[str]


def load(path: Path) -> Life:
    life: Life = json.loads(path.read_text(encoding="utf-8"))
    return life


def _turns(life: Life) -> Iterator[tuple[datetime, Mapping[str, Any]]]:
    """Each turn with its time. They are a second apart, and end before the last day's prompts."""
    today = datetime.fromisoformat(life["today"])
    if today > datetime.now(UTC):
        raise ValueError("A life cannot be replayed before its last day: no write may be dated ahead.")
    for number, turn in enumerate(life["turns"]):
        yield today - timedelta(days=_DAYS - turn["day"], seconds=len(life["turns"]) - number), turn


def replay_calls(house: House, life: Life) -> None:
    # These tools take no time, so their client calls stand in for them.
    dated: dict[str, Callable[..., Any]] = {
        "save_place": house.places.save,
        "save_contact": house.contacts.save,
    }
    for at, turn in _turns(life):
        for call in turn["calls"]:
            if save := dated.get(call["tool"]):
                save(**call["args"], at=at).wait(_PATIENCE_SECONDS)
            else:
                house.call_tool(call["tool"], {"at": at.isoformat(), **call["args"]})


def replay_words(house: House, life: Life) -> None:
    for at, turn in _turns(life):
        house.observe([{"role": "user", "content": turn["said"]}], at=at).wait(_PATIENCE_SECONDS)


def faults(prompt: Mapping[str, Any], text: str) -> list[str]:
    lacking = [f"lacks {each}" for each in prompt["must_appear"] if not re.search(each, text, re.I)]
    return lacking + [f"has {each}" for each in prompt["must_not_appear"] if re.search(each, text, re.I)]


def answers(
    house: House,
    life: Life,
    tokens: int = _TOKENS,
    most_characters: int = _MOST_CHARACTERS,
    *,
    without_profile: bool = False,
) -> Iterator[Answer]:
    now = life["today"]
    profile = house.profile(_TOKENS, now=now)
    for prompt in life["prompts"]:
        context = house.context(
            prompt["prompt"], tokens, touch=False, now=now, without_profile=without_profile
        )
        text = context if prompt["category"] == "absent" else f"{profile}\n{context}"
        found = faults(prompt, text) + ["too long"] * (len(text) > most_characters)
        yield Answer(prompt["prompt"], prompt["category"], context, found)


def measure(
    client: Callable[[str], House],
    paths: Sequence[Path],
    name: str,
    *,
    words: bool = False,
    show: bool = False,
) -> Iterator[Row]:
    """`client` gives a user's client. `words` replays the words, not the calls. `show` prints misses."""
    given: list[Answer] = []
    for path in paths:
        house, life = client(f"{name}-{path.stem}-{'words' if words else 'calls'}"), load(path)
        (replay_words if words else replay_calls)(house, life)
        given += answers(house, life)
    for answer in given:
        if show and answer.faults:
            print(f"[{answer.category}] {answer.prompt}\n{', '.join(answer.faults)}\n{answer.context}\n")
    right = 100 * mean(not answer.faults for answer in given)
    length = mean(len(answer.context) for answer in given)
    least = 70 if words else 85
    title = f"{name}, given as {'words' if words else 'tool calls'}"
    yield Row(
        f"{title}: {len(given)} prompts right, %",
        {MEMHOUSE: right},
        [Target(f"{least} or more", right, least)],
    )
    yield Row(
        f"{title}: mean context, characters", {MEMHOUSE: length}, [Target("800 or less", length, most=800)]
    )


def _both_ways(bench: Bench, paths: Sequence[Path], name: str) -> Iterator[Row]:
    for words in (False, True):
        yield from measure(bench.house.client, paths, name, words=words)


PARTS = [
    Part("life", lambda bench: _both_ways(bench, [bench.data], "A life"), data="life.json", tuned_on=True),
    Part("own-lives", lambda bench: _both_ways(bench, OWN_LIVES, "Our lives")),
]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.lives", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="default: our held-out lives")
    parser.add_argument("--words", action="store_true", help="replay what was said, and no tool calls")
    parser.add_argument("--show", action="store_true", help="print each wrong answer")
    given = parser.parse_args()
    with running_house(None) as house:
        rows = measure(house.client, given.files or OWN_LIVES, "Lives", words=given.words, show=given.show)
        print(table(list(rows)))


if __name__ == "__main__":
    main()
