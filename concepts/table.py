"""The concept table: the shipped files, plus an operator's."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from concepts.entries import TableError, read_entries, with_fields
from concepts.spelling import split, squash
from concepts.values import ValueType
from memhouse.results import Rule

__all__ = ["Concept", "ConceptTable", "TableError", "load_table", "with_alias", "with_concept"]


@dataclass(frozen=True)
class Concept:
    key: str
    rule: Rule
    value_type: ValueType
    aliases: tuple[str, ...]
    fades: bool


@dataclass(frozen=True)
class ConceptTable:
    concepts: Mapping[str, Concept]
    fingerprint: str
    spellings: Mapping[str, str]


def load_table(sources: Mapping[str, str] = {}) -> ConceptTable:
    files = [(p.name, p.read_text("utf-8")) for p in sorted(Path(__file__).parent.glob("data/table/*.yaml"))]
    files += sorted(sources.items())
    concepts: dict[str, Concept] = {}
    spellings: dict[str, str] = {}
    for file, text in files:
        for entry in read_entries(file, text):
            aliases = tuple(alias for names in entry.aliases.values() for alias in names)
            if old := concepts.get(entry.key):
                concepts[old.key] = Concept(
                    old.key, old.rule, old.value_type, old.aliases + aliases, old.fades
                )
            elif "rule" not in entry.settings:
                raise entry.error("no such concept; a new one needs a `rule`")
            else:
                rule = Rule(entry.settings["rule"])
                fades = rule is not Rule.IMMUTABLE and entry.settings.get("fades") != "false"
                value_type = ValueType(entry.settings.get("type", "text"))
                concepts[entry.key] = Concept(entry.key, rule, value_type, aliases, fades)
            for alias in (entry.key, *aliases):
                if (owner := spellings.setdefault(squash(split(alias)), entry.key)) != entry.key:
                    raise entry.error(f"{alias!r} already names {owner!r}")
    return ConceptTable(concepts, hashlib.sha256(repr(files).encode()).hexdigest()[:16], spellings)


def with_alias(text: str, concept: str, alias: str) -> str:
    return with_fields(text, concept, {}, [alias])


def with_concept(text: str, key: str, rule: Rule, value_type: str, aliases: Sequence[str]) -> str:
    return with_fields(text, key, {"rule": str(rule), "type": str(value_type)}, list(aliases))
