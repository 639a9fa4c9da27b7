"""Whether a word is real, and how common, from the word lists that ship with pyspellchecker."""

import gzip
from functools import cache, lru_cache
from importlib.resources import files

# The sum of the counts in the English list.
_ENGLISH_WORDS = 1.65e9


@cache
def _word_list(language: str) -> bytes:
    return gzip.decompress(files("spellchecker").joinpath(f"resources/{language}.json.gz").read_bytes())


def is_word(word: str, language: str) -> bool:
    return _count(word, language) > 0


def frequency(word: str) -> float:
    """How often a word in lower case is used in a million words of English."""
    return _count(word, "en") * 1e6 / _ENGLISH_WORDS


@lru_cache(maxsize=8192)
def _count(word: str, language: str) -> int:
    """Bisect the file, which has one sorted `"word": count` to a line.

    Parsed into dictionaries, the six lists would cost every process a second and over 100 MB.
    """
    lines = _word_list(language)
    wanted = word.encode(errors="replace")
    low, high = lines.index(b"\n") + 1, lines.rindex(b"\n}") + 1
    while low < high:
        start = lines.rfind(b"\n", 0, (low + high) // 2) + 1
        found = lines[start + 1 : lines.index(b'":', start)]
        if found == wanted:
            return int(lines[start + len(found) + 3 : lines.index(b"\n", start)].strip(b" ,"))
        if found < wanted:
            low = lines.index(b"\n", start) + 1
        else:
            high = start
    return 0
