"""Where a fact is filed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from concepts.spelling import POSSESSIVE, literal, split, squash
from concepts.table import ConceptTable
from concepts.values import ValueType
from memhouse.results import Rule

KEY_MODEL = "intfloat/e5-small-v2"
Embed = Callable[[Sequence[str]], NDArray[np.float32]]


@dataclass(frozen=True)
class Match:
    key: str
    rule: Rule
    value_type: ValueType
    fades: bool
    matched: bool
    score: float
    how: str
    nearest: str | None


class Matcher:
    def __init__(self, table: ConceptTable, embed: Embed, cache_dir: Path | None = None) -> None:
        self.table = table

    def warm(self) -> None:
        """Do now what the first unseen key would otherwise wait for."""

    def resolve(self, key: str) -> Match:
        words = [word for word in split(key) if word != POSSESSIVE]
        if name := self.table.spellings.get(squash(words)):
            concept = self.table.concepts[name]
            return Match(name, concept.rule, concept.value_type, concept.fades, True, 1.0, "alias", name)
        own = "_".join(words) or literal(key)
        return Match(own, Rule.SUPERSEDE, ValueType.TEXT, True, False, 0.0, "unknown", None)
