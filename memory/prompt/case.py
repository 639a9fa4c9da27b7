"""One message with all that was found for it, and how each memory relates to it."""

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np

from concepts.prose.topics import Topic, topics
from concepts.table import ConceptTable
from memhouse.results import Kind
from memory.prompt.ageing import Ageing
from memory.prompt.cards import Card
from memory.prompt.gathering import Evidence
from memory.prompt.message import Message
from memory.prompt.people import Handles, People
from memory.prompt.shelves import Standing
from memory.prompt.spotting import IN_BACKGROUND
from memory.search.naming import asked_for
from memory.search.tokens import query_terms

# These say what is asked about a thing, and not which thing: `shoe size` is no answer to "my helmet's size".
_FORM_WORDS = """
    size number favorite favourite preferred name spot place color colour date time day address code type
    brand password model cost price phone email appointment note expire expiry level username list
"""
FORM = frozenset(query_terms(_FORM_WORDS))

# The best of many unrelated memories looks closer than the best of a few, so the bar rises with their number.
_MEMORIES, _COSINE_BARS = (10, 200), (0.24, 0.32)
_LONGEST_KEY = 12
# A term of this length is also found inside a compound: "ladder" in "stepladder".
_SHORTEST_PART = 5


@dataclass(frozen=True, slots=True)
class Relation:
    card: Card
    cosine: float
    topical: float
    # The terms of the asking sentences that it holds, and their share of all, by rarity.
    held: frozenset[str]
    share: float
    # The same for the rest of the message, where two rare terms are a full share.
    share_aside: float
    # How much each of the message's topics needs it, for those that do.
    bearings: tuple[tuple[Topic, float], ...]
    owner: Handles
    mentioned: Handles
    is_past: bool

    @property
    def telling(self) -> frozenset[str]:
        return self.held - FORM


class Case:
    def __init__(
        self,
        message: Message,
        evidence: Evidence,
        standing: Standing,
        people: People,
        ageing: Ageing,
        table: ConceptTable,
    ) -> None:
        self.message, self.evidence, self.people, self.ageing = message, evidence, people, ageing
        self.zone = standing.zone
        self.named = message.named | message.named_aside
        self.cosine_bar = float(np.interp(math.log(max(evidence.total, 1)), np.log(_MEMORIES), _COSINE_BARS))
        self.topics = [topics().named[name] for name in evidence.topics]
        self.asked_topics = {
            name
            for name, counts in evidence.topics.items()
            if counts > IN_BACKGROUND or message.needs_background
        }
        self.reached = {topic.name: people.meant(topic.roles) for topic in self.topics}
        keys = [asked_for(table, each) for each in message.questions if len(each.split()) <= _LONGEST_KEY]
        self.keys = {each.key.replace("previous_", "") for each in keys}
        self.kin = {key for each in keys for key in each.kin}
        # The whole question is one concept, so a memory that is merely like it is no answer.
        self.is_exact = any(each.is_concept for each in keys) and len(keys) == len(message.asks)

        self._past = {card.id for card in standing.past}
        self._cards = list(
            (evidence.notes | {card.id: card for card in standing.live + standing.past}).values()
        )
        long_words = [word for word in message.words if len(word) >= _SHORTEST_PART]
        self._parts = {
            word: term for word in long_words for term in query_terms(word) if term in message.terms - FORM
        }
        wanted = message.terms | message.terms_aside
        self._holders = Counter(term for card in self._cards for term in card.terms & wanted)
        self._whole = sum(map(self._rarity, message.terms))
        # A past value has no vector, so it takes that of the value that replaced it.
        self._heirs = {card.title: card.id for card in standing.live}

    def relations(self) -> list[Relation]:
        return [self._relation(card) for card in self._cards]

    def _relation(self, card: Card) -> Relation:
        message, evidence = self.message, self.evidence
        id = self._heirs.get(card.title, "") if card.id in self._past else card.id
        cosine = evidence.cosines.get(id, 0)
        if evidence.language and not card.gist.is_english:
            cosine -= evidence.language
        held = card.terms & message.terms | {
            term for word, term in self._parts.items() if f"{word} " in card.spaced
        }
        return Relation(
            card,
            max(cosine, 0),
            max(evidence.topical.get(id, 0), 0),
            held,
            sum(map(self._rarity, held)) / self._whole if held else 0,
            min(sum(map(self._rarity, card.terms & message.terms_aside)), 2) / 2,
            tuple((topic, needed) for topic in self.topics if (needed := _bearing(card, topic))),
            self.people.owner(card),
            self.people.mentioned(card),
            card.id in self._past,
        )

    def _rarity(self, term: str) -> float:
        return (0.3 if term in FORM else 1) / math.sqrt(max(self._holders[term] / 2, 1))


def _bearing(card: Card, topic: Topic) -> float:
    """How much a task on the topic needs the memory, from 0 to 1."""
    touched, name = card.gist.topics, topic.name
    if card.attribute in topic.needs:
        return 1.0
    if name in touched.signs:
        return 0.7 if card.kind == Kind.CONTACT else 0.9
    if card.place_name in topic.places:
        return 0.85
    if name in touched.cues and card.stands:
        return 0.8
    if card.fact and name in card.title_gist.topics.cues:
        return 0.7
    if card.attribute in topic.helps:
        return 0.55
    if name in touched.cues:
        return 0.45
    if topic.tastes and card.attribute in ("likes", "dislikes") and not touched.cues:
        return 0.45
    if name in touched.hints:
        return 0.45 if card.stands or (card.fact and name in card.title_gist.topics.hints) else 0.2
    return 0.0
