"""Whether the words of a key bear out a concept that the embedding proposed.

Similarity never merges by itself: `move-in date` is closer to `move-out date` than `DOB` is to `birthday`.
"""

from collections import defaultdict

from rapidfuzz.distance import OSA

from concepts import shipped
from concepts.dictionary import is_word
from concepts.english import Terms, english
from concepts.phrases import PREPOSITIONS
from concepts.questions import QUESTION_WORDS
from concepts.table import ConceptTable

_ENDINGS = ("ing", "ion", "al", "ed", "e")
_SHORTEST_STEM = 4
_SHORTEST_ABBREVIATION = 3
_LONGEST_CHANCE_ANAGRAM = 6
# Words that add nothing in front of a name from that file. Not "family": a family friend is another thing.
_DOMAIN_WORDS = {
    "assistant.yaml": ("favorite", "assistant"),
    "home.yaml": ("home",),
    "routines.yaml": ("daily",),
    "contact.yaml": ("contact",),
    "education.yaml": ("education", "educational", "academic"),
    "health.yaml": ("health", "medical"),
    "identity.yaml": ("identity",),
    "money.yaml": ("finance", "financial"),
    "tech.yaml": ("tech",),
    "travel.yaml": ("travel",),
    "work.yaml": ("work", "professional", "employment"),
}
_GRAMMAR = PREPOSITIONS | QUESTION_WORDS | {"to", "and", "or", "me", "is", "with", "by"}
_IDLE_IN_CLAUSES = frozenset({"i", "in", "at", "on", "to", "of", "do"})


class Evidence:
    """Each test needs a name of the concept to be there in full, and every other word to be accounted for."""

    def __init__(self, table: ConceptTable) -> None:
        self._meanings = table.meanings
        self._domains = {entry.key: _DOMAIN_WORDS.get(entry.file, ()) for entry in shipped.entries()}
        self._names: dict[str, list[Terms]] = defaultdict(list)
        for terms, concept in table.meanings.items():
            self._names[concept].append(terms)

    def supports(self, terms: Terms, concept: str) -> bool:
        names = self._names.get(concept, [])
        if "i" in terms:
            return _rewords_clause(terms, names)
        names = [name for name in names if "i" not in name]
        return (
            any(_rearranges(terms, name) or self._varies_one_word(terms, name) for name in names)
            or _blends(terms, names)
            or _says_twice(terms, names)
            or (
                len(terms) > 2 and terms[-1] in ("name", "title") and terms[:-1] in names
            )  # `favorite song title`
            or (terms[0] in self._domains.get(concept, ()) and terms[1:] in names)  # `health.allergies`
        )

    def _varies_one_word(self, terms: Terms, name: Terms) -> bool:
        """`top podcast`, `graduating year`, `comm style`: the other words pin down what is meant."""
        if len(terms) != len(name) or len(terms) < 2:
            return False
        differing = [at for at in range(len(terms)) if terms[at] != name[at]]
        if len(differing) != 1:
            return False
        at = differing[0]
        word, meant = terms[at], name[at]
        is_head = at == len(terms) - 1
        if (word, meant) in (english().alike_heads if is_head else english().alike_modifiers):
            return True
        # A participle says what was done to the head: a support team is no supported team.
        if not is_head and _stem(word) == _stem(meant) and not meant.endswith("ed"):
            return True
        # In front of a whole name, a strange word is more likely an owner: Mai's address is no mail address.
        return not (at == 0 and terms[1:] in self._meanings) and _garbles(word, meant)


def _garbles(word: str, meant: str) -> bool:
    """Whether a word is an abbreviation or a misspelling of the other."""
    if len(word) < _SHORTEST_ABBREVIATION or not word.isalpha() or word[0] != meant[0]:
        return False
    if english().knows(word):
        return False
    if is_word(word, "en"):  # Only two swapped letters in a long word: `martial status`.
        return (
            len(word) > _LONGEST_CHANCE_ANAGRAM
            and sorted(word) == sorted(meant)
            and OSA.distance(word, meant) == 1
        )
    skeleton = meant[0] + "".join(letter for letter in meant[1:] if letter not in "aeiou")
    return meant.startswith(word) or word == skeleton or OSA.distance(word, meant) == 1


def _stem(word: str) -> str:
    for ending in _ENDINGS:
        if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
            return word if word in english().qualifiers else word.removesuffix(ending)
    return word


def _rearranges(terms: Terms, name: Terms) -> bool:
    """`size_shoe` is a shoe size, but `school music` is no music school, nor is a `date night` a date."""
    lexicon = english()
    words = [term for term in terms if term not in PREPOSITIONS]
    if sorted(words) != sorted(term for term in name if term not in PREPOSITIONS):
        return False
    owners = lexicon.owners.intersection(words)
    if len(owners) > 1 or (owners and lexicon.times.intersection(words)):
        return False
    if len(words) < len(terms):
        return words[0] == name[-1] or tuple(words) == name
    return words[0] == name[-1] and name[-1] in lexicon.labels and words[-1] not in lexicon.aspects


def _blends(terms: Terms, names: list[Terms]) -> bool:
    """A name with extra modifiers that the concept's other names use too: `home street address`."""
    modifiers = {
        term for name in names if not _GRAMMAR.intersection(name) for term in name[:-1]
    } - _blocking()
    return any(
        name[-1] == terms[-1] and set(name) < set(terms) and set(terms) - set(name) <= modifiers
        for name in names
    )


def _says_twice(terms: Terms, names: list[Terms]) -> bool:
    """Two names for one thing: `job_or_profession`. Not for people: a boss's manager is someone else."""
    if english().owners.intersection(terms):
        return False
    for cut in range(1, len(terms)):
        second = terms[cut + 1 :] if terms[cut] in ("or", "and") else terms[cut:]
        if terms[:cut] in names and second in names and (second != terms[:cut] or terms[cut] == "or"):
            return True
    return False


def _rewords_clause(terms: Terms, names: list[Terms]) -> bool:
    """`what I studied in college` is `what I studied`, plus a word from `college major`."""
    words = set(terms) - _IDLE_IN_CLAUSES
    allowed = {term for name in names for term in name} - _blocking() - {"did", "can", "will", "want"}
    for name in names:
        needed = set(name) - _IDLE_IN_CLAUSES
        if "i" in name and name[0] == terms[0] and len(needed) > 1 and needed <= words <= needed | allowed:
            return True
    return False


def _blocking() -> frozenset[str]:
    """Another owner, time or polarity. A context or `favorite` passes if the concept's names use it."""
    lexicon = english()
    return lexicon.qualifiers - lexicon.contexts - {"favorite"}
