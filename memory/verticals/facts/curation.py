"""Growing the concept table: near misses, and changes that move the facts they affect."""

import functools
import time
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress

from concepts.matcher import Matcher
from concepts.table import TableError, with_alias, with_concept, with_rule, without_alias
from memhouse.contract.concepts import (
    AddAlias,
    AddConcept,
    ConceptInfo,
    ConceptSources,
    ListConcepts,
    LoadConcepts,
    Move,
    NearMiss,
    NearMisses,
    RemoveAlias,
    SetRule,
    TableChange,
)
from memhouse.contract.facts import RefileFacts
from memhouse.errors import InvalidInput, NotFound, Overloaded
from memhouse.transport.clock import redis_now
from memhouse.transport.inbox import Inbox
from memhouse.transport.redis import Transaction, transact
from memory.catalogue import Catalogue, usable_table
from memory.core import keys
from memory.core.handlers import ReadHandlers
from memory.core.keys import UserKeys
from memory.core.record import EVERY
from memory.core.register import owners, user_ids
from memory.core.repository import Repository
from memory.verticals.facts.record import UNMATCHED, FactRecord, filing_note
from memory.verticals.facts.refiling import by_project, refiled
from memory.verticals.facts.table_changes import check_new_aliases, moves

# The file that the alias and add commands write to. Files apply in name order, and this one comes last.
_COMMANDS_FILE = "~commands.yaml"
_MOVE_WAIT_SECONDS = 10


class Curation:
    def __init__(self, repository: Repository[FactRecord], catalogue: Catalogue, inbox: Inbox) -> None:
        self._repository = repository
        self._catalogue = catalogue
        self._redis = repository.redis
        self._inbox = inbox

    def read_handlers(self) -> ReadHandlers:
        return {
            NearMisses: self.near_misses,
            ListConcepts: self.concepts,
            ConceptSources: lambda _: self._catalogue.sources(),
            AddAlias: self.add_alias,
            RemoveAlias: self.remove_alias,
            AddConcept: self.add_concept,
            SetRule: self.set_rule,
            LoadConcepts: self.load,
        }

    def near_misses(self, read: NearMisses) -> list[NearMiss]:
        """Counted from the facts themselves, so a miss goes when its facts are moved, forgotten or erased.

        A fact about someone else is no miss: as an alias, its key would make it the user's own.
        """
        counts: Counter[str] = Counter()
        examples = {}
        for user_keys in [UserKeys.of(read.user)] if read.user else owners(self._redis):
            for record in self._repository.scan(user_keys, UNMATCHED):
                if record.person:
                    continue
                counts[record.label] += record.times_confirmed
                examples[record.label] = record
        return [
            NearMiss(key=key, nearest=examples[key].nearest, score=examples[key].nearest_score, count=count)
            for key, count in sorted(counts.items(), key=lambda miss: (-miss[1], miss[0]))
        ]

    def concepts(self, read: ListConcepts) -> list[ConceptInfo]:
        table = self._catalogue.matcher().table
        return [ConceptInfo.model_validate(concept) for _, concept in sorted(table.concepts.items())]

    def add_alias(self, read: AddAlias) -> TableChange:
        match = self._catalogue.matcher().resolve(read.concept)
        concept = match.key if match.matched else read.concept
        return self._command(lambda text: with_alias(text, concept, read.alias), read.dry_run)

    def remove_alias(self, read: RemoveAlias) -> TableChange:
        def edit(sources: Mapping[str, str]) -> dict[str, str | None]:
            edited = {name: without_alias(text, read.alias) for name, text in sources.items()}
            if edited == sources:
                raise NotFound("No such alias was added. The shipped table's own cannot be removed.")
            return {name: text for name, text in edited.items() if text != sources[name]}

        return self._change(edit, read.dry_run)

    def load(self, read: LoadConcepts) -> TableChange:
        def edit(sources: Mapping[str, str]) -> dict[str, str | None]:
            if read.text is None and read.name not in sources:
                raise NotFound("No table file was loaded under that name.")
            return {read.name: read.text}

        return self._change(edit, read.dry_run)

    def add_concept(self, read: AddConcept) -> TableChange:
        def edit(text: str) -> str:
            return with_concept(
                text,
                read.key,
                read.rule,
                read.value_type,
                read.aliases,
                profile=read.profile,
                examples=read.examples,
            )

        return self._command(edit, read.dry_run)

    def set_rule(self, read: SetRule) -> TableChange:
        match = self._catalogue.matcher().resolve(read.key)
        if match.owner:
            raise InvalidInput(
                f"key: it is about someone, and has the rule of {match.attribute!r}. Change that key's rule."
            )

        def edit(text: str) -> str:
            if match.matched:
                return with_rule(text, match.key, read.rule)
            return with_concept(text, match.key, read.rule, match.value_type, [])

        return self._command(edit, read.dry_run)

    def is_filed_under(self, user_keys: UserKeys, matcher: Matcher) -> bool:
        notes, field, stamp = filing_note(user_keys, matcher.table)
        return self._redis.hget(notes, field) in (None, stamp.encode())

    def queue_moves(self) -> dict[str, str]:
        """Queue a move for each user whose facts were filed under another table. Gives their receipts."""
        matcher = self._catalogue.matcher()
        users = [u for u in user_ids(self._redis) if not self.is_filed_under(UserKeys.of(u), matcher)]
        receipts = {}
        for user in users:
            # A user with a full backlog is refiled by the first of those writes.
            with suppress(Overloaded):
                (receipts[user],) = self._inbox.enqueue_bulk([RefileFacts(user=user)])
        return receipts

    def _command(self, edit: Callable[[str], str], dry_run: bool) -> TableChange:
        try:
            return self._change(lambda files: {_COMMANDS_FILE: edit(files.get(_COMMANDS_FILE, ""))}, dry_run)
        except TableError as error:
            raise InvalidInput(error.plain) from None

    def _change(
        self, edit: Callable[[Mapping[str, str]], dict[str, str | None]], dry_run: bool
    ) -> TableChange:
        """`edit` gives the new text of each file that changes, or None to remove it."""

        def attempt(pipe: Transaction) -> list[Move]:
            sources = self._catalogue.sources()
            edits = edit(sources)
            _, old_problems = usable_table(sources)
            changed = {n: t for n, t in {**sources, **edits}.items() if t is not None}
            table, problems = usable_table(changed)
            # A file that was already left out must not block the repair of another.
            if new_problems := [
                problem for n, problem in problems.items() if n in edits or n not in old_problems
            ]:
                raise new_problems[0]
            check_new_aliases(self._catalogue.matcher(), table)
            matcher = self._catalogue.matcher_for(table)
            matcher.warm()
            planned = self._preview(matcher)
            pipe.multi()
            for name, text in () if dry_run else edits.items():
                self._catalogue.queue_change(pipe, name, text)
            return planned

        planned = transact(self._redis, attempt, keys.CONCEPT_REVISION)
        if not dry_run:
            self._pass_over_unaffected()
            receipts = self.queue_moves()
            # A courtesy, so that lists show the result. Reads by key are right even before the move runs.
            deadline = time.monotonic() + _MOVE_WAIT_SECONDS
            for user in receipts.keys() & {move.user for move in planned}:
                self._inbox.wait(user, receipts[user], deadline - time.monotonic())
        return TableChange(applied=not dry_run, moves=planned)

    def _pass_over_unaffected(self) -> None:
        """Mark as filed, with no write, each user for whom the new table changes nothing.

        Their facts are read again, since a write may have come after the preview. A write that comes from
        now on files the user itself, and so sets the same mark.
        """
        now = redis_now(self._redis)

        def mark(user_keys: UserKeys, pipe: Transaction) -> None:
            matcher = self._catalogue.matcher()
            is_due = not self.is_filed_under(user_keys, matcher)
            records = list(self._repository.scan(user_keys, EVERY)) if is_due else []
            after = {record.id: record for record in refiled(records, matcher.resolve, now)}
            pipe.multi()
            if is_due and after == {record.id: record for record in records}:
                pipe.hset(*filing_note(user_keys, matcher.table))

        for user_keys in owners(self._redis):
            notes = user_keys.notes(FactRecord.vertical)
            transact(self._redis, functools.partial(mark, user_keys), keys.CONCEPT_REVISION, notes)

    def _preview(self, matcher: Matcher) -> list[Move]:
        resolve = functools.cache(matcher.resolve)
        now = redis_now(self._redis)
        return [
            move
            for user in user_ids(self._redis)
            for records in by_project(self._repository.scan(UserKeys.of(user), EVERY)).values()
            for move in moves(user, records, resolve, now)
        ]
