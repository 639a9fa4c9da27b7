"""Answers the reads that give text for a prompt: candidates, the scorer, hard rules, and then the budget."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from concepts.language.stems import content_words
from concepts.table import ConceptTable
from memhouse.contract.common import Vertical
from memhouse.contract.markup import typed_words
from memhouse.contract.metadata import labels
from memhouse.contract.prompt import BuildContext, BuildProfile, Context, ExplainContext, Explanation, Reason
from memory.base.service import Dependencies
from memory.core.handlers import ReadHandlers
from memory.core.keys import UserKeys
from memory.prompt import profile
from memory.prompt.budget import compose
from memory.prompt.cache import Snapshots
from memory.prompt.candidate import Candidate
from memory.prompt.choosing import Choice, choose
from memory.prompt.explaining import explanation
from memory.prompt.gathering import Evidence, Gatherer
from memory.prompt.lines import Lines
from memory.prompt.presenting import context_of
from memory.prompt.request import Request
from memory.prompt.scale import scale_for
from memory.prompt.snapshot import Snapshot
from memory.search.candidates import Filters
from memory.search.recall import Recaller, Records

_PINNED = (Reason.PINNED, "it is pinned")
_OVERVIEW = (Reason.OVERVIEW, "the message asks for all that is known")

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
        self, dependencies: Dependencies, memories: Records, recaller: Callable[[], Recaller]
    ) -> None:
        self._catalogue = dependencies.catalogue
        self._snapshots = Snapshots(dependencies.redis, dependencies.services)
        self._messages = dependencies.services[Vertical.CONVERSATIONS].repository
        self._cache = dependencies.settings.cache
        self._memories = memories
        self._recaller = recaller

    def read_handlers(self) -> ReadHandlers:
        return {BuildProfile: self.profile, BuildContext: self.context, ExplainContext: self.explain}

    def profile(self, read: BuildProfile) -> Context:
        view = self.view(read)
        return profile.profile(view.snapshot, view.table, read.max_tokens).context

    def context(self, read: BuildContext) -> Context:
        view = self.view(read)
        request = Request(typed_words(read.query), view.snapshot, view.table)
        return _composed(read, view, request, self._choices(read, view, request))

    def explain(self, read: ExplainContext) -> Explanation:
        view = self.view(read)
        request = Request(typed_words(read.query), view.snapshot, view.table)
        choices = self._choices(read, view, request)
        standing = profile.profile(view.snapshot, view.table, read.profile_tokens)
        return explanation(request, view.snapshot, choices, standing, _composed(read, view, request, choices))

    def warm(self) -> None:
        scale_for(self._recaller().index, self._cache)

    def view(self, read: BuildProfile | _ForMessage) -> View:
        keys, now = UserKeys.of(read.user), read.now or datetime.now(UTC)
        filters = Filters(agent=read.agent, labels=labels(read.where), project=read.project)
        snapshot = self._snapshots.of(keys, filters, now)
        filters = replace(filters, overridden=snapshot.overridden)
        return View(keys, filters, now, snapshot, self._catalogue.matcher().table)

    def evidence(self, view: View, request: Request, max_tokens: int) -> Evidence:
        recaller = self._recaller()
        scale = scale_for(recaller.index, self._cache)
        gatherer = Gatherer(recaller, scale, view.keys, view.filters, self._messages)
        return gatherer.gather(request, view.snapshot, max_tokens)

    def _choices(self, read: _ForMessage, view: View, request: Request) -> list[Choice]:
        """In the order in which they get room."""
        snapshot, scored = view.snapshot, []
        if request.terms or request.is_concept:
            evidence = self.evidence(view, request, read.max_tokens)
            scored = choose(request, evidence, snapshot, read.max_tokens) if evidence.candidates else []
        pinned = (snapshot.by_id.get(each.id) or Candidate(each) for each in self._memories.pinned(view.keys))
        pins = [Choice(each, 1, True, _PINNED) for each in pinned if view.filters.allow(each.indexed)]
        overview = profile.overview(snapshot, view.table) if request.intents.overview > 0.5 else []
        ordered = [
            *(each for each in pins if each.candidate.fact),
            *(Choice(each, 1, True, _OVERVIEW) for each in overview),
            *(each for each in scored if each.wanted),
            *pins,
            *scored,
        ]
        choices: dict[object, Choice] = {}
        for each in ordered:
            choices.setdefault((each.candidate.id, each.candidate.span), each)
        if not read.without_profile:
            return list(choices.values())
        given = set(profile.profile(snapshot, view.table, read.profile_tokens).context.ids)
        return [replace(x, wanted=False) if x.candidate.id in given else x for x in choices.values()]


def _composed(read: _ForMessage, view: View, request: Request, choices: list[Choice]) -> Context:
    lines = Lines(view.snapshot)
    wanted = {x: lines.of(x.candidate, every_detail=request.looks_back) for x in choices if x.wanted}
    required = [line for each, line in wanted.items() if each.candidate.fact and each.rule == _PINNED]
    block = compose(required, list(wanted.values()), content_words(request.focus), read.max_tokens)
    return context_of(block, (each.candidate for each in wanted), view.snapshot)
