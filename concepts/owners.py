"""Whose fact a key names, as far as its words alone can tell."""

import re
from dataclasses import dataclass

from concepts import shipped
from concepts.english import english
from concepts.filing import is_owner
from concepts.key_terms import read
from concepts.language.roles import listed
from concepts.spelling import POSSESSIVE, folded, split

_LONGEST_NAME = 3
_VERBS = {"likes", "dislikes", "hates", "loves", "enjoys"}
# How a standard spelling marks a name.
MARK = "'s_"
_CAPITALISED = re.compile(r"\W*[^\W\d_a-zà-ÿ]")


@dataclass(frozen=True)
class Named:
    """A key that begins with a name, which is in lower case and joined by `_`.

    With `is_word`, the name could be read as something else. With `is_sure`, it is a person's or a pet's.
    """

    name: str
    rest: str
    is_word: bool
    is_sure: bool


def _words(name: str) -> frozenset[str]:
    return shipped.word_classes("names")[name]


def named_in(key: str) -> Named | None:
    """The name in `Max's weight` or `Max likes`. None for a role or a thing: `wife's car`, `car's colour`."""
    lexicon = english()
    words = split(key)
    if POSSESSIVE in words:
        name, rest = words[: (at := words.index(POSSESSIVE))], words[at + 1 :]
    elif len(words) == 2 and words[1] in _VERBS and words[0] in _words("also_words"):
        name, rest = words[:1], words[1:]
    else:
        return None
    if not rest or not 0 < len(name) <= _LONGEST_NAME or not all(word.isalpha() for word in name):
        return None
    if any(lexicon.knows(word) and word not in _words("also_words") for word in name):
        return None
    is_word = len(name) == 1 and name[0] in _words("also_words")
    is_marked = MARK in key or bool(_CAPITALISED.match(key))
    if not (is_word or is_marked) and all(map(lexicon.knows, read([*name, POSSESSIVE]).terms)):
        return None  # A slip, such as "wfie's".
    is_sure = is_word or is_marked or all(map(is_owner, name))
    return Named("_".join(map(folded, name)), " ".join(rest).replace(" 's", "'s"), is_word, is_sure)


def is_personal(attribute: str) -> bool:
    return attribute in _words("personal") or attribute.partition("_")[0] in ("favorite", "liked", "disliked")


def owner_of(filed: str, *, possessive: bool, concepts: frozenset[str]) -> str | None:
    """The role or name that a standard spelling begins with, if it surely stands for a person or a pet."""
    lexicon = english()
    roles = [role for role in lexicon.owners if filed.startswith(f"{role}_")]
    first = max(roles, key=len, default=filed.partition("_")[0])
    attribute = filed[len(first) + 1 :]
    if not attribute or attribute == "count":
        return None
    if roles:
        is_relative = first in lexicon.relatives and first not in listed("loose")
        return first if possessive or is_relative or attribute in concepts else None
    if attribute in ("likes", "dislikes") and not lexicon.knows(first):
        return first
    # A firm has a phone and a city too.
    is_lived = is_personal(attribute) and attribute not in ("phone", "email", "city")
    return first if (is_owner(first) or first in _words("also_words")) and is_lived else None
