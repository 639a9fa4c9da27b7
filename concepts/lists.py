"""Keys that name a collection, whose values coexist: `todo`, `books read`, `migraine triggers`."""

from collections.abc import Sequence

from concepts import shipped
from concepts.english import Terms, english
from concepts.phrases import PREPOSITIONS
from concepts.questions import QUESTION_WORDS
from concepts.spelling import POSSESSIVE

_LINKS = PREPOSITIONS | {"to", "with", "from", "about", "i", "that"}
_PREFERENCE = frozenset({"preference", "preferences", "pref", "prefs"})


def _words(name: str) -> frozenset[str]:
    return shipped.word_classes("lists")[name]


def _head(words: Sequence[str]) -> Sequence[str]:
    """The words up to the noun that the key is about: `gift ideas` of `gift ideas for Ada`."""
    return next((words[:at] for at, word in enumerate(words) if at and word in _LINKS), words)


def names_collection(key: str) -> bool:
    """Decided by the key's standard spelling, so it holds however the key is written."""
    terms = english().rewrite(key.split("_"))
    head = _head(terms)
    if _words("single").intersection(head) or terms[0] in QUESTION_WORDS:
        return False
    is_plan = terms[len(head) :][:1] == ["to"] and head[-1] in ("thing", "stuff")
    is_done = len(head) > 1 and head[-1] in _words("participles") and head[-2] not in _words("single_plurals")
    return head[-1] in _words("heads") or is_plan or is_done or terms[:2] == ["to", "read"]


def plural_head(words: Sequence[str]) -> str | None:
    """The singular of the key's head, if it is written as a plural that names several things."""
    lexicon = english()
    head = _head([word for word in words if word != POSSESSIVE])
    if not head or head[0] in ("how", "number", "num", "no", "total", "count"):
        return None
    singular = lexicon.singular(head[-1], any_word=True)
    # In "where Ada works", the s is a verb's.
    is_verb = singular in lexicon.verbs or singular in ("cost", "expire", "start", "end", "open", "close")
    return None if singular == head[-1] or is_verb or singular in _words("single_plurals") else singular


def is_written_as_list(words: Sequence[str], terms: Terms) -> bool:
    """For a key outside the table. Its standard spelling is singular, so only the writing shows this."""
    is_upcoming = "upcoming" in words and terms[-1] in _words("heads")
    return is_upcoming or is_preference(words) or plural_head(words) is not None


def is_preference(words: Sequence[str]) -> bool:
    return bool(words) and words[-1] in _PREFERENCE
