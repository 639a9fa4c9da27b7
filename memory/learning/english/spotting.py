"""The last resort: a telling word, such as an illness, in a plain clause about the user's present."""

from collections.abc import Iterator

from memory.learning.english.claims import Claim
from memory.learning.english.known import USER
from memory.learning.english.people import Mention
from memory.learning.english.reading import Reading
from memory.learning.english.sentence import Sentence
from memory.learning.english.verbs import Verb

_LONGEST_CLAUSE = 18


def spotted(reading: Reading, mentions: list[Mention]) -> Iterator[Claim]:
    sentence = reading.sentence
    for start, end in _clauses(sentence):
        if any(start <= mention.start < end for mention in mentions) or not _is_plain(sentence, start, end):
            continue
        at = start
        while at < end:
            match = None if at in reading.explained else reading.match("_spotted", at)
            yield from reading.claims(USER, start, match, Verb())
            at = max(at + 1, match[0] if match else 0)


def _clauses(sentence: Sentence) -> Iterator[tuple[int, int]]:
    start = 0
    for at in range(len(sentence) + 1):
        if sentence.is_mark(at) or sentence.phrase_end("new_clause", at):
            yield start, at
            start = at + sentence.is_mark(at)


def _is_plain(sentence: Sentence, start: int, end: int) -> bool:
    """Whether it is about the user, and neither asks, orders, denies, plans nor looks back."""
    start += sentence.word(start) in ("and", "but", "so", "because", "since")
    if not start < end <= start + _LONGEST_CLAUSE or not sentence.has("speaker", start, end):
        return False
    if sentence.word(end) == "?" or any(sentence.phrase_end(kind, start) for kind in ("inverter", "request")):
        return False
    perfect = any(word in ("have", "has") for word in sentence.words[start:end])
    if sentence.tag(start) == "VB" or ("VBD" in sentence.tags[start:end] and not perfect):
        return False
    return not any(sentence.has(kind, start, end) for kind in ("unsure", "unreal", "task_word"))
