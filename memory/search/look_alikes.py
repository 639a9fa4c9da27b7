"""Facts that resemble a query only in form: `shoe size` for "what size is my helmet".

The shared word lifts the cosine. So it is taken out, and the rest of the query must still be near the fact.
"""

from collections.abc import Iterable

from memhouse.results import Kind
from memory.embedding import Embedder
from memory.search.candidates import Finder
from memory.search.tokens import query_terms, query_words
from memory.search.vectors import cosine, query_vector
from memory.storage.searchable import Searchable

# Like a key's last word, these say what is asked about a topic, not which topic it is.
_PREFERENCES = frozenset(query_terms("favorite favourite preferred"))
# A fact is doubted by as much as its cosine with the rest of the query falls short of this.
_SAME_TOPIC = 0.25


def doubts(
    embedder: Embedder, finder: Finder, query: str, memories: Iterable[Searchable]
) -> dict[str, float]:
    """By id, how much to take off the evidence that a memory bears on the query."""
    terms = frozenset(query_terms(query))
    facts = [memory for memory in memories if memory.kind == Kind.FACT]
    forms = {fact.id: form for fact in facts if (form := _shared_form(terms, fact.text))}
    rests = {form: _without(form, query) for form in set(forms.values())}
    asked = {form: query_vector(embedder, rest) for form, rest in rests.items() if rest}
    vectors = finder.vectors([id for id, form in forms.items() if form in asked])
    return {id: max(_SAME_TOPIC - cosine(asked[forms[id]], vector), 0) for id, vector in vectors.items()}


def _shared_form(terms: frozenset[str], fact: str) -> frozenset[str]:
    """The terms that a query shares with a fact. Empty if any of them is part of the fact's topic."""
    key = query_terms(fact.partition(": ")[0])
    form = _PREFERENCES if _PREFERENCES & {*key} else frozenset(key[1:][-1:])
    return frozenset() if terms & ({*query_terms(fact)} - form) else terms & form


def _without(form: frozenset[str], query: str) -> str:
    return " ".join(word for word in query_words(query) if not form & {*query_terms(word)})
