"""Facts that resemble a query only in form: `shoe size` for "what size is my helmet".

The shared word lifts the cosine. So it is taken out, and the rest of the query must still be near the fact.
"""

from collections.abc import Iterable

from memhouse.results import Kind
from memory.embedding import Embedder
from memory.search.candidates import Finder
from memory.search.entry import Searchable
from memory.search.tokens import query_terms, query_words
from memory.search.vectors import cosine, query_vector

# Like a key's last word, these say what is asked about a topic, not which topic it is.
_PREFERENCES = frozenset(query_terms("favorite favourite preferred"))
# A fact is doubted by as much as its cosine with the rest of the query falls short of this.
_SAME_TOPIC = 0.25


def doubts(
    embedder: Embedder, finder: Finder, query: str, memories: Iterable[Searchable]
) -> dict[str, float]:
    """By id, how much to take off the evidence that a memory bears on the query."""
    facts = [memory for memory in memories if memory.kind == Kind.FACT]
    rests = {fact.id: rest for fact in facts if (rest := _without_shared_form(query, fact.text))}
    asked = {rest: query_vector(embedder, rest) for rest in set(rests.values())}
    return {
        id: max(_SAME_TOPIC - cosine(asked[rests[id]], vector), 0)
        for id, vector in finder.vectors(list(rests)).items()
    }


def _without_shared_form(query: str, fact: str) -> str:
    """The rest of the query. Empty if it shares no word with the fact, or shares some of its topic."""
    key = query_terms(fact.partition(": ")[0])
    form = _PREFERENCES if _PREFERENCES & {*key} else {*key[1:][-1:]}
    terms = {*query_terms(query)}
    if not terms & form or terms & ({*query_terms(fact)} - form):
        return ""
    return " ".join(word for word in query_words(query) if not form & {*query_terms(word)})
