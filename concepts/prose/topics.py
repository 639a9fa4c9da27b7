"""The topics of tasks, the roles that people hold, and the sections of a profile, from the data files."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from concepts.prose.words import Phrases, word_set, words_of
from concepts.table_file import FAST_LOADER

_SUM = re.compile(r"[$£€](?=\d)")
_SAMPLED_CUES, _CUES_TO_A_SAMPLE = 32, 8


@dataclass(frozen=True)
class Topic:
    """topics.yaml explains the fields."""

    name: str
    needs: frozenset[str]
    helps: frozenset[str]
    roles: frozenset[str]
    places: frozenset[str]
    also: frozenset[str]
    shared: bool
    tastes: bool
    # Texts that stand for it: its usual requests, and its first cues.
    samples: tuple[str, ...]


@dataclass(frozen=True)
class Section:
    name: str
    rank: int
    keys: tuple[str, ...]
    words: frozenset[str]
    places: frozenset[str]


@dataclass(frozen=True)
class Touched:
    """The topics that a text has words of, by the sort of word. A hint counts each of its words."""

    cues: frozenset[str]
    hints: Mapping[str, int]
    signs: frozenset[str]


def _data(name: str) -> dict[str, Any]:
    text = files("concepts").joinpath(f"data/{name}.yaml").read_text("utf-8")
    return dict(yaml.load(text, FAST_LOADER))


def _samples(row: dict[str, Any]) -> tuple[str, ...]:
    cues = [cue.replace("_", " ").removesuffix("+") for cue in row["cues"].split()[:_SAMPLED_CUES]]
    runs = (
        ", ".join(cues[start : start + _CUES_TO_A_SAMPLE]) for start in range(0, len(cues), _CUES_TO_A_SAMPLE)
    )
    return (*row.get("like", ()), *runs)


class Topics:
    def __init__(self) -> None:
        self.named: dict[str, Topic] = {}
        self._words: Phrases[tuple[str, str]] = Phrases()
        for name, row in _data("topics").items():
            lists = (word_set(row.get(field, "")) for field in ("needs", "helps", "roles", "places", "also"))
            needs, helps, roles, places, also = lists
            self.named[name] = Topic(
                name, needs, helps, roles, places, also, "shared" in row, "tastes" in row, _samples(row)
            )
            for sort in ("cues", "hints", "signs"):
                self._words.add(row.get(sort, ""), (sort, name))

    def touched_by(self, text: str) -> Touched:
        """A memory's topics. A sum of money shows in its sign, which is no word."""
        return self.touched(words_of(_SUM.sub(" money ", text)))

    def touched(self, words: Sequence[str]) -> Touched:
        found: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for start, _, meanings in self._words.find(words):
            for sort, name in meanings:
                found[sort][name].add(words[start])
        hints = {name: len(held) for name, held in found["hints"].items()}
        return Touched(frozenset(found["cues"]), hints, frozenset(found["signs"]))


class Roles:
    def __init__(self) -> None:
        data = _data("topics_people")
        self.household, self.relatives = word_set(data["household"]), word_set(data["relatives"])
        self._wider = {role: word_set(others) for role, others in data["wider"].items()}
        self._words: Phrases[str] = Phrases()
        for role, others in data["roles"].items():
            self._words.add(f"{role} {others}", role)

    def find(self, words: Sequence[str]) -> list[tuple[int, int, str]]:
        """Each role with its start and end. "Mother in law" names no mother."""
        found: list[tuple[int, int, str]] = []
        for start, end, (role, *_) in self._words.find(words):
            if not found or start >= found[-1][1]:
                found.append((start, end, role))
        return found

    def particular(self, words: Sequence[str]) -> list[tuple[int, int, str]]:
        """The same, without roles that are nobody's yet: "a dentist"."""
        return [each for each in self.find(words) if words[each[0] - 1 : each[0]] not in (["a"], ["an"])]

    def widened(self, roles: Iterable[str]) -> set[str]:
        return {each for role in roles for each in (role, *self._wider.get(role, ()))}


@cache
def topics() -> Topics:
    return Topics()


@cache
def roles() -> Roles:
    return Roles()


@cache
def sections() -> dict[str, Section]:
    return {
        name: Section(
            name,
            int(row["rank"]),
            tuple(row["keys"].split()),
            word_set(row.get("words", "")),
            word_set(row.get("places", "")),
        )
        for name, row in _data("topics_profile").items()
    }
