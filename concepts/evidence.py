"""Whether the words of a key bear out a concept that the embedding proposed.

Similarity never merges by itself: `move-in date` is closer to `move-out date` than `DOB` is to `birthday`.
"""

from collections import defaultdict

from concepts.english import Terms, english
from concepts.phrases import PREPOSITIONS
from concepts.table import ConceptTable


class Evidence:
    def __init__(self, table: ConceptTable) -> None:
        self._names: dict[str, list[Terms]] = defaultdict(list)
        for terms, concept in table.meanings.items():
            if "i" not in terms:
                self._names[concept].append(terms)

    def supports(self, terms: Terms, concept: str) -> bool:
        """Every word of the key must be accounted for, and some name of the concept must be there in full."""
        names = self._names.get(concept, [])
        return any(_rearranges(terms, name) or _inflects(terms, name) for name in names) or _blends(
            terms, names
        )


def _rearranges(terms: Terms, name: Terms) -> bool:
    """`size_shoe` is a shoe size, but a `school music` is no music school, nor a `date night` a date."""
    lexicon = english()
    words = [term for term in terms if term not in PREPOSITIONS]
    if sorted(words) != sorted(term for term in name if term not in PREPOSITIONS):
        return False
    if len(lexicon.owners.intersection(words)) > 1 or (
        lexicon.owners & set(words) and lexicon.times & set(words)
    ):
        return False
    if len(words) < len(terms):
        return words[0] == name[-1] or terms[-2] in PREPOSITIONS or tuple(words) == name
    return words[0] == name[-1] and name[-1] in lexicon.aspects and words[-1] not in lexicon.aspects


def _inflects(terms: Terms, name: Terms) -> bool:
    """`graduating year` and `graduation year`. The head must be the same word."""
    same_shape = len(terms) == len(name) > 1 and terms[-1] == name[-1]
    return same_shape and all(_stem(term) == _stem(word) for term, word in zip(terms, name, strict=True))


def _stem(word: str) -> str:
    for ending in ("ing", "ion", "al", "ed", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 4 and word not in english().qualifiers:
            return word.removesuffix(ending)
    return word


def _blends(terms: Terms, names: list[Terms]) -> bool:
    """A name with extra modifiers that the concept's other names use too: `home street address`."""
    lexicon = english()
    modifiers = {term for name in names for term in name[:-1]}
    for name in names:
        if name[-1] == terms[-1] and set(name) < set(terms):
            extra = set(terms) - set(name)
            if extra <= modifiers and not extra & (lexicon.qualifiers - lexicon.contexts - {"favorite"}):
                return True
    return False
