"""Finding and removing the clauses of a message. Pure functions."""

import bisect
import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from memhouse.contract.conversations import FORGOTTEN
from memhouse.contract.ids import normalise
from memory.search.terms import query_words

# A sentence ends, or a clause begins that can stand without the one before.
_BREAK = re.compile(
    r"(?<=[.!?…;])[\"'”’)]?\s+|(?<=[。！？])|\n\s*"
    r"|(?<=,) (?=(?:and|but|so|i|we|he|she|they|my)\b)| (?=(?:and|but) (?:i|we|my)\b)",
    re.IGNORECASE,
)
_WORD = re.compile(r"\w+")
_SENTENCE_END = re.compile(r"[.!?…]\s|\n")
_PASSAGE_END = re.compile(r"[.!?…]\s+(?!\s|(?:he|she|they|his|her|their)\b)|\n", re.IGNORECASE)
_REACH = 600
# A sentence with more telling words than this, beside what was learned, says more than its memories.
_FEW = 1


def words_of(text: str) -> set[str]:
    return set(_WORD.findall(normalise(text)))


def mentions(text: str, values: Iterable[str]) -> bool:
    return _has_any(words_of(text), map(words_of, values))


def clauses_of(text: str, quote: str) -> str:
    """The whole clauses that a quotation lies in."""
    clauses = _clauses(text)
    return "".join(clauses[number] for number in sorted(_holding(text, clauses, [quote])))


def ending(text: str, length: int) -> str:
    """The last `length` characters at most, from the start of a word."""
    if len(text) <= length:
        return text
    _, space, rest = text[-length - 1 :].partition(" ")
    return rest.lstrip() if space and len(rest) > length // 2 else text[-length:]


def says_no_more(text: str, quote: str, learned: Iterable[str]) -> bool:
    """Whether a quotation's sentence, and any that go on with "he" or "she", hold only what was `learned`."""
    start = max(text.find(quote), 0)
    before = _SENTENCE_END.split(text[max(start - _REACH, 0) : start])[-1]
    after = _PASSAGE_END.split(text[start + len(quote) :][:_REACH], 1)[0]
    others = set(query_words(f"{before} {quote} {after}")).difference(*map(query_words, learned))
    return len(others) <= _FEW and all(word.isalpha() for word in others)


def without_clauses(text: str, quotes: Sequence[str], values: Sequence[str]) -> str:
    """The text without the clauses that hold these quotations or values. Empty if no word is left."""
    if quotes:
        clauses = _clauses(text)
        gone = _holding(text, clauses, quotes)
        kept = (each for number, each in enumerate(clauses) if number not in gone)
        wanted = list(map(words_of, values))
        text = "".join(each for each in kept if not (wanted and _has_any(words_of(each), wanted))).strip()
    return text if _WORD.search(text) else ""


def _has_any(held: set[str], wanted: Iterable[set[str]]) -> bool:
    return any(each and each <= held for each in wanted)


def cut(text: str, quote: str, values: Sequence[str]) -> str:
    """Forget a quotation, and each clause that still gives one of the values."""
    if text and text in quote:
        return FORGOTTEN
    if _WORD.search(quote):
        text = text.replace(quote, FORGOTTEN)
    return cut_where(text, lambda clause: mentions(clause, values))


def cut_where(text: str, is_forgotten: Callable[[str], bool]) -> str:
    return "".join(
        FORGOTTEN + clause[len(clause.rstrip()) :] if is_forgotten(clause) else clause
        for clause in _clauses(text)
    )


def _clauses(text: str) -> list[str]:
    """Each with the space that follows it."""
    starts = [0, *(found.end() for found in _BREAK.finditer(text))]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]


def _holding(text: str, clauses: Sequence[str], quotes: Iterable[str]) -> set[int]:
    ends = list(itertools.accumulate(map(len, clauses)))
    return {
        number
        for quote in set(quotes)
        if _WORD.search(quote)
        for start in _places(text, quote)
        for number in range(
            bisect.bisect_right(ends, start), bisect.bisect_left(ends, start + len(quote)) + 1
        )
    }


def _places(text: str, quote: str) -> Iterator[int]:
    start = text.find(quote)
    while start >= 0:
        yield start
        start = text.find(quote, start + len(quote))
