"""What the benchmarks store and ask: generated notes, two invented profiles, and public conversations."""

import json
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.subject import Item

DATA = Path(__file__).parent / "data"
# Nothing is trained or tuned on these, and no test reads them.
HELD_OUT = DATA / "held-out"
_PHRASES: dict[str, list[str]] = json.loads((DATA / "phrases.json").read_text(encoding="utf-8"))


def _distinct(count: int, seed: str, make: Callable[[random.Random], str]) -> list[str]:
    chance = random.Random(seed)
    made: dict[str, None] = {}
    while len(made) < count:
        made[make(chance)] = None
    return list(made)


def _fill(templates: str, chance: random.Random) -> str:
    text = chance.choice(_PHRASES[templates]).format_map(
        {slot: chance.choice(choices) for slot, choices in _PHRASES.items()}
    )
    return text[0].upper() + text[1:]


def notes(count: int, seed: str = "notes") -> list[Item]:
    """One-sentence notes. They share the profiles' topics and words, but answer none of their questions."""
    return [Item(text) for text in _distinct(count, seed, lambda chance: _fill("notes", chance))]


def queries(count: int, seed: str = "queries") -> list[str]:
    """All different, so that no cache could help."""
    return _distinct(count, seed, lambda chance: _fill("queries", chance))


def names(count: int) -> list[str]:
    def make(chance: random.Random) -> str:
        surname = chance.choice(_PHRASES["surname_start"]) + chance.choice(_PHRASES["surname_end"])
        return f"{chance.choice(_PHRASES['person'])} {surname}"

    return _distinct(count, "names", make)


@dataclass(frozen=True)
class Quiz:
    items: list[Item]
    # Each question, with the positions of the items that answer it.
    questions: list[tuple[str, list[int]]]
    never_stored: Sequence[str] = ()


def profile(name: str) -> Quiz:
    lines = (DATA / "profiles" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split(" | ") for line in lines if line[0] not in "#?"]
    return Quiz(
        items=[Item(row[1], key=row[0]) for row in rows],
        questions=[
            (row[2], [position for position, other in enumerate(rows) if other[0] == row[0]])
            for row in rows
            if len(row) == 3
        ],
        never_stored=[line.removeprefix("? ") for line in lines if line[0] == "?"],
    )


def conversation(path: Path) -> Quiz:
    """One file of LoCoMo, REALTALK or BEAM. LoCoMo's threads are its times. No time is stored."""
    data = json.loads(path.read_text(encoding="utf-8"))
    positions = {turn["id"]: position for position, turn in enumerate(data["memories"])}
    return Quiz(
        items=[Item(turn["text"], thread=turn.get("thread") or turn["at"]) for turn in data["memories"]],
        questions=[(q["question"], [positions[id] for id in q["evidence"]]) for q in data["questions"]],
    )
