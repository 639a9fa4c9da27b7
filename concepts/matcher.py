"""Where a fact with a given key is filed, under which rule, and how that was decided."""

import threading
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from pathlib import Path

from concepts.english import Terms
from concepts.evidence import Evidence
from concepts.filing import file_key, is_owner, qualified_concept
from concepts.languages import languages
from concepts.spelling import split
from concepts.table import Concept, ConceptTable
from concepts.times import PREVIOUS, Timeless, dated_name, without_time
from concepts.values import ValueType
from concepts.vectors import KEY_MODEL, ConceptVectors, Embed
from memhouse.limits import KEY_LENGTH
from memhouse.results import Rule

__all__ = ["KEY_MODEL", "Embed", "Match", "Matcher"]

_PROPOSALS = 10
_REMEMBERED_KEYS = 2048
_TYPE_BY_HEAD = {
    head: value_type
    for value_type, heads in {
        ValueType.DATE: "date birthday anniversary deadline expiry renewal",
        ValueType.TIME: "time",
        ValueType.PHONE: "phone hotline",
        ValueType.EMAIL: "email",
        ValueType.URL: "url website",
        ValueType.EXACT: "password pin token secret path",
        ValueType.CODE: "number id",
        ValueType.NUMBER: "count",
        ValueType.MONEY: "cost fee budget balance payment",
        ValueType.QUANTITY: "height weight length width depth distance duration temperature dosage capacity",
    }.items()
    for head in heads.split()
}


@dataclass(frozen=True)
class Match:
    """`how` is the step that found the concept, or else `qualified`, `unknown` or `literal`.

    `score` is 1 where the words decide, and otherwise the cosine to the concept in `nearest`.
    With `past`, the key names values that `key` once had, as `old address` does.
    """

    key: str
    rule: Rule
    value_type: ValueType
    fades: bool
    matched: bool
    score: float
    how: str
    nearest: str | None
    past: bool = False

    @property
    def full_key(self) -> str:
        """The key to report, which tells `previous_address` from `address`. It resolves to this match."""
        if not self.past:
            return self.key
        words = self.key.split("_")
        at = 0 if self.matched else next((at for at, word in enumerate(words) if not is_owner(word)), 0)
        return "_".join([*words[:at], PREVIOUS, *words[at:]])


class Matcher:
    """Safe to share between threads. An answer depends on the table and the key alone."""

    def __init__(self, table: ConceptTable, embed: Embed, cache_dir: Path | None = None) -> None:
        self.table = table
        self._embed = embed
        self._cache_dir = cache_dir
        self._loading = threading.Lock()
        self._proposers: tuple[ConceptVectors, Evidence] | None = None
        self._remembered = lru_cache(_REMEMBERED_KEYS)(self._resolve)

    def warm(self) -> None:
        """Do now what the first unseen key would otherwise wait for."""
        languages()
        self._loaded()

    def resolve(self, key: str) -> Match:
        return self._remembered(key) if len(key) <= KEY_LENGTH else self._resolve(key)

    def _resolve(self, key: str) -> Match:
        filing = file_key(self.table, key)
        if filing.is_concept:
            return _matched(self.table.concepts[filing.key], 1.0, filing.step)
        if not filing.terms:
            return Match(filing.key, Rule.SUPERSEDE, ValueType.TEXT, True, False, 0.0, "literal", None)
        if dated := self._dated(dated_name(split(key), self.table) or without_time(filing.terms, is_owner)):
            return dated
        vectors, evidence = self._loaded()
        # The standard spelling is what is embedded, so that every way of writing a key gets one answer.
        scores = vectors.similarities(filing.key)
        accepted = [name for name in islice(scores, _PROPOSALS) if evidence.supports(filing.terms, name)]
        if len(accepted) == 1:
            return _matched(self.table.concepts[accepted[0]], _rounded(scores[accepted[0]]), "embedding")
        return self._unmatched(filing.key, filing.terms, scores)

    def _dated(self, timeless: Timeless | None) -> Match | None:
        if not timeless:
            return None
        match = self._resolve(" ".join(timeless.terms))
        if timeless.needs_concept and not (match.matched or match.how == "qualified"):
            return None
        if timeless.past and match.rule is Rule.IMMUTABLE:  # It has no past values.
            return None
        return replace(match, past=match.past or timeless.past)

    def _unmatched(self, key: str, terms: Terms, scores: dict[str, float]) -> Match:
        value_type = _TYPE_BY_HEAD.get(terms[-1], ValueType.TEXT)
        if name := qualified_concept(self.table, terms):
            concept = self.table.concepts[name]
            # Immutability is not inherited: two sons have two birthdays.
            rule = Rule.SUPERSEDE if concept.rule is Rule.IMMUTABLE else concept.rule
            value_type = value_type if concept.value_type is ValueType.TEXT else concept.value_type
            return Match(
                key, rule, value_type, concept.fades, False, _rounded(scores[name]), "qualified", name
            )
        nearest, score = next(iter(scores.items()))
        return Match(key, Rule.SUPERSEDE, value_type, True, False, _rounded(score), "unknown", nearest)

    def _loaded(self) -> tuple[ConceptVectors, Evidence]:
        with self._loading:
            if self._proposers is None:
                vectors = ConceptVectors(self.table, self._embed, self._cache_dir)
                self._proposers = vectors, Evidence(self.table)
            return self._proposers


def _matched(concept: Concept, score: float, how: str) -> Match:
    return Match(concept.key, concept.rule, concept.value_type, concept.fades, True, score, how, concept.key)


def _rounded(cosine: float) -> float:
    return round(min(max(cosine, 0.0), 1.0), 3)
