"""Plain words, and finding the phrases of a list among them."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

import regex

MeaningT = TypeVar("MeaningT")

_APOSTROPHES = str.maketrans("’‘ʼ´`", "'''''")
_WORD = regex.compile(r"[\p{L}\p{N}]+(?:['&][\p{L}\p{N}]+)*")


def plain(text: str) -> str:
    """With one form of each character, and one apostrophe."""
    return unicodedata.normalize("NFKC", text.translate(_APOSTROPHES))


def written_words(text: str) -> list[str]:
    return list(_WORD.findall(plain(text)))


def bare(word: str) -> str:
    return word.lower().removesuffix("'s").replace("'", "")


def words_of(text: str) -> list[str]:
    """In lower case, with no possessive ending and no apostrophe."""
    return [bare(word) for word in written_words(text)]


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _forms(word: str) -> set[str]:
    """With its plurals. Some of them are no words."""
    stem = word[:-1] + "i" if word.endswith("y") and word[-2:-1] not in "aeiou" else word
    return {word, stem + "es" if stem.endswith(("i", "s", "x", "ch", "sh", "o")) else word + "s", word + "s"}


class Phrases(Generic[MeaningT]):
    """Phrases as the data files spell them: singular, and joined by `_`."""

    def __init__(self) -> None:
        self._meanings: dict[tuple[str, ...], list[MeaningT]] = {}
        self._longest: dict[str, int] = {}

    def add(self, phrases: str, meaning: MeaningT) -> None:
        for phrase in phrases.split():
            *before, last = phrase.replace("'", "").split("_")
            for form in _forms(last):
                words = (*before, form)
                self._meanings.setdefault(words, []).append(meaning)
                self._longest[words[0]] = max(self._longest.get(words[0], 0), len(words))

    def find(self, words: Sequence[str]) -> Iterator[tuple[int, int, list[MeaningT]]]:
        """Each phrase's start, end and meanings. Of those that start at one word, the longest comes first."""
        for start, word in enumerate(words):
            for end in range(min(start + self._longest.get(word, 0), len(words)), start, -1):
                if meanings := self._meanings.get(tuple(words[start:end])):
                    yield start, end, meanings
