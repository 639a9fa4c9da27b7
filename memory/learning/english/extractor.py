"""From a message to proposals: own words, what they assert, who they speak of, what the rules find."""

from datetime import UTC, datetime
from pathlib import Path

from memory.learning.english.claims import Claim
from memory.learning.english.details import Details, places
from memory.learning.english.instructions import instructions
from memory.learning.english.introductions import introductions, joined
from memory.learning.english.known import Known
from memory.learning.english.model import load_model
from memory.learning.english.people import People
from memory.learning.english.reading import Reading
from memory.learning.english.sentence import tag_words
from memory.learning.english.speech import own_sentences
from memory.learning.english.stance import mark_assertions
from memory.learning.english.statements import statements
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
        introduced: list[Claim] = []
        claims: list[Claim] = []
        others: list[Proposal] = []
        for sentence in sentences:
            mentions = people.mentions(sentence)
            introduced += introductions(sentence, mentions)
            claims += statements(Reading(sentence, at.date()), mentions)
            claims += instructions(sentence)
            others += [*details.contacts(sentence, mentions), *places(sentence)]
        return [*proposals(joined(introduced, claims), held, text), *others]
