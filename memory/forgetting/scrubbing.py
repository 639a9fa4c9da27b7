"""Taking forgotten words out of every message, a bounded step at a time, before the forget has ended."""

import json

from pydantic import BaseModel

from memhouse.contract.common import Outcome
from memhouse.contract.conversations import SPEC
from memhouse.contract.ids import digest
from memhouse.contract.memories import ForgetAbout
from memhouse.contract.requests import Write
from memory.base.service import Dependencies
from memory.core.record import metadata_text
from memory.core.repository import RecordT, Repository, id_in
from memory.core.steps import StepNotes
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting.earlier_writes import cut_failed_messages
from memory.forgetting.mentions import Finder, Needle, words_in
from memory.forgetting.sources import Sources, with_quote_cut
from memory.forgetting.tombstones import keep_for_a_while
from memory.verticals.conversations.record import SENT, MessageRecord

# One step reads this many messages, or stops at this many that it must embed anew.
_PAGE, _MOST_CUTS = 1000, 20


class Scrub(BaseModel):
    """What a forget takes out, and how far it has got. It outlasts a failure, so that a replay goes on."""

    # These three are as in its tombstone.
    needles: set[Needle] = set()
    replies_only: bool = False
    project: str | None = None
    # Once it is set, only the messages are left to do.
    outcome: Outcome | None = None
    cursor: str | None = None
    # For a `forget_about`: the verticals searched so far, and the records that wait for their turn.
    searched: list[str] = []
    waiting: list[str] = []


class Scrubber:
    def __init__(self, dependencies: Dependencies, sources: Sources) -> None:
        self._redis, self._sources = dependencies.redis, sources
        self._messages: Repository[MessageRecord] = dependencies.services[SPEC.name].repository

    def load(self, work: UnitOfWork, write: Write) -> Scrub:
        stored = self._redis.hget(work.keys.notes(SPEC.name), _field(work, write))
        return Scrub.model_validate_json(stored) if stored else Scrub()

    def save(self, work: UnitOfWork, write: Write, scrub: Scrub) -> None:
        keep_for_a_while(work, _field(work, write), scrub)
        StepNotes(self._redis, work).keep()

    def close(self, work: UnitOfWork, write: Write) -> None:
        work.also(lambda pipe: pipe.hdel(work.keys.notes(SPEC.name), _field(work, write)))

    def step(self, work: UnitOfWork, write: Write, scrub: Scrub) -> bool:
        """Cut the next messages, and move the cursor past them. True once there are no more."""
        finder = Finder(scrub.needles, work.keys.owner)
        page = self._messages.unparsed(work.keys, SENT, scrub.cursor, _PAGE) if scrub.needles else []
        cuts = 0
        for member, document in page:
            scrub.cursor = member
            if finder.holds(words_in(json.loads(document))):
                message = work.one(self._messages, id_in(member))
                if message and _is_reached(work, write, scrub, message):
                    cuts += self._cut(work, work.planned(message) or message, finder)
            if cuts == _MOST_CUTS:
                break
        self._sources.settle(work)
        if not page and not scrub.replies_only:
            cut_failed_messages(self._redis, work, finder, scrub.project)
        return not page

    def _cut(self, work: UnitOfWork, message: MessageRecord, finder: Finder) -> bool:
        left = scrubbed(message, finder, work)
        if left != message:
            work.put(left)
            work.put(*(with_quote_cut(each, finder.cut) for each in self._sources.quoting(work, message.id)))
        return left != message


def scrubbed(message: MessageRecord, finder: Finder, work: UnitOfWork) -> MessageRecord:
    proposals = [each for each in message.proposals if not finder.holds_in_fields(each.fields_json)]
    lessons = [
        each.model_copy(update={"value": None}) if each.value and finder.holds(each.value) else each
        for each in message.lessons
    ]
    learning = "done" if message.proposals and not proposals else message.learning
    left = message.but(proposals=proposals, lessons=lessons, learning=learning).cut(finder.cut, work.now)
    return with_metadata_cut(left, finder)


def with_metadata_cut(record: RecordT, finder: Finder) -> RecordT:
    kept = {name: item for name, item in record.metadata.items() if not finder.holds_any({name: item})}
    return record if kept == record.metadata else record.but(metadata_json=metadata_text(kept))


def _field(work: UnitOfWork, write: Write) -> str:
    """In the conversations' notes. The messages of one observe may ask for several forgets."""
    return f"sweep:{work.seed}:{digest(getattr(write, 'id', ''), 8)}"


def _is_reached(work: UnitOfWork, write: Write, scrub: Scrub, message: MessageRecord) -> bool:
    if isinstance(write, ForgetAbout) and not message.is_visible_to(write.agent):
        return False
    if scrub.project not in (None, message.project):
        return False
    if message.role == "assistant":
        return True
    # A forget that a message asked for has that message's time. The ones after it have yet to be learned.
    is_earlier = message.created_at < work.now or (message.created_at == work.now and not message.proposals)
    return is_earlier and not scrub.replies_only
