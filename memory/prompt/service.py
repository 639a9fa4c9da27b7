"""Answers the reads that give text for a prompt: candidates, the scorer, hard rules, and then the budget."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from concepts.table import ConceptTable
from memhouse.contract.markup import typed_words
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
from memhouse.results import Vertical
from memory.base.service import Dependencies
from memory.core.handlers import ReadHandlers
from memory.core.keys import UserKeys
from memory.memories import Memories
from memory.prompt import explaining, profile
from memory.prompt.budget import compose
from memory.prompt.cache import Snapshots
from memory.prompt.candidate import Candidate
from memory.prompt.choosing import Choice, choose
from memory.prompt.features import features, matrix
from memory.prompt.gathering import Evidence, Gatherer
from memory.prompt.lines import Lines
from memory.prompt.request import Request
from memory.prompt.scale import scale_for
from memory.prompt.scorer import scorer
from memory.prompt.snapshot import Snapshot
from memory.search.candidates import Filters
from memory.search.embedding import Vectors
from memory.search.recall import Recaller
from memory.search.terms import query_words

_MOST_UNRELATED_EXPLAINED = 20
_LONGEST_EXPLAINED = 600
_PINNED = (Reason.PINNED, "it is pinned")

_ForMessage = BuildContext | ExplainContext


@dataclass(frozen=True)
class View:
    """What one caller may see of a user's memories, and when."""

    keys: UserKeys
    filters: Filters
    now: datetime
    snapshot: Snapshot
    table: ConceptTable


class Prompts:
    def __init__(
        self, dependencies: Dependencies, memories: Memories, recaller: Callable[[], Recaller]
    ) -> None:
        self._redis, self._catalogue = dependencies.redis, dependencies.catalogue
        self._snapshots = Snapshots(dependencies.redis, dependencies.services)
        self._messages = dependencies.services[Vertical.CONVERSATIONS].repository
        self._cache = dependencies.settings.cache
        self._memories = memories
        self._recaller = recaller

    def read_handlers(self) -> ReadHandlers:
        return {BuildProfile: self.profile, BuildContext: self.context, ExplainContext: self.explain}

    def profile(self, read: BuildProfile) -> Context:
        view = self.view(read)
        return profile.profile(view.snapshot, view.table, read.max_tokens)

    def context(self, read: BuildContext) -> Context:
        view = self.view(read)
        request = Request(typed_words(read.query), view.snapshot, view.table)
        return _composed(read, view, request, self._choices(read, view, request)[0])

    def explain(self, read: ExplainContext) -> Explanation:
        view = self.view(read)
        snapshot = view.snapshot
        request = Request(typed_words(read.query), snapshot, view.table)
        choices, rows = self._choices(read, view, request)
        context = _composed(read, view, request, choices)
        considered: dict[str, Considered] = {}
        for choice in sorted(choices, key=lambda each: not each.brought):
            if choice.brought and choice.candidate.id not in context.ids:
                choice = choice.left_out(Reason.NO_ROOM, "no room was left")
            candidate = choice.candidate
            reason, detail = choice.rule or explaining.reason(
                choice, rows[candidate], request, snapshot, read.max_tokens
            )
            shown = {"id": candidate.id, "kind": candidate.kind, "text": candidate.text[:_LONGEST_EXPLAINED]}
            considered.setdefault(
                candidate.id,
                Considered(
                    **shown,
                    brought=choice.brought,
                    reason=reason,
                    detail=detail,
                    score=round(choice.score, 3),
                ),
            )
        telling = [each for each in considered.values() if each.reason != Reason.UNRELATED]
        unrelated = [each for each in considered.values() if each.reason == Reason.UNRELATED]
        roles = sorted(each.removeprefix("role:") for each in request.named if each.startswith("role:"))
        return Explanation(
            **vars(context),
            searched_for=[request.focus] if request.focus else [],
            topics=sorted(each.replace("_", " ") for each in request.concepts),
            people=snapshot.people.names(request.named) + roles,
            periods=[Period(first=each.first, last=each.last) for each in request.periods],
            time_zone=str(snapshot.zone),
            memories=sorted(telling, key=lambda each: not each.brought)
            + unrelated[:_MOST_UNRELATED_EXPLAINED],
        )

    def warm(self) -> None:
        scale_for(self._recaller().index, self._cache)

    def view(self, read: BuildProfile | _ForMessage) -> View:
        keys, now = UserKeys.of(read.user), read.now or datetime.now(UTC)
        filters = Filters(agent=read.agent, labels=labels(read.where), project=read.project)
        snapshot = self._snapshots.of(keys, filters, now)
        filters = replace(filters, overridden=snapshot.overridden)
        return View(keys, filters, now, snapshot, self._catalogue.matcher().table)

    def evidence(self, view: View, request: Request, max_tokens: int) -> Evidence:
        recaller, memories = self._recaller(), self._memories
        scale = scale_for(recaller.index, self._cache)
        gatherer = Gatherer(
            self._redis, recaller, scale, view.keys, view.filters, memories.load, self._messages
        )
        return gatherer.gather(request, view.snapshot, max_tokens)

    def _choices(
        self, read: _ForMessage, view: View, request: Request
    ) -> tuple[list[Choice], dict[Candidate, Vectors]]:
        """In the order in which they get room, with the features of those that were scored."""
        snapshot, scored, rows = view.snapshot, [], {}
        if request.terms or request.is_concept:
            evidence = self.evidence(view, request, read.max_tokens)
            if evidence.candidates:
                table = matrix(
                    features(request, evidence, snapshot), scorer().names, len(evidence.candidates)
                )
                scored = choose(request, evidence, snapshot, scorer().scores(table), read.max_tokens)
                rows = dict(zip(evidence.candidates, table, strict=True))
        pinned = (snapshot.by_id.get(each.id) or Candidate(each) for each in self._memories.pinned(view.keys))
        pins = [Choice(each, 1, True, _PINNED) for each in pinned if view.filters.allow(each.indexed)]
        overview = profile.overview(snapshot, view.table) if request.intents.overview > 0.5 else []
        ordered = [
            *(each for each in pins if each.candidate.fact),
            *(
                Choice(each, 1, True, (Reason.OVERVIEW, "the message asks what is known"))
                for each in overview
            ),
            *(each for each in scored if each.brought),
            *pins,
            *scored,
        ]
        given = set(
            profile.profile(snapshot, view.table, read.profile_tokens).ids if read.without_profile else ()
        )
        choices: dict[object, Choice] = {}
        for each in ordered:
            is_given = each.brought and each.candidate.id in given
            each = each.left_out(Reason.IN_PROFILE, "the profile gives it") if is_given else each
            choices.setdefault((each.candidate.id, each.candidate.span), each)
        return list(choices.values()), rows


def _composed(read: _ForMessage, view: View, request: Request, choices: list[Choice]) -> Context:
    lines = Lines(view.snapshot)
    brought = {
        each: lines.of(each.candidate, every_detail=request.looks_back) for each in choices if each.brought
    }
    required = [line for each, line in brought.items() if each.candidate.fact and each.rule == _PINNED]
    others = list(brought.values())
    return compose(required, others, query_words(request.focus), read.max_tokens)
