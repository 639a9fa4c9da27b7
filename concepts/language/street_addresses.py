"""Whether two ways of writing an address, or of naming a place, can mean the same one. Pure functions."""

import re

from anyascii import anyascii
from rapidfuzz.distance import OSA

from memhouse.contract.ids import normalise

# The places that answer the same question as a concept does. The first name of each is its plain one.
PLACE_NAMES = {
    "address": ("home", "my home", "our home", "my house", "our house", "home address"),
    "work_address": ("work", "my work", "office", "my office", "the office", "workplace"),
}

_PLAIN_NAMES = {name: names[0] for names in PLACE_NAMES.values() for name in names}
_WORD = re.compile(r"[a-z]+|\d+")
_SHORTEST_MISSPELT = 4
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


def plain_name(place_name: str) -> str:
    """A place's name as the concept table has it: "Our house" is "home", and "The office" is "work"."""
    name = normalise(place_name)
    return _PLAIN_NAMES.get(name, name)


def may_agree(a: str, b: str) -> bool:
    """One may leave parts out, as "5 Alder Row" does of "5 Alder Row, Leeds"."""
    return mentions(a, b) or mentions(b, a)


def is_respelling(a: str, b: str) -> bool:
    """The same house number and street, but for one slip of the pen, or for a town that one leaves out."""
    old, new = _words(a), _words(b)
    if not any(word.isdigit() for word in old & new):
        return normalise(a) == normalise(b)
    if len(old - new) == len(new - old) == 1:
        (wrong,), (right,) = old - new, new - old
        return (
            min(len(wrong), len(right)) >= _SHORTEST_MISSPELT
            and wrong.isalpha()
            and OSA.distance(wrong, right) == 1
        )
    return may_agree(a, b)


def mentions(text: str, part: str) -> bool:
    wanted = _words(part)
    return bool(wanted) and wanted <= _words(text)


def _words(text: str) -> set[str]:
    return {_SHORT_FORMS.get(word, word) for word in _WORD.findall(anyascii(text).lower())}
