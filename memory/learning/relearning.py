"""The learner's part of a relearn: reading a user's kept messages again, in the order they were said."""

import bisect
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from concepts.language.words import distinct_words
from memhouse import limits
from memhouse.contract.common import Guess
from memhouse.contract.learning import ApplyRelearning, Relearn
from memhouse.results import Kind, Learned, Outcome, Rule, State, Status
from memory.base.conflict import ONCE_TRUE
from memory.core.keys import UserKeys
from memory.core.record import EVERY
from memory.core.repository import Repository, id_in
from memory.core.unit_of_work import UnitOfWork
from memory.learning.comparing import Verdict, is_same_subject, verdict_on
from memory.learning.extracting import STEP_SECONDS, Extraction
from memory.learning.guarding import Fact, Guard
from memory.learning.known import Held, Known
from memory.learning.proposals import Doubt, Proposal, Reading, Said
from memory.learning.stages import Entry
from memory.learning.surroundings import guess_of, proposed_of
from memory.verticals.conversations.record import IN, MessageRecord

_WOULD = {"facts.end": "It would end a value.", "facts.retract": "It would retract a value."}
_WOULD_LEARN = "It would be learned."


class _Progress(BaseModel):
    """Kept with the queued write between steps. It holds no words."""

    after: str = ""
    read: int = 0
    # The conversations in which a frame is open.
    in_frame: set[str] = set()
    # For each learned fact, the best that any of its messages says for it, and how sure that was.
    verdicts: dict[str, tuple[Verdict, float | None]] = {}
    teaching: list[str] = []
    proposed: list[Guess] = []


class _Survey:
    """What a relearn needs to know of the user before it begins. It is worked out again after a restart."""

    def __init__(self, receipt: str, facts: Sequence[Fact], learned: set[str], order: list[str]) -> None:
        self.receipt = receipt
        self.facts = facts
        self.by_id = {each: fact for fact in facts for each in (fact.id, *fact.formerly)}
        # The ids of the facts that nothing but kept messages ever stated.
        self.learned = learned
        # Each message as "<time>|<order>|<id>".
        self.order = order


class Relearner:
    def __init__(
        self,
        repository: Repository[MessageRecord],
        facts: Repository[Any],
        extraction: Extraction,
        guard: Guard,
    ) -> None:
        self._repository = repository
        self._facts = facts
        self._extraction = extraction
        self._guard = guard
        self._surveys: dict[str, _Survey] = {}

    def step(self, work: UnitOfWork, write: Relearn, entry: Entry) -> Outcome | None:
        survey = self._survey(work, write)
        progress = _Progress.model_validate_json(entry.note("known") or "{}")
        deadline = time.monotonic() + STEP_SECONDS
        batch: dict[str, MessageRecord] = {}
        at = bisect.bisect_right(survey.order, progress.after)
        while at < len(survey.order) and time.monotonic() < deadline:
            message = work.one(self._repository, id_in(survey.order[at]))
            if message and _is_readable(message, write):
                batch[message.id] = self._read(work.keys, write, message, batch, survey, progress)
            progress.after, at = survey.order[at], at + 1
        if not write.dry_run:
            work.put(*batch.values())
        if at < len(survey.order):
            entry.keep(known=progress.model_dump_json())
            return None
        del self._surveys[work.keys.owner]
        return self._finish(write, entry, survey, progress)

    def _survey(self, work: UnitOfWork, write: Relearn) -> _Survey:
        keys = work.keys
        if (survey := self._surveys.get(keys.owner)) and survey.receipt == work.seed:
            return survey
        facts = list(self._facts.scan(keys, EVERY))
        learned, places = set(), set()
        for fact in facts:
            if (
                fact.message
                and fact.state in ONCE_TRUE
                and not fact.pinned
                and self._guard.is_learned(keys, fact)
            ):
                teachers = self._guard.teachers(keys, fact)
                is_judged = write.only_doubt and (fact.doubted or fact.confidence is not None)
                if all(_is_readable(each, write) for each in teachers) and not is_judged:
                    learned.add(fact.id)
                    places |= {each.where for each in teachers}
        prefixes = [IN + where for where in places] if write.only_doubt else [IN]
        members = (member for prefix in prefixes for member in self._repository.members(keys, prefix))
        order = sorted("|".join(member.split("|")[-3:]) for member in members if "|~|" not in member)
        self._surveys[keys.owner] = _Survey(work.seed, facts, learned, order)
        return self._surveys[keys.owner]

    def _read(
        self,
        keys: UserKeys,
        write: Relearn,
        message: MessageRecord,
        batch: dict[str, MessageRecord],
        survey: _Survey,
        progress: _Progress,
    ) -> MessageRecord:
        said = self._extraction.surroundings.said(keys, message, batch)
        # A dry run stores nothing, so a message's own note of an open frame may be an older learner's.
        in_frame = bool(said.before.user) and message.where in progress.in_frame
        said = replace(said, before=replace(said.before, in_frame=in_frame))
        reading = self._extraction.extractor.extract(said)
        progress.read += 1
        (progress.in_frame.add if reading.frame_goes_on else progress.in_frame.discard)(message.where)
        known = Known(list, said.table)
        for lesson in message.lessons:
            fact = survey.by_id.get(lesson.id or "")
            if fact and fact.id in survey.learned and lesson.status != Status.ENDED:
                verdict = verdict_on(_held(known, fact), reading, message.text, known)
                progress.verdicts[fact.id] = max(
                    verdict, progress.verdicts.get(fact.id, verdict), key=lambda each: (each[0], each[1] or 0)
                )
        message = message.but(
            framed=bool(reading.frames), frame_open=reading.frame_goes_on, unread=reading.unread
        )
        if write.only_doubt or len(progress.teaching) == limits.OBSERVED_MESSAGES:
            return message
        if message.learning != "done":
            # A relearn that failed may have left it with its proposals.
            progress.teaching += [message.id] * bool(message.proposals)
            return message
        return self._with_news(write, message, said, reading, survey, progress)

    def _with_news(
        self,
        write: Relearn,
        message: MessageRecord,
        said: Said,
        reading: Reading,
        survey: _Survey,
        progress: _Progress,
    ) -> MessageRecord:
        known = Known(list, said.table)
        news = [each for each in reading.proposals if _is_news(each, message, survey, known)]
        if not (proposals := [proposed for each in news if (proposed := proposed_of(each, message))]):
            return message
        progress.teaching.append(message.id)
        for each in news if write.dry_run and len(progress.proposed) < limits.PAGE_SIZE else ():
            start, key = message.text.find(each.quote), str(each.fields.get("key"))
            reason = _WOULD.get(each.task, _WOULD_LEARN)
            doubt = Doubt(key, start, start + len(each.quote), reason, each.confidence)
            progress.proposed.append(guess_of(doubt, message, said))
        return message.but(proposals=proposals, learning="waiting")

    def _finish(self, write: Relearn, entry: Entry, survey: _Survey, progress: _Progress) -> Outcome | None:
        def judged(*verdicts: Verdict) -> list[str]:
            return [fact for fact, (verdict, _) in progress.verdicts.items() if verdict in verdicts]

        wrong = [] if write.only_doubt else judged(Verdict.WRONG)
        doubted = judged(Verdict.UNSURE, Verdict.WRONG) if write.only_doubt else judged(Verdict.UNSURE)
        if write.dry_run:
            return Outcome(
                status=Status.UNCHANGED,
                count=progress.read,
                proposed=progress.proposed,
                retracted=listed([survey.by_id[each] for each in wrong if each in survey.by_id]),
                doubted=listed([survey.by_id[each] for each in doubted if each in survey.by_id]),
            )
        confirmed = {fact: progress.verdicts[fact][1] for fact in judged(Verdict.SURE)}
        verdicts: dict[str, Any] = {"confirmed": confirmed, "doubted": doubted, "wrong": wrong}
        entry.hand_back(
            ApplyRelearning(user=write.user, ids=progress.teaching, stored=progress.read, **verdicts)
        )
        return None


def listed(facts: Sequence[Fact]) -> list[Learned]:
    return [
        Learned(status=Status.UPDATED, id=x.id, kind=Kind.FACT, message=x.message) for x in facts if x.message
    ]


def _is_readable(message: MessageRecord, write: Relearn) -> bool:
    is_reached = message.is_visible_to(write.agent) and write.project in (None, message.project)
    return is_reached and message.role == "user" and bool(message.text)


def _held(known: Known, fact: Fact) -> Held:
    return known.held(fact.wording, str(fact.value))


def _is_news(proposal: Proposal, message: MessageRecord, survey: _Survey, known: Known) -> bool:
    """Whether the message has not taught it yet, and it undoes nothing that was done since."""
    if "key" not in proposal.fields:
        # A place or a contact may have been corrected since, and it keeps no trace of that.
        return not message.lessons and not message.cut_at
    new = known.held(proposal.fields["key"], str(proposal.fields.get("value") or ""))
    taught = {each.id for each in message.lessons}
    is_statement = proposal.task == "facts.remember"
    for fact in (each for each in survey.facts if each.project in (None, message.project)):
        has_value = not distinct_words(str(fact.value)).isdisjoint(distinct_words(new.value))
        is_later = fact.id not in survey.learned and not fact.message and fact.created_at > message.created_at
        if not ((has_value or is_later) and is_same_subject(held := _held(known, fact), new)):
            continue
        if held.has_value(new.stems) and (
            taught & {fact.id, *fact.formerly} or fact.state == State.CORRECTED
        ):
            return False
        is_reached = held.has_value(new.stems) if fact.rule == Rule.COEXIST or not is_statement else True
        if is_later and is_reached:
            return False
    return True
