"""Where an English text's sentences end."""

import regex

# No sentence ends at "Dr." or inside "3.5".
_END = regex.compile(
    r"(?<!\b(?i:dr|mr|mrs|ms|st|prof|vs|e\.g|i\.e|a\.m|p\.m))(?<=[.!?…؟])[\"'”’)]*\s+|(?<=[。！？])|\s*\n\s*"
)


def sentences(text: str) -> list[str]:
    return [part for part in map(str.strip, _END.split(text)) if part]


def sentence_at(text: str, position: int) -> tuple[int, str]:
    """The sentence that a character is in, and where it begins."""
    start = 0
    for end in _END.finditer(text):
        if end.start() > position:
            return start, text[start : end.start()]
        start = end.end()
    return start, text[start:].rstrip()
