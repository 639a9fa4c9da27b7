"""People's names: finding them in a value, and telling when two can be one person's. Pure functions."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass

from nicknames import NickNamer
from rapidfuzz import fuzz

from concepts.dictionary import is_word
from concepts.english import english
from concepts.language.roles import role_named
from concepts.spelling import POSSESSIVE, plain, split

TITLES = frozenset({"mr", "mrs", "ms", "miss", "mx", "dr", "prof", "sir"})
MOST_WORDS = 5

# Of the words that keys are made of, only these are taken for names when nobody is known by them.
_ALSO_WORDS = frozenset({"max", "nick", "will", "mark", "bill", "may", "faith", "lucas", "christian"})
_PARTICLES = frozenset(
    {"de", "del", "della", "da", "di", "dos", "du", "van", "von", "der", "den", "bin", "al"}
)
_NO_NAME = frozenset(
    {"a", "an", "the", "my", "our", "no", "not", "none", "nobody", "unknown", "unnamed", "n", "tbd", "null"}
    | {"yes", "true", "false", "one", "two", "three", "four", "five", "he", "she", "they", "it"}
    | {"married", "single", "divorced", "deceased"}
)
_AFTER_A_NAME = frozenset({"the", "from", "who", "at", "is", "aged"})
_LONGEST_VALUE = 300
_ALIKE_PERCENT = 50
_CALLED = re.compile(r"\b(?:named|called|name is)\s+(.+)", re.DOTALL)
_ASIDE = re.compile(r"\s*(?:\(([^()]*)\)|[\"“]([^\"“”]*)[\"”])")
_BREAK = re.compile(r"\s*(?:[,;:\n]|\s[-\u2013\u2014]\s)\s*(?:and\s)?|\s+(?:and|&)\s+")
_WORD = re.compile(r"[^\s\d_!?<>@/()\[\]{}=+*]+")


@dataclass(frozen=True)
class Name:
    """`words` are without case, accents or title. `also` is a nickname that came with it."""

    text: str
    words: tuple[str, ...]
    title: str | None = None
    also: tuple[str, ...] = ()

    @property
    def slug(self) -> str:
        return "_".join([self.title, *self.words] if self.title and len(self.words) == 1 else self.words)

    def is_short_for(self, other: "Name") -> bool:
        """Sam is short for Sam Lee, and so is Sam Lee. Lee is not, and nor is Sammy."""
        if self.title and other.title and self.title != other.title:
            return False
        if self.words == other.also:
            return True
        if other.title and len(other.words) == 1:
            return self.words == other.words
        # A title alone goes with a surname, which a whole family may share.
        by_surname = self.title is not None and len(self.words) == 1 and len(other.words) > 1
        if by_surname and self.title == other.title and self.words[0] == other.words[-1]:
            return True
        return self.words[0] == other.words[0] and set(self.words) <= set(other.words)

    def resembles(self, other: "Name") -> bool:
        """Whether one may be the other, misheard or misspelt. That is too little to merge two people by."""
        a, b = self.words[0], other.words[0]
        is_nickname = a in nicknamer().nicknames_of(b) or b in nicknamer().nicknames_of(a)
        return is_nickname or fuzz.ratio(a, b) >= _ALIKE_PERCENT

    def is_surname_of(self, other: "Name") -> bool:
        return bool(self.title) and other.title in (None, self.title) and self.words == other.words[-1:]


def name_of(words: Sequence[str], text: str, also: str = "") -> Name | None:
    title = words[0] if len(words) > 1 and words[0] in TITLES else None
    folded = tuple(map(plain, words[bool(title) :]))
    if not 0 < len(folded) <= MOST_WORDS or POSSESSIVE in folded:
        return None
    return Name(text.title() if text.islower() else text, folded, title, tuple(map(plain, _words(also))))


@functools.lru_cache(4096)
def parse(text: str) -> Name | None:
    """A text that is known to be a name."""
    return name_of(_words(text), text)


def with_capitals(name: str) -> str:
    """For a name that was typed with none."""
    return " ".join(word[:1].upper() + word[1:] for word in name.split(" ")) if name.islower() else name


def _words(text: str) -> list[str]:
    # With a space in it, McKay is not cut as camel case would be.
    return split(f"{text} x")[:-1]


@functools.cache
def nicknamer() -> NickNamer:
    return NickNamer()


def is_given_name(word: str) -> bool:
    if english().knows(word):
        return word in _ALSO_WORDS
    return bool(nicknamer().nicknames_of(word) or nicknamer().canonicals_of(word))


def is_only_a_name(word: str) -> bool:
    """A common first name, or no English word at all."""
    is_foreign = not english().knows(word) and not is_word(word, "en") and not word[0].isdigit()
    return is_given_name(word) or (is_foreign and word != POSSESSIVE)


@functools.lru_cache(4096)
def names_in(value: str, *, several: bool, surely: bool) -> tuple[Name, ...]:
    """Who a role is given to by a value such as `Odette (Odie), 6` or `Ines and Pia`.

    `surely` is for a key that says it holds a name, so that even `biscuit` is one.
    """
    value = value[:_LONGEST_VALUE].strip()
    if called := _CALLED.search(value):
        value, surely = called[1], True
    bare = _ASIDE.sub("", value) or value.strip('"“”')
    first, *others = [part for part in _BREAK.split(bare) if part] or [""]
    name = _leading_name(first, surely)
    if name is None:
        return ()
    others = [part for part in others if not part[0].isdigit()]
    more = [each for part in others if (each := _leading_name(part, surely)) and each.text == part]
    # After a comma alone comes a remark as often as a name: "Desmond, Calgary".
    is_list = surely or re.search(r"\s(?:and|&)\s", bare) or all(is_given_name(n.words[0]) for n in more)
    if several and is_list and others and len(more) == len(others):
        return (name, *more)
    aside = _ASIDE.search(value)
    also = (aside[1] or aside[2] or "") if aside else ""
    is_nickname = also.isalpha() and also.istitle() and (also[0] == name.text[0] or (aside and aside[2]))
    return (name_of(_words(name.text), name.text, also) or name,) if is_nickname else (name,)


def _leading_name(text: str, surely: bool) -> Name | None:
    tokens = text.split()[: MOST_WORDS + 3]
    # "My sister Lina" is Lina.
    tokens = next((tokens[n:] for n in (3, 2, 1) if tokens[n:] and _is_role(tokens[:n])), tokens)
    has_case = any(token[0].isupper() for token in tokens)
    count = 0
    for token in tokens:
        is_capital = not token[0].islower() or (count and token in _PARTICLES)
        if not _WORD.fullmatch(token) or not any(map(str.isalpha, token)) or (has_case and not is_capital):
            break
        count += 1
    text, rest = " ".join(tokens[:count]).rstrip("."), tokens[count:]
    name = parse(text)
    if name is None or name.words[0] in _NO_NAME or role_named(text):
        return None
    if name.title or is_only_a_name(name.words[0]):
        return name if has_case or len(name.words) < 3 else parse(tokens[0])
    if not has_case:
        return name if surely and len(name.words) < 3 else None
    # A sentence starts with a capital too: "Lives in Calgary".
    is_sentence = count == 1 and rest and rest[0].islower() and rest[0] not in _AFTER_A_NAME
    return None if is_sentence else name


def _is_role(tokens: list[str]) -> bool:
    is_title = tokens[-1].rstrip(".") in TITLES
    return tokens[-1].islower() and not is_title and bool(role_named(" ".join(tokens)))
