"""The word classes of data/words/: which phrases are jobs, foods, illnesses and so on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from concepts.table_file import FAST_LOADER

DATA = Path(__file__).parent / "data"
_AS_LISTED = ("grammar", "stance", "names", "keys")
_LONGEST_PHRASE = 6
# An ending alone says nothing: "April" is no drug, though "lisinopril" is.
_SHORTEST_STEM = 3


@dataclass(frozen=True)
class WordClass:
    phrases: frozenset[str]
    first_words: frozenset[str]
    endings: tuple[str, ...]

    def __contains__(self, phrase: str) -> bool:
        if phrase in self.phrases:
            return True
        return " " not in phrase and phrase[_SHORTEST_STEM:].endswith(self.endings)

    def ends(self, words: Sequence[str], start: int) -> Iterator[int]:
        """Where each phrase of this class that begins at `start` ends, the longest first."""
        if start >= len(words):
            return
        if words[start] in self.first_words:
            for end in range(min(len(words), start + _LONGEST_PHRASE), start + 1, -1):
                if " ".join(words[start:end]) in self.phrases:
                    yield end
        if words[start] in self:
            yield start + 1

    def end(self, words: Sequence[str], start: int) -> int | None:
        return next(self.ends(words, start), None)

    def found_in(self, words: Sequence[str]) -> bool:
        return any(self.end(words, start) for start in range(len(words)))

    def closes(self, words: Sequence[str]) -> bool:
        """Whether the words end with a phrase of this class."""
        last = len(words)
        return any(" ".join(words[start:]) in self for start in range(max(0, last - _LONGEST_PHRASE), last))


def read_data(path: Path) -> dict[str, Any]:
    content: dict[str, Any] = yaml.load(path.read_text("utf-8"), FAST_LOADER)
    return content


@cache
def table(name: str) -> dict[str, str]:
    """A file of data/ that lists, under each standard form, the words that stand for it."""
    rows = read_data(DATA / f"{name}.yaml")
    return {word: standard for standard, listed in rows.items() for word in _with_classes(listed)}


def _with_classes(listed: str) -> Iterator[str]:
    for item in _items(listed):
        yield from _items(_listings()[item[1:]][0]) if item.startswith("@") else (item,)


@cache
def words_of(name: str) -> WordClass:
    items = set(_expanded(name))
    phrases = {item for item in items if not item.startswith("*")}
    first_words = {
        " ".join(phrase.split()[:count]) for phrase in phrases if " " in phrase for count in (1, 2)
    }
    endings = tuple(item[1:] for item in items - phrases)
    return WordClass(frozenset(phrases), frozenset(first_words), endings)


def says(word_class: str, text: str) -> bool:
    """Whether running text holds a phrase of the class."""
    return _class_pattern(word_class).search(text) is not None


@cache
def _class_pattern(word_class: str) -> re.Pattern[str]:
    phrases = (re.escape(phrase).replace(r"\ ", "[ -]") for phrase in sorted(words_of(word_class).phrases))
    return re.compile(rf"\b(?:{'|'.join(phrases)})\b", re.I)


def plural(noun: str) -> str:
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return noun + ("es" if noun.endswith(("s", "x", "z", "ch", "sh", "ato")) else "s")


@cache
def _listings() -> dict[str, tuple[str, bool]]:
    """Each class's text, and whether it lists nouns, whose plurals belong to it too."""
    return {
        name: (listed, path.stem not in _AS_LISTED)
        for path in sorted(DATA.glob("words/*.yaml"))
        for name, listed in read_data(path).items()
    }


def _items(listed: str) -> list[str]:
    return [" ".join(item.replace("-", " ").split()) for item in listed.split(",") if item.strip()]


def _expanded(name: str) -> Iterator[str]:
    listed, are_nouns = _listings()[name]
    for item in _items(listed):
        if item.startswith("@"):
            yield from _expanded(item[1:])
        else:
            yield from (item, plural(item)) if are_nouns else (item,)
