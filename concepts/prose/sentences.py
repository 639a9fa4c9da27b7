"""Where an English text's sentences end."""

import regex

# No sentence ends at "Dr." or inside "3.5".
_END = regex.compile(
    r"(?<!\b(?i:dr|mr|mrs|ms|st|prof|vs|e\.g|i\.e|a\.m|p\.m))(?<=[.!?…؟])[\"'”’)]*\s+|(?<=[。！？])|\s*\n\s*"
)


def sentences(text: str) -> list[str]:
    return [part for part in map(str.strip, _END.split(text)) if part]
