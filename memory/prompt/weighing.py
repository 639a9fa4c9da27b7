"""Whether each memory is worth a prompt's room for a message, and why. Pure.

Each route scores a memory by itself. The best score counts, unless something speaks against the memory.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from concepts.prose.days import Mention
from concepts.prose.topics import Topic, topics
from concepts.prose.words import word_set
from memhouse.contract.prompt import Reason
from memhouse.results import Kind
from memory.prompt.ageing import Ageing
from memory.prompt.cards import Card, day_in
from memory.prompt.gathering import Evidence
from memory.prompt.message import Message
from memory.prompt.people import People
from memory.prompt.shelves import Standing
from memory.search.tokens import query_terms

BAR = 0.5

# The best of many unrelated memories looks closer than the best of a few, so the bar rises with their number.
_MEMORIES, _COSINE_BARS = (10, 200), (0.24, 0.33)
# These say what is asked about a thing, and not which thing: `shoe size` is no answer to "my helmet's size".
_FORM = frozenset(
    query_terms("""
    size number favorite favourite preferred name spot place color colour date time day address code type brand
    password model make cost price phone email appointment note
    """)
)
_FOR_DEPENDANTS = word_set("children pets")
_MOST_PREFERENCES, _MOST_OTHER_NOTES = 3, 4
_LONGEST_WEEKLY_PERIOD = 14


@dataclass(frozen=True)
class Verdict:
    card: Card
    score: float
    reason: Reason
    detail: str
    brought: bool = True

    def left_out(self, reason: Reason, detail: str) -> "Verdict":
        return replace(self, reason=reason, detail=detail, brought=False)


Claim = tuple[float, Reason, str]


class Scales:
    def __init__(
        self, message: Message, evidence: Evidence, standing: Standing, people: People, ageing: Ageing
    ) -> None:
        self._message, self._evidence, self._people, self._ageing = message, evidence, people, ageing
        self._zone = standing.zone
        self._past = {card.id for card in standing.past}
        shelved = {card.id: card for card in standing.live + standing.past}
        self._cards = list((evidence.notes | shelved).values())
        wanted = message.terms | message.terms_aside
        self._holders = Counter(term for card in self._cards for term in card.terms & wanted)
        self._whole = sum(map(self._rarity, message.terms))
        self._bar = float(np.interp(math.log(max(evidence.total, 1)), np.log(_MEMORIES), _COSINE_BARS))
        self._topics = [(topics().named[name], strength) for name, strength in evidence.topics.items()]
        self._reached = {topic.name: people.meant(topic.roles) for topic, _ in self._topics}
        self._named = message.named | message.named_aside
        self._asked_topics = {
            name for name, strength in evidence.topics.items() if strength > 0.75 or not message.terms
        }

    def verdicts(self) -> list[Verdict]:
        """Best first."""
        found = {card.id: self._verdict(card) for card in self._cards}
        # A reply seldom repeats its topic, so it comes along with the memory that lent it score.
        for id, lender in self._evidence.lenders.items():
            if lender in found and found[lender].brought and found[id].reason == Reason.UNRELATED:
                score = max(found[lender].score - 0.3, BAR)
                found[id] = Verdict(found[id].card, score, Reason.ASKED_FOR, "beside a match in its thread")
        return self._thinned(sorted(found.values(), key=lambda verdict: -verdict.score))

    def _verdict(self, card: Card) -> Verdict:
        claims = [*self._asked_for(card), *self._needed(card), *self._of_people(card), *self._in_period(card)]
        score, reason, detail = max(claims, default=(0.0, Reason.UNRELATED, ""))
        verdict = Verdict(card, score + 0.1 * (sum(each[0] >= BAR for each in claims) > 1), reason, detail)
        if score < BAR:
            return verdict.left_out(Reason.UNRELATED, "too little in common with the message")
        if (
            against := self._someone_elses(verdict)
            or self._not_current(verdict)
            or self._at_another_time(verdict)
        ):
            return verdict.left_out(*against)
        return (
            replace(verdict, reason=Reason.HISTORY, detail="a past value")
            if card.id in self._past
            else verdict
        )

    def _rarity(self, term: str) -> float:
        return (0.3 if term in _FORM else 1) / max(self._holders[term] / 2, 1) ** 0.5

    def _cosine(self, card: Card) -> float:
        cosine = self._evidence.cosines.get(card.id, 0)
        return max(cosine - (self._evidence.language if not card.gist.is_english else 0), 0)

    def _on_topic(self, card: Card) -> bool:
        return any(
            topic.name in self._asked_topics and _bearing(card, topic) >= 0.25 for topic, _ in self._topics
        )

    def _asked_for(self, card: Card) -> Iterator[Claim]:
        message = self._message
        if card.fact and (message.is_personal or message.is_search or not message.is_english):
            for asked in self._evidence.keys:
                if asked.key.replace("previous_", "") in (card.fact.label, card.attribute):
                    yield 2.0, Reason.ASKED_FOR, "the message names its key"
                elif card.fact.label in asked.kin:
                    yield 1.5, Reason.ASKED_FOR, "the message names a key like its own"
        held = card.terms & message.terms
        telling = held - _FORM
        share = sum(map(self._rarity, held)) / self._whole if held else 0
        aside = min(sum(map(self._rarity, card.terms & message.terms_aside)), 2) / 2
        on_topic = self._on_topic(card)
        is_named = not message.named.isdisjoint(self._people.mentioned(card))
        is_concept = card.attribute in message.concepts and (bool(telling) or not held or share > 0.6)
        closeness = self._cosine(card) + 0.35 * share**1.5 + 0.1 * aside - self._bar
        if message.recalls and (message.is_personal or message.is_search):
            closeness += 0.1 * on_topic + 0.1 * is_named + 0.15 * is_concept + 0.05 * bool(telling)
            closeness += 0.2 * (
                card.id in self._past and (is_concept or on_topic or bool(telling) or is_named)
            )
            if not (telling or on_topic or is_concept or share == 1):
                closeness -= 0.25 if held else 0.08
        elif not message.is_personal:
            closeness -= 0.05 if share >= 0.5 else 0.15
        elif card.is_note and not card.stands:
            closeness -= 0.08
        if message.terms or not (message.periods or message.named) or is_concept:
            yield BAR + 2 * closeness, Reason.ASKED_FOR, "close to the message in words or meaning"

    def _needed(self, card: Card) -> Iterator[Claim]:
        message = self._message
        if not message.is_task and not (
            "nearby" in self._asked_topics
            or (
                message.is_personal
                and not message.terms - _FORM
                and not message.periods
                and not message.named
            )
        ):
            return
        cosine = self._cosine(card)
        is_wish = card.is_note and card.stands and message.is_task
        if is_wish and (message.is_personal or any(each.seeks_advice for each in message.asks)):
            yield BAR + 2 * (cosine - 0.22), Reason.PREFERENCE, "a preference close to the request"
        owner = self._people.owner(card)
        for topic, strength in self._topics:
            bearing = _bearing(card, topic)
            if not self._reached[topic.name].isdisjoint(self._people.introduced_by(card)):
                bearing = max(bearing, 0.8)
            elif owner and self._named.isdisjoint(owner):
                bearing *= self._share_of_others(card, topic)
            if bearing:
                reason = Reason.PREFERENCE if is_wish else Reason.TOPIC
                score = strength * bearing + 0.8 * cosine
                if card.is_note:
                    score = strength * bearing * 0.6 + 2 * cosine * bearing - 0.1 * (not message.is_personal)
                yield score, reason, f"bears on {topic.name.replace('_', ' ')}"

    def _share_of_others(self, card: Card, topic: Topic) -> float:
        """How much a fact counts that is about someone whom the message does not name."""
        owner = self._people.owner(card)
        if not topic.shared and topic.name != "pets":
            return 0.4
        return 0.95 if owner & self._people.at_home else 0.55 if owner & self._people.relatives else 0.3

    def _of_people(self, card: Card) -> Iterator[Claim]:
        message, people = self._message, self._people
        if self._named.isdisjoint(people.mentioned(card)):
            return
        weight = 1 if message.named & people.mentioned(card) else 0.85 if message.is_task else 0.5
        if self._named & people.introduced_by(card):
            score = 1.1
        elif message.is_task or not message.terms:
            is_vital = card.stands or bool(card.gist.topics.signs)
            score = (
                (0.35 if card.is_note else 0.55)
                + 0.2 * is_vital
                + 0.2 * (not message.terms and not message.periods)
            )
            score += 0.25 * any(_bearing(card, topic) for topic, _ in self._topics)
        else:
            score = 0.0 if card.is_note else 0.25
        yield weight * score + 0.8 * self._cosine(card), Reason.PERSON, "about someone whom the message names"

    def _in_period(self, card: Card) -> Iterator[Claim]:
        message = self._message
        if card.id in self._past and not message.terms:
            return
        for period in message.periods:
            if not (fit := self._fit(card, period)):
                continue
            if message.recalls:
                is_wanted = not message.terms or message.terms & card.terms or self._on_topic(card)
                weight = (
                    1.2 if is_wanted else 0.7 if message.is_personal or period.first >= message.today else 0
                )
            else:
                is_soon = period.last >= message.today and (period.last - period.first).days < 7
                weight = 0.5 if is_soon and fit > 0.6 else 0
            yield weight * fit + 0.5 * self._cosine(card), Reason.IN_PERIOD, f"falls in {period.words!r}"

    def _fit(self, card: Card, period: Mention) -> float:
        """How surely the memory belongs to those days."""
        days = card.days(self._zone)
        if card.is_yearly:
            years = range(period.first.year, period.last.year + 1)
            span = (period.first.timetuple()[:3], period.last.timetuple()[:3])
            falls = (
                span[0] <= (year, d.first.month, d.first.day) <= span[1]
                for d in days
                for year in years
                if d.first == d.last
            )
            return 0.8 * any(falls)
        if card.fact or card.is_note:
            if spans := [(each.last - each.first).days for each in days if each.meets(period)]:
                return 1.0 if min(spans) <= max(14, (period.last - period.first).days) else 0.3
            until = card.fact and card.fact.until
            if (
                until
                and period.first <= day_in(until, self._zone)
                and card.written_on(self._zone) <= period.last
            ):
                return 0.7
            length = (period.last - period.first).days + 1
            if card.weekdays and period.last >= self._message.today and length <= _LONGEST_WEEKLY_PERIOD:
                names = {_WEEKDAYS[(period.first.weekday() + step) % 7] for step in range(length)}
                if names & card.weekdays:
                    return 0.6
        if period.first <= card.written_on(self._zone) <= period.last and self._message.looks_back:
            return 0.35 if not card.is_note else 0.45 if days else 0.85
        return 0.0

    def _someone_elses(self, verdict: Verdict) -> tuple[Reason, str] | None:
        card, message, people = verdict.card, self._message, self._people
        mentioned, owner = people.mentioned(card), people.owner(card)
        if (subject := message.subject) and not message.is_task:
            strangers = {handle.removeprefix("stranger:") for handle in subject}
            if subject & mentioned or strangers.intersection(card.gist.words):
                return None
            is_theirs = not mentioned and self._may_be_theirs(card, subject)
            return (
                None
                if is_theirs or "i" in message.asks[-1].words
                else (Reason.SOMEONE_ELSE, "not about the one who is asked about")
            )
        if self._named & mentioned or verdict.reason == Reason.IN_PERIOD:
            return None
        if (
            "gifts" in self._evidence.topics
            and self._named
            and mentioned
            and "gifts" in card.gist.topics.signs | card.gist.topics.cues
        ):
            return Reason.SOMEONE_ELSE, "a gift for someone else"
        if owner and verdict.reason == Reason.ASKED_FOR and message.is_personal and not message.is_task:
            if message.named or (
                "who" not in message.asks[-1].words
                and not people.introduced_by(card)
                and card.attribute not in _of_dependants()
            ):
                if not (card.terms - card.title_gist.terms) & (message.terms - _FORM):
                    return Reason.SOMEONE_ELSE, "about someone whom the message does not name"
        return None

    def _may_be_theirs(self, card: Card, subject: frozenset[str]) -> bool:
        """A child's school or a pet's vet is often stored with no name."""
        if not subject & self._people.at_home:
            return False
        if card.fact and card.fact.matched:
            return card.attribute in _of_dependants()
        return bool(card.terms & (self._message.terms - _FORM))

    def _not_current(self, verdict: Verdict) -> tuple[Reason, str] | None:
        card, message = verdict.card, self._message
        if card.id in self._past or self._ageing.is_redosed(card):
            return None if message.looks_back else (Reason.NOT_CURRENT, "it has ended or been replaced")
        if message.looks_back:
            return None
        if self._ageing.over_since(card) and not (
            message.recalls and message.terms - _FORM and message.terms - _FORM <= card.terms
        ):
            return Reason.NOT_CURRENT, "its day has passed"
        if card.is_note and (terms := self._ageing.outdated_terms(card)) and not terms & message.terms:
            return Reason.NOT_CURRENT, "it speaks of a value that has ended since"
        return None

    def _at_another_time(self, verdict: Verdict) -> tuple[Reason, str] | None:
        card, message = verdict.card, self._message
        if not message.periods or message.is_task or any(self._fit(card, each) for each in message.periods):
            return None
        if (
            card.is_note
            and not card.stands
            and not (message.terms - _FORM and message.terms - _FORM <= card.terms)
        ):
            return Reason.OUTSIDE_PERIOD, "from another time than the one asked about"
        return None

    def _thinned(self, verdicts: Sequence[Verdict]) -> list[Verdict]:
        """Preferences in free text compete among themselves, and a clear answer needs no weak company."""
        best = max((each.score for each in verdicts if each.brought), default=0)
        kept: list[Verdict] = []
        preferences = 0
        for verdict in verdicts:
            if verdict.brought and verdict.reason == Reason.PREFERENCE:
                preferences += 1
                if preferences > _MOST_PREFERENCES:
                    verdict = verdict.left_out(Reason.UNRELATED, "other preferences are closer")
            elif verdict.brought and not self._message.is_task and verdict.score < min(best - 0.9, 0.7):
                verdict = verdict.left_out(Reason.UNRELATED, "other memories answer far better")
            kept.append(verdict)
        return kept


_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]


def _of_dependants() -> frozenset[str]:
    return frozenset(
        key for name in _FOR_DEPENDANTS for key in topics().named[name].needs | topics().named[name].helps
    )


def _bearing(card: Card, topic: Topic) -> float:
    """How much a task on the topic needs the memory, from 0 to 1."""
    touched, name = card.gist.topics, topic.name
    if card.attribute in topic.needs:
        return 1.0
    if name in touched.signs and card.kind != Kind.CONTACT:
        return 0.9 if not card.is_note or card.stands else 0.7
    if card.kind == Kind.PLACE and card.title.lower() in topic.places:
        return 0.85
    if name in touched.cues and card.stands:
        return 0.8
    if card.fact and name in card.title_gist.topics.cues:
        return 0.7
    if card.attribute in topic.helps:
        return 0.5
    if name in touched.cues:
        return 0.3 if card.is_note else 0.4
    return 0.45 if card.stands and name in touched.hints else 0.0
