""" "My X is Y", for every X that the concept table knows."""

from concepts.table import shipped_table
from memory.learning.english.known import concept_of
from memory.learning.english.lexicon import words_of
from memory.learning.english.patterns import Capture, Match
from memory.learning.english.rules import matches, part, rules
from memory.learning.english.sentence import Sentence

_LONGEST_KEY = 5
_LONGEST_VALUE = 8


def attribute_at(sentence: Sentence, start: int) -> Match | None:
    """`start` is the word after "my"."""
    start += sentence.word(start) in ("new", "current")
    for link in range(start + 1, start + _LONGEST_KEY + 1):
        if sentence.is_mark(link - 1) or sentence.word(link - 1) in ("'s", "i", "my", "and"):
            return None
        for at, _ in part("copula")(sentence, link):
            key = _key(sentence, start, link)
            if match := next(matches(_head(key), sentence, at), None):
                return match[0], tuple(_under(key, capture) for capture in match[1])
    return None


def attribute_before(sentence: Sentence, my: int) -> Match | None:
    """ "Blue is my favorite color", "Spanish is my first language"."""
    copula = my - 1 - (sentence.word(my - 1) in words_of("adverb"))
    if sentence.word(copula) not in ("is", "are"):
        return None
    end = min(sentence.clause_end(my + 1), len(sentence))
    if favorite := next(part("favorite")(sentence, my + 1), None):
        end = favorite[0]
    key = _key(sentence, my + 1, end) if end - my <= _LONGEST_KEY + 1 else ""
    if (head := _head(key)) == "_is:other":
        return None
    for start in range(max(0, copula - _LONGEST_VALUE), copula):
        if sentence.opens_clause(start) or sentence.tag(start - 1) in ("JJ", "UH"):
            for value_end, captures in matches(head, sentence, start):
                if value_end == copula:
                    return end, tuple(_under(key, capture) for capture in captures)
    return None


def _key(sentence: Sentence, start: int, end: int) -> str:
    words = [word for word in sentence.words[start:end] if word not in words_of("emphasis")]
    key = " ".join(words).removesuffix(" of").replace("kind of ", "").replace("type of ", "")
    key = key.replace("go to ", "favorite ")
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
