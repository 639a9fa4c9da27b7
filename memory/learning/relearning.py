"""The tag stage of a relearn: reading a user's kept messages again, in the order they were said."""

import bisect
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel

from concepts.language import quotes
from concepts.language.words import distinct_words
from memhouse import limits
from memhouse.contract.common import Guess, Kind, Learned, Outcome, Rule, State, Status, Vertical
from memhouse.contract.learning import ApplyRelearning, Relearn
from memory.base.conflict import ONCE_TRUE
from memory.base.service import Dependencies
from memory.core.keys import UserKeys
from memory.core.record import EVERY
from memory.core.repository import id_in
from memory.core.steps import StepNotes
from memory.core.unit_of_work import UnitOfWork
from memory.learning.guarding import Fact, Guard
from memory.learning.known import Known
from memory.learning.proposals import Doubt, Proposal
from memory.learning.proposing import guess_of, proposed_of, with_frames
from memory.learning.tagging import STEP_SECONDS, Tagging
from memory.learning.verdicts import Verdict, is_same_subject, verdict_on
from memory.verticals.conversations.order import is_reply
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


@dataclass(frozen=True)
class _Survey:
    """What a relearn needs to know of the user before it begins. It is worked out again after a restart."""

    receipt: str
    # By their ids, and by those that they had before a merge.
    facts: dict[str, Fact]
    # The ids of the facts that nothing but kept messages ever stated.
    learned: set[str]
    # Each message as "<time>|<order>|<id>".
    order: list[str]


class Relearner:
    def __init__(self, dependencies: Dependencies, tagging: Tagging) -> None:
        self._messages = dependencies.services[Vertical.CONVERSATIONS].repository
        self._facts = dependencies.services[Vertical.FACTS].repository
        self._tagging = tagging
        self._guard = Guard(dependencies)
        self._surveys: dict[str, _Survey] = {}

    def step(self, work: UnitOfWork, write: Relearn, notes: StepNotes) -> Outcome | ApplyRelearning | None:
        """None while more is to be read. Then what is to be applied, or the outcome of a dry run."""
        survey = self._survey(work, write)
        progress = _Progress.model_validate_json(notes.note("known") or "{}")
        deadline = time.monotonic() + STEP_SECONDS
        batch: dict[str, MessageRecord] = {}
        at = bisect.bisect_right(survey.order, progress.after)
        while at < len(survey.order) and time.monotonic() < deadline:
            message = work.one(self._messages, id_in(survey.order[at]))
            if message and _is_readable(message, write):
                batch[message.id] = self._read(work.keys, write, message, batch, survey, progress)
            progress.after, at = survey.order[at], at + 1
        if not write.dry_run:
            work.put(*batch.values())
        if at < len(survey.order):
            notes.keep(known=progress.model_dump_json())
            return None
        del self._surveys[work.keys.owner]
        return _result(write, survey, progress)

    def _survey(self, work: UnitOfWork, write: Relearn) -> _Survey:
        keys = work.keys
        if (survey := self._surveys.get(keys.owner)) and survey.receipt == work.seed:
            return survey
        facts = list(self._facts.scan(keys, EVERY))
        learned, places = set(), set()
        for fact in facts:
            is_open = fact.message and fact.state in ONCE_TRUE and not fact.pinned
            if is_open and self._guard.is_learned(keys, fact):
                sources = self._guard.sources(keys, fact)
                is_judged = write.only_doubt and (fact.doubted or fact.confidence is not None)
                if all(_is_readable(each, write) for each in sources) and not is_judged:
                    learned.add(fact.id)
                    places |= {each.where for each in sources}
        prefixes = [IN + where for where in places] if write.only_doubt else [IN]
        members = (member for prefix in prefixes for member in self._messages.members(keys, prefix))
        order = sorted("|".join(member.split("|")[-3:]) for member in members if not is_reply(member))
        by_id = {each: fact for fact in facts for each in (fact.id, *fact.formerly)}
        self._surveys[keys.owner] = _Survey(work.seed, by_id, learned, order)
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
        said = self._tagging.utterances.of(keys, message, batch)
        # A dry run stores nothing, so a message's own note of an open frame may be an older learner's.
        in_frame = bool(said.before.user) and message.where in progress.in_frame
        said = replace(said, before=replace(said.before, in_frame=in_frame))
        found = self._tagging.extractor.extract(said)
        progress.read += 1
        (progress.in_frame.add if found.frame_goes_on else progress.in_frame.discard)(message.where)
        known = Known(list, said.table)
        for link in message.lessons:
            fact = survey.facts.get(link.id or "")
            if fact and fact.id in survey.learned and link.status != Status.ENDED:
                verdict = verdict_on(known.held(fact.wording, str(fact.value)), found, message.text, known)
                progress.verdicts[fact.id] = max(
                    verdict, progress.verdicts.get(fact.id, verdict), key=lambda each: (each[0], each[1] or 0)
                )
        message = with_frames(message, found)
        if write.only_doubt or len(progress.teaching) == limits.OBSERVED_MESSAGES:
            return message
        if message.learning != "done":
            # A relearn that failed may have left it with its proposals.
            progress.teaching += [message.id] * bool(message.proposals)
            return message
        news = [each for each in found.proposals if _is_news(each, message, survey, known)]
        if not (proposals := [proposed for each in news if (proposed := proposed_of(each, message, said))]):
            return message
        progress.teaching.append(message.id)
        for each in news if write.dry_run and len(progress.proposed) < limits.PAGE_SIZE else ():
            start, key = message.text.find(each.quote), str(each.fields.get("key"))
            reason = _WOULD.get(each.task, _WOULD_LEARN)
            doubt = Doubt(key, start, start + len(each.quote), reason, each.confidence)
            progress.proposed.append(guess_of(doubt, message, said.table))
        return message.but(proposals=proposals, learning="waiting")


def _result(write: Relearn, survey: _Survey, progress: _Progress) -> Outcome | ApplyRelearning:
    def judged(*verdicts: Verdict) -> list[str]:
        return [fact for fact, (verdict, _) in progress.verdicts.items() if verdict in verdicts]

    wrong = [] if write.only_doubt else judged(Verdict.WRONG)
    doubted = judged(Verdict.UNSURE, Verdict.WRONG) if write.only_doubt else judged(Verdict.UNSURE)
    if write.dry_run:
        return Outcome(
            status=Status.UNCHANGED,
            count=progress.read,
            proposed=progress.proposed,
            retracted=listed([survey.facts[each] for each in wrong if each in survey.facts]),
            doubted=listed([survey.facts[each] for each in doubted if each in survey.facts]),
        )
    return ApplyRelearning(
        user=write.user,
        ids=progress.teaching,
        stored=progress.read,
        confirmed={fact: progress.verdicts[fact][1] for fact in judged(Verdict.SURE)},
        doubted=doubted,
        wrong=wrong,
    )


def listed(facts: Sequence[Fact]) -> list[Learned]:
    return [
        Learned(status=Status.UPDATED, id=x.id, kind=Kind.FACT, message=x.message) for x in facts if x.message
    ]


def _is_readable(message: MessageRecord, write: Relearn) -> bool:
    is_reached = message.is_visible_to(write.agent) and write.project in (None, message.project)
    return is_reached and message.role == "user" and bool(message.text)


def _is_news(proposal: Proposal, message: MessageRecord, survey: _Survey, known: Known) -> bool:
    """Whether the message has not taught it yet, and it undoes nothing that was done since."""
    if "key" not in proposal.fields:
        # A place or a contact may have been corrected since, and it keeps no trace of that.
        return not message.lessons and not message.cut_at
    new = known.held(proposal.fields["key"], str(proposal.fields.get("value") or ""))
    words, taught = distinct_words(new.value), {link.id for link in message.lessons}
    refused = [link.value or link.quote for link in message.lessons if link.status == Status.REJECTED]
    if quotes.mentions(new.value, refused):
        return False
    for fact in (each for each in survey.facts.values() if each.project in (None, message.project)):
        # A call or the owner stated it after the message.
        is_later = not fact.message and fact.created_at > message.created_at
        if not (is_later or words & distinct_words(str(fact.value))):
            continue
        old = known.held(fact.wording, str(fact.value))
        if not is_same_subject(old, new):
            continue
        is_same = old.has_value(new.stems)
        was_taught = taught & {fact.id, *fact.formerly}
        if is_same and (was_taught or is_later or fact.state == State.CORRECTED):
            return False
        if is_later and fact.rule != Rule.COEXIST and proposal.task == "facts.remember":
            return False
    return True
