"""Whether a word is real, from the word lists that ship with pyspellchecker."""

import gzip
from functools import cache, lru_cache
from importlib.resources import files


@cache
def _word_list(language: str) -> bytes:
    return gzip.decompress(files("spellchecker").joinpath(f"resources/{language}.json.gz").read_bytes())


@lru_cache(maxsize=8192)
def is_word(word: str, language: str) -> bool:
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
            return True
        if found < wanted:
            low = lines.index(b"\n", start) + 1
        else:
            high = start
    return False
