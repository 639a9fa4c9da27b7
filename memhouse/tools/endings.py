"""Ending a value: when asked to, when a new value says that it has stopped, or when it is contradicted."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime

from memhouse import reads
from memhouse.contract.facts import EndFact
from memhouse.contract.ids import normalise
from memhouse.results import Fact, Outcome, Rule, Status
from memhouse.tools import parts
from memhouse.tools.negation import Negation, negation_in
from memhouse.tools.outcomes import reply_to
from memhouse.tools.tool import ToolError
from memhouse.tools.wording import fact_line, listing
from memhouse.transport.connection import Connection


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
_MOST_SUGGESTED = 5


def current(house: Connection, key: str) -> list[str]:
    return _lines("current", reversed(house.read(reads.GetFact, key=key)))


def _lines(role: str, facts: Iterable[Fact]) -> list[str]:
    return [f"{role}: {fact_line(fact)}" for fact in facts]


def which(heading: str, facts: Sequence[Fact]) -> ToolError:
    return ToolError(listing(f"Nothing was changed. {heading}", _lines("current", facts)))


def refuse_if_unclear(house: Connection, outcome: Outcome) -> None:
    """A write about one of several people stores nothing, and gives the facts that name them."""
    if outcome.status == Status.REJECTED and outcome.look_alikes:
        pages = (house.read(reads.ListFacts, id=id) for id in outcome.look_alikes[:_MOST_SUGGESTED])
        named = [fact for page in pages for fact in page.items]
        raise which("It could be about several people. Ask the user who, and put that name in the key", named)


def the_one(text: str, live: Sequence[Fact], key: str) -> Fact | None:
    """The value that the words mean. Several that fit equally well raise the question for the model."""
    fits = parts.fitting(text, live, key)
    if not fits and not parts.named_words(text, key):
        fits = list(live)
    if len(fits) > 1:
        raise which("Several values fit. Ask the user which, and give that one in full", fits)
    return fits[0] if fits else None


def nothing_to_end(house: Connection, text: str, live: Sequence[Fact]) -> ToolError:
    """Says what the key holds, and where else such a value is."""
    name = parts.own_name(text)[:100]
    page = (
        house.read(reads.ListFacts, contains=name, limit=_MOST_SUGGESTED, own_only=not house.project)
        if name.strip()
        else None
    )
    elsewhere = [fact for fact in (page.items if page else []) if fact.id not in {each.id for each in live}]
    said = "Nothing was changed: this key has no such current value. To record the change, use note_discovery"
    lines = _lines("current", live) + _lines("under another key", elsewhere)
    return ToolError(listing(said, lines) if lines else f"{said}.")


def stopped_by(negation: Negation, value: str, live: Sequence[Fact], key: str, rule: Rule) -> Fact | bool:
    """The value that a negation ends. Else True if it is a value like any other, or False if it is no use."""
    if _is_meant_as_written(negation, value, live, key):
        return True
    if rule == Rule.SUPERSEDE and not negation.instead and _replaces_as_written(negation, key):
        return True
    holds_sentences = bool(_HOLDS_SENTENCES.search(key))
    if not negation.sure:
        is_named = bool(parts.named_words(negation.what, key))
        # "Sold it" is about the car. A bare "no" or "left" is an answer of its own.
        is_about_key = (
            not is_named and negation.word in ("sold", "cancelled", "canceled") and not holds_sentences
        )
        if not (is_about_key and live) and not (is_named and parts.fitting(negation.what, live, key)):
            return True
    if fact := the_one(negation.what, live, key):
        is_close = 2 * len(parts.stems(negation.what)) >= len(parts.stems(parts.own_name(fact.value)))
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
        any(parts.same_thing(value, fact.value) and negation_in(str(fact.value)) for fact in live)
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


def end(
    house: Connection, key: str, facts: Sequence[Fact], at: datetime | None, *, whole: bool = False
) -> str:
    """End one value, or with `whole` all of the key's."""
    # The wording names the person, where the key may give only a role that several hold.
    key = key if whole else facts[0].wording or key
    receipt = house.write(EndFact, key=key, value=None if whole else facts[0].value, at=at)
    return reply_to(receipt, lambda outcome: explain(house, key, facts, outcome))


def explain(house: Connection, key: str, facts: Sequence[Fact], outcome: Outcome, asked: str = "") -> str:
    live = house.read(reads.GetFact, key=key)
    refuse_if_unclear(house, outcome)
    if outcome.status == Status.REJECTED:
        raise which("This fact cannot change, so it cannot end. If it is wrong, use correct_fact", live)
    if outcome.status == Status.OUTDATED:
        raise which(
            "The value began or was confirmed later than `at`. If it has ended since, omit `at`", live
        )
    if outcome.status != Status.ENDED:
        raise nothing_to_end(house, asked, live)
    ids = {outcome.id, *(fact.id for fact in facts)}
    ended = [fact for fact in house.read(reads.FactHistory, key=key) if fact.id in ids]
    lines = _lines("ended", ended) + _lines("current", reversed(live))
    return f"Ended, and kept as history.\n{listing('In memory', lines)}"


def contradicted(house: Connection, stated: Sequence[Fact], live: Sequence[Fact]) -> dict[str, Fact]:
    """What a person would now take as over, by id: the opposite liking, or a stored "none"."""
    return {old.id: old for new in stated for old in _contradicted(house, new, live) if old not in stated}


def _contradicted(house: Connection, new: Fact, live: Sequence[Fact]) -> list[Fact]:
    others = [fact for fact in live if fact.id != new.id and not fact.confirmed_at > new.confirmed_at]
    found = [fact for fact in others if says_nothing(fact.value)]
    if (attitude := _attitude(new.key)) and (words := parts.stems(parts.own_name(new.value))):
        # Stems are cut from the end, so the longest is part of the stored word too.
        found += [
            fact
            for fact in house.every(
                reads.ListFacts, contains=max(sorted(words), key=len)[:100], own_only=not house.project
            )
            if _attitude(fact.key) == -attitude
            and _owner(fact) == _owner(new)
            and parts.same_thing(fact.value, new.value, f"{fact.key} {new.key} music")
            and not fact.confirmed_at > new.confirmed_at
        ]
    return found


def says_nothing(value: object) -> bool:
    return str(value).strip(" .").lower() in _NOTHING


def _attitude(key: str) -> int:
    return -1 if _DISLIKE.search(key) else 1 if _LIKE.search(key) else 0


def _owner(fact: Fact) -> str:
    """Whose liking it is. The owner stands in front of the attitude in a key."""
    found = _DISLIKE.search(fact.key) or _keys("likes liked favorite").search(fact.key)
    return fact.about or (fact.key[: found.start()] if found else "")
