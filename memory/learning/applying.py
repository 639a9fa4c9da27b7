"""The apply stage: each proposal is an ordinary write, in a transaction of its own, dated by its message."""

import json
import time
from collections.abc import Sequence

from concepts.language import quotes
from memhouse.contract.common import Guess, Kind, Outcome, State, Status, Vertical
from memhouse.contract.conversations import SPEC, LearnMessages
from memhouse.contract.facts import SPEC as FACTS
from memhouse.contract.facts import EndFact, RememberFact, RetractFact
from memhouse.contract.registry import WRITES, vertical_of
from memhouse.contract.requests import Statement, Write
from memhouse.errors import InvalidInput
from memory.base.service import Dependencies
from memory.core.keys import FORGETTING
from memory.core.provenance import journal
from memory.core.record import Record
from memory.core.repository import id_in
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting.service import Forgetting
from memory.forgetting.sources import LEARNABLE, values_of
from memory.learning.forget_requests import REQUEST_TASKS, ForgetRequests
from memory.learning.guarding import GUARDED, Fact, Guard
from memory.learning.later_writes import LaterWrites
from memory.learning.stages import Entry
from memory.verticals.conversations.record import (
    SOURCE,
    MemoryLink,
    MessageRecord,
    Proposed,
    answering,
    guess_id,
)

_PAGE = 50
# How many statements on each side of one may share its sentence.
_NEAR = 12
_PAUSE_SECONDS = 0.005


class Applier:
    def __init__(self, dependencies: Dependencies, forgetting: Forgetting, later_writes: LaterWrites) -> None:
        self._dependencies, self._forgetting, self._later_writes = dependencies, forgetting, later_writes
        self._messages = dependencies.services[SPEC.name].repository
        self._guard = Guard(dependencies)
        self._requests = ForgetRequests(dependencies, forgetting)

    def step(self, work: UnitOfWork, write: LearnMessages, entry: Entry) -> list[MessageRecord] | None:
        """Apply the next proposal. Once there is none, give the messages as that has left them."""
        for done in range(entry.number("done"), len(write.ids), _PAGE):
            messages = work.get(self._messages, write.ids[done : done + _PAGE])
            if message := next((message for message in messages if message.proposals), None):
                if after := self._take_first(work, write.user, message, entry):
                    work.put(after if after.proposals else after.but(learning="done"))
                entry.keep(done=write.ids.index(message.id, done))
                return None
        messages = self._messages.get(work.keys, write.ids)
        if self._dependencies.settings.message_days == 0:
            learned = work.get(self._messages, [each.id for each in messages if each.learning == "done"])
            work.put(*(message.blanked() for message in learned))
        if all(message.learning != "failed" for message in messages):
            self._later_writes.tidy(work)
        return messages

    def replies_dropped(self, work: UnitOfWork, messages: Sequence[MessageRecord]) -> int:
        """How many replies came in this observe, and went with a request of the user's."""
        asking = [each for each in messages if each.cut_at and not (each.off_record and each.text)]
        ids = [id_in(m) for each in asking for m in self._messages.members(work.keys, answering(each.id))]
        replies = self._messages.get(work.keys, ids)
        return sum(each.stored_at == work.now and not each.text and each.off_record for each in replies)

    def _take_first(
        self, work: UnitOfWork, user: str, message: MessageRecord, entry: Entry
    ) -> MessageRecord | None:
        """The message after its first proposal. None if that must wait for another step."""
        proposed, *rest = message.proposals
        message = message.but(proposals=rest)
        is_request = proposed.task in REQUEST_TASKS
        if is_request or self._is_forgotten(work, message, proposed):
            after = self._requests.carry_out(work, user, message, proposed) if is_request else message
            if after:
                work.also(lambda pipe: pipe.hincrby(FORGETTING, "asked"))
            return after
        try:
            write = _write_of(proposed, user, message)
            if write.lane() != Vertical.FACTS and entry.is_behind(write.lane()):
                time.sleep(_PAUSE_SECONDS)
                return None
            work.id_seed = f"{work.seed}/{message.id}/{len(message.lessons)}/{len(rest)}"
            outcome = self._dependencies.apply(work, write)
            return self._review(work, message, proposed, write, outcome) if outcome else None
        except InvalidInput as error:
            work.abandon()
            return _with_guess(message, proposed, f"It is not valid ({error}).")

    def _is_forgotten(self, work: UnitOfWork, message: MessageRecord, proposed: Proposed) -> bool:
        """Whether it holds a value that has been forgotten since its message was sent."""
        since = self._forgetting.tombstones.finder(work, message.project, message.created_at)
        return since.holds_in_fields(proposed.fields_json)

    def _review(
        self,
        work: UnitOfWork,
        message: MessageRecord,
        proposed: Proposed,
        write: Write,
        outcome: Outcome,
    ) -> MessageRecord:
        """The write is planned. Abandon that if it may not stand, or else link it to the message."""
        work.put(*(journal.signed(old, new, message.id) for old, new in work.changes() if new))
        changes = [(old, new) for old, new in work.changes() if new and new.vertical in LEARNABLE]
        memory = next((new for _, new in changes if new.id == outcome.id), None)
        # The write may have marked this message's earlier links as stale.
        planned = (work.planned(message) or message).but(proposals=message.proposals)
        if (quote := proposed.quote) is None:
            return planned
        later = self._later_writes.about(work, message, write, memory)
        if dropping := [each for each in later if not each.task]:
            work.abandon()
            if not any(each.forgets for each in dropping):
                return message.linked(MemoryLink(quote=quote, id=None, status=Status.OUTDATED, hidden=True))
            work.also(lambda pipe: pipe.hincrby(FORGETTING, "asked"))
            self._forgetting.sources.cut_replies(work, message, values_of(vars(write)))
            return message.without(quote, values_of(vars(write)), work.now)
        if memory is None:
            return planned
        if isinstance(write, RetractFact) and memory.confirmed_at > message.valid_from:
            # An old chat that is imported takes back nothing that was said since.
            work.abandon()
            return message
        closed = [old for old, new in changes if old and old.is_live and not new.is_live]
        is_guess = isinstance(write, RememberFact) and not proposed.changes
        replaces = is_guess and outcome.status == Status.SUPERSEDED
        if replaces and self._guard.rejects(work, message, memory, closed):
            return self._rejected(work, message, proposed, memory)
        is_end = isinstance(write, EndFact | RetractFact)
        for old, new in changes if not is_end else ():
            if new is memory and new.kind == Kind.FACT:
                work.put(new := _with_confidence(old, new, proposed.confidence))
            if new.message is None and (old is None or new.id == memory.id):
                work.put(new.but(quote=quote, message=message.id))
        link = MemoryLink(
            quote=quote,
            id=memory.id,
            status=outcome.status,
            hidden=is_end or _needs_no_clause(message, quote, memory, closed),
            value=next(iter(values_of(memory.shown())), None),
            stale=not memory.is_live,
        )
        again = [
            Proposed(task=x.task, fields_json=x.fields_json, quote=None) for x in later if memory.is_live
        ]
        return planned.linked(link).but(proposals=[*again, *planned.proposals])

    def _rejected(
        self, work: UnitOfWork, message: MessageRecord, proposed: Proposed, new: Fact
    ) -> MessageRecord:
        work.abandon()
        rejected = next(iter(self._guard.earlier_guesses(work, new)), None) or new.but(
            state=State.REJECTED,
            pinned=False,
            confidence=proposed.confidence,
            quote=proposed.quote,
            message=message.id,
        )
        work.put(rejected)
        # Its words stay in search, since they may well be true.
        link = MemoryLink(
            quote=proposed.quote or "", id=rejected.id, status=Status.REJECTED, value=str(new.value)
        )
        return _with_guess(message.linked(link), proposed, GUARDED, guess_id(message.id, rejected.id))


def _write_of(proposed: Proposed, user: str, message: MessageRecord) -> Write:
    request, fields = WRITES[proposed.task], json.loads(proposed.fields_json)
    if proposed.quote is not None:
        fields |= {"agent": message.agent, "conversation": message.conversation, "project": message.project}
        times = {"at", "said_at"}.intersection(request.model_fields)
        fields |= {name: fields.get(name) or message.valid_from for name in times}
        if issubclass(request, Statement):
            fields |= {"source": message.source or SOURCE, "metadata": message.metadata or None}
    return request.parse({**fields, "user": user}, queued=True)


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
