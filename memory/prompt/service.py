"""Answers the reads that give text for a prompt."""

from collections.abc import Callable

from memhouse.contract.metadata import labels
from memhouse.contract.prompt import BuildContext, BuildProfile, Context, ExplainContext, Explanation
from memory.base.service import Dependencies, ReadHandlers
from memory.memories import Memories
from memory.search.candidates import Filters
from memory.search.context import compose
from memory.search.recall import Recaller
from memory.storage.keys import UserKeys

_STANDING = ("name", "preferred_name", "response_style", "allergy", "medication", "diet", "city", "employer")


class Prompts:
    def __init__(
        self, dependencies: Dependencies, memories: Memories, recaller: Callable[[], Recaller]
    ) -> None:
        self._memories = memories
        self._recaller = recaller

    def read_handlers(self) -> ReadHandlers:
        return {BuildProfile: self.profile, BuildContext: self.context, ExplainContext: self.explain}

    def profile(self, read: BuildProfile) -> Context:
        keys, filters = UserKeys.of(read.user), Filters(agent=read.agent, labels=labels(read.where))
        facts = [fact.searchable() for key in _STANDING for fact in self._memories.filed_under(keys, key)]
        return compose([], [fact for fact in facts if filters.allow(fact)], [], read.max_tokens)

    def context(self, read: BuildContext) -> Context:
        return self._recaller().context(read)

    def explain(self, read: ExplainContext) -> Explanation:
        context = self.context(BuildContext(**vars(read)))
        return Explanation(
            **vars(context),
            searched_for=[read.query],
            topics=[],
            people=[],
            periods=[],
            time_zone="UTC",
            memories=[],
        )
