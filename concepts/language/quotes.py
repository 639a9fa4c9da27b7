"""The words of a message that a memory rests on: finding them, and taking them out."""

import bisect
import itertools
import re
from collections.abc import Callable, Iterable, Sequence

from concepts.language.sentences import PAUSE, clauses, sentence_at, sentences
from concepts.language.stems import content_words
from concepts.language.words import distinct_words
from memhouse.contract.conversations import FORGOTTEN

_WORD = re.compile(r"\w")
_GOES_ON = re.compile(r"(?:he|she|they|his|her|their)\b", re.IGNORECASE)
_MOST_BEFORE, _MOST_AFTER = 120, 60
_REACH = 600
# A sentence with more telling words than this, beside what was learned, says more than its memories.
_FEW = 1


def quote_of(text: str, start: int, end: int, starts: Sequence[int]) -> str:
    """A value and its words between two pauses. It stops at the value if another of `starts` follows."""
    first = max(start - _MOST_BEFORE, 0)
    pauses = [found.end() for found in PAUSE.finditer(text, first, end) if found.end() <= start]
    if pauses or first:
        first = pauses[-1] if pauses else text.find(" ", first, start) + 1 or start
    following = PAUSE.search(text, end, end + _MOST_AFTER)
    last = following.start() if following else len(text) if len(text) <= end + _MOST_AFTER else end
    rest = "" if any(end <= each < last for each in starts) else text[end:last].rstrip().rstrip(".!?…;,")
    return (text[first:end] + rest).strip()


def mentions(text: str, values: Iterable[str]) -> bool:
    return _has_any(text, [*map(distinct_words, values)])


def clauses_of(text: str, quote: str) -> str:
    """The whole clauses that a quotation lies in."""
    return "".join(clause for clause, is_quoted in _marked(text, [quote]) if is_quoted)


def ending(text: str, length: int) -> str:
    """The last `length` characters at most, from the start of a word."""
    if len(text) <= length:
        return text
    _, space, rest = text[-length - 1 :].partition(" ")
    return rest.lstrip() if space and len(rest) > length // 2 else text[-length:]


def says_no_more(text: str, quote: str, learned: Iterable[str]) -> bool:
    """Whether a quotation's sentence, and any that go on with "he" or "she", hold only what was `learned`."""
    start = max(text.find(quote), 0)
    _, before = sentence_at(text[max(start - _REACH, 0) : start], _REACH)
    # The "-" keeps the rest of the quotation's own sentence first, though it may be empty.
    own, *later = sentences(f"-{text[start + len(quote) :][:_REACH]}")
    passage = " ".join([before, quote, own, *itertools.takewhile(_GOES_ON.match, later)])
    others = set(content_words(passage)).difference(*map(content_words, learned))
    return len(others) <= _FEW and all(word.isalpha() for word in others)


def without_clauses(text: str, quotes: Sequence[str], values: Sequence[str]) -> str:
    """The text without the clauses that hold these quotations or values. Empty if no word is left."""
    if quotes:
        wanted = list(map(distinct_words, values))
        kept = (clause for clause, is_quoted in _marked(text, quotes) if not is_quoted)
        text = "".join(each for each in kept if not _has_any(each, wanted)).strip()
    return text if _WORD.search(text) else ""


def _has_any(text: str, wanted: Sequence[set[str]]) -> bool:
    held = distinct_words(text) if wanted else set()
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
        for clause in clauses(text)
    )


def _marked(text: str, quotes: Iterable[str]) -> list[tuple[str, bool]]:
    """Each clause, and whether it holds part of a quotation."""
    parts = clauses(text)
    ends = list(itertools.accumulate(map(len, parts)))
    quoted = {
        number
        for quote in filter(_WORD.search, set(quotes))
        for found in re.finditer(re.escape(quote), text)
        for number in range(bisect.bisect(ends, found.start()), bisect.bisect_left(ends, found.end()) + 1)
    }
    return [(clause, number in quoted) for number, clause in enumerate(parts)]
