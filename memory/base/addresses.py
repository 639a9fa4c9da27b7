"""Whether two ways of writing an address can mean the same one. Pure functions."""

import re

from anyascii import anyascii

_WORD = re.compile(r"[a-z]+|\d+")
_SHORT_FORMS = {
    "st": "street",
    "rd": "road",
    "ave": "avenue",
    "av": "avenue",
    "blvd": "boulevard",
    "dr": "drive",
    "ln": "lane",
    "ct": "court",
    "pl": "place",
    "sq": "square",
    "cres": "crescent",
    "hwy": "highway",
    "apt": "apartment",
    "ste": "suite",
    "n": "north",
    "s": "south",
    "e": "east",
    "w": "west",
}


def may_agree(a: str, b: str) -> bool:
    """One may leave parts out, as "5 Alder Row" does of "5 Alder Row, Leeds"."""
    return mentions(a, b) or mentions(b, a)


def mentions(text: str, part: str) -> bool:
    wanted = _words(part)
    return bool(wanted) and wanted <= _words(text)


def _words(text: str) -> set[str]:
    return {_SHORT_FORMS.get(word, word) for word in _WORD.findall(anyascii(text).lower())}
