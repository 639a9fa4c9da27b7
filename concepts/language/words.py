"""Plain words, and finding the phrases of a list among them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

import regex

from memhouse.contract.ids import normalise

MeaningT = TypeVar("MeaningT")

APOSTROPHES = str.maketrans("’‘ʼ´`", "'''''")
_WORD = regex.compile(r"[\p{L}\p{N}]+(?:['&][\p{L}\p{N}]+)*")
_RUN = re.compile(r"\w+")
_IRREGULAR_PLURALS = {"child": "children", "wife": "wives"}


def normalised(text: str) -> str:
    """With one form of each character, and one apostrophe."""
    return unicodedata.normalize("NFKC", text.translate(APOSTROPHES))


def written_words(text: str) -> list[str]:
    return list(_WORD.findall(normalised(text)))


def bare(word: str) -> str:
    return word.lower().removesuffix("'s").replace("'", "")


def words_of(text: str) -> list[str]:
    """In lower case, with no possessive ending and no apostrophe."""
    return [bare(word) for word in written_words(text)]


def distinct_words(text: str) -> set[str]:
    """Cut at apostrophes too. Retractions are stored as hashes of these, so they must stay as they are."""
    return set(_RUN.findall(normalise(text)))


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def plural(noun: str) -> str:
    for ending, replacement in _IRREGULAR_PLURALS.items():
        if noun.endswith(ending):
            return noun.removesuffix(ending) + replacement
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def singulars(word: str) -> list[str]:
    """What a word may be the regular plural of, likeliest first. Some of these are no words."""
    if not word.endswith("s") or word.endswith("ss"):
        return []
    if word.endswith("ies"):
        return [word[:-3] + "y", word[:-1]]
    takes_es = word.endswith(("ses", "xes", "zes", "ches", "shes", "oes"))
    return [word[:-1], word[:-2]] if takes_es else [word[:-1]]


class Phrases(Generic[MeaningT]):
    """Phrases as the data files spell them: singular, and joined by `_`."""

    def __init__(self) -> None:
        self._meanings: dict[tuple[str, ...], list[MeaningT]] = {}
        self._longest: dict[str, int] = {}

    def add(self, phrases: str, meaning: MeaningT) -> None:
        for phrase in phrases.split():
            *before, last = phrase.replace("'", "").split("_")
            for form in {last, plural(last), f"{last}s"}:
                words = (*before, form)
                self._meanings.setdefault(words, []).append(meaning)
                self._longest[words[0]] = max(self._longest.get(words[0], 0), len(words))

    def find(self, words: Sequence[str]) -> Iterator[tuple[int, int, list[MeaningT]]]:
        """Each phrase's start, end and meanings. Of those that start at one word, the longest comes first."""
        for start, word in enumerate(words):
            for end in range(min(start + self._longest.get(word, 0), len(words)), start, -1):
                if meanings := self._meanings.get(tuple(words[start:end])):
                    yield start, end, meanings
