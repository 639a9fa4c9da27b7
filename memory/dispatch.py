"""Hands each request to its handler."""

from collections.abc import Callable, Iterable, Sequence

from memhouse.contract.common import Outcome, Status, Vertical
from memhouse.contract.conversations import LearnMessages, Observe
from memhouse.contract.learning import ApplyRelearning, Relearn
from memhouse.contract.memories import Erase, Touch
from memhouse.contract.registry import vertical_of
from memhouse.contract.requests import AnswerT, Read, Write
from memhouse.transport.inbox import once_token
from memhouse.transport.redis import outages
from memory.base.service import Dependencies
from memory.core import effects
from memory.core.handlers import ReadHandlers, WriteHandlers
from memory.core.record import Record
from memory.core.steps import StepNotes
from memory.core.unit_of_work import UnitOfWork
from memory.core.versions import version_of
from memory.forgetting.service import Forgetting
from memory.one_home import OneHome

# Adds to what a write's handler has planned.
Follower = Callable[[UnitOfWork, Write, Outcome | None], None]

# These wait for the learner between their steps. They report what was learned, and have no preview.
LEARNING = (Observe, LearnMessages, Relearn, ApplyRelearning)
_REPEAT = Outcome(status=Status.UNCHANGED, reason="A write with this `once` token was applied before.")
_STALE = Outcome(status=Status.STALE, reason="The memory has changed or gone since it was last seen.")


class Dispatcher:
    """Plans one step of a write. It gives None if the step is to be committed, and followed by another."""

    def __init__(
        self,
        dependencies: Dependencies,
        handlers: Iterable[WriteHandlers],
        followers: Sequence[Follower],
        forgetting: Forgetting,
    ) -> None:
        self._redis, self._services = dependencies.redis, dependencies.services
        self._handlers = {write: handler for each in handlers for write, handler in each.items()}
        self._followers = followers
        self._forgetting = forgetting
        self._one_home = OneHome(self._services, self._handle)

    def apply(self, work: UnitOfWork, write: Write) -> Outcome | None:
        """A write as it was sent: its `once` and `expect` are checked, and its outcome counts its effects."""
        token = once_token(write)
        if token and not write.restores_if_lost() and self._redis.sismember(work.keys.once, token):
            return _REPEAT
        if self._catch_up(work, write):
            return None
        notes = StepNotes(self._redis, work)
        # Only before its first step, which may itself change those memories.
        is_checked = not write.expect or notes.note("checked")
        if not (is_checked or all(self._is_as_seen(work, *seen) for seen in (write.expect or {}).items())):
            return _STALE
        outcome = self._forgetting.apply(work, write, self._plan)
        if not is_checked and outcome is None:
            notes.add({"checked": 1})
        if isinstance(write, (*LEARNING, Touch)):
            return outcome
        if outcome is None:
            effects.note_step(notes, work)
            return None
        # Only forgets go in steps.
        totals = effects.totals(effects.affected(work, notes if write.forgets else None))
        return outcome.model_copy(update={"effects": outcome.effects + totals})

    def apply_within(self, work: UnitOfWork, write: Write) -> Outcome | None:
        """A write that another one makes, such as a fact that a message teaches."""
        return None if self._catch_up(work, write) else self._forgetting.apply(work, write, self._plan)

    def _catch_up(self, work: UnitOfWork, write: Write) -> bool:
        spec = write.vertical()
        verticals = {spec.name} if spec else set()
        if write.forgets and not isinstance(write, Erase):
            # Or a fact that is only filed anew would be taken for one that is forgotten.
            verticals.add(Vertical.FACTS)
        return any(self._services[vertical].catch_up(work) for vertical in verticals)

    def _plan(self, work: UnitOfWork, write: Write) -> Outcome | None:
        outcome = self._handle(work, write)
        outcome = outcome and self._one_home.settle(work, write, outcome)
        for follow in self._followers:
            follow(work, write, outcome)
        return outcome

    def _handle(self, work: UnitOfWork, write: Write) -> Outcome | None:
        return self._handlers[type(write)](work, write)

    def _is_as_seen(self, work: UnitOfWork, record_id: str, version: str) -> bool:
        spec = vertical_of(record_id)
        record = work.one(self._services[spec.name].repository, record_id) if spec else None
        return record is not None and version_of(record) == version


def answer(handlers: ReadHandlers, read: Read[AnswerT]) -> AnswerT:
    with outages():
        found = handlers[type(read)](read)
    validated: AnswerT = read.answer_adapter().validate_python(_shown(found))
    return validated


def _shown(found: object) -> object:
    if isinstance(found, Record):
        return {**found.shown(), "version": version_of(found)}
    if isinstance(found, list):
        return [_shown(item) for item in found]
    if isinstance(found, dict):
        return {name: _shown(value) for name, value in found.items()}
    return found
