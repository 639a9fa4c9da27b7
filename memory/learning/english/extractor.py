"""From a message to proposals: own words, what they assert, who they speak of, what the rules find."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from memory.learning.english.claims import Claim
from memory.learning.english.details import Details, places
from memory.learning.english.instructions import instructions
from memory.learning.english.known import USER, Known, Person, role_of
from memory.learning.english.lexicon import words_of
from memory.learning.english.model import load_model
from memory.learning.english.people import Mention, People
from memory.learning.english.sentence import Sentence, tag_words
from memory.learning.english.speech import own_sentences
from memory.learning.english.stance import mark_assertions
from memory.learning.english.statements import Statements
from memory.learning.english.weighing import proposals
from memory.learning.proposals import KnownFacts, Proposal


class EnglishExtractor:
    """`cache` is the folder that holds the tagger's model, or is to hold it."""

    def __init__(self, cache: Path) -> None:
        self._cache = cache

    def warm_up(self) -> None:
        """Load the model and the rules now, so that the first message does not wait for them."""
        self.extract("My sister Ana is a nurse, and my city is Leeds.", datetime.now(UTC), list)

    def extract(self, text: str, at: datetime, known: KnownFacts) -> list[Proposal]:
        sentences = own_sentences(text)
        mark_assertions(sentences)
        sentences = [sentence for sentence in sentences if not sentence.pretended]
        tag_words(load_model(self._cache), sentences)

        held = Known(known)
        people, details = People(held), Details(held)
        introductions: list[Claim] = []
        claims: list[Claim] = []
        others: list[Proposal] = []
        for sentence in sentences:
            mentions = people.mentions(sentence)
            introductions += _introductions(sentence, mentions)
            claims += Statements(sentence, mentions, at.date()).claims()
            claims += instructions(sentence)
            others += [*details.contacts(sentence, mentions), *places(sentence)]
        return [*proposals(_joined(introductions, claims), held), *others]


def _introductions(sentence: Sentence, mentions: list[Mention]) -> Iterator[Claim]:
    for mention in mentions:
        person, quote = mention.person, sentence.text(mention.start, mention.end)
        if sentence.has("figurative") or sentence.has("long_ago", mention.start - 6, mention.end + 8):
            continue
        if mention.introduces:
            yield Claim(Person(person.role), "name", person.name, quote)
        if mention.described.lower() in words_of("breed") and (mention.introduces or person.role != "pet"):
            yield Claim(USER, "pet", mention.described, quote)
        elif mention.described and not mention.introduces and person.role in words_of("animal"):
            yield Claim(USER, "pet", mention.described, quote, weak=True)
        elif (
            mention.described
            and not mention.introduces
            and person.role in ("wife", "husband")
            and sentence.word(mention.start) == "my"
        ):
            yield Claim(USER, "marital status", f"married, has a {person.role}", quote, weak=True)


def _joined(introductions: list[Claim], claims: list[Claim]) -> list[Claim]:
    """Gives each person the name that comes later in the message, and leaves out who cannot be told apart."""
    names: dict[str, set[str]] = {}
    for claim in introductions:
        if claim.key == "name":
            names.setdefault(claim.person.role, set()).add(claim.value)
    gone = {claim.person.role for claim in claims if claim.key == "role"} - words_of("lifelong_role").phrases
    joined = [
        claim
        for claim in introductions
        if (claim.person.role or role_of(claim.value)) not in gone
        and not (claim.weak and role_of(claim.value) in names)
        and not (
            claim.key == "marital status" and {"wife", "husband"} & {*names, *(c.person.role for c in claims)}
        )
    ]
    for claim in claims:
        person = claim.person
        if not person.name and len(named := names.get(person.role, ())) == 1:
            person = replace(person, name=next(iter(named)))
        if not person.is_one_of_many() and (claim.ends or person.role not in gone):
            joined.append(replace(claim, person=person))
    return joined
