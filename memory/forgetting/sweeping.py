"""Taking forgotten values out of every message, a bounded step at a time, before the forget has ended.

What was forgotten is also noted for a while, as salted hashes, for messages that are still on their way.
"""

import json
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from memhouse import writes
from memhouse.contract.conversations import FORGOTTEN, SPEC
from memhouse.contract.ids import digest
from memhouse.results import Outcome, Vertical
from memhouse.transport.clock import to_micros
from memory.base.service import Dependencies
from memory.core.failed import failed_of, remove_failed
from memory.core.record import LIVE, Record, metadata_text
from memory.core.repository import RecordT, Repository, id_in
from memory.core.steps import StepNotes
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting import mentions
from memory.forgetting.links import LEARNABLE, Links, values_of
from memory.forgetting.mentions import Needle, Sieve
from memory.search.terms import text_terms
from memory.verticals.conversations.record import SENT, MessageRecord

# Fields of the conversations' notes.
_FORGOTTEN, _SWEEP = "forgotten:", "sweep:"
_KEPT_SECONDS = 30 * 24 * 3600
# One step reads this many messages, or stops at this many that it must embed anew.
_PAGE, _MOST_CUTS = 1000, 20
# The fields of a stored message that hold no words.
_BOOKKEEPING = (Record.model_fields.keys() - {"metadata_json", "quote"}) | {
    "digest",
    "follows",
    "role",
    "learning",
}


class Forgotten(BaseModel):
    at: int
    needles: set[Needle]
    replies_only: bool = False
    project: str | None = None


class Sweep(BaseModel):
    """How far a forget has got. It outlasts a failure, so that a replay goes on from there."""

    needles: set[Needle] = set()
    replies_only: bool = False
    # What was only a project's is taken out of that project's messages alone.
    project: str | None = None
    # Once it is set, only the messages are left to do.
    outcome: Outcome | None = None
    cursor: str | None = None
    # For a `forget_about`: the verticals searched so far, and the records that wait for their turn.
    searched: list[str] = []
    waiting: list[str] = []


class Sweeper:
    def __init__(
        self, repository: Repository[MessageRecord], dependencies: Dependencies, links: Links
    ) -> None:
        self._repository = repository
        self._dependencies = dependencies
        self._redis = dependencies.redis
        self._links = links

    def load(self, work: UnitOfWork, write: writes.Write) -> Sweep:
        stored = self._redis.hget(work.keys.notes(SPEC.name), _name(work, write))
        return Sweep.model_validate_json(stored) if stored else Sweep()

    def save(self, work: UnitOfWork, write: writes.Write, sweep: Sweep) -> None:
        self._note(work, _name(work, write), sweep)
        StepNotes(self._redis, work).keep()

    def close(self, work: UnitOfWork, write: writes.Write) -> None:
        work.also(lambda pipe: pipe.hdel(work.keys.notes(SPEC.name), _name(work, write)))

    def remember(
        self,
        work: UnitOfWork,
        needles: set[Needle],
        *,
        replies_only: bool = False,
        project: str | None = None,
    ) -> None:
        if needles:
            forgotten = Forgotten(
                at=to_micros(work.now), needles=needles, replies_only=replies_only, project=project
            )
            self._note(work, f"{_FORGOTTEN}{secrets.token_hex(8)}", forgotten)

    def remembered(self, work: UnitOfWork, project: str | None) -> list[Forgotten]:
        notes = work.keys.notes(SPEC.name)
        work.watch(notes)
        stored = self._redis.hgetall(notes).items()
        found = (
            Forgotten.model_validate_json(x) for name, x in stored if name.startswith(_FORGOTTEN.encode())
        )
        return [each for each in found if each.project in (None, project)]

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

    def step(self, work: UnitOfWork, write: writes.Write, sweep: Sweep) -> bool:
        """Cut the next messages, and note them in `sweep`. True once there are no more."""
        sieve = Sieve(sweep.needles, work.keys.owner)
        page = self._repository.unparsed(work.keys, SENT, sweep.cursor, _PAGE) if sweep.needles else []
        cuts = 0
        for member, document in page:
            sweep.cursor = member
            if sieve.holds(words_in(json.loads(document))):
                message = work.one(self._repository, id_in(member))
                if message and _is_reached(work, write, sweep, message):
                    cuts += self._cut(work, work.planned(message) or message, sieve)
            if cuts == _MOST_CUTS:
                break
        self._links.settle(work)
        if not page and not sweep.replies_only:
            self._cut_failed(work, sieve, sweep.project)
        return not page

    def _cut(self, work: UnitOfWork, message: MessageRecord, sieve: Sieve) -> bool:
        left = without(message, sieve, work)
        if left != message:
            work.put(left)
            work.put(*(unquoted(memory, sieve) for memory in self._links.quoting(work, message.id)))
        return left != message

    def _cut_failed(self, work: UnitOfWork, sieve: Sieve, project: str | None) -> None:
        """A failed observe keeps its other words, so that it can still be replayed."""
        work.watch(work.keys.failed)
        changed: dict[str | bytes, str] = {}
        for failed in failed_of(self._redis, work.keys):
            if project and project != failed.fields.get("record", failed.fields).get("project"):
                continue
            messages = failed.fields.get("messages") if failed.task == writes.Observe.task else None
            if isinstance(messages, list) and failed.sent_at < work.now:
                left = [each | {"content": sieve.cut(each["content"])} for each in messages]
                if left != messages:
                    kept = failed.model_copy(update={"fields": failed.fields | {"messages": left}})
                    changed[failed.receipt] = kept.model_dump_json(exclude={"replaying"})
            elif failed.task == writes.RestoreMessage.task and sieve.holds(words_in(failed.fields["record"])):
                changed[failed.receipt] = ""
        if kept_writes := {receipt: each for receipt, each in changed.items() if each}:
            work.also(lambda pipe: pipe.hset(work.keys.failed, mapping=kept_writes))
        if dropped := [str(receipt) for receipt, each in changed.items() if not each]:
            work.also(lambda pipe: remove_failed(pipe, work.keys, dropped))

    def _note(self, work: UnitOfWork, name: str, note: BaseModel) -> None:
        notes, text = work.keys.notes(SPEC.name), note.model_dump_json(exclude_defaults=True)
        work.also(lambda pipe: pipe.hset(notes, name, text))
        work.also(lambda pipe: pipe.execute_command("HEXPIRE", notes, _KEPT_SECONDS, "FIELDS", 1, name))


def sieve_of(work: UnitOfWork, forgotten: Iterable[Forgotten]) -> Sieve:
    return Sieve({needle for each in forgotten for needle in each.needles}, work.keys.owner)


def without(message: MessageRecord, sieve: Sieve, work: UnitOfWork) -> MessageRecord:
    proposals = [each for each in message.proposals if not proposes(each.fields_json, sieve)]
    lessons = [
        each.model_copy(update={"value": None}) if each.value and sieve.holds(each.value) else each
        for each in message.lessons
    ]
    learning = "done" if message.proposals and not proposals else message.learning
    left = message.but(proposals=proposals, lessons=lessons, learning=learning).cut(sieve.cut, work.now)
    return unlabelled(left, sieve)


def proposes(fields_json: str, sieve: Sieve) -> bool:
    """Whether a write's fields, read as one statement, hold what was forgotten."""
    return sieve.holds(words_in(json.loads(fields_json)))


def unquoted(memory: RecordT, sieve: Sieve) -> RecordT:
    left = sieve.cut(memory.quote or "")
    return memory.but(quote=None if left in ("", FORGOTTEN) else left)


def unlabelled(record: RecordT, sieve: Sieve) -> RecordT:
    kept = {name: item for name, item in record.metadata.items() if not sieve.holds_any({name: item})}
    return record if kept == record.metadata else record.but(metadata_json=metadata_text(kept))


def _name(work: UnitOfWork, write: writes.Write) -> str:
    # The messages of one observe may ask for several forgets.
    return f"{_SWEEP}{work.seed}:{digest(getattr(write, 'id', ''), 8)}"


def _is_reached(work: UnitOfWork, write: writes.Write, sweep: Sweep, message: MessageRecord) -> bool:
    if isinstance(write, writes.ForgetAbout) and not message.is_visible_to(write.agent):
        return False
    if sweep.project not in (None, message.project):
        return False
    if message.role == "assistant":
        return True
    # A forget that a message asked for has that message's time. The ones after it have yet to be learned.
    is_earlier = message.created_at < work.now or (message.created_at == work.now and not message.proposals)
    return is_earlier and not sweep.replies_only


def words_in(thing: Any) -> str:
    if isinstance(thing, Mapping):
        thing = [item for name, item in thing.items() if name not in _BOOKKEEPING]
    if isinstance(thing, Sequence) and not isinstance(thing, str):
        return "\n".join(map(words_in, thing))
    return "" if thing is None or isinstance(thing, bool) else str(thing)
