"""`forget_about`: finding all that mentions a subject, in every vertical, and forgetting it."""

import functools
import json
from collections.abc import Callable
from typing import Any

from memhouse import limits, writes
from memhouse.contract.conversations import FORGOTTEN, SPEC
from memhouse.contract.registry import vertical_of
from memhouse.results import Outcome, Reached, Status, Vertical
from memory.base.service import Dependencies, Service
from memory.core import effects
from memory.core.provenance import journal
from memory.core.record import EVERY, Record
from memory.core.steps import StepNotes
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting import mentions, sweeping
from memory.forgetting.mentions import Sieve
from memory.forgetting.sweeping import Sweep, Sweeper
from memory.forgetting.undoing import Undoer

Plan = Callable[[UnitOfWork, writes.Write], Outcome | None]

_PAGE, _BATCH = 500, 50
_NO_SUBJECT = "Nothing was forgotten: the subject has no word that says what it is about."
_DROPPED = Outcome(status=Status.DROPPED, reason="Its subject was forgotten before it was applied.")
# A place or a person is more than these, so they go and the record stays.
_DETAILS = {
    Vertical.PLACES: ("notes",),
    Vertical.CONTACTS: ("notes", "organisation", "birthday", "addresses", "emails", "phones"),
}
_NO_CONTENT = {*writes.Statement.model_fields, "rule", "id", "ids"} - {"metadata"}


class Subjects:
    def __init__(self, dependencies: Dependencies, sweeper: Sweeper, undoer: Undoer) -> None:
        self._services = dependencies.services
        self._redis = dependencies.redis
        self._catalogue = dependencies.catalogue
        self._sweeper = sweeper
        self._undoer = undoer

    def step(self, work: UnitOfWork, write: writes.ForgetAbout, plan: Plan) -> Outcome | None:
        needles = {needle.hashed(work.keys.owner) for needle in mentions.needles_about(write.subject)}
        if not needles:
            return Outcome(status=Status.NOT_FOUND, count=0, reason=_NO_SUBJECT)
        sieve, sweep = Sieve(needles, work.keys.owner), self._sweeper.load(work, write)
        verticals = [
            v for v in write.verticals or self._services if v != SPEC.name and v not in sweep.searched
        ]
        notes = StepNotes(self._redis, work)
        new, is_done = set(), False
        if not sweep.needles:
            new = needles
            states = functools.partial(_states, write=write, sieve=sieve)
            notes.add({"dropped": self._undoer.drop_writes(work, states, _DROPPED)})
        elif verticals:
            # All are found first: once a person's name has gone, their facts no longer mention it.
            self._search(work, write, self._services[verticals[0]], sweep, sieve)
        elif sweep.waiting:
            self._forget_next(work, write, sweep, sieve, plan)
            new = self._sweeper.needles(work) - sweep.needles
        else:
            is_done = not _has_messages(write) or self._sweeper.step(work, write, sweep)
        sweep.needles |= new
        self._sweeper.remember(work, new if _has_messages(write) else set())
        if not is_done:
            self._sweeper.save(work, write, sweep)
            return None
        self._sweeper.close(work, write)
        reached = [
            Reached(
                id=each.id,
                vertical=each.vertical,
                action="cut" if each.after else "deleted",
                project=each.project,
            )
            for each in effects.affected(work, notes)
            if each.action in ("deleted", "cut", "changed")
        ]
        return Outcome(
            status=Status.DELETED if reached else Status.NOT_FOUND,
            count=len(reached),
            forgotten=reached[: limits.LIST_ITEMS],
            dropped_writes=notes.number("dropped") or None,
        )

    def _search(
        self, work: UnitOfWork, write: writes.ForgetAbout, service: Service[Any], sweep: Sweep, sieve: Sieve
    ) -> None:
        records, sweep.cursor = service.repository.page(work.keys, EVERY, sweep.cursor, _PAGE)
        sweep.waiting += [
            record.id
            for record in records
            if record.created_at <= work.now and record.is_visible_to(write.agent)
            if _left_of(record, sieve) != record or self._is_named(record, write)
        ]
        if sweep.cursor is None:
            sweep.searched.append(service.model.vertical)

    def _is_named(self, record: Record, write: writes.ForgetAbout) -> bool:
        """Whether the subject is another name for a fact's key, as "meds" is."""
        if record.vertical != Vertical.FACTS:
            return False
        return bool(record.shown()["key"] == self._catalogue.matcher().resolve(write.subject).key)

    def _forget_next(
        self, work: UnitOfWork, write: writes.ForgetAbout, sweep: Sweep, sieve: Sieve, plan: Plan
    ) -> None:
        for _ in range(min(_BATCH, len(sweep.waiting))):
            record_id = sweep.waiting.pop()
            spec = vertical_of(record_id)
            assert spec is not None
            service = self._services[spec.name]
            record = work.one(service.repository, record_id)
            if record is None or work.planned(record) is None:
                continue
            left = _left_of(record, sieve)
            if left is None or left == record or self._is_named(record, write):
                plan(work, writes.Forget(user=write.user, agent=write.agent, id=record_id))
            else:
                work.put(left)
                service.resettle(work, [record])
            # The others bear on each other, so each is read as the one before it left the store.
            if not spec.lane_per_record:
                return


def _has_messages(write: writes.ForgetAbout) -> bool:
    return not write.verticals or SPEC.name in write.verticals


def _said(record: Record) -> str:
    """What a record says, apart from its bookkeeping."""
    shown = record.shown()
    if record.kind is None:
        return f"{shown.get('key')} {json.dumps(shown.get('value'), ensure_ascii=False)}".replace("\\n", " ")
    return f"{record.search_text()}\n{shown.get('written_key', '')}"


def _left_of(record: Record, sieve: Sieve) -> Record | None:
    """The record without the subject, or None if it is about it."""
    changes: dict[str, Any] = {}
    is_nameless = record.vertical == Vertical.CONTACTS and not vars(record)["name"]
    for name in () if is_nameless else _DETAILS.get(record.vertical, ()):
        detail = vars(record)[name]
        if isinstance(detail, list):
            changes[name] = [item for item in detail if not sieve.holds(item)]
        elif detail and sieve.holds(detail):
            left = sieve.cut(detail) if name == "notes" else FORGOTTEN
            changes[name] = left if left.replace(FORGOTTEN, "").strip() and not sieve.holds(left) else None
    left_over = record.but(**changes)
    if sieve.holds(_said(left_over)):
        return None
    left_over = journal.without(sweeping.unlabelled(left_over, sieve), sieve.holds_any)
    return sweeping.unquoted(left_over, sieve) if record.quote and sieve.holds(record.quote) else left_over


def _states(task: str, fields: dict[str, Any], write: writes.ForgetAbout, sieve: Sieve) -> bool:
    """Whether a queued or failed write would store the subject. Messages are cut, and not dropped."""
    request = writes.WRITES.get(task)
    vertical = task.partition(".")[0]
    if request is None or request.forgets or issubclass(request, writes.Observe | writes.LearnMessages):
        return False
    if (write.verticals and vertical not in write.verticals) or (
        write.agent and fields.get("agent") not in (None, write.agent)
    ):
        return False
    return sieve.holds(sweeping.words_in({name: x for name, x in fields.items() if name not in _NO_CONTENT}))
