"""Answers the reads that give text for a prompt."""

from collections.abc import Callable
from datetime import UTC, datetime

from memhouse.contract.metadata import labels
from memhouse.contract.prompt import (
    BuildContext,
    BuildProfile,
    Considered,
    Context,
    ExplainContext,
    Explanation,
    Period,
    Reason,
)
from memhouse.results import Kind
from memory.base.service import Dependencies, ReadHandlers
from memory.memories import Memories
from memory.prompt import profile
from memory.prompt.ageing import Ageing
from memory.prompt.budget import compose
from memory.prompt.cards import Card, day_in
from memory.prompt.case import Case
from memory.prompt.gathering import Evidence, Gatherer
from memory.prompt.likeness import likeness_for
from memory.prompt.lines import Lines
from memory.prompt.message import Message
from memory.prompt.people import People
from memory.prompt.shelves import Shelves, Standing
from memory.prompt.weighing import Verdict, weigh
from memory.search.candidates import Filters
from memory.search.recall import Recaller
from memory.search.tokens import query_words
from memory.storage.keys import UserKeys

_MOST_UNRELATED_EXPLAINED = 20
_LONGEST_EXPLAINED = 600


class _Known:
    """What one caller may see of a user's facts, places and contacts."""

    def __init__(self, shelves: Shelves, read: BuildProfile | BuildContext | ExplainContext) -> None:
        self.keys = UserKeys.of(read.user)
        self.filters = Filters(kinds=tuple(Kind), agent=read.agent, labels=labels(read.where))
        shelved = shelves.of(self.keys)
        cards = [card for card in shelved.cards if self.filters.allow(card.memory)]
        self.unshelved = shelved.unfinished
        self.standing = Standing(cards, read.now or datetime.now(UTC))
        self.people = People(self.standing.live, self.standing.past)
        self.ageing = Ageing(self.standing)

    def profile(self, max_tokens: int) -> Context:
        return profile.profile(self.standing, self.people, self.ageing, max_tokens)


class Prompts:
    def __init__(
        self, dependencies: Dependencies, memories: Memories, recaller: Callable[[], Recaller]
    ) -> None:
        self._redis, self._catalogue = dependencies.redis, dependencies.catalogue
        self._shelves = Shelves(dependencies.redis, dependencies.services)
        self._cache = dependencies.settings.cache
        self._memories = memories
        self._recaller = recaller

    def read_handlers(self) -> ReadHandlers:
        return {BuildProfile: self.profile, BuildContext: self.context, ExplainContext: self.explain}

    def profile(self, read: BuildProfile) -> Context:
        return _Known(self._shelves, read).profile(read.max_tokens)

    def context(self, read: BuildContext) -> Context:
        known = _Known(self._shelves, read)
        return self._composed(read, known, *self._weighed(read, known)[::2])

    def explain(self, read: ExplainContext) -> Explanation:
        known = _Known(self._shelves, read)
        message, evidence, verdicts = self._weighed(read, known)
        context = self._composed(read, known, message, verdicts)
        verdicts = [
            each.left_out(Reason.NO_ROOM, "no room was left")
            if each.brought and each.card.id not in context.ids
            else each
            for each in verdicts
        ]
        unrelated = [each for each in verdicts if each.reason == Reason.UNRELATED]
        telling = [each for each in verdicts if each.reason != Reason.UNRELATED]
        named = message.named | message.named_aside
        return Explanation(
            **vars(context),
            searched_for=[each.text for each in message.asks],
            topics=sorted(evidence.topics, key=lambda name: (-evidence.topics[name], name)),
            people=known.people.names(named) + sorted(h[5:] for h in named if h.startswith("role:")),
            periods=[Period(first=each.first, last=each.last) for each in message.periods],
            time_zone=str(known.standing.zone),
            memories=[
                _considered(each)
                for each in sorted(telling, key=lambda each: not each.brought)
                + unrelated[:_MOST_UNRELATED_EXPLAINED]
            ],
        )

    def _weighed(
        self, read: BuildContext | ExplainContext, known: _Known
    ) -> tuple[Message, Evidence, list[Verdict]]:
        standing, table = known.standing, self._catalogue.matcher().table
        message = Message(read.query, day_in(standing.now, standing.zone), known.people, table)
        evidence, verdicts = Evidence(), []
        if message.words:
            recaller = self._recaller()
            likeness = likeness_for(recaller.embedder, self._cache)
            gatherer = Gatherer(self._redis, self._memories, recaller, likeness, known.keys, known.filters)
            evidence = gatherer.gather(message, standing.zone, known.unshelved, read.max_tokens)
            verdicts = weigh(Case(message, evidence, standing, known.people, known.ageing, table))
        if message.wants_overview:
            verdicts = _overview(known) + verdicts
        pinned = [Card(record) for record in self._memories.pinned(known.keys)]
        pins = [
            Verdict(card, 3.0, Reason.PINNED, "pinned") for card in pinned if known.filters.allow(card.memory)
        ]
        ordered = (
            [each for each in pins if each.card.fact]
            + [each for each in verdicts if each.brought]
            + pins
            + verdicts
        )
        first: dict[str, Verdict] = {}
        for each in ordered:
            first.setdefault(each.card.id, each)
        for id in known.profile(read.profile_tokens).ids if read.without_profile else ():
            if id in first and first[id].brought:
                first[id] = first[id].left_out(Reason.IN_PROFILE, "the profile gives it")
        return message, evidence, list(first.values())

    def _composed(
        self, read: BuildContext | ExplainContext, known: _Known, message: Message, verdicts: list[Verdict]
    ) -> Context:
        lines = Lines(known.standing, known.ageing)
        brought = [each for each in verdicts if each.brought]
        required = [
            lines.of(each.card) for each in brought if each.reason == Reason.PINNED and each.card.fact
        ]
        others = [lines.of(each.card, every_detail=message.looks_back) for each in brought]
        return compose(required, others, query_words(message.asked), read.max_tokens)


def _overview(known: _Known) -> list[Verdict]:
    """The profile's facts, then the user's other ones, the most confirmed and the newest first."""
    first = [entry.card for entry in profile.entries(known.standing, known.people, known.ageing)]
    rest = [card for card in known.standing.live if card.fact and not known.ageing.over_since(card)]
    rest.sort(
        key=lambda card: (not known.people.owner(card), card.record.times_confirmed, card.memory.last_at),
        reverse=True,
    )
    return [
        Verdict(card, 1.0, Reason.OVERVIEW, "the message asks what is known")
        for card in first + rest
        if not known.ageing.is_overtaken(card)
    ]


def _considered(verdict: Verdict) -> Considered:
    card = verdict.card
    return Considered(
        id=card.id,
        kind=card.kind,
        text=card.text[:_LONGEST_EXPLAINED],
        brought=verdict.brought,
        reason=verdict.reason,
        detail=verdict.detail,
        score=round(verdict.score, 3),
    )
