"""What merely speaking of someone teaches: "my sister Ana" gives a name, and "my beagle" a pet."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from memory.learning.english.claims import Claim
from memory.learning.english.known import USER, Person, role_of
from memory.learning.english.lexicon import words_of
from memory.learning.english.people import Mention
from memory.learning.english.sentence import Sentence

_SPOUSES = {"wife", "husband"}


def introductions(sentence: Sentence, mentions: list[Mention]) -> Iterator[Claim]:
    if not mentions or sentence.has("figurative"):
        return
    for mention in mentions:
        person, quote = mention.person, sentence.text(mention.start, mention.end)
        if sentence.has("long_ago", mention.start - 6, mention.end + 8):
            continue
        if mention.introduces:
            yield Claim(Person(person.role), "name", person.name, quote)
        if mention.described.lower() in words_of("breed"):
            yield Claim(USER, "pet", mention.described, quote)
        elif mention.described and not mention.introduces:
            if person.role in words_of("animal") and person.role != "pet":
                yield Claim(USER, "pet", mention.described, quote, weak=True)
            elif person.role in _SPOUSES:
                yield Claim(USER, "marital status", f"married, has a {person.role}", quote, weak=True)


def joined(introduced: list[Claim], claims: list[Claim]) -> list[Claim]:
    """Gives each person the name that comes later in the message, and leaves out who cannot be told apart."""
    names = defaultdict(set)
    for claim in introduced:
        if claim.key == "name":
            names[claim.person.role].add(claim.value)
    gone = {claim.person.role for claim in claims if claim.key == "role"} - words_of("lifelong_role").phrases
    # A fact about the dog already says that there is one.
    implied = {*names, *(claim.person.role for claim in claims)}

    def adds(claim: Claim) -> bool:
        role = claim.person.role or role_of(claim.value) or claim.value.split()[-1]
        return role not in gone and not (claim.weak and role in implied)

    kept = list(filter(adds, introduced))
    for claim in claims:
        person = claim.person
        if not person.name and len(names[person.role]) == 1:
            person = replace(person, name=next(iter(names[person.role])))
        if claim.key == "status" and person.role in _SPOUSES:
            kept.append(replace(claim, person=USER, key="marital status", value="widowed"))
        if person.is_placed() and (claim.ends or not person.role or person.role not in gone):
            kept.append(replace(claim, person=person))
    return kept
