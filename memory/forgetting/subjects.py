"""`forget_about`: finding all that mentions a subject, in every vertical, and forgetting it."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from memhouse import limits
from memhouse.contract.common import Outcome, Reached, Status, Vertical
from memhouse.contract.conversations import FORGOTTEN, SPEC, LearnMessages, Observe
from memhouse.contract.memories import Forget, ForgetAbout
from memhouse.contract.registry import vertical_of
from memhouse.contract.requests import Statement, Write
from memory.base.service import Dependencies, Service
from memory.core import effects
from memory.core.provenance import journal
from memory.core.record import EVERY, Record
from memory.core.steps import StepNotes
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting import earlier_writes, mentions
from memory.forgetting.mentions import Finder
from memory.forgetting.scrubbing import Scrub, Scrubber, with_metadata_cut
from memory.forgetting.sources import with_quote_cut
from memory.forgetting.tombstones import Tombstones
from memory.forgetting.undoing import Undoer

Plan = Callable[[UnitOfWork, Write], Outcome | None]

_PAGE, _BATCH = 500, 50
_NO_SUBJECT = "Nothing was forgotten: the subject has no word that says what it is about."
_DROPPED = "Its subject was forgotten before it was applied."
# A place or a person is more than these, so they go and the record stays.
_DETAILS = {
    Vertical.PLACES: ("notes",),
    Vertical.CONTACTS: ("notes", "organisation", "birthday", "addresses", "emails", "phones"),
}
_NO_CONTENT = {*Statement.model_fields, "rule", "id", "ids"} - {"metadata"}


@dataclass(frozen=True)
class Subjects:
    dependencies: Dependencies
    scrubber: Scrubber
    tombstones: Tombstones
    undoer: Undoer

    def step(self, work: UnitOfWork, write: ForgetAbout, plan: Plan) -> Outcome | None:
        needles = {needle.hashed(work.keys.owner) for needle in mentions.needles_about(write.subject)}
        if not needles:
            return Outcome(status=Status.NOT_FOUND, count=0, reason=_NO_SUBJECT)
        redis, services = self.dependencies.redis, self.dependencies.services
        finder, scrub = Finder(needles, work.keys.owner), self.scrubber.load(work, write)
        verticals = [each for each in write.verticals or services if each not in scrub.searched]
        has_messages = SPEC.name in verticals
        notes, new = StepNotes(redis, work), set()
        if not scrub.needles:
            new = needles
            states = functools.partial(_states, write, finder)
            notes.add({"dropped": earlier_writes.drop(redis, work, states, _DROPPED)})
        elif vertical := next((each for each in verticals if each != SPEC.name), None):
            # All are found first: once a person's name has gone, their facts no longer mention it.
            self._search(work, write, services[vertical], scrub, finder)
        elif scrub.waiting:
            self._forget_next(work, write, scrub, finder, plan)
            new = self.tombstones.needles(work) - scrub.needles
        elif not self.undoer.revive(work) and (not has_messages or self.scrubber.step(work, write, scrub)):
            self.scrubber.close(work, write)
            return _outcome(work, notes)
        scrub.needles |= new
        self.tombstones.add(work, new if has_messages else set())
        self.scrubber.save(work, write, scrub)
        return None

    def _search(
        self, work: UnitOfWork, write: ForgetAbout, service: Service[Any], scrub: Scrub, finder: Finder
    ) -> None:
        records, scrub.cursor = service.repository.page(work.keys, EVERY, scrub.cursor, _PAGE)
        scrub.waiting += [
            record.id
            for record in records
            if record.created_at <= work.now and record.is_visible_to(write.agent)
            if _left_of(record, finder) != record or self._is_named(record, write)
        ]
        if scrub.cursor is None:
            scrub.searched.append(service.model.vertical)

    def _is_named(self, record: Record, write: ForgetAbout) -> bool:
        """Whether the subject is another name for a fact's key, as "meds" is."""
        if record.vertical != Vertical.FACTS:
            return False
        return bool(record.shown()["key"] == self.dependencies.catalogue.matcher().resolve(write.subject).key)

    def _forget_next(
        self, work: UnitOfWork, write: ForgetAbout, scrub: Scrub, finder: Finder, plan: Plan
    ) -> None:
        for _ in range(min(_BATCH, len(scrub.waiting))):
            record_id = scrub.waiting.pop()
            spec = vertical_of(record_id)
            assert spec is not None
            service = self.dependencies.services[spec.name]
            record = work.one(service.repository, record_id)
            if record is None or work.planned(record) is None:
                continue
            left = _left_of(record, finder)
            if left is None or left == record or self._is_named(record, write):
                plan(work, Forget(user=write.user, agent=write.agent, id=record_id))
            else:
                work.put(left)
                service.resettle(work, [record])
            # The others bear on each other, so each is read as the one before it left the store.
            if not spec.lane_per_record:
                return


def _outcome(work: UnitOfWork, notes: StepNotes) -> Outcome:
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


def _said(record: Record) -> str:
    """What a record says, apart from its bookkeeping."""
    seen = effects.snapshot_of(record)
    # State is JSON, in which a line break would join the words on either side.
    text = seen.text.replace("\\n", " ") if seen else ""
    return f"{text}\n{vars(record).get('written_key', '')}"


def _left_of(record: Record, finder: Finder) -> Record | None:
    """The record without the subject, or None if it is about it."""
    changes: dict[str, Any] = {}
    is_nameless = record.vertical == Vertical.CONTACTS and not vars(record)["name"]
    for name in () if is_nameless else _DETAILS.get(record.vertical, ()):
        detail = vars(record)[name]
        if isinstance(detail, list):
            changes[name] = [item for item in detail if not finder.holds(item)]
        elif detail and finder.holds(detail):
            left = finder.cut(detail) if name == "notes" else FORGOTTEN
            changes[name] = left if left.replace(FORGOTTEN, "").strip() and not finder.holds(left) else None
    left_over = record.but(**changes)
    if finder.holds(_said(left_over)):
        return None
    left_over = journal.without(with_metadata_cut(left_over, finder), finder.holds_any)
    return with_quote_cut(left_over, finder.cut) if record.quote and finder.holds(record.quote) else left_over


def _states(write: ForgetAbout, finder: Finder, request: type[Write], fields: dict[str, Any]) -> bool:
    """Whether a queued or failed write would store the subject. Messages are cut, and not dropped."""
    if issubclass(request, Observe | LearnMessages):
        return False
    if write.verticals and request.task.partition(".")[0] not in write.verticals:
        return False
    if write.agent and fields.get("agent") not in (None, write.agent):
        return False
    return finder.holds(mentions.words_in({name: x for name, x in fields.items() if name not in _NO_CONTENT}))
