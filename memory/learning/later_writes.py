"""Forgets, corrections and ends that were applied while an earlier message still waited to be learned.

They are noted until no message waits, and each proposal is checked against those sent after its message.
A forgotten key or value is noted only as hashes.
"""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from concepts.language.words import distinct_words
from memhouse.contract.common import Outcome, Rule, Status, Vertical
from memhouse.contract.conversations import SPEC
from memhouse.contract.facts import CorrectFact, EndFact, ForgetFact, RetractFact
from memhouse.contract.ids import digest, normalise
from memhouse.contract.memories import Erase
from memhouse.contract.places import ForgetPlace
from memhouse.contract.requests import Write
from memhouse.transport.clock import to_micros
from memhouse.transport.queues import LEARNING_QUEUE
from memhouse.transport.redis import Client
from memory.catalogue import Catalogue
from memory.core.failed import failed_of
from memory.core.record import Record
from memory.core.repository import lex_range
from memory.core.unit_of_work import UnitOfWork
from memory.verticals.conversations.record import PROPOSED


class Subject(BaseModel):
    """What a write or a record is about: any of `names`, with a value of these `words`, or with any."""

    names: set[str]
    words: set[str] | None = None

    def covers(self, other: "Subject") -> bool:
        if not self.names & other.names:
            return False
        return not self.words or not other.words or self.words <= other.words or other.words <= self.words


class LaterWrite(BaseModel):
    at: int
    subject: Subject
    forgets: bool = False
    # The project that it holds for, if not for all.
    project: str | None = None
    # A write that must be applied again after the proposal. With none, the proposal is dropped.
    task: str | None = None
    fields_json: str | None = None


class LaterWrites:
    def __init__(self, redis: Client, catalogue: Catalogue) -> None:
        self._redis = redis
        self._catalogue = catalogue

    def follow(self, work: UnitOfWork, write: Write, outcome: Outcome | None) -> None:
        """Note a write that has just been planned, if it takes something back while a message waits."""
        takes_back = write.forgets or isinstance(write, CorrectFact | EndFact | RetractFact)
        # These drop the waiting messages themselves.
        drops_messages = write.vertical() is SPEC or isinstance(write, Erase)
        if not (outcome and takes_back) or drops_messages or not self._any_unlearned(work):
            return
        changed = [each for pair in work.changes() for each in pair if each and each.vertical != SPEC.name]
        project = write.project if all(each.project for each in changed) else None
        new = [x.model_copy(update={"project": project}) for x in self._of(work, write, outcome)]
        notes = work.keys.notes(SPEC.name)
        # A write that is kept whole may hold the words that are now forgotten.
        earlier = self._stored(work) if write.forgets else {}
        if gone := [
            n for n, old in earlier.items() if old.task and any(x.subject.covers(old.subject) for x in new)
        ]:
            work.also(lambda pipe: pipe.hdel(notes, *gone))
        stored: dict[str | bytes, str] = {
            f"{work.seed}/{n}": each.model_dump_json() for n, each in enumerate(new)
        }
        if stored:
            work.also(lambda pipe: pipe.hset(notes, mapping=stored))

    def about(
        self, work: UnitOfWork, message: Record, write: Write, memory: Record | None
    ) -> list[LaterWrite]:
        """Those that were sent after a message, and concern what it proposes. Oldest first."""
        subject = self._subject_of(write)
        if memory:
            # One fact may be written under several names.
            subject.names |= self._subject(memory.vertical, memory.shown(), None).names
        later = (each for each in self._stored(work).values() if each.at > to_micros(message.created_at))
        found = (x for x in later if x.project in (None, message.project) and x.subject.covers(subject))
        return sorted(found, key=lambda each: each.at)

    def tidy(self, work: UnitOfWork) -> None:
        if (names := self._stored(work)) and not self._any_unlearned(work):
            work.also(lambda pipe: pipe.hdel(work.keys.notes(SPEC.name), *names))

    def _subject_of(self, write: Write) -> Subject:
        return self._subject(write.task.partition(".")[0], vars(write), vars(write).get("value"))

    def _of(self, work: UnitOfWork, write: Write, outcome: Outcome) -> Iterator[LaterWrite]:
        deleted = [old for old, new in work.changes() if old and not new and old.vertical != SPEC.name]
        at = to_micros(work.now)
        if isinstance(write, ForgetFact | ForgetPlace):
            yield LaterWrite(at=at, subject=self._subject_of(write), forgets=True)
        for record in deleted if write.forgets else ():
            shown = record.shown()
            is_only_value = record.is_live and shown.get("rule") != Rule.COEXIST
            subject = self._subject(record.vertical, shown, None if is_only_value else shown.get("value"))
            if subject.names:
                yield LaterWrite(at=at, subject=subject, forgets=True)
        if isinstance(write, RetractFact):
            yield LaterWrite(at=at, subject=self._subject(Vertical.FACTS, vars(write), write.value))
        elif isinstance(write, CorrectFact) and outcome.status != Status.NOT_FOUND:
            yield LaterWrite(at=at, subject=self._subject(Vertical.FACTS, vars(write), write.old))
        elif isinstance(write, CorrectFact | EndFact):
            again = write.model_copy(update={"at": write.at or work.now, "once": None, "expect": None})
            if isinstance(again, EndFact):
                again = again.model_copy(update={"said_at": again.said_at or work.now})
            subject = self._subject(Vertical.FACTS, vars(write), None)
            yield LaterWrite(at=at, subject=subject, task=write.task, fields_json=again.model_dump_json())

    def _subject(self, vertical: str, fields: dict[str, Any], value: object) -> Subject:
        names: list[str | None] = []
        if vertical == Vertical.FACTS:
            keys = filter(None, (fields.get(name) for name in ("key", "written_key", "wording")))
            names = [self._catalogue.matcher().resolve(key).key for key in keys]
        elif vertical in (Vertical.PLACES, Vertical.CONTACTS):
            names = [fields.get("name"), *fields.get("emails", ()), *fields.get("phones", ())]
        return Subject(
            names={digest(f"{vertical}/{normalise(name)}", 12) for name in names if name},
            words=None if value is None else {digest(word, 8) for word in distinct_words(str(value))},
        )

    def _stored(self, work: UnitOfWork) -> dict[bytes, LaterWrite]:
        notes = work.keys.notes(SPEC.name)
        work.watch(notes)
        # The other notes have no "/" in their names.
        stored = self._redis.hgetall(notes).items()
        return {name: LaterWrite.model_validate_json(each) for name, each in stored if b"/" in name}

    def _any_unlearned(self, work: UnitOfWork) -> bool:
        """Whether an observe is at any of its stages, or has failed and may be replayed."""
        reads = self._redis.pipeline()
        reads.exists(work.keys.lane(SPEC.name), work.keys.lane(LEARNING_QUEUE))
        reads.zlexcount(work.keys.lookup(SPEC.name), *lex_range(PROPOSED))
        reads.exists(work.keys.failed)
        queued, proposed, has_failed = reads.execute()
        failed = failed_of(self._redis, work.keys) if has_failed else ()
        return bool(queued or proposed) or any(
            each.task.startswith(SPEC.name) and each.receipt != work.seed for each in failed
        )
