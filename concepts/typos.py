"""Repairing a word that no dictionary has. A real word never changes: height is not weight."""

from collections.abc import Collection, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from concepts.dictionary import is_word
from concepts.english import english

_SHORTEST = 4
_LONGEST = 30
# Short words lie close together, and many are names. Each riskier slip needs a longer word.
_SHORTEST_WITH_WRONG_LETTER = 6
_SHORTEST_OUTSIDE_VOCABULARY = 7
_SHORTEST_WITH_TWO_SLIPS = 9


def is_repairable(word: str) -> bool:
    return _SHORTEST <= len(word) <= _LONGEST and word.isascii() and word.isalpha()


def closest(word: str, vocabulary: Collection[str]) -> str | None:
    """The one word of the vocabulary that is likelier than all others to have been meant."""
    slips = 2 if len(word) >= _SHORTEST_WITH_TWO_SLIPS else 1
    near = process.extract(word, vocabulary, scorer=OSA.distance, score_cutoff=slips, limit=None)
    ranked = [
        (rank, meant) for meant, distance, _ in near if (rank := _rank(word, meant, distance)) is not None
    ]
    best = min((rank for rank, _ in ranked), default=None)
    likeliest = sorted(meant for rank, meant in ranked if rank == best)
    # A singular and its plural, or two spellings of one word, are no real choice.
    lexicon = english()
    meanings = {tuple(lexicon.rewrite([lexicon.singular(meant)])) for meant in likeliest}
    return likeliest[0] if len(meanings) == 1 else None


def _rank(word: str, meant: str, distance: float) -> int | None:
    """Lower is likelier. None for a slip too risky to repair."""
    if distance > 1:
        same_ends = word[:2] == meant[:2] and word[-1] == meant[-1]
        return 3 if same_ends and _consonants(word) == _consonants(meant) else None
    if sorted(word) == sorted(meant) or _undoubled(word) == _undoubled(meant):
        return 0
    if word[0] != meant[0]:
        return 2 if len(word) >= _SHORTEST_WITH_TWO_SLIPS else None
    if len(word) < len(meant) and not meant.startswith(word):
        return 1
    return 2 if len(word) >= _SHORTEST_WITH_WRONG_LETTER else None


def _undoubled(word: str) -> str:
    return "".join(letter for at, letter in enumerate(word) if word[at - 1 : at] != letter)


def _consonants(word: str) -> list[str]:
    return sorted(letter for letter in _undoubled(word) if letter not in "aeiouy")


def closest_in_dictionary(word: str) -> str | None:
    """For English words outside the vocabulary, allowing only swapped, doubled and dropped letters."""
    if len(word) < _SHORTEST_OUTSIDE_VOCABULARY:
        return None
    for edits in (_swaps_and_doubles(word), _with_vowel_restored(word)):
        if found := {edit for edit in edits if is_word(edit, "en")}:
            return found.pop() if len(found) == 1 else None
    return None


def _swaps_and_doubles(word: str) -> Iterator[str]:
    for at in range(1, len(word)):
        yield word[:at] + word[at] + word[at:]
        if at + 1 < len(word):
            yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        if word[at] == word[at - 1]:
            yield word[:at] + word[at + 1 :]


def _with_vowel_restored(word: str) -> Iterator[str]:
    return (word[:at] + vowel + word[at:] for at in range(2, len(word) - 1) for vowel in "aeiou")


def run_together(word: str) -> list[str] | None:
    """Split `shoesize` into the two known words it is made of."""
    lexicon = english()
    for cut in range(2, len(word) - 1):
        start, end = word[:cut], word[cut:]
        long_enough = (len(start) > 2 or start == "my") and (len(end) > 2 or end in ("id", "no"))
        if long_enough and lexicon.knows(start) and lexicon.knows(end) and not _is_surname(start, end):
            return [start, end]
    return None


def _is_surname(start: str, end: str) -> bool:
    """Haddad and Newson are nobody's relatives, though `mydad` and `bestfriend` are."""
    lexicon = english()
    terms = lexicon.rewrite([start, end])
    return start not in ("my", "our") and len(terms) > 1 and terms[-1] in lexicon.relatives
