"""Standing instructions: how the user wants to be answered from now on, as against this once."""

from collections.abc import Iterator

from memory.learning.english.claims import Claim
from memory.learning.english.known import USER
from memory.learning.english.rules import part
from memory.learning.english.sentence import Sentence

_MOST_WORDS = 32
_FEWEST_WORDS = 2


def instructions(sentence: Sentence) -> Iterator[Claim]:
    if sentence.pretended or sentence.has("this_once") or sentence.has("takeover"):
        return
    for at in range(len(sentence)):
        if not sentence.opens_clause(at) or not (sentence.asserted[at] or _sets_occasion(sentence, at)):
            continue
        if match := next(part("instruction")(sentence, at), None):
            end = _end(sentence, match[0])
            asks = sentence.word(end) == "?" and not sentence.has("polite", at, end)
            if _FEWEST_WORDS <= end - at <= _MOST_WORDS and not asks:
                words = sentence.text(at, end)
                yield Claim(USER, _key(sentence, at, end), words, words)
            return


def _sets_occasion(sentence: Sentence, at: int) -> bool:
    """ "If you write an email for me" supposes nothing about the user."""
    return sentence.phrase_end("condition_word", at) is not None and (at == 0 or sentence.asserted[at - 1])


def _end(sentence: Sentence, start: int) -> int:
    """The instruction runs to the end of its sentence, or to the request that follows it."""
    end = start
    while end < len(sentence) and not any(part("after_instruction")(sentence, end)):
        end += 1
    while end > start and sentence.is_mark(end - 1) and sentence.word(end - 1) != ")":
        end -= 1
    return end


def _key(sentence: Sentence, start: int, end: int) -> str:
    if sentence.has("unit_system", start, end):
        return "units"
    return "instructions" if sentence.has("errand", start, end) else "response style"
