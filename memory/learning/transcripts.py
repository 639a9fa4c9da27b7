"""The read stage: storing the messages that are new, a batch to a transaction."""

import functools
from datetime import timedelta

from pydantic import BaseModel

from memhouse.contract.common import Outcome, Vertical
from memhouse.contract.conversations import DEFAULT_CONVERSATION, FORGOTTEN, SPEC, LearnMessages, Observe
from memhouse.contract.ids import derived_id
from memhouse.transport.inbox import once_token
from memory.base.service import Dependencies
from memory.core.keys import FORGETTING
from memory.core.record import slot
from memory.core.repository import Repository, id_in
from memory.core.steps import StepNotes
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting.mentions import Finder
from memory.forgetting.scrubbing import scrubbed
from memory.forgetting.service import Forgetting
from memory.learning.outcomes import observed
from memory.verticals.conversations import speakers
from memory.verticals.conversations.recognising import Recognised, Recogniser
from memory.verticals.conversations.record import PROPOSED, WAITING, MessageRecord

_BATCH_MESSAGES, _BATCH_CHARACTERS = 50, 50_000
_NAME_KEYS = ("name", "first_name", "preferred_name", "nickname", "display_name", "legal_name")
# With no conversation named, a message this long after the last one begins another chat.
_SAME_CHAT = timedelta(hours=1)
_NO_USER = "No speaker is known to be the user, so nothing was learned. Name the user with `speaker`."


class _Progress(BaseModel):
    """Kept between steps, since the later ones would take the earlier ones' messages for repeats."""

    found: Recognised
    done: int = 0
    stored: int = 0
    replies: int = 0
    off_record: int = 0
    skipped: int = 0
    # The messages that the learner must read.
    to_learn: list[str] = []


class TranscriptStep:
    def __init__(
        self,
        dependencies: Dependencies,
        forgetting: Forgetting,
        work: UnitOfWork,
        write: Observe,
        notes: StepNotes,
    ) -> None:
        self._work, self._write, self._notes = work, write, notes
        self._services, self._settings = dependencies.services, dependencies.settings
        self._undoer, self._tombstones = forgetting.undoer, forgetting.tombstones
        self._repository: Repository[MessageRecord] = self._services[SPEC.name].repository
        self._recogniser = Recogniser(self._repository, work.keys, write)
        self._conversation = write.conversation or DEFAULT_CONVERSATION
        self._times = [min(said.at or write.at or work.now, work.now) for said in write.messages]
        self._made: dict[int, MessageRecord] = {}
        noted = self._notes.note("known") or ""
        # An observe that format 2 left half done noted a list. It starts over, and finds what it stored.
        self._progress = _Progress.model_validate_json(noted) if noted.startswith("{") else self._begin()
        self._found = self._progress.found

    def take(self) -> Outcome | LearnMessages | None:
        """None while more is to be stored. Then what is left to learn, or the outcome if nothing is."""
        progress, found = self._progress, self._found
        if found.edits and self._undoer.revive(self._work):
            self._notes.keep(known=progress.model_dump_json())
            return None
        size, has_edited = 0, False
        while progress.done < len(found.known) and not has_edited:
            if len(self._made) == _BATCH_MESSAGES or size >= _BATCH_CHARACTERS:
                break
            number = progress.done
            progress.done += 1
            # An edit has a step of its own, since what it takes back is read from the store.
            has_edited = number in found.edits
            if (has_edited or found.known[number] is None) and (message := self._message(number)):
                self._work.put(message)
                self._made[number] = message
                size += len(message.text)
        if has_edited or progress.done < len(found.known):
            self._notes.keep(known=progress.model_dump_json())
            return None
        return self._finish()

    def _begin(self) -> _Progress:
        write = self._write
        roles = [said.role for said in write.messages]
        if write.speaker is None and any(said.speaker for said in write.messages):
            facts = self._services[Vertical.FACTS].repository
            names = [
                fact.value for key in _NAME_KEYS for fact in facts.find(self._work.keys, slot(key, True))
            ]
            roles = speakers.roles(write.messages, map(str, names), write.user)
        return _Progress(found=self._recogniser.recognise(write.messages, self._times, roles))

    def _finish(self) -> Outcome | LearnMessages:
        work, write, progress, found = self._work, self._write, self._progress, self._found
        people = [n for n, said in enumerate(write.messages) if said.role != "assistant" and not said.is_held]
        known = [found.known[n] for n in people if found.known[n] and n not in found.edits]
        # The receipt also waits for repeats that an earlier observe is still learning.
        waiting = self._waiting() if known else set()
        learning = LearnMessages(
            user=write.user,
            agent=write.agent,
            conversation=self._conversation,
            project=write.project,
            ids=[each for each in known if each and each in waiting] + progress.to_learn,
            stored=progress.stored,
            repeated=len(known) + sum(n in found.echoes for n in people),
            skipped=write.skipped + progress.skipped,
            replies=progress.replies,
            off_record=progress.off_record,
        )
        if not learning.ids:
            outcome = observed(learning)
            has_no_user = write.speaker is None and "other" in found.roles and "user" not in found.roles
            return (
                outcome.model_copy(update={"reason": outcome.reason or _NO_USER}) if has_no_user else outcome
            )
        if token := once_token(write):
            work.also(lambda pipe: pipe.sadd(work.keys.once, token))
        return learning

    def _message(self, number: int) -> MessageRecord | None:
        """The record to store for a new or edited message, counted. None if nothing of it is kept."""
        work, progress, said = self._work, self._progress, self._write.messages[number]
        role = self._found.roles[number]
        keeps_text = self._settings.message_days != 0
        if said.is_held or (role == "assistant" and not (self._settings.keep_replies and keeps_text)):
            return None
        previous = self._previous(number)
        follows_held = number and self._write.messages[number - 1].is_held
        if role == "assistant" and follows_held and previous is None:
            progress.skipped += 1
            return None
        message = self._placed(number)
        if role == "assistant":
            message = self._reply(number, message, previous)
        elif previous and previous.role == "assistant":
            message = message.but(answers=previous.id, before=previous.ending())
        if number in self._found.echoes:
            cut = work.one(self._repository, self._found.echoes[number])
            message = message.but(text=cut.text if cut else "", learning="done", cut_at=work.now)
            return message if message.text else message.discarded(work.now)
        if said.private and role != "assistant":
            message = message.but(cut_at=work.now, off_record=True)
            if not said.content.replace(FORGOTTEN, "").strip():
                progress.off_record += 1
                return message.discarded(work.now)
            progress.off_record += role != "user"
        if role == "assistant":
            progress.replies += bool(message.text)
            return message
        progress.stored += 1
        if role == "user":
            progress.to_learn.append(message.id)
        message = self._without(message, self._forgotten_since)
        return message if role == "user" or keeps_text else message.blanked()

    def _placed(self, number: int) -> MessageRecord:
        work, said, found = self._work, self._write.messages[number], self._found
        fields = work.new_fields(SPEC.name, self._write) | {
            "pk": self._id(number),
            "conversation": self._conversation,
            "confirmations": [self._times[number]],
            "seen_at": self._times[number],
            "position": number,
        }
        if number in found.edits and (old := work.one(self._repository, self._id(number))):
            self._undoer.take_back(work, old)
            work.also(lambda pipe: pipe.hincrby(FORGETTING, "asked"))
            fields |= {
                name: getattr(old, name) for name in ("confirmations", "created_at", "position", "pinned")
            }
        return MessageRecord(
            **fields,
            text=said.content,
            role=found.roles[number],
            speaker=said.speaker,
            host_id=self._recogniser.host_id(said),
            digest=found.digests[number],
            follows=found.follows[number],
            learning="waiting" if found.roles[number] == "user" else "done",
        )

    def _reply(self, number: int, reply: MessageRecord, previous: MessageRecord | None) -> MessageRecord:
        work, said, request = self._work, self._write.messages[number], previous
        if previous and previous.role == "assistant":
            # One request may have several replies, with tools' calls between them.
            request = self._stored(previous.answers)
        if request:
            reply = reply.but(answers=request.id, before=request.ending())
            is_late = request.created_at < work.now and request.id != self._last_of_a_person
            if is_late and number not in self._found.edits:
                times = reply.confirmations if said.at else request.confirmations
                reply = reply.but(
                    confirmations=times, created_at=request.created_at, position=request.position
                )
            # Format 2 left no time where it cut words.
            was_cut = FORGOTTEN in request.text and is_late
            if request.cut_at or was_cut or not request.text:
                return reply.discarded(work.now).but(off_record=request.off_record)
        if found := self._forgotten.found_in(reply.text):
            # What the user has brought up anew is no longer forgotten.
            anew = [request.text if request else "", *self._tombstones.held(work)]
            found = found.difference(*map(self._forgotten.found_in, anew))
        return self._without(reply, Finder(found, work.keys.owner)) if found else reply

    def _without(self, message: MessageRecord, finder: Finder) -> MessageRecord:
        left = scrubbed(message, finder, self._work)
        if left != message:
            self._work.also(lambda pipe: pipe.hincrby(FORGETTING, "asked"))
        return left

    def _previous(self, number: int) -> MessageRecord | None:
        """The message before it, as it is stored, so that `before` holds nothing that was forgotten."""
        if number:
            return self._made.get(number - 1) or self._stored(self._id(number - 1))
        if number in self._found.edits:
            old = self._stored(self._id(number))
            return self._stored(old.answers) if old else None
        latest = self._stored(self._recogniser.latest(self._times[0]))
        is_stale = latest and not self._write.conversation and self._times[0] - latest.valid_from > _SAME_CHAT
        return None if is_stale else latest

    def _stored(self, message_id: str | None) -> MessageRecord | None:
        made = next((each for each in self._made.values() if each.id == message_id), None)
        return made or (self._work.one(self._repository, message_id) if message_id else None)

    def _id(self, number: int) -> str:
        return self._found.known[number] or derived_id(SPEC.id_prefix, self._work.seed, f"#{number}")

    @functools.cached_property
    def _last_of_a_person(self) -> str | None:
        return self._recogniser.latest(people_only=True)

    @functools.cached_property
    def _forgotten(self) -> Finder:
        return self._tombstones.finder(self._work, self._write.project)

    @functools.cached_property
    def _forgotten_since(self) -> Finder:
        """For a forget that was sent after these messages, and has been applied ahead of them."""
        return self._tombstones.finder(self._work, self._write.project, self._work.now)

    def _waiting(self) -> set[str]:
        # In this order, since a message moves from the first to the second.
        members = (self._repository.members(self._work.keys, prefix) for prefix in (WAITING, PROPOSED))
        return {id_in(member) for each in members for member in each}
