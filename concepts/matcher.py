"""Where a fact with a given key is filed, under which rule, and how that was decided."""

import threading
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from pathlib import Path

from concepts import lists, owners
from concepts.english import Terms, english
from concepts.evidence import Evidence
from concepts.filing import Filed, file_key, is_owner, qualified_concept, settle
from concepts.similarity import KEY_MODEL, ConceptVectors, Embed
from concepts.spelling import POSSESSIVE, split
from concepts.table import Concept, ConceptTable
from concepts.tenses import PREVIOUS, Timeless, dated_name, without_time
from concepts.translation import languages
from concepts.values import ValueType
from memhouse.contract.common import Rule
from memhouse.limits import KEY_LENGTH

__all__ = ["KEY_MODEL", "Embed", "Match", "Matcher"]

_PROPOSALS = 10
# Stands in for a name while the rest of a key is read.
_ANYONE = "cousin"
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
class Match(Filed):
    """`how` is the step that found the concept, or else `qualified`, `unknown` or `literal`.

    `score` is 1 where the words decide, and otherwise the cosine to the concept in `nearest`.
    With `past`, the key names values that `key` once had, as `old address` does.
    With `listed`, the key is written as a list, such as a plural, though its standard spelling is not one.
    `owner` is the role or name that `key` begins with, if that is surely a person or a pet.
    """

    rule: Rule
    value_type: ValueType
    fades: bool
    matched: bool
    score: float
    how: str
    nearest: str | None
    past: bool = False
    listed: bool = False
    owner: str | None = None

    @property
    def attribute(self) -> str:
        """The key without its owner."""
        return self.key[len(self.owner) :].removeprefix("'s").removeprefix("_") if self.owner else self.key

    @property
    def full_key(self) -> str:
        """The key to report, which tells `previous_address` from `address`. It resolves to this match."""
        if not self.past:
            return self.key
        if self.owner:
            return f"{self.key.removesuffix(self.attribute)}{PREVIOUS}_{self.attribute}"
        words = self.key.split("_")
        at = 0 if self.matched else next((at for at, word in enumerate(words) if not is_owner(word)), 0)
        return "_".join([*words[:at], PREVIOUS, *words[at:]])


class Matcher:
    """Safe to share between threads. An answer depends on the table and the key alone."""

    def __init__(self, table: ConceptTable, embed: Embed, cache_dir: Path | None = None) -> None:
        self.table = table
        self._concept_keys = frozenset(table.concepts)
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
        match = self._resolve_once(key)
        if not owners.named_in(key):
            return match
        # A key with a name is put together from parts, so it is read again until it files as itself.
        settled = settle(key, match, self._resolve_once, lambda each: each.matched)
        is_same = (settled.key, settled.rule, settled.value_type) == (match.key, match.rule, match.value_type)
        return match if is_same else replace(settled, past=match.past, listed=match.listed)

    def _resolve_once(self, key: str) -> Match:
        match = self._by_words(key)
        words = split(key)
        if match.how == "literal":
            return match
        if named := owners.named_in(key):
            match = self._with_name(named, match)
        elif not match.matched:
            owner = owners.owner_of(match.key, possessive=POSSESSIVE in words, concepts=self._concept_keys)
            match = replace(match, owner=owner)
        # The operator's word on a key's rule holds for its plural too.
        is_ruled = match.matched and match.key in self.table.ruled
        return replace(match, listed=True) if not is_ruled and _is_listed(words, match) else match

    def _with_name(self, named: owners.Named, match: Match) -> Match:
        """A name is never read as a word, nor repaired. Where it would be, the key keeps its apostrophe."""
        owner = named.name if named.is_sure else None

        def keeps_name(plain: Match) -> bool:
            attribute = plain.key.removeprefix(f"{named.name}_")
            is_clear = not named.is_word or owners.is_personal(attribute)
            return not plain.matched and attribute != plain.key and is_clear

        if keeps_name(match):
            return replace(match, owner=owner)
        of_anyone = self._by_words(f"{_ANYONE}'s {named.rest}")
        # "Cousin's name" is a concept of its own.
        attribute = of_anyone.key.removeprefix(f"{_ANYONE}_")
        if attribute == of_anyone.key:  # Read as another language, the stand-in has lost its place.
            of_anyone = replace(self._by_words(named.rest), matched=False)
            attribute = of_anyone.key
        elif of_anyone.matched:
            of_anyone = Match(
                attribute, Rule.SUPERSEDE, ValueType.TEXT, False, False, 1.0, "qualified", "name"
            )
        if keeps_name(plain := self._by_words(f"{named.name}_{attribute}")):
            return replace(plain, past=of_anyone.past, owner=owner)
        return replace(of_anyone, key=f"{named.name}{owners.MARK}{attribute}", owner=named.name)

    def _by_words(self, key: str) -> Match:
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
        match = self._by_words(" ".join(timeless.terms))
        if timeless.needs_concept and not (match.matched or match.how == "qualified"):
            return None
        if timeless.past and match.rule is Rule.IMMUTABLE:  # It has no past values.
            return None
        return replace(match, past=match.past or timeless.past)

    def _unmatched(self, key: str, terms: Terms, scores: dict[str, float]) -> Match:
        value_type = _TYPE_BY_HEAD.get(terms[-1], ValueType.TEXT)
        by_default = Rule.COEXIST if lists.names_collection(key) else Rule.SUPERSEDE
        if name := qualified_concept(self.table, terms):
            concept = self.table.concepts[name]
            # Immutability is not inherited: two sons have two birthdays.
            rule = Rule.SUPERSEDE if concept.rule is Rule.IMMUTABLE else concept.rule
            # A gym note is no gym.
            rule = Rule.COEXIST if by_default is Rule.COEXIST and not key.endswith(name) else rule
            value_type = value_type if concept.value_type is ValueType.TEXT else concept.value_type
            return Match(
                key, rule, value_type, concept.fades, False, _rounded(scores[name]), "qualified", name
            )
        nearest, score = next(iter(scores.items()))
        return Match(key, by_default, value_type, True, False, _rounded(score), "unknown", nearest)

    def _loaded(self) -> tuple[ConceptVectors, Evidence]:
        with self._loading:
            if self._proposers is None:
                vectors = ConceptVectors(self.table, self._embed, self._cache_dir)
                self._proposers = vectors, Evidence(self.table)
            return self._proposers


def _is_listed(words: list[str], match: Match) -> bool:
    if match.rule is not Rule.SUPERSEDE or match.value_type is not ValueType.TEXT or match.past:
        return False
    if match.how == "unknown":
        return lists.is_written_as_list(words, tuple(match.key.split("_")))
    # A concept's own name may be a plural that holds one value, as work hours do.
    head = lists.plural_head(words)
    is_plural = head is not None and english().rewrite([head])[-1] == match.key.rpartition("_")[2]
    return is_plural or (lists.is_preference(words) and "favorite" in match.key.split("_"))


def _matched(concept: Concept, score: float, how: str) -> Match:
    return Match(concept.key, concept.rule, concept.value_type, concept.fades, True, score, how, concept.key)


def _rounded(cosine: float) -> float:
    return round(min(max(cosine, 0.0), 1.0), 3)
