"""The last stage: applying the proposals as ordinary writes, one to a transaction, dated by their message."""

import functools
import json
import time
from collections.abc import Callable, Sequence
from typing import Any

from concepts.language import quotes
from memhouse import limits, writes
from memhouse.contract.common import Guess, Unread
from memhouse.contract.facts import SPEC as FACTS
from memhouse.contract.facts import RetractFact
from memhouse.contract.registry import vertical_of
from memhouse.errors import InvalidInput
from memhouse.results import Kind, Outcome, State, Status, Vertical
from memory.base.service import Dependencies
from memory.core.keys import FORGETTING
from memory.core.provenance import journal
from memory.core.record import Record
from memory.core.repository import Repository
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting.links import LEARNABLE, Links, values_of
from memory.learning.guarding import GUARDED, Fact, Guard, is_another_occasion
from memory.learning.retractions import Retractions
from memory.learning.stages import Entry
from memory.verticals.conversations.record import SOURCE, Lesson, MessageRecord, Proposed, guess_id

_PAGE = 50
# How many lessons on each side of one may share its sentence.
_NEAR = 12
_PAUSE_SECONDS = 0.005


class Teacher:
    def __init__(
        self,
        repository: Repository[MessageRecord],
        dependencies: Dependencies,
        retractions: Retractions,
        links: Links,
        intercept: Callable[[UnitOfWork, writes.LearnMessages, MessageRecord], bool],
    ) -> None:
        """`intercept` is offered each message's next proposal first, and says whether it took the step."""
        self._links = links
        self._intercept = intercept
        self._repository = repository
        self._dependencies = dependencies
        self._retractions = retractions

    @functools.cached_property
    def guard(self) -> Guard:
        return Guard(self._repository, self._dependencies.services[Vertical.FACTS].repository)

    def step(self, work: UnitOfWork, write: writes.LearnMessages, entry: Entry) -> Outcome | None:
        for done in range(int(entry.note("done") or 0), len(write.ids), _PAGE):
            messages = work.get(self._repository, write.ids[done : done + _PAGE])
            if message := next((message for message in messages if message.proposals), None):
                if not self._intercept(work, write, message):
                    self._apply_first(work, write, message, entry)
                entry.keep(done=write.ids.index(message.id, done))
                return None
        return self._finish(work, write)

    def _apply_first(
        self, work: UnitOfWork, learning: writes.LearnMessages, message: MessageRecord, entry: Entry
    ) -> None:
        proposed, *rest = message.proposals
        message = message.but(proposals=rest)
        try:
            write = _write_of(proposed, learning.user, message)
            if write.lane() != Vertical.FACTS and entry.is_behind(write.lane()):
                time.sleep(_PAUSE_SECONDS)
                return
            work.id_seed = f"{work.seed}/{message.id}/{len(message.lessons)}/{len(rest)}"
            taught = self._taught(work, message, write, proposed)
            if taught is None:
                return
            message = taught
        except InvalidInput as error:
            work.abandon()
            message = _with_guess(message, proposed, f"It is not valid ({error}).")
        work.put(message if message.proposals else message.but(learning="done"))

    def _taught(
        self, work: UnitOfWork, message: MessageRecord, write: writes.Write, proposed: Proposed
    ) -> MessageRecord | None:
        """None if the vertical has work of its own to commit first."""
        outcome, quote = self._dependencies.apply(work, write), proposed.quote
        if outcome is None:
            return None
        work.put(*(journal.signed(old, new, message.id) for old, new in work.changes() if new))
        changes = [
            (before, after) for before, after in work.changes() if after and after.vertical in LEARNABLE
        ]
        memory = next((after for _, after in changes if after.id == outcome.id), None)
        # The write may have marked this message's earlier lessons as stale.
        planned = (work.planned(message) or message).but(proposals=message.proposals)
        if quote is None:
            return planned
        subject = self._retractions.subject_of(write, *filter(None, [memory]))
        later = [each for each in self._retractions.since(work, message) if each.subject.covers(subject)]
        if dropping := [each for each in later if not each.task]:
            work.abandon()
            if any(each.forgets for each in dropping):
                work.also(lambda pipe: pipe.hincrby(FORGETTING, "asked"))
                self._links.cut_replies(work, message, values_of(vars(write)))
                return message.without(quote, values_of(vars(write)), work.now)
            return _with_lesson(message, Lesson(quote=quote, id=None, status=Status.OUTDATED, hidden=True))
        if memory is None:
            return planned
        closed = [before for before, after in changes if before and before.is_live and not after.is_live]
        if isinstance(write, RetractFact) and memory.confirmed_at > message.valid_from:
            # An old chat that is imported takes back nothing that was said since.
            work.abandon()
            return message
        is_guess = isinstance(write, writes.RememberFact) and not proposed.changes
        if (
            is_guess
            and outcome.status == Status.SUPERSEDED
            and self._is_rejected(work, message, memory, closed)
        ):
            return self._rejected(work, message, proposed, memory)
        is_end = isinstance(write, writes.EndFact | RetractFact)
        for before, after in changes if not is_end else ():
            if after is memory and after.kind == Kind.FACT:
                work.put(after := _with_confidence(before, after, proposed.confidence))
            if after.message is None and (before is None or after.id == memory.id):
                work.put(after.but(quote=quote, message=message.id))
        hidden = is_end or _needs_no_clause(message, quote, memory, closed)
        lesson = Lesson(
            quote=quote,
            id=memory.id,
            status=outcome.status,
            hidden=hidden,
            value=next(iter(values_of(memory.shown())), None),
            stale=not memory.is_live,
        )
        again = [
            Proposed(task=x.task, fields_json=x.fields_json, quote=None) for x in later if memory.is_live
        ]
        return _with_lesson(planned, lesson).but(proposals=[*again, *planned.proposals])

    def _is_rejected(
        self, work: UnitOfWork, message: MessageRecord, new: Fact, replaced: Sequence[Record]
    ) -> bool:
        """A guess that was rejected in another conversation counts when it is said again."""
        if not self.guard.protects(work.keys, [each for each in replaced if each.kind == Kind.FACT]):
            return False
        earlier = self.guard.earlier_guesses(work, new)
        if not any(is_another_occasion(each, message) for each in earlier):
            return True
        work.delete(*earlier)
        return False

    def _rejected(
        self, work: UnitOfWork, message: MessageRecord, proposed: Proposed, new: Fact
    ) -> MessageRecord:
        work.abandon()
        rejected = next(iter(self.guard.earlier_guesses(work, new)), None) or new.but(
            state=State.REJECTED,
            pinned=False,
            confidence=proposed.confidence,
            quote=proposed.quote,
            message=message.id,
        )
        work.put(rejected)
        # Its words stay in search, since they may well be true.
        lesson = Lesson(
            quote=proposed.quote or "", id=rejected.id, status=Status.REJECTED, value=str(new.value)
        )
        return _with_guess(
            _with_lesson(message, lesson), proposed, GUARDED, guess_id(message.id, rejected.id)
        )

    def _finish(self, work: UnitOfWork, write: writes.LearnMessages) -> Outcome:
        messages = self._repository.get(work.keys, write.ids)
        if self._dependencies.settings.message_days == 0:
            done = work.get(self._repository, [m.id for m in messages if m.learning == "done"])
            work.put(*(message.blanked() for message in done))
        learned = [item for message in messages for item in message.learned()]
        counts: dict[str, Any] = {"count": write.stored, "repeated": write.repeated, "skipped": write.skipped}
        counts["held_back"] = [guess for message in messages for guess in message.held_back][
            : limits.PAGE_SIZE
        ]
        counts["unread"] = unread = [Unread(message=x.id, reason=x.unread) for x in messages if x.unread]
        if problems := [message.problem for message in messages if message.learning == "failed"]:
            reason = f"{len(problems)} stored messages could not be learned from: {problems[0]}"
            return Outcome(status=Status.FAILED, reason=reason, learned=learned, **counts)
        self._retractions.tidy(work)
        status = Status.CREATED if write.stored else Status.UNCHANGED
        told = f"A message was not read in full. {unread[0].reason}" if unread else None
        return Outcome(status=status, reason=told, learned=learned, **counts)


def _write_of(proposed: Proposed, user: str, message: MessageRecord) -> writes.Write:
    request, fields = writes.WRITES[proposed.task], json.loads(proposed.fields_json)
    if proposed.quote is not None:
        fields |= {"agent": message.agent, "conversation": message.conversation, "project": message.project}
        times = {"at", "said_at"}.intersection(request.model_fields)
        fields |= {name: fields.get(name) or message.valid_from for name in times}
        if issubclass(request, writes.Statement):
            fields |= {"source": message.source or SOURCE, "metadata": message.metadata or None}
    return request.parse({**fields, "user": user}, queued=True)


def _with_lesson(message: MessageRecord, lesson: Lesson) -> MessageRecord:
    return message.but(lessons=[*message.lessons, lesson])


def _with_guess(
    message: MessageRecord, proposed: Proposed, reason: str, id: str | None = None
) -> MessageRecord:
    start = max(message.text.find(proposed.quote or ""), 0)
    place = (start, start + len(proposed.quote or ""), len(message.text))
    guess = Guess(id=id, message=message.id, reason=reason, confidence=proposed.confidence, place=place)
    return message.but(held_back=[*message.held_back, guess])


def _with_confidence(before: Fact | None, after: Fact, confidence: float | None) -> Fact:
    """A fact that a call has stated stays without one, however often a message says it too."""
    if before is None or before.doubted:
        return after.but(confidence=confidence, doubted=False)
    return after.but(confidence=before.confidence and max(before.confidence, confidence or 0))


def _needs_no_clause(message: MessageRecord, quote: str, memory: Record, closed: Sequence[Record]) -> bool:
    """Whether recall is better off with the memory alone."""
    # No write comes when a temporary value runs out, so nothing would mark its clause as stale.
    if getattr(memory, "until", None):
        return True
    replaced = [value for record in closed for value in values_of(record.shown())]
    if quotes.mentions(quotes.clauses_of(message.text, quote), replaced):
        return True
    # A fact's quotation holds only its statement. A contact's holds all between the name and the number.
    facts = [each.quote for each in message.lessons[-_NEAR:] if vertical_of(each.id or "") is FACTS]
    facts += [each.quote or "" for each in message.proposals[:_NEAR] if each.task.startswith(FACTS.name)]
    own = quote if memory.vertical == FACTS.name else ""
    return quotes.says_no_more(message.text, quote, [memory.search_text(), own, *facts])
