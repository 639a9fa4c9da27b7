"""The operator's calls: `house.concepts` and `house.failed`. With no user they cover the whole house."""

import builtins
from collections.abc import Sequence

from memhouse import reads
from memhouse.client.link import Section
from memhouse.receipt import Receipt
from memhouse.results import ConceptInfo, FailedWrite, NearMiss, Resolution, Rule, TableChange


class Concepts(Section):
    def resolve(self, key: str) -> Resolution:
        """Where a fact with this key would be filed, and how that was decided."""
        return self._link.read(reads.ResolveKey, key=key)

    def near_misses(self) -> builtins.list[NearMiss]:
        """Stored keys that match no concept, most used first."""
        return self._link.read(reads.NearMisses)

    def add_alias(self, alias: str, concept: str, *, dry_run: bool = False) -> TableChange:
        """Give a concept another name, for all users, and move the facts stored under that name."""
        return self._link.read(reads.AddAlias, alias=alias, concept=concept, dry_run=dry_run)

    def add(
        self,
        key: str,
        rule: Rule | str = Rule.SUPERSEDE,
        value_type: str = "text",
        aliases: Sequence[str] = (),
        *,
        dry_run: bool = False,
    ) -> TableChange:
        """Add a concept, for all users, and move the facts stored under its names."""
        return self._link.read(
            reads.AddConcept, key=key, rule=rule, value_type=value_type, aliases=aliases, dry_run=dry_run
        )

    def load(self, name: str, text: str, *, dry_run: bool = False) -> TableChange:
        """Add or replace the table file called `name`."""
        return self._link.read(reads.LoadConcepts, name=name, text=text, dry_run=dry_run)

    def unload(self, name: str, *, dry_run: bool = False) -> TableChange:
        return self._link.read(reads.LoadConcepts, name=name, text=None, dry_run=dry_run)

    def list(self) -> builtins.list[ConceptInfo]:
        return self._link.read(reads.ListConcepts)


class FailedWrites(Section):
    def replay(self, receipt: str) -> Receipt:
        """Queue a failed write again. It keeps its receipt and its original time."""
        self._link.read(reads.ReplayFailed, receipt=receipt)
        return self._link.awaited([Receipt(self._link.inbox, self._link.required_user(), receipt)])[0]

    def discard(self, receipt: str) -> None:
        self._link.read(reads.DiscardFailed, receipt=receipt)

    def list(self) -> builtins.list[FailedWrite]:
        return self._link.read(reads.ListFailed)
