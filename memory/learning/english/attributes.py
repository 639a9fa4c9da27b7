""" "My X is Y", for every X that the concept table knows."""

from concepts.table import shipped_table
from memory.learning.english.known import concept_of
from memory.learning.english.lexicon import words_of
from memory.learning.english.patterns import Capture, Match
from memory.learning.english.rules import part, rules
from memory.learning.english.sentence import Sentence

_LONGEST_KEY = 5


def attribute_at(sentence: Sentence, start: int) -> Match | None:
    """`start` is the word after "my"."""
    start += sentence.word(start) in ("new", "current")
    for link in range(start + 1, start + _LONGEST_KEY + 1):
        if sentence.is_mark(link - 1) or sentence.word(link - 1) in ("'s", "i", "my", "and"):
            return None
        for at, _ in part("copula")(sentence, link):
            key = _key(sentence, start, link)
            values = (match for pattern in rules().get(_head(key), ()) for match in pattern(sentence, at))
            if match := next(values, None):
                return match[0], tuple(_under(key, capture) for capture in match[1])
    return None


def favourite_before(sentence: Sentence, my: int) -> Match | None:
    """ "Blue is my favorite color"."""
    if sentence.word(my - 1) not in ("is", "are") or not (
        found := next(part("favorite")(sentence, my + 1), None)
    ):
        return None
    key = _key(sentence, my + 1, found[0])
    for start in range(sentence.clause_start(my), my - 1):
        for end, captures in part("favorite_value")(sentence, start):
            if end == my - 1 and (sentence.opens_clause(start) or sentence.tag(start - 1) in ("JJ", "UH")):
                return found[0], tuple(_under(key, capture) for capture in captures)
    return None


def _key(sentence: Sentence, start: int, end: int) -> str:
    words = [word for word in sentence.words[start:end] if word not in words_of("emphasis")]
    key = " ".join(words).removesuffix(" of").replace("kind of ", "").replace("type of ", "")
    if key.startswith("least favorite"):
        return "dislikes"
    return "likes" if words_of("mere_favorite").closes(key.split()) else key


def _head(key: str) -> str:
    """The rules for the key's values. Only a name or a number is taken for most keys: "my car is broken"."""
    if key in ("likes", "dislikes") or key.startswith("favorite "):
        return "_is:favorite"
    concept = concept_of(key) if key else ""
    if f"_is:{concept}" in rules():
        return f"_is:{concept}"
    lasting = concept in shipped_table().concepts and concept.replace("_", " ") not in words_of("unlearned")
    return "_is:other" if lasting and not words_of("secret").found_in(key.split()) else ""


def _under(key: str, capture: Capture) -> Capture:
    named = key if capture.key == "it" else capture.key
    return Capture(named, capture.ends, capture.template, capture.start, capture.end)
