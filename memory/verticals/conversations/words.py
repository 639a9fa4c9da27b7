"""Finding and removing a message's sentences. Pure functions."""

import bisect
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence

from memhouse.contract.conversations import FORGOTTEN
from memhouse.contract.ids import normalise

_BREAK = re.compile(r"(?<=[.!?…])[\"'”’)]?\s+|(?<=[。！？])|\n\s*")
_WORD = re.compile(r"\w+")
# Shorter words are mostly grammar. A sentence with more than a few others says more than its memory.
_TELLING_LENGTH, _FEW = 4, 3


def words_of(text: str) -> set[str]:
    return set(_WORD.findall(normalise(text)))


def mentions(text: str, values: Iterable[str]) -> bool:
    held = words_of(text)
    return any(wanted and wanted <= held for wanted in map(words_of, values))


def sentences_of(text: str, quote: str) -> str:
    """The whole sentences that a quotation lies in."""
    sentences = _sentences(text)
    return "".join(sentences[number] for number in sorted(_holding(text, sentences, [quote])))


def says_no_more(sentence: str, memory: str) -> bool:
    return sum(len(word) >= _TELLING_LENGTH for word in words_of(sentence) - words_of(memory)) <= _FEW


def without_sentences(text: str, quotes: Sequence[str]) -> str:
    """The text without the sentences of these quotations. Empty if no word is left."""
    if quotes:
        sentences = _sentences(text)
        gone = _holding(text, sentences, quotes)
        text = "".join(sentence for number, sentence in enumerate(sentences) if number not in gone).strip()
    return text if _WORD.search(text) else ""


def cut(text: str, quote: str, values: Sequence[str]) -> str:
    """Forget a quotation, and each sentence that still gives one of the values."""
    if text and text in quote:
        return FORGOTTEN
    if _WORD.search(quote):
        text = text.replace(quote, FORGOTTEN)
    return "".join(
        FORGOTTEN + sentence[len(sentence.rstrip()) :] if mentions(sentence, values) else sentence
        for sentence in _sentences(text)
    )


def _sentences(text: str) -> list[str]:
    """Each with the space that follows it."""
    starts = [0, *(found.end() for found in _BREAK.finditer(text))]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]


def _holding(text: str, sentences: Sequence[str], quotes: Iterable[str]) -> set[int]:
    ends = list(itertools.accumulate(map(len, sentences)))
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
