"""Cuts a long text into pieces that are searched separately. Pure.

One vector for many paragraphs says little about any of them, and the model reads only 512 tokens.
"""

import regex

Span = tuple[int, int]

# In characters. A text up to `WHOLE` long is one piece; longer ones are cut into pieces of at most `LONGEST`.
WHOLE, LONGEST = 600, 400
# Raise this when `spans` would cut otherwise, so that existing stores are indexed again.
VERSION = 1

_SHORTEST = LONGEST // 3
# Where a piece may end, best first: a paragraph, a line, a sentence, a clause, a word. Each is sought
# backwards, to fill the piece.
_BREAKS = [
    regex.compile(pattern, regex.REVERSE)
    for pattern in (r"\n\s*\n", r"[.!?…।؟][\"'”’)]*\s|[。！？]", r"\n", r"[,;:]\s|[，、；]", r"\s")
]
_VISIBLE = regex.compile(r"\S")


def spans(text: str) -> list[Span]:
    """Where each piece begins and ends. There is at least one, and only white space lies between them."""
    if len(text) <= WHOLE:
        return [(0, len(text))]
    found: list[Span] = []
    end = 0
    while visible := _VISIBLE.search(text, end):
        start = visible.start()
        end = _end(text, start)
        found.append((start, start + len(text[start:end].rstrip())))
    return found or [(0, 0)]


def _end(text: str, start: int) -> int:
    if len(text) - start <= LONGEST:
        return len(text)
    for pattern in _BREAKS:
        if place := pattern.search(text, start + _SHORTEST, start + LONGEST):
            return int(place.end())
    return start + LONGEST
