"""Keys that say when a value held: `new address` is the address, and `old address` a past value of it."""

from collections.abc import Callable
from dataclasses import dataclass

from concepts import shipped
from concepts.dictionary import is_word
from concepts.english import Terms, english
from concepts.spelling import POSSESSIVE, squash
from concepts.table import ConceptTable
from memhouse.contract.common import Rule

PREVIOUS = "previous"
_ATTITUDES = {"liked": "likes", "disliked": "dislikes"}
_PLACE_VERBS: dict[Terms, Terms] = {("live",): ("live", "in"), ("work",): ("work", "at")}


@dataclass(frozen=True)
class Timeless:
    """A key without its word of time. With `needs_concept`, that reading holds only if it names a concept."""

    terms: Terms
    past: bool
    needs_concept: bool = False


def _words() -> dict[str, frozenset[str]]:
    return shipped.word_classes("times")


def dated_name(words: list[str], table: ConceptTable) -> Timeless | None:
    """A word of time, then a concept's name as the table spells it: `old dog food` is no old dog's food."""
    first, *rest = words or [""]
    if POSSESSIVE in rest or not (concept := table.spellings.get(squash(rest))):
        return None
    if english().rewrite([first]) == [PREVIOUS] and concept not in _words()["after_previous"]:
        return Timeless((concept,), past=True) if table.concepts[concept].rule is not Rule.IMMUTABLE else None
    return Timeless((concept,), past=False) if first in _words()["present"] else None


def without_time(terms: Terms, is_owner: Callable[[str], bool]) -> Timeless | None:
    """None if the key has no word of time, or if that word is part of its meaning."""
    at = next((at for at, term in enumerate(terms) if not is_owner(term)), 0)
    owners, (word, *rest) = terms[:at], terms[at:]
    if rest and word == PREVIOUS and _dates(rest, "after_previous"):
        # An ex-wife's address is her present one, and no past value of the wife's.
        if len(rest) > 1 and english().owners.intersection(rest[:-1]):
            return None
        return Timeless((*owners, *map(_in_present_tense, rest)), past=True)
    if rest and word in _words()["present"] and _dates(rest, "after_new"):
        return Timeless((*owners, *rest), past=False)
    if rest and word in _words()["present_of_concepts"]:
        return Timeless((*owners, *rest), past=False, needs_concept=True)
    if rest and word == "used_to":
        return Timeless((*owners, *_PLACE_VERBS.get(tuple(rest), rest)), past=True)
    if rest == ["used_to"] and word in _ATTITUDES:  # "Used to like", with its verb moved to the front.
        return Timeless((*owners, _ATTITUDES[word]), past=True)
    # In "hours worked" the verb is no past tense.
    is_verb = _in_present_tense(word) != word or "i" in terms
    if is_verb and (present := tuple(map(_in_present_tense, terms))) != terms:
        return Timeless(present, past=True, needs_concept=True)
    return None


def _dates(rest: list[str], exceptions: str) -> bool:
    """Whether the word of time dates what follows. Before a name, it is part of the name: New Plymouth."""
    first = rest[0].split("_")[0]
    return not _words()[exceptions].intersection((rest[0], first)) and (
        english().knows(first) or is_word(first, "en")
    )


def _in_present_tense(term: str) -> str:
    return next((pair.split(":")[1] for pair in _words()["past_verbs"] if pair.startswith(f"{term}:")), term)
