"""Turns claims into writes, in the light of what is known: what ends, what repeats and what is added."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from concepts.table import shipped_table
from memhouse.contract.common import Rule
from memory.learning.english.claims import ALL, Claim
from memory.learning.english.known import USER, Held, Known, concept_of, folded
from memory.learning.english.lexicon import words_of
from memory.learning.english.people import as_name
from memory.learning.proposals import Proposal

_LONGEST_VALUE = 240
_REACH = 300
_BEFORE_DOSE = re.compile(r"(,|( dose)?( up| down)? to) (?=\d)")
_NAMED = frozenset({"name", "nickname", "preferred name", "city", "location", "hometown"})
# A new value under these adds to the earlier ones, though the table would replace them.
_ADDING = frozenset({"response style", "situation", "routine", "home", "exercise", "studies", "family"})
_KINDS = {
    "occupation": {"job_title"},
    "diet": {"dietary_restriction"},
    "allergy": {"food_allergy", "drug_allergy"},
}


def proposals(claims: list[Claim], known: Known, message: str) -> list[Proposal]:
    """Endings come first, so that "I left Acme and joined Initech" keeps the new employer."""
    claims = [claim for claim in claims if 0 < len(claim.value) <= _LONGEST_VALUE]
    endings_said = [claim for claim in claims if claim.ends]
    stated = _distinct([claim for claim in claims if not claim.ends])
    # Other people's numbers and addresses go to their contacts.
    stated = [c for c in stated if c.person == USER or not concept_of(c.key).endswith(("phone", "email"))]
    stated = [c for c in stated if not (c.weak and _is_settled(c, stated, known))]
    stated = [claim for claim in stated if not _is_said_in_full(claim, stated)]
    stated = [_as_known(claim, known) for claim in stated if not any(_undoes(e, claim) for e in endings_said)]
    ended = {
        fact: claim
        for claim in claims
        if claim.ends
        for fact in _ended_by(_resolved(claim, known, message), known)
    }
    ended |= {fact: claim for claim in stated for fact in _outdated_by(claim, known)}
    restated = {(concept_of(claim.key), folded(claim.value)) for claim in stated}
    endings = [
        Proposal("facts.end", {"key": fact.key, "value": fact.value}, claim.quote)
        for fact, claim in ended.items()
        if (fact.concept, folded(fact.value)) not in restated
    ]
    return [*endings, *_remembered(stated)]


def _remembered(claims: list[Claim]) -> Iterator[Proposal]:
    seen = set()
    for claim in claims:
        key = claim.person.key(claim.key)
        value = as_name(claim.value) if claim.key in _NAMED else claim.value
        if claim.key == "medication":
            value = _BEFORE_DOSE.sub(" ", value)
        fields: dict[str, Any] = {"key": key, "value": value}
        if claim.until:
            fields["until"] = claim.until.isoformat()
        if claim.key in _ADDING or (key in seen and _holds_several(claim.key)):
            fields["keep_both"] = True
        elif key in seen and not _coexists(claim.key) and claim.key != "name":
            continue
        seen.add(key)
        yield Proposal("facts.remember", fields, claim.quote)


def _coexists(key: str) -> bool:
    concept = shipped_table().concepts.get(concept_of(key))
    return concept is None or concept.rule is Rule.COEXIST


def _holds_several(key: str) -> bool:
    """Whether two values in one message are both meant: two jobs, but not two ages."""
    return key.startswith("favorite ") or key in words_of("may_be_several")


def _distinct(claims: list[Claim]) -> list[Claim]:
    """Two rules often find one thing. The firmer claim, and then the first, is kept."""
    kept: dict[tuple[str, str], Claim] = {}
    for claim in claims:
        by_name = claim.person.key(claim.key if claim.value[0].isdigit() or claim.key == "name" else "")
        identity = (by_name, folded(claim.value))
        if identity not in kept or (kept[identity].weak and not claim.weak):
            kept[identity] = claim
    return list(kept.values())


def _is_settled(claim: Claim, stated: list[Claim], known: Known) -> bool:
    if any(not other.weak and (other.person, other.key) == (claim.person, claim.key) for other in stated):
        return True
    return any(fact.concept == concept_of(claim.key) for fact in known.about(claim.person))


def _is_said_in_full(claim: Claim, stated: list[Claim]) -> bool:
    """ "Raised my sertraline to 100 mg" names the medicine twice, and confirms no earlier dose."""
    alike = (other for other in stated if (other.person, other.key) == (claim.person, claim.key))
    return claim.key == "medication" and any(_stems(claim.value) < _stems(other.value) for other in alike)


def _undoes(ending: Claim, claim: Claim) -> bool:
    """ "I sold my Golf" speaks of the Golf, and does not say that the user has one."""
    same = ending.person == claim.person and ending.key in (claim.key, "any") and claim.quote in ending.quote
    return same and not claim.value.startswith("no ") and _overlap(ending.value, claim.value)


def _resolved(ending: Claim, known: Known, message: str) -> Claim:
    """In "the doctor took me off it", "it" is the one known value that the message has named."""
    if ending.value.lower() not in ("it", "them", "that"):
        return ending
    at = message.find(ending.quote)
    said = _stems(message[max(0, at - _REACH) : at])
    facts = _ended_by(replace(ending, value=ALL), known)
    named = [fact for fact in facts if _stems(fact.value.partition(" ")[0]) & said]
    return replace(ending, value=named[0].value) if len(named) == 1 else ending


def _stems(text: str) -> set[str]:
    words = [word for word in re.findall(r"[\w+#]+", folded(text)) if word not in words_of("function_word")]
    return {re.sub(r"(?<=...)(ing|es|e|s)$", "", word) for word in words}


def _overlap(one: str, other: str) -> bool:
    first, second = _stems(one), _stems(other)
    return bool(first and second) and (first <= second or second <= first)


def _is_liking(fact: Held) -> bool:
    return fact.concept.startswith("favorite_") or fact.concept.replace("_", " ") in words_of("liking")


def _ended_by(claim: Claim, known: Known) -> Iterator[Held]:
    if claim.key == "role":
        if claim.person != USER and claim.person.role not in words_of("lifelong_role"):
            yield from known.naming(claim.person)
        return
    if claim.key.endswith("'s name"):
        yield from known.naming(replace(USER, role=claim.key.removesuffix("'s name")))
        return
    concept = concept_of(claim.key)
    for fact in known.about(claim.person):
        if claim.key in ("any", "likes", "hobby"):
            pursuit = claim.key != "likes" and fact.concept.replace("_", " ") in words_of("endable")
            fits = pursuit or (claim.key == "likes" and _is_liking(fact))
        else:
            fits = fact.concept == concept or fact.concept in _KINDS.get(concept, ())
        if fits and (claim.value == ALL or _overlap(claim.value, fact.value)):
            yield fact


def _as_known(claim: Claim, known: Known) -> Claim:
    """ "My sertraline" confirms "sertraline 50 mg", and is no second medication."""
    if claim.key in ("medication", "car", "name") and not claim.until:
        for fact in known.about(claim.person):
            if fact.concept == concept_of(claim.key) and _stems(claim.value) < _stems(fact.value):
                return replace(claim, value=fact.value)
    return claim


def _outdated_by(claim: Claim, known: Known) -> Iterator[Held]:
    if claim.until or claim.key not in ("likes", "dislikes", "medication", "city"):
        return
    facts = list(known.about(claim.person))
    moved = any(fact.concept == "city" and not _overlap(fact.value, claim.value) for fact in facts)
    for fact in facts:
        same = _stems(fact.value) == _stems(claim.value)
        if claim.key == "dislikes":
            outdated = same and _is_liking(fact)
        elif claim.key == "likes":
            outdated = same and fact.concept in ("dislikes", "disliked_food")
        elif claim.key == "medication":
            drug = folded(claim.value).split()[0]
            outdated = fact.concept == "medication" and not same and folded(fact.value).split()[:1] == [drug]
            outdated = outdated and drug not in ("vitamin", "birth", "blood")
        else:
            outdated = (
                moved and fact.concept in ("address", "location") and not _overlap(fact.value, claim.value)
            )
        if outdated:
            yield fact
