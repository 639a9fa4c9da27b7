"""Which stored values a new one ends: those that it says have stopped, and those that it contradicts."""

import re
from collections.abc import Callable, Iterable, Sequence

from concepts.language.negation import Negation, negation_in
from concepts.language.stems import value_stems
from memhouse.contract.common import Rule
from memhouse.contract.facts import Fact
from memhouse.contract.ids import normalise
from memory.tools.matching import fitting, named_words, own_name, same_thing, the_one

FindFacts = Callable[[str], Iterable[Fact]]


def _keys(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?:^|_)(?:{'|'.join(words.split())})(?:_|$)")


# Under these keys a sentence is a value, so "stopped eating meat" is worth keeping as it is.
_HOLDS_SENTENCES = _keys(
    """note instruction rule preferences? habit diet restriction history health routine style tone format use
    situation update news event fact lifestyle reminder memory"""
)
# A wish may be for less of something: "no bullet points".
_WISH = _keys("style tone format formality length humor preferences? instruction rule")
_STATUS = _keys("status alcohol_use")
_INTENTION = _keys("goal to_do task reminder errand resolution plan wish wishlist bucket_list")
_AVERSION = _keys("allergy restriction intolerance dislikes disliked avoid least_favorite pet_peeve trigger")
_DISLIKE = _keys("dislikes disliked least_favorite")
_LIKE = _keys("likes liked favorite taste genre")
_CONSUMES = re.compile(r"(eat|drink|lik|lov|enjoy|tak|toleratt?)(e|es|s|ing)?\b|able\b", re.IGNORECASE)
_FORBIDS = re.compile(r"(no|not|never|avoid\w*|don['’]?t|do not|without)\b", re.IGNORECASE)
_EVERYDAY_WORDS = ("no", "not", "off", "left", "done")
_NOTHING = ("none", "nothing")


def stopped_by(negation: Negation, value: str, live: Sequence[Fact], key: str, rule: Rule) -> Fact | bool:
    """The value that a negation ends. Else True if it is a value like any other, or False if it is no use."""
    if _is_meant_as_written(negation, value, live, key):
        return True
    if rule == Rule.SUPERSEDE and not negation.instead and _replaces_as_written(negation, key):
        return True
    holds_sentences = bool(_HOLDS_SENTENCES.search(key))
    if not negation.sure:
        is_named = bool(named_words(negation.what, key))
        # "Sold it" is about the car. A bare "no" or "left" is an answer of its own.
        is_about_key = (
            not is_named and negation.word in ("sold", "cancelled", "canceled") and not holds_sentences
        )
        if not (is_about_key and live) and not (is_named and fitting(negation.what, live, key)):
            return True
    if fact := the_one(negation.what, live, key):
        is_close = 2 * len(value_stems(negation.what)) >= len(value_stems(own_name(fact.value)))
        is_doubtful = not negation.sure and (holds_sentences or negation.word in _EVERYDAY_WORDS)
        forbids_already = bool(_FORBIDS.match(str(fact.value)) and _CONSUMES.match(negation.what))
        return True if forbids_already or (is_doubtful and not is_close) else fact
    return holds_sentences or rule == Rule.IMMUTABLE


def _replaces_as_written(negation: Negation, key: str) -> bool:
    """Under a key with one value, ending the old one would leave nothing of what is wanted now."""
    says_what_is = negation.says_more and not negation.sure and bool(_FORBIDS.match(negation.word))
    return bool(_WISH.search(key)) or (says_what_is and bool(_HOLDS_SENTENCES.search(key)))


def _is_meant_as_written(negation: Negation, value: str, live: Sequence[Fact], key: str) -> bool:
    return bool(
        any(same_thing(value, fact.value) and negation_in(str(fact.value)) for fact in live)
        or any(len(value.split()) > 1 and normalise(value) in normalise(str(fact.value)) for fact in live)
        or _STATUS.search(key)
        or (_INTENTION.search(key) and negation.word in ("quit", "no", "no more", "not"))
        or (_AVERSION.search(key) and _CONSUMES.match(negation.what))
        or (
            _AVERSION.search(key)
            and not negation.sure
            and negation.word.startswith(("no", "hat", "dis", "can"))
        )
    )


def keeps_its_words(key: str) -> bool:
    """Whether a negation that ends a value is also one itself, as "no emoji any more" is an instruction."""
    return bool(_keys("instruction rule").search(key))


def contradicted(stated: Sequence[Fact], live: Sequence[Fact], facts_with: FindFacts) -> list[Fact]:
    """What a person would now take as over: the opposite liking, or a stored "none"."""
    nothings = [fact for fact in live if says_nothing(fact.value)]
    over = {
        old.id: old
        for new in stated
        for old in (*nothings, *_opposites(new, facts_with))
        if old not in stated and old.confirmed_at <= new.confirmed_at
    }
    return list(over.values())


def _opposites(new: Fact, facts_with: FindFacts) -> list[Fact]:
    if not (attitude := _attitude(new.key)) or not (stems := value_stems(own_name(new.value))):
        return []
    # Only a stem's last letter may differ from its word, as "curri" does from "curry".
    return [
        fact
        for fact in facts_with(max(sorted(stems), key=len)[:-1])
        if _attitude(fact.key) == -attitude
        and _owner(fact) == _owner(new)
        and same_thing(fact.value, new.value, f"{fact.key} {new.key} music")
    ]


def says_nothing(value: object) -> bool:
    return str(value).strip(" .").lower() in _NOTHING


def _attitude(key: str) -> int:
    return -1 if _DISLIKE.search(key) else 1 if _LIKE.search(key) else 0


def _owner(fact: Fact) -> str:
    """Whose liking it is. The owner stands in front of the attitude in a key."""
    found = _DISLIKE.search(fact.key) or _keys("likes liked favorite").search(fact.key)
    return fact.about or (fact.key[: found.start()] if found else "")
