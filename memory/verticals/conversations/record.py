"""A message as it is stored."""

import json
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, StringConstraints
from redis_om import Field

from concepts.language import quotes
from memhouse.contract.common import Guess, Kind, Learned, Status, Vertical
from memhouse.contract.conversations import BEFORE_LENGTH, DEFAULT_CONVERSATION, Role
from memhouse.contract.copies import NOTE_SOURCE
from memhouse.contract.ids import digest
from memhouse.transport.clock import to_micros
from memory.core.provenance.marks import scope, taught
from memory.core.record import EVERY, LIVE, PINNED, Record, Timestamp
from memory.core.searchable import Searchable

# Prefixes in the lookup set.
IN = "in|"
SENT = "sent|"
WAITING = "waiting|"
PROPOSED = "proposed|"
# Those that lost words to a forget, by their hash. Those that lost them all, by their place.
CUT = "cut|"
GONE = "gone|"
# Those that are copies of notes, by their hash.
COPY = "copy|"
# Those with a guess that the owner may confirm, by when they were said.
GUESSED = "guessed|"
# In a reply's place.
REPLY = "~|"
_UNSEARCHED = f"{EVERY}unsearched|"

# The `source` of what a message taught, if the message has none.
SOURCE = "conversation"
# The tasks of proposals that are the user's own requests about their memory, and no writes.
OFF_RECORD, FORGET_WORDS = "off_record", "forget_words"


def answering(message_id: str) -> str:
    return f"answers|{message_id}|"


def with_host_id(where: str, host_id: str) -> str:
    return f"host|{where}{digest(host_id, 20)}|"


class MemoryLink(BaseModel):
    """Ties some of a message's words to the memory that they stated or ended.

    `id` is None if a later correction kept them from being applied, or the owner discarded them as a guess.
    """

    model_config = ConfigDict(frozen=True)

    quote: str
    id: Annotated[str, StringConstraints(pattern=r"^(fact|place|contact)_[0-9a-f]{20}$")] | None
    status: Status
    value: str | None = None
    # Its clause is left out of search: always, or while its memory is not live.
    hidden: bool = False
    stale: bool = False


def guess_id(message_id: str, part: str) -> str:
    """`part` is the id of the rejected write that holds the guess, or else its place in the message."""
    return f"{message_id}.{part}"


def rejected_id(guess: Guess) -> str | None:
    part = (guess.id or "").partition(".")[2]
    return part if part.startswith("fact_") else None


class Proposed(BaseModel):
    """A write that waits to be applied. One with no quotation is a caller's own, to be applied once more."""

    model_config = ConfigDict(frozen=True)

    task: str
    fields_json: str
    quote: str | None
    confidence: float | None = None
    # The words plainly tell of a change.
    changes: bool = False

    @classmethod
    def off_record(cls, *, previous: bool = False) -> Self:
        """Discard this message and the reply to it. With `previous`, the user's message before it too."""
        return cls(task=OFF_RECORD, fields_json=json.dumps({"previous": previous}), quote=None)

    @classmethod
    def forget(cls, words: str, quote: str) -> Self:
        """Forget the one fact that `words` name, as in "my phone number". `quote` is the request."""
        return cls(
            task=FORGET_WORDS, fields_json=json.dumps({"words": words}, ensure_ascii=False), quote=quote
        )


class MessageRecord(Record, index=True):
    """With its text gone it stays for a while, so that a transcript that is sent again is still known."""

    vertical: ClassVar[Vertical] = Vertical.CONVERSATIONS
    kind: ClassVar[Kind | None] = Kind.MESSAGE

    text: str
    role: Role = "user"
    speaker: str | None = None
    # The end of the message just before it, if that came from the other side.
    before: str = ""
    answers: str | None = Field(default=None, pattern=r"^message_[0-9a-f]{20}$")
    # The id that its host knows it by.
    host_id: str | None = None
    # The words are role play, a draft or pasted text.
    framed: bool = False
    # The user's next message may be inside that frame too.
    frame_open: bool = False
    # Hashes of its text as it was sent, and of the user's message before it in that transcript.
    digest: str = Field(pattern="^[0-9a-f]+$")
    follows: str = Field(default="", pattern="^[0-9a-f]*$")
    # Its place among the messages of one observe.
    position: int = Field(default=0, ge=0)
    learning: Literal["waiting", "done", "failed"] = "waiting"
    problem: str | None = None
    proposals: list[Proposed] = Field(default_factory=list)
    # What it taught.
    lessons: list[MemoryLink] = Field(default_factory=list)
    # These hold no words: a guess gives only its place in `text`.
    held_back: list[Guess] = Field(default_factory=list)
    unread: str | None = None
    # When it last lost words to a forget. A reply that comes after that is not kept.
    cut_at: Timestamp | None = None
    # The user asked that it, or a part of it, not be kept.
    off_record: bool = False
    # What it asked to forget: the memories that went, and the words that no one memory fitted.
    forgot: list[str] = Field(default_factory=list)
    unmet: list[str] = Field(default_factory=list)

    @property
    def where(self) -> str:
        return scope(self.conversation or DEFAULT_CONVERSATION, self.agent, self.project)

    @property
    def is_copy(self) -> bool:
        """Whether it holds an imported note's words, only to be learned from."""
        return self.source == NOTE_SOURCE

    @property
    def is_outdated(self) -> bool:
        """Whether something that it stated has been replaced since, or has ended."""
        stated = (x for x in self.lessons if x.status not in (Status.ENDED, Status.REJECTED))
        return any(link.stale for link in stated)

    def lookups(self) -> set[str]:
        order = f"{to_micros(self.created_at) + self.position:017}|"
        said_at = f"{max(0, to_micros(self.valid_from)):017}|"
        where = self.where
        found = {f"{SENT}{where}{self.digest}|{self.follows}|{said_at}"}
        found |= self.project_lookups(bool(self.text))
        if self.answers:
            found.add(answering(self.answers))
        if self.is_copy and self.text:
            found.add(f"{COPY}{self.digest}|")
        if self.host_id:
            found.add(with_host_id(where, self.host_id))
        if self.cut_at:
            found.add(f"{CUT}{self.digest}|")
        # Health counts one search entry for each record under LIVE.
        is_searched = bool(self.search_text())
        found.add((LIVE if is_searched else _UNSEARCHED) + order)
        if self.text or self.cut_at:
            # A reply that was sent long after its request has the same place, and sorts behind it.
            side = REPLY if self.role == "assistant" else ""
            found.add(f"{IN if self.text else GONE}{where}{said_at}{order}{side}")
        if any(guess.id for guess in self.held_back):
            found.add(f"{GUESSED}{said_at}")
        if self.pinned and is_searched:
            found.add(PINNED)
        if self.learning == "waiting":
            found.add(f"{PROPOSED if self.proposals else WAITING}{order}")
        return found | {taught(link.id) for link in self.lessons if link.id}

    def search_text(self) -> str:
        # The note is found instead. Once that has ended, this gives the clauses that still hold.
        if self.is_copy and not self.is_outdated:
            return ""
        # Not link by link, since each change of this text is embedded anew.
        lessons = [] if self.learning == "waiting" else [x for x in self.lessons if x.hidden or x.stale]
        values = [link.value for link in lessons if link.stale and link.value]
        return quotes.without_clauses(self.text, [link.quote for link in lessons], values)

    def ending(self) -> str:
        """What the message that answers it keeps as `before`: nothing that has since changed."""
        stale = [x for x in self.lessons if x.stale and x.status != Status.ENDED]
        text = quotes.without_clauses(
            self.text, [x.quote for x in stale], [x.value for x in stale if x.value]
        )
        named = f"{self.speaker[:60]}: " if text and self.role == "other" and self.speaker else ""
        return named + quotes.ending(text, BEFORE_LENGTH - len(named))

    def learned(self) -> list[Learned]:
        """What it taught, without the words."""
        return [
            Learned(status=each.status, id=each.id, kind=Kind(each.id.partition("_")[0]), message=self.id)
            for each in self.lessons
            if each.id
        ]

    def place(self) -> str:
        """Its member in the lookup of its conversation."""
        return next(each for each in self.lookups() if each.startswith(IN)) + self.id

    def search_thread(self) -> str | None:
        return self.conversation

    def searchable(self) -> Searchable:
        entry = super().searchable()
        return replace(entry, position=entry.position + self.position, before=self.before, role=self.role)

    def entry(self) -> Searchable | None:
        return self.searchable() if self.search_text() else None

    def holds_at(self, now: datetime) -> bool:
        return bool(self.search_text())

    def blanked(self) -> Self:
        lessons = [link.model_copy(update={"quote": "", "value": None}) for link in self.lessons]
        return self.but(
            text="",
            before="",
            lessons=lessons,
            proposals=[],
            unmet=[],
            held_back=[],
            learning="done",
            problem=None,
            metadata_json=None,
            pinned=False,
        )

    def discarded(self, at: datetime) -> Self:
        """Only its hashes stay, so that a transcript that is sent again does not bring it back."""
        return self.blanked().but(lessons=[], speaker=None, cut_at=at)

    def linked(self, link: MemoryLink) -> Self:
        return self.but(lessons=[*self.lessons, link])

    def untaught(self, memory_ids: Container[str | None]) -> Self:
        """These memories are forgotten. All that stays of them is that it taught something."""
        lessons = [
            MemoryLink(quote="", id=x.id, status=x.status) if x.id in memory_ids else x for x in self.lessons
        ]
        return self.but(lessons=lessons)

    def without(self, quote: str, values: Sequence[str], at: datetime) -> Self:
        """Without the words that taught a memory, and any other clause that gives its value."""
        return self.cut(lambda text: quotes.cut(text, quote, values), at)

    def cut(self, cut: Callable[[str], str], at: datetime) -> Self:
        """With `cut` applied to all the words that it holds."""
        text = cut(self.text)
        lessons = [link.model_copy(update={"quote": cut(link.quote)}) for link in self.lessons]
        proposals = [
            each.model_copy(update={"quote": cut(each.quote)}) if each.quote else each
            for each in self.proposals
        ]
        return self.but(
            text=text,
            before=cut(self.before),
            lessons=lessons,
            proposals=proposals,
            unmet=[each for each in self.unmet if cut(each) == each],
            held_back=self.held_back if text == self.text else [],
            cut_at=self.cut_at if text == self.text else at,
        )
