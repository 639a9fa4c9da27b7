"""Which words give a forgotten value away, and finding them in a text. Pure functions.

A rare word gives it away wherever it stands. An everyday word does so only beside a word of its key, so
that forgetting "likes: tea" leaves "I spilled tea on the keyboard" alone.
"""

import functools
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from pydantic import BaseModel, ConfigDict

from concepts import shipped
from concepts.dictionary import frequency
from concepts.language import quotes
from concepts.language.roles import is_role
from concepts.language.stems import content_words
from memhouse.contract.common import State
from memhouse.contract.ids import digest
from memory.core.record import Record
from memory.search import phones
from memory.search.terms import query_terms, text_terms


@dataclass(frozen=True)
class Rarity:
    """In uses per million words of English: below what a value, and one word of a longer one, is telling."""

    whole: float
    part: float


# Nobody speaks of an illness in passing, while all speak of food and colours.
HEALTH, PERSONAL, EVERYDAY = Rarity(50, 20), Rarity(50, 2.5), Rarity(3, 0.1)
# A person's tools come up all day, however rare their names are in English.
_WORKADAY = Rarity(0, 0)
_BY_TABLE = {
    "health": HEALTH,
    **dict.fromkeys(("tastes", "food", "clothing", "routines"), EVERYDAY),
    **dict.fromkeys(("assistant", "tech"), _WORKADAY),
}
_EVERYDAY_KEYS = ("allergy", "intolerance", "color", "supplement", "mood", "fear")
# A capital makes a name of a word like "rose", but not of one like "will".
_NAME_LIKE = (2.5, 200)
_CLASSIFIERS = frozenset(query_terms("acute chronic deficiency disease disorder mild severe syndrome tablet"))
_SHORTEST_WORD, _SHORTEST_NUMBER, _MOST_PARTS = 3, 5, 5
_CAPITAL = "^"
# The fields of a stored record that hold no words.
_BOOKKEEPING = {*Record.model_fields, "digest", "follows", "role", "learning"} - {"metadata_json", "quote"}


class Needle(BaseModel):
    """What to look for. A clause holds it if it has all of `terms`, and one of `cues` if there are any."""

    model_config = ConfigDict(frozen=True)

    terms: frozenset[str]
    cues: frozenset[str] = frozenset()

    def hashed(self, salt: str) -> "Needle":
        """What is stored of it."""
        terms, cues = (frozenset(_hash(salt, term) for term in each) for each in (self.terms, self.cues))
        return Needle(terms=terms, cues=cues)


@functools.cache
def _tables() -> dict[str, str]:
    return {entry.key: PurePath(entry.file).stem for entry in reversed(shipped.entries())}


def rarity_for(concept: str) -> Rarity:
    table = _tables().get(concept)
    if table is None or concept.endswith(_EVERYDAY_KEYS):
        return EVERYDAY
    return _BY_TABLE.get(table, PERSONAL)


def needles_of(value: str, rarity: Rarity, names: Iterable[str], held: Sequence[set[str]]) -> set[Needle]:
    """`names` are those of its key. `held` has the terms of each value that stays, and may be spoken of."""
    if (numbers := phones.numbers(value)) and not any(map(str.isalpha, value)):
        found = {frozenset([phones.term(number)]) for number in numbers}
        return {Needle(terms=terms) for terms in found if not any(terms <= each for each in held)}
    cues = frozenset(term for name in names for term in query_terms(name))
    # An address is mostly told without its town.
    parts = {value, value.partition(",")[0]}
    return {needle for part in parts for needle in _needles(part, rarity, cues, held)}


def _needles(value: str, rarity: Rarity, cues: frozenset[str], held: Sequence[set[str]]) -> Iterator[Needle]:
    written, terms = content_words(value), frozenset(query_terms(value))
    if not terms:
        return
    is_name = value.istitle() and rarity is PERSONAL
    if any(terms <= each for each in held):
        pass
    elif len(terms) > 1:
        yield Needle(terms=terms)
        is_plain = "@" not in value and "/" not in value and len(written) <= _MOST_PARTS
        for word in written if is_plain else ():
            own = frozenset(text_terms(word))
            is_shared = own & (cues | _CLASSIFIERS) or any(own <= each for each in held)
            if word.isalpha() and _is_rare(word, rarity.part) and not is_shared:
                yield Needle(terms=own)
        return
    elif _is_rare(written[0], _NAME_LIKE[0] if is_name else rarity.whole):
        yield Needle(terms=terms)
        return
    elif is_name and _is_rare(written[0], _NAME_LIKE[1]):
        yield Needle(terms=frozenset(_CAPITAL + term for term in terms))
    if cues - terms:
        yield Needle(terms=terms, cues=cues - terms)


def needles_about(subject: str) -> set[Needle]:
    """All of a subject's words together, and each rare one that is no name, since a name may be shared."""
    terms = frozenset(query_terms(subject))
    if (numbers := phones.numbers(subject)) and not any(map(str.isalpha, subject)):
        terms = frozenset(map(phones.term, numbers))
    rare = [
        frozenset(text_terms(word))
        for word in content_words(subject)
        if word in subject.split() and word.isalpha() and frequency(word) and _is_rare(word, 1)
    ]
    return {Needle(terms=each) for each in (terms, *rare) if each}


def spare_words(named: str, key: str, fact: Mapping[str, Any], aliases: Iterable[str]) -> int | None:
    """How many words of a request to forget a fact does not account for. None if they do not name it.

    `key` is what the words come to if they are read as one.
    """
    asked, wording = set(query_terms(named)), set(query_terms(fact["wording"]))
    attribute = set(query_terms(fact["attribute"].replace("_", " ")))
    is_of_its_owner = not fact["person"] or fact["role"] or asked & (wording - attribute)
    if not asked or not is_of_its_owner:
        return None
    if fact["state"] == State.LIVE and (fact["key"] == key or attribute <= asked <= wording):
        return 0
    value = "" if isinstance(fact["value"], bool) else str(fact["value"])
    own = set(query_terms(value))
    if not own & asked:
        return None
    needles = needles_of(value, rarity_for(fact["attribute"]), [], [])
    if not (own <= asked or any(needle.terms <= asked for needle in needles)):
        return None
    known = own.union(wording, *map(text_terms, aliases))
    spare = [word for word in content_words(named) if not known.issuperset(text_terms(word))]
    # "That I use sertraline" names the medicine. "That my sister uses it" and "that Ann is late" do not.
    is_plain = all(not _is_rare(word, PERSONAL.whole) and not is_role(word) for word in spare)
    is_plain = is_plain and not any(word.title() in named.split()[1:] for word in spare)
    return len(spare) if is_plain and len(spare) <= (0 if fact["role"] else 1) else None


def words_in(thing: Any) -> str:
    """All that a record or a write says, given as JSON values."""
    if isinstance(thing, Mapping):
        thing = [item for name, item in thing.items() if name not in _BOOKKEEPING]
    if isinstance(thing, list):
        return "\n".join(map(words_in, thing))
    return "" if thing is None or isinstance(thing, bool) else str(thing)


def _is_rare(word: str, limit: float) -> bool:
    if word.isdecimal():
        return len(word) >= _SHORTEST_NUMBER
    return (len(word) >= _SHORTEST_WORD or not word.isascii()) and frequency(word) < limit


def _hash(salt: str, term: str) -> str:
    return digest(f"{salt}/{term}", 12)


class Finder:
    """Finds hashed needles. It remembers the words that it has met, so use one for many texts."""

    def __init__(self, needles: Iterable[Needle], salt: str) -> None:
        self._salt = salt
        self._needles: dict[str, list[Needle]] = {}
        self._wanted: set[str] = set()
        for needle in needles:
            self._needles.setdefault(min(needle.terms), []).append(needle)
            self._wanted |= needle.terms | needle.cues
        self._met: dict[str, frozenset[str]] = {}

    def found_in(self, text: str) -> set[Needle]:
        if not self._needles:
            return set()
        tokens = set(text.split())
        self._met.update({token: self._terms(token) for token in tokens.difference(self._met)})
        terms = {term for token in tokens for term in self._met[token]}
        terms.update(_hash(self._salt, phones.term(number)) for number in phones.numbers(text))
        return {
            needle
            for term in terms
            for needle in self._needles.get(term, ())
            if needle.terms <= terms and (not needle.cues or needle.cues & terms)
        }

    def holds(self, text: str) -> bool:
        return bool(self.found_in(text))

    def holds_any(self, thing: Any) -> bool:
        """Whether any text or number in a JSON value does."""
        if isinstance(thing, dict):
            return any(self.holds_any(name) or self.holds_any(item) for name, item in thing.items())
        if isinstance(thing, list):
            return any(map(self.holds_any, thing))
        return thing is not None and not isinstance(thing, bool) and self.holds(str(thing))

    def holds_in_fields(self, fields_json: str) -> bool:
        """Whether a write's fields do, read as one statement."""
        return self.holds(words_in(json.loads(fields_json)))

    def cut(self, text: str) -> str:
        return quotes.cut_where(text, self.holds) if self.holds(text) else text

    def _terms(self, token: str) -> frozenset[str]:
        terms = text_terms(token)
        if token.lstrip("\"'“‘(*_")[:1].isupper():
            terms += [_CAPITAL + term for term in terms]
        return frozenset(_hash(self._salt, term) for term in terms) & self._wanted
