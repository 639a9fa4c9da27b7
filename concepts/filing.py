"""Where a key's own words put it: under a concept, or under a standard spelling of its own. No model."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from concepts.dictionary import is_word
from concepts.english import Terms, english
from concepts.key_terms import MOST_WORDS, read
from concepts.phrases import standard_order
from concepts.questions import QUESTION_WORDS
from concepts.spelling import POSSESSIVE, literal, split, squash
from concepts.table import ConceptTable
from concepts.values import ValueType
from memhouse.contract.common import Rule

_MOST_READINGS = 12
# "Previous company" is "previous employer", but "second language" is not "second preferred language".
_TIMES_THAT_KEEP_MEANING = frozenset({"previous", "future", "childhood"})
_LINKS = frozenset({"to", "for", "of", "from", "with", "in", "on", "at", "during", "against"})
# Closes up b_12, 401_k and 2_fa, which are cut apart again when they are read.
_BESIDE_DIGITS = re.compile(r"(?<=[a-z])(?<![^_][a-z])_(?=\d)|(?<=\d)_(?=(?:[a-z]|fa)(?:_|$))")
_PATH = re.compile(r"([A-Za-z_]+)(?:[./]|::?)(?=\w)(.+)", re.DOTALL)
_MEASURED = frozenset({ValueType.NUMBER, ValueType.QUANTITY, ValueType.MONEY})
_VERBS_OF_TASTE = {"like": "likes", "love": "likes", "dislike": "dislikes", "hate": "dislikes"}
_ATTITUDES = {"liked": "likes", "disliked": "dislikes"}


@dataclass(frozen=True)
class Filed:
    key: str


FiledT = TypeVar("FiledT", bound=Filed)


@dataclass(frozen=True)
class Filing(Filed):
    """`terms` is empty for a sentence or for text with no words. `step` is the boldest step that it took."""

    terms: Terms
    step: str
    is_concept: bool = False


def file_key(table: ConceptTable, key: str) -> Filing:
    """Read the key, then its standard spelling, until nothing changes: a filed key must file as itself."""
    if (inner := _without_containers(key)) != key and (named := _file_once(table, inner)).is_concept:
        return named
    first = _file_once(table, key)
    filing = settle(key, first, lambda filed: _file_once(table, filed), lambda each: each.is_concept)
    return filing if filing is first else replace(filing, step=first.step)


def settle(
    key: str, first: FiledT, file_once: Callable[[str], FiledT], is_final: Callable[[FiledT], bool]
) -> FiledT:
    """File the result of filing `key`, and so on, until nothing changes."""
    seen = {key: first}
    filed = first
    while not is_final(filed) and filed.key not in seen and len(seen) < _MOST_READINGS:
        seen[filed.key] = filed = file_once(filed.key)
    if is_final(filed) or filed.key not in seen:
        return filed
    # Normally a loop of one. In a longer one, all spellings must agree on the same member.
    keys = list(seen)
    settled = min(keys[keys.index(filed.key) :])
    return replace(seen[settled], key=settled)


def _without_containers(key: str) -> str:
    while path := _PATH.fullmatch(key):
        *before, container = split(path[1]) or [""]
        if container not in english().containers or before not in ([], ["user"], ["core"]):
            break
        key = path[2]
    return key


def _file_once(table: ConceptTable, key: str) -> Filing:
    words = split(key)
    spelling = squash(words) or literal(key)
    if concept := table.spellings.get(spelling):
        return Filing(concept, (), "alias", is_concept=True)
    content = [word for word in words if word != POSSESSIVE]
    if not content or len(content) > MOST_WORDS:
        return Filing("_".join(content) or spelling, (), "literal")
    reading = read(words)
    if concept := _concept_named(table, reading.terms):
        return Filing(concept, reading.terms, reading.step, is_concept=True)
    terms = _with_canonical_attribute(table, reading.terms)
    return Filing(_spelled(terms) or "_".join(content), reading.terms, reading.step)


def _concept_named(table: ConceptTable, terms: Terms) -> str | None:
    if concept := next((table.meanings[form] for form in _shortened(terms) if form in table.meanings), None):
        # Notes on a list may join it, but gym notes must not replace the gym.
        is_note = terms[-1] == "note" and terms not in table.meanings
        return None if is_note and table.concepts[concept].rule is not Rule.COEXIST else concept
    if len(terms) > 1 and terms[-1] in english().measures:
        measured = _concept_named(table, tuple(standard_order(terms[:-1])))
        return measured if measured and table.concepts[measured].value_type in _MEASURED else None
    return None


def _shortened(terms: Terms) -> Iterator[Terms]:
    """The terms, then the terms without words that say little: `primary email`, `allergy list`."""
    lexicon = english()
    yield terms
    # A doctor's note is not a note about the doctor.
    if (
        len(terms) > 1
        and terms[-1] in lexicon.weak_heads
        and not (terms[-1] == "note" and terms[-2] in lexicon.owners)
    ):
        yield from _shortened(tuple(standard_order(terms[:-1])))
    if len(terms) > 1 and terms[0] in lexicon.weak_modifiers:
        yield from _shortened(terms[1:])
    if len(terms) > 2 and terms[0] == "list" and terms[1] == "of":
        yield from _shortened(terms[2:])


def _with_canonical_attribute(table: ConceptTable, terms: Terms) -> Terms:
    """`wife company` and `where my wife works` both become `wife employer`."""
    if len(terms) == 2 and not english().knows(terms[0]) and terms[1] in _VERBS_OF_TASTE:
        return terms[0], _VERBS_OF_TASTE[terms[1]]
    for cut in range(1, len(terms)):
        if not _only_qualifies(terms[cut - 1]):
            break
        if concept := _concept_named(table, terms[cut:]):
            return (*terms[:cut], *concept.split("_"))
    for at, term in enumerate(terms[1:-1], start=1):
        asked_of_me = (*terms[:at], "i", *terms[at + 1 :])
        if term in english().owners and (concept := table.meanings.get(asked_of_me)):
            return (term, *concept.split("_"))
    return terms


def _only_qualifies(term: str) -> bool:
    return term in _TIMES_THAT_KEEP_MEANING or is_owner(term)


def is_owner(term: str) -> bool:
    """Whether the term is a role, such as wife, or a proper name."""
    lexicon = english()
    is_proper_name = term.isalpha() and not lexicon.knows(term) and not is_word(term, "en")
    return term in lexicon.owners or is_proper_name


def _spelled(terms: Terms) -> str:
    if terms and terms[-1] in english().settings:
        terms = tuple("preferred" if term == "favorite" else term for term in terms)
    return _BESIDE_DIGITS.sub("", "_".join(terms))


def qualified_concept(table: ConceptTable, terms: Terms) -> str | None:
    """The concept that a key narrows down: allergy for `son allergy` and `allergy to nuts`."""
    if not terms or terms[0] in QUESTION_WORDS or "i" in terms:
        return None
    numbered = len(terms) > 1 and terms[-1].isdigit()
    head = next(
        (terms[:at] for at, term in enumerate(terms) if at and term in _LINKS), terms[: len(terms) - numbered]
    )
    for cut in range(0 if head != terms else 1, len(head)):
        if attitude := _ATTITUDES.get(head[cut - 1] if cut else ""):
            return attitude
        if concept := _concept_named(table, head[cut:]):
            # One has many sports, and one favorite.
            return None if cut and head[cut - 1] in ("favorite", "least_favorite") else concept
    return None
