"""Text to search terms: the stems of its words, and its phone numbers.

Redis's own tokenizer folds neither accents nor non-ASCII case, and splits neither CJK nor at curly
apostrophes, so the index only ever sees the terms made here.
"""

from concepts.language.stems import content_words, folded_words, stems
from memory.search import phones

# Raise this when a memory would get other terms, so that existing stores are indexed again.
VERSION = 2


def text_terms(text: str) -> list[str]:
    """The distinct terms of a memory, in order."""
    return stems(folded_words(text)) + _phone_terms(text)


def query_terms(query: str) -> list[str]:
    return stems(content_words(query)) + _phone_terms(query)


def _phone_terms(text: str) -> list[str]:
    return list(dict.fromkeys(map(phones.term, phones.numbers(text))))
