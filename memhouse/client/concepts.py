"""`house.concepts`. With no user, its calls cover the whole house."""

import builtins
from collections.abc import Sequence

from memhouse.client.section import Section
from memhouse.client.threads import AsyncSection, async_call
from memhouse.contract.common import Rule
from memhouse.contract.concepts import (
    AddAlias,
    AddConcept,
    ConceptInfo,
    ListConcepts,
    LoadConcepts,
    NearMiss,
    NearMisses,
    RemoveAlias,
    Resolution,
    ResolveKey,
    SetRule,
    TableChange,
)


class Concepts(Section):
    def resolve(self, key: str) -> Resolution:
        """Where a fact with this key would be filed, and how that was decided."""
        return self._connection.read(ResolveKey, key=key)

    def near_misses(self) -> builtins.list[NearMiss]:
        """Stored keys that match no concept, most used first."""
        return self._connection.read(NearMisses)

    def add_alias(self, alias: str, concept: str, *, dry_run: bool = False) -> TableChange:
        """Give a concept another name, for all users, and move the facts stored under that name."""
        return self._connection.read(AddAlias, alias=alias, concept=concept, dry_run=dry_run)

    def remove_alias(self, alias: str, *, dry_run: bool = False) -> TableChange:
        """Take back an alias that was added, and move the facts stored under that name out again."""
        return self._connection.read(RemoveAlias, alias=alias, dry_run=dry_run)

    def add(
        self,
        key: str,
        rule: Rule | str = Rule.SUPERSEDE,
        value_type: str = "text",
        aliases: Sequence[str] = (),
        *,
        profile: bool = False,
        examples: Sequence[str] = (),
        dry_run: bool = False,
    ) -> TableChange:
        """Add a concept, for all users, and move the facts stored under its names."""
        return self._connection.read(
            AddConcept,
            key=key,
            rule=rule,
            value_type=value_type,
            aliases=aliases,
            profile=profile,
            examples=examples,
            dry_run=dry_run,
        )

    def set_rule(self, key: str, rule: Rule | str, *, dry_run: bool = False) -> TableChange:
        """Change a key's rule, for all users. The result names the stored values that lose by it."""
        return self._connection.read(SetRule, key=key, rule=rule, dry_run=dry_run)

    def load(self, name: str, text: str, *, dry_run: bool = False) -> TableChange:
        """Add or replace the table file called `name`."""
        return self._connection.read(LoadConcepts, name=name, text=text, dry_run=dry_run)

    def unload(self, name: str, *, dry_run: bool = False) -> TableChange:
        return self._connection.read(LoadConcepts, name=name, text=None, dry_run=dry_run)

    def list(self) -> builtins.list[ConceptInfo]:
        return self._connection.read(ListConcepts)


class AsyncConcepts(AsyncSection):
    resolve = async_call(Concepts.resolve)
    near_misses = async_call(Concepts.near_misses)
    add_alias = async_call(Concepts.add_alias)
    remove_alias = async_call(Concepts.remove_alias)
    add = async_call(Concepts.add)
    set_rule = async_call(Concepts.set_rule)
    load = async_call(Concepts.load)
    unload = async_call(Concepts.unload)
    list = async_call(Concepts.list)
