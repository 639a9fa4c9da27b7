"""The last stage: applying the proposals as ordinary writes, one to a transaction, dated by their message."""

import json
import logging
import time
from collections.abc import Callable, Sequence

from memhouse import writes
from memhouse.contract.facts import SPEC as FACTS
from memhouse.contract.registry import vertical_of
from memhouse.errors import InvalidInput
from memhouse.results import Kind, Learned, Outcome, Status, Vertical
from memory.base.service import Dependencies
from memory.learning.stages import Entry
from memory.storage.keys import FORGETTING
from memory.storage.record import Record
from memory.storage.repository import Repository
from memory.storage.unit_of_work import UnitOfWork
from memory.verticals.conversations import journal, words
from memory.verticals.conversations.links import Links, values_of
from memory.verticals.conversations.record import Lesson, MessageRecord, Proposed
from memory.verticals.conversations.retractions import Retractions

SOURCE = "conversation"
_PAGE = 50
# How many lessons on each side of one may share its sentence.
_NEAR = 12
_PAUSE_SECONDS = 0.005

_log = logging.getLogger("memhouse")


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

    def step(self, work: UnitOfWork, write: writes.LearnMessages, entry: Entry) -> Outcome | None:
        for done in range(int(entry.note("done") or 0), len(write.ids), _PAGE):
            messages = work.get(self._repository, write.ids[done : done + _PAGE])
            if message := next((message for message in messages if message.proposals), None):
                if not self._intercept(work, write, message):
                    self._apply_first(work, write, message, entry)
                entry.keep(done=write.ids.index(message.id, done))
                return None
        return self._finish(work, write)

    def learned(self, message: MessageRecord) -> list[Learned]:
        """Without words, since an outcome is kept for a day. `in_words` adds them as it is read."""
        return [
            Learned(status=lesson.status, id=lesson.id, kind=self._kind(lesson.id), message=message.id)
            for lesson in message.lessons
            if lesson.id
        ]

    def _kind(self, memory_id: str) -> Kind:
        spec = vertical_of(memory_id)
        assert spec is not None
        kind: Kind = self._dependencies.services[spec.name].model.kind
        return kind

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
            taught = self._taught(work, message, write, proposed.quote)
            if taught is None:
                return
            message = taught
        except InvalidInput as error:
            work.abandon()
            _log.warning("Dropped a proposal from %s: %s", message.id, error)
        work.put(message if message.proposals else message.but(learning="done"))

    def _taught(
        self, work: UnitOfWork, message: MessageRecord, write: writes.Write, quote: str | None
    ) -> MessageRecord | None:
        """None if the vertical has work of its own to commit first."""
        outcome = self._dependencies.apply(work, write)
        if outcome is None:
            return None
        work.put(*(journal.signed(old, new, message.id) for old, new in work.changes() if new))
        changes = [
            (before, after) for before, after in work.changes() if after and after.kind != Kind.MESSAGE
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
        is_end = isinstance(write, writes.EndFact)
        for before, after in changes if not is_end else ():
            if after.message is None and (before is None or after is memory):
                work.put(after.but(quote=quote, message=message.id))
        closed = [after for before, after in changes if before and before.is_live and not after.is_live]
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

    def _finish(self, work: UnitOfWork, write: writes.LearnMessages) -> Outcome:
        messages = self._repository.get(work.keys, write.ids)
        if self._dependencies.settings.message_days == 0:
            done = work.get(self._repository, [m.id for m in messages if m.learning == "done"])
            work.put(*(message.blanked() for message in done))
        learned = [item for message in messages for item in self.learned(message)]
        counts = {"count": write.stored, "repeated": write.repeated, "skipped": write.skipped}
        if problems := [message.problem for message in messages if message.learning == "failed"]:
            reason = f"{len(problems)} stored messages could not be learned from: {problems[0]}"
            return Outcome(status=Status.FAILED, reason=reason, learned=learned, **counts)
        self._retractions.tidy(work)
        return Outcome(status=Status.CREATED if write.stored else Status.UNCHANGED, learned=learned, **counts)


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


def _needs_no_clause(message: MessageRecord, quote: str, memory: Record, closed: Sequence[Record]) -> bool:
    """Whether recall is better off with the memory alone."""
    # No write comes when a temporary value runs out, so nothing would mark its clause as stale.
    if getattr(memory, "until", None):
        return True
    replaced = [value for record in closed for value in values_of(record.shown())]
    if words.mentions(words.clauses_of(message.text, quote), replaced):
        return True
    # A fact's quotation holds only its statement. A contact's holds all between the name and the number.
    facts = [each.quote for each in message.lessons[-_NEAR:] if vertical_of(each.id or "") is FACTS]
    facts += [each.quote or "" for each in message.proposals[:_NEAR] if each.task.startswith(FACTS.name)]
    own = quote if memory.vertical == FACTS.name else ""
    return words.says_no_more(message.text, quote, [memory.search_text(), own, *facts])
