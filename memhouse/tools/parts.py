"""Which stored value some words mean, when they give it only in part. Pure functions."""

import re
import unicodedata
from collections.abc import Sequence

from memhouse.contract.ids import normalise
from memhouse.results import Fact

_WORD = re.compile(r"\d+(?:[.,]\d+)?|[^\W\d_]+[+#]*")
# Where a value's own name stops, and remarks about it begin: "kiwi (throat swells)".
_REMARK = re.compile(r"[;(]|,\s|:\s|\s[-–—]\s")
_ENDINGS = ("ing", "ed", "es", "s", "e", "y", "i")
_SHORTEST_STEM = 3


def _stem(word: str) -> str:
    for ending in _ENDINGS:
        if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM and not word.endswith("ss"):
            word = word.removesuffix(ending)
    # "Running" has left "runn".
    return word[:-1] if len(word) > _SHORTEST_STEM and word[-1] == word[-2] and word.isalpha() else word


def _all_stems(text: str) -> set[str]:
    bare = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not "\u0300" <= c <= "\u036f")
    bare = re.sub(r"['’]s\b", "", bare)
    # An "a" in front of a word is an article. At the end it may be a name: vitamin A.
    return {_stem(word) for word in _WORD.findall(re.sub(r"\ban? (?=[^\W\d])", "", bare))}


def stems(text: str) -> set[str]:
    return _all_stems(text) - _GRAMMAR


_GRAMMAR = _all_stems(
    "the my her his their our its to of for at in on with and i she he they we user is am are was "
    "be been it them that this there one any some"
)
# How a person stands to a thing, and when. Neither says which thing.
_VERBS = stems(
    "take took use have has had own play do does go goes went like love enjoy eat drink drive ride wear "
    "need want work live stay see attend practise practice keep get got into suffer from allergic interested "
    "member subscribe apply applicable true valid current relevant watch read listen learn study speak follow"
)
_WHEN = stems(
    "now today yesterday recently already last week month year ago since as daily day night morning evening "
    "mg mcg ml tablet pill altogether completely entirely"
)


def named_words(text: str, key: str) -> set[str]:
    """The words that say which value is meant. Empty for "takes it", or "the car" under the key `car`."""
    return stems(text) - _VERBS - _WHEN - stems(key)


def own_name(value: object) -> str:
    return _REMARK.split(str(value), maxsplit=1)[0].strip() or str(value)


def fitting(text: str, facts: Sequence[Fact], key: str) -> list[Fact]:
    """The values that fit best. One is an answer, and several are a question."""
    if equal := [fact for fact in facts if normalise(str(fact.value)) == normalise(text)]:
        return equal
    whole, named = stems(text), named_words(text, key)
    name_alone = named_words(own_name(text), key)
    stored = [(fact, stems(str(fact.value)), named_words(own_name(fact.value), key)) for fact in facts]
    for fits in (
        [fact for fact, _, name in stored if named and named == name],
        # A verb alone may be the thing itself, as reading is a hobby.
        [fact for fact, words, _ in stored if whole and whole <= words],
        [fact for fact, words, _ in stored if named and named <= words],
        [fact for fact, _, name in stored if name and _adds_only_amounts(name_alone, name)],
    ):
        if fits:
            return fits
    return []


def _adds_only_amounts(given: set[str], stored: set[str]) -> bool:
    """So "omeprazole 20 mg" means a stored "omeprazole", but "peanut butter" does not mean "butter"."""
    return stored <= given and all(word[0].isdigit() for word in given - stored)


def same_thing(one: object, other: object, keys: str = "") -> bool:
    """Whether two values have the same name, whatever remarks follow it. Words of `keys` do not count."""
    idle = stems(keys)
    return bool(name := stems(own_name(one)) - idle) and name == stems(own_name(other)) - idle
