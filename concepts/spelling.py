"""Cutting a key into words, whatever its case style or script."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from concepts.language.words import APOSTROPHES

POSSESSIVE = "'s"

_SHORTEST_FOLDED = 4
_CAMEL = re.compile(r"(?<=[a-zà-ÿ])(?=[A-ZÀ-Þ])|(?<=[A-Z])(?=[A-Z](?!s\b)[a-z])")
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\bcan'?t\b|\bcannot\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"n't\b", " not"),
        (r"\bi'm\b", "i am"),
        (r"\bi'(ve|d)\b", "i"),
        (r"\bi'll\b", "i will"),
        (r"\b(what|where|when|who|how)'s\b", r"\1 is"),
        (r"(?<=\w)'s(?![^\W_])|(?<=s)'(?![^\W_])", " \0 "),
        (r"\(s\)", "s"),
        # Signs that tell keys apart become words: C# and C++, A- and A+, floor -1 and floor 1.
        (r"(?<![^\W_])([a-g])#", r"\1 sharp "),
        (r"(?<![^\W_])(a|b|ab|o|rh)-(?=\s|$)", r"\1 minus "),
        (r"(?<![^\s_])-(?=\d)", " minus "),
        (r"#\s*(?=\d)", " "),
        (r"#|\bn\.?[°º]", " number "),
        (r"\+", " plus "),
        (r"&", " and "),
        (r"%", " percent "),
    ]
]
_ONLY_WORDS = re.compile(r"[a-z_ ]*")
_NEEDS_REWRITE = re.compile(r"['(#+&%°º-]|can")
_LATIN_WORD = re.compile(r"\d+(?:st|nd|rd|th)(?![a-zà-öø-ÿœ])|[a-zà-öø-ÿœ]+|\d+|[\0$<=>*@]")
_ALL_LATIN = re.compile(r"[\0-\x7fà-öø-ÿœ]*")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_IGNORED = dict.fromkeys(map(ord, "\0\u00ad\u200b\u200c\u200d\u2060\ufe0e\ufe0f\ufeff"))


def split(key: str) -> list[str]:
    """The key's words in lower case, with `POSSESSIVE` after each owner."""
    if _ONLY_WORDS.fullmatch(key) and "can" not in key:  # As most of the table's 9,000 names are.
        return key.replace("_", " ").split()
    if not key.isascii() or "`" in key or "\0" in key:
        key = unicodedata.normalize("NFKC", key.translate(APOSTROPHES | _IGNORED).replace("º", "°"))
    if " " not in key.strip():  # Between spaces, a capital inside a word is a brand's: "GitHub login".
        key = _CAMEL.sub(" ", key)
    key = key.casefold()
    if _NEEDS_REWRITE.search(key):
        for pattern, replacement in _REWRITES:
            key = pattern.sub(replacement, key)
    words = _LATIN_WORD.findall(key) if _ALL_LATIN.fullmatch(key) else _unicode_words(key)
    return [POSSESSIVE if word == "\0" else word for word in words]


def _unicode_words(key: str) -> list[str]:
    """Marks stay with their letters, which `\\w` gets wrong for Indic scripts. Emoji are words too."""
    runs: list[tuple[str, str]] = []
    for character in unicodedata.normalize("NFKC", key):
        category = unicodedata.category(character)
        if character.isascii() and not character.isalpha():
            kind = "ascii"
        elif category[0] in "LM":
            kind = "letter"
        else:
            kind = "gap" if category[0] in "PZ" or category in ("Cc", "Cf", "Cs") else "symbol"
        if runs and runs[-1][0] == kind:
            runs[-1] = (kind, runs[-1][1] + character)
        else:
            runs.append((kind, character))
    spaced = " ".join(text for kind, text in runs if kind != "gap")
    return [
        word
        for part in spaced.split(" ")
        for word in (_LATIN_WORD.findall(part) if part.isascii() else [part])
    ]


@lru_cache(maxsize=4096)
def _without_accents(word: str) -> str:
    bare = "".join(c for c in unicodedata.normalize("NFD", word) if not "\u0300" <= c <= "\u036f")
    bare = bare.translate(_LIGATURES)
    return bare if bare.isascii() and bare.isalpha() else word


def plain(word: str) -> str:
    """A Latin word without its accents. In other scripts marks make different words, and stay."""
    return word if word.isascii() else _without_accents(word)


def folded(word: str) -> str:
    """Accents are all that tells many short words apart, such as Vietnamese ba and bà."""
    return plain(word) if len(word) >= _SHORTEST_FOLDED else word


def plain_forms(text: str) -> set[tuple[str, ...]]:
    """How a name may be typed on a plain keyboard: Größe as grosse or groesse."""
    words = [word for word in split(text) if word != POSSESSIVE]
    if text.isascii():
        return {tuple(words)}
    return {tuple(map(plain, words)), tuple(plain(word.translate(_UMLAUTS)) for word in words)}


def squash(words: Iterable[str]) -> str:
    """One spelling for `zip code` and `zipcode`. Yet 1 2 is not 12, nor `user name` a username."""
    return "".join(
        f"{word}_" if word.isdigit() or word == "user" else plain(word)
        for word in words
        if word != POSSESSIVE
    )


def is_snake_case(key: str) -> bool:
    return key == key.casefold() and "".join(split(key)) == key.replace("_", "") and all(key.split("_"))


def literal(key: str) -> str:
    """The key for text that has no words, such as `???`."""
    visible = "_".join(key.split())
    return "".join(c if c.isprintable() else f"u{ord(c)}" for c in visible or key) or "_"
