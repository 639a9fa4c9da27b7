"""Where a text's sentences end, and the clauses and phrases inside them."""

import itertools

import regex

# The dot of "Dr." ends a sentence only before a word that plainly opens another: "on Oak Dr. We like it".
_ABBREVIATED = r"(?<=\b(?i:dr|mr|mrs|ms|st|prof|vs|e\.g|i\.e|a\.m|p\.m)\.)(?!\s+(?:I|We|My|He|She|They|It)\b)"
_END = rf"[.!?…।؟](?!{_ABBREVIATED})[\"'”’)]*\s+|[。！？]|\n\s*"
# Each of these matches up to the first character of what follows.
SENTENCE_BREAK = regex.compile(_END)
# A clause can stand without the one before.
_CLAUSE = r"(?i:;[\"'”’)]?\s+|, (?=(?:and|but|so|i|we|he|she|they|my)\b)| (?=(?:and|but) (?:i|we|my)\b))"
_CLAUSE_BREAK = regex.compile(f"{_END}|{_CLAUSE}")
_DASH = r"\s[-–—]+\s"
# Any pause within a sentence, with the "and" that may follow it.
PAUSE = regex.compile(
    rf"(?:{_END}|[;,]\s+)(?i:(?:and|but|so) )?|{_DASH}|\s(?i:(?:and|but|so) (?=(?:i|im|we|my)\b))"
)
_CONJUNCTION = r"\s(?=(?:because|since|after|due to|as of|but|and now|and switched)\b)"
_PHRASE_BREAK = regex.compile(rf"{_END}|[;()]|[,:]\s|[,:.]$|{_DASH}|{_CONJUNCTION}")
_REMARK = regex.compile(rf"[;(]|[,:](?!\d)(?!//)|{_DASH}")


def sentences(text: str) -> list[str]:
    return [part for part in map(str.strip, _cut(text, SENTENCE_BREAK)) if part]


def sentence_at(text: str, position: int) -> tuple[int, str]:
    """The sentence that a character is in, and where it begins."""
    start = 0
    for found in SENTENCE_BREAK.finditer(text):
        if found.end() > position:
            return start, text[start : found.end()].rstrip()
        start = found.end()
    return start, text[start:].rstrip()


def clauses(text: str) -> list[str]:
    """Each with the punctuation and space that follow it, so that together they are the text."""
    return _cut(text, _CLAUSE_BREAK)


def phrases(text: str) -> list[str]:
    """The parts of a short text, without the punctuation between them. A "because" begins one too."""
    return [part for part in map(str.strip, _PHRASE_BREAK.split(text)) if part]


def without_remark(value: str) -> str:
    """A value's own name: "kiwi" of "kiwi (throat swells)". Empty if it begins with a remark."""
    return str(_REMARK.split(value, maxsplit=1)[0].strip())


def _cut(text: str, breaks: regex.Pattern[str]) -> list[str]:
    places = [0, *(found.end() for found in breaks.finditer(text)), len(text)]
    return [text[start:end] for start, end in itertools.pairwise(places)]
