"""The concept table: the shipped files, plus an operator's."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.metadata import version
from typing import TypeVar

from concepts import shipped
from concepts.english import Terms
from concepts.key_terms import MOST_WORDS, read, read_english
from concepts.spelling import is_snake_case, literal, plain_forms, split, squash
from concepts.table_file import (
    ANY_LANGUAGE,
    CHANGE_RULE,
    EXAMPLES,
    PROFILE,
    TableError,
    TableRow,
    read_entries,
    with_fields,
    without_aliases,
)
from concepts.values import ValueType
from memhouse.contract.common import Rule

__all__ = [
    "Concept",
    "ConceptTable",
    "TableError",
    "load_table",
    "with_alias",
    "with_concept",
    "with_rule",
    "without_alias",
]

Name = TypeVar("Name", str, Terms)


@dataclass(frozen=True)
class Concept:
    key: str
    rule: Rule
    value_type: ValueType
    aliases: tuple[str, ...]
    fades: bool
    # Whether its values belong in the user's profile.
    profile: bool = False
    # Sentences that state it, each with its value in square brackets.
    examples: tuple[str, ...] = ()


@dataclass(frozen=True)
class ConceptTable:
    """`spellings` and `meanings` give a concept's key from a name's letters, and from its terms."""

    concepts: Mapping[str, Concept]
    spellings: Mapping[str, str] = field(repr=False)
    meanings: Mapping[Terms, str] = field(repr=False)
    fingerprint: str
    # The concepts whose rule an operator has set.
    ruled: frozenset[str] = frozenset()


def load_table(sources: Mapping[str, str] = {}) -> ConceptTable:
    """The shipped table, with an operator's files (name to YAML text) applied in name order."""
    entries = [entry for file, text in sorted(sources.items()) for entry in read_entries(file, text)]
    builder = _Builder(shipped_table())
    for entry in entries:
        builder.add(entry, from_operator=True)
    # What the files say, and not their text: a changed comment moves no fact.
    said = repr([(entry.key, entry.settings, entry.aliases, entry.examples) for entry in entries])
    return builder.table(said) if entries else shipped_table()


def with_alias(text: str, concept: str, alias: str) -> str:
    """An operator's file with one more alias. Load the result to check it against the table."""
    return with_fields(text, concept, {}, {ANY_LANGUAGE: [alias]})


def without_alias(text: str, alias: str) -> str:
    """An operator's file without an alias, however it is spelled there."""
    spellings = _spellings(alias)
    return without_aliases(text, lambda name: not spellings.isdisjoint(_spellings(name)))


def with_concept(
    text: str,
    key: str,
    rule: Rule,
    value_type: str,
    aliases: Sequence[str],
    *,
    profile: bool = False,
    examples: Sequence[str] = (),
) -> str:
    """An operator's file with one more concept. Load the result to check it against the table."""
    settings = {"rule": str(rule), "type": str(value_type)} | ({PROFILE: "true"} if profile else {})
    return with_fields(text, key, settings, {ANY_LANGUAGE: aliases, EXAMPLES: examples})


def with_rule(text: str, key: str, rule: Rule) -> str:
    """An operator's file that gives an existing concept another rule."""
    return with_fields(text, key, {CHANGE_RULE: str(rule)}, {})


@cache
def shipped_table() -> ConceptTable:
    builder = _Builder(ConceptTable({}, {}, {}, str(shipped.FILING_VERSION)))
    for entry in shipped.entries():
        builder.add(entry, from_operator=False)
    # The spelling dictionaries decide what counts as a typo.
    return builder.table(version("pyspellchecker"))


class _Builder:
    def __init__(self, base: ConceptTable) -> None:
        self._base = base
        self._concepts = dict(base.concepts)
        self._spellings = dict(base.spellings)
        self._meanings = dict(base.meanings)
        self._ruled: set[str] = set()

    def table(self, additions: str) -> ConceptTable:
        fingerprint = hashlib.sha256(f"{self._base.fingerprint}{additions}".encode()).hexdigest()[:16]
        return ConceptTable(
            self._concepts, self._spellings, self._meanings, fingerprint, frozenset(self._ruled)
        )

    def add(self, entry: TableRow, *, from_operator: bool) -> None:
        concept = self._existing(entry) if entry.key in self._concepts else _new_concept(entry)
        if from_operator and (CHANGE_RULE in entry.settings or entry.key not in self._concepts):
            self._ruled.add(entry.key)
        if CHANGE_RULE in entry.settings:
            rule = Rule(entry.settings[CHANGE_RULE])
            concept = replace(concept, rule=rule, fades=concept.fades and rule is not Rule.IMMUTABLE)
        if PROFILE in entry.settings:
            concept = replace(concept, profile=entry.settings[PROFILE] == "true")
        concept = replace(concept, examples=tuple(dict.fromkeys([*concept.examples, *entry.examples])))
        added = [alias for aliases in entry.aliases.values() for alias in aliases]
        self._concepts[entry.key] = replace(concept, aliases=tuple(dict.fromkeys([*concept.aliases, *added])))
        own_key = () if concept.key in self._base.concepts else (entry.key,)
        for language, aliases in [("en", own_key), *entry.aliases.items()]:
            for alias in aliases:
                for spelling in _spellings(alias):
                    _claim(self._spellings, spelling, entry, alias)
                # Shipped translations reach `meanings` by way of their concept's key.
                if from_operator or language in ("en", ANY_LANGUAGE):
                    self._claim_meaning(entry, alias, from_operator)

    def _claim_meaning(self, entry: TableRow, alias: str, from_operator: bool) -> None:
        words = split(alias)
        if 0 < len(words) <= MOST_WORDS and (terms := (read if from_operator else read_english)(words).terms):
            _claim(self._meanings, terms, entry, alias)

    def _existing(self, entry: TableRow) -> Concept:
        concept = self._concepts[entry.key]
        settled = {"rule": concept.rule, "type": concept.value_type, "fades": str(concept.fades).lower()}
        for name, value in entry.settings.items():
            if value != settled.get(name, value):
                raise entry.error(
                    f"it exists with `{name}: {settled[name]}`; only aliases, examples and `profile` "
                    f"can be added to it, or its rule changed with `{CHANGE_RULE}`",
                    f"There is a concept {entry.key!r} already. You can give it more names, or another rule.",
                )
        return concept


def _new_concept(entry: TableRow) -> Concept:
    if "rule" not in entry.settings:
        raise entry.error(
            "there is no such concept, and a new one needs a `rule`", f"There is no concept {entry.key!r}."
        )
    if not is_snake_case(entry.key):
        raise entry.error("a concept's key must be lower-case words joined by _")
    rule = Rule(entry.settings["rule"])
    if rule is Rule.IMMUTABLE and entry.settings.get("fades") == "true":
        raise entry.error("an immutable concept cannot fade")
    fades = rule is not Rule.IMMUTABLE and entry.settings.get("fades") != "false"
    return Concept(entry.key, rule, ValueType(entry.settings.get("type", ValueType.TEXT)), (), fades)


def _spellings(alias: str) -> set[str]:
    return {squash(form) or literal(alias) for form in plain_forms(alias)}


def _claim(claims: dict[Name, str], name: Name, entry: TableRow, alias: str) -> None:
    if (holder := claims.setdefault(name, entry.key)) != entry.key:
        problem = f"{alias!r} is already a name for {holder!r}"
        raise entry.error(problem, f"{problem}.")
