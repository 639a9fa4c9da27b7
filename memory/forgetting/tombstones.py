"""Salted hashes of forgotten words. They are kept for a while, for messages that are still on their way."""

import secrets
from collections.abc import Iterable
from datetime import datetime

from pydantic import BaseModel

from memhouse.contract.common import Vertical
from memhouse.contract.conversations import SPEC
from memhouse.transport.clock import to_micros
from memory.base.service import Dependencies
from memory.core.record import LIVE
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting import mentions
from memory.forgetting.mentions import Finder, Needle
from memory.forgetting.sources import LEARNABLE, values_of
from memory.search.terms import text_terms

# The start of their fields in the conversations' notes.
_FIELD = "forgotten:"
_KEPT_SECONDS = 30 * 24 * 3600


class Tombstone(BaseModel):
    at: int
    needles: set[Needle]
    # What only one message taught, the assistant knew from it. The user's other words are their own.
    replies_only: bool = False
    # What was only a project's is taken out of that project's messages alone.
    project: str | None = None


class Tombstones:
    def __init__(self, dependencies: Dependencies) -> None:
        self._dependencies = dependencies

    def add(
        self,
        work: UnitOfWork,
        needles: set[Needle],
        *,
        replies_only: bool = False,
        project: str | None = None,
    ) -> None:
        if needles:
            note = Tombstone(
                at=to_micros(work.now), needles=needles, replies_only=replies_only, project=project
            )
            keep_for_a_while(work, f"{_FIELD}{secrets.token_hex(8)}", note)

    def finder(self, work: UnitOfWork, project: str | None, sent_at: datetime | None = None) -> Finder:
        """Finds all that was forgotten. With `sent_at`, what must go from a user's words of that time."""
        notes = work.keys.notes(SPEC.name)
        work.watch(notes)
        stored = self._dependencies.redis.hgetall(notes).items()
        found: Iterable[Tombstone] = (
            Tombstone.model_validate_json(each) for name, each in stored if name.startswith(_FIELD.encode())
        )
        if sent_at:
            found = (each for each in found if each.at > to_micros(sent_at) and not each.replies_only)
        needles = {needle for each in found if each.project in (None, project) for needle in each.needles}
        return Finder(needles, work.keys.owner)

    def needles(self, work: UnitOfWork) -> set[Needle]:
        """Those of the memories that this transaction deletes."""
        deleted = [old for old, new in work.changes() if old and not new and old.vertical in LEARNABLE]
        if not deleted:
            return set()
        verticals = {Vertical.FACTS, *(record.vertical for record in deleted)}
        held = [set(text_terms(value)) for each in verticals for value in self.held(work, each)]
        concepts = self._dependencies.catalogue.matcher().table.concepts
        found: set[Needle] = set()
        for record in deleted:
            shown = record.shown()
            rarity, names = mentions.PERSONAL, [shown["name"]] if record.vertical == Vertical.PLACES else []
            if record.vertical == Vertical.FACTS:
                concept = concepts.get(shown["attribute"])
                names = [shown["wording"], *(concept.aliases if concept else ())]
                rarity = rarity if shown.get("role") else mentions.rarity_for(shown["attribute"])
            for value in values_of(shown):
                found |= mentions.needles_of(value, rarity, names, held)
        return {needle.hashed(work.keys.owner) for needle in found}

    def held(self, work: UnitOfWork, vertical: Vertical = Vertical.FACTS) -> list[str]:
        """The values of the live memories, as this transaction leaves them."""
        records = self._dependencies.services[vertical].repository.scan(work.keys, LIVE)
        return [value for each in records if work.planned(each) for value in values_of(each.shown())]


def keep_for_a_while(work: UnitOfWork, field: str, note: BaseModel) -> None:
    notes, text = work.keys.notes(SPEC.name), note.model_dump_json(exclude_defaults=True)
    work.also(lambda pipe: pipe.hset(notes, field, text))
    work.also(lambda pipe: pipe.execute_command("HEXPIRE", notes, _KEPT_SECONDS, "FIELDS", 1, field))
