"""A message as it is stored."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, StringConstraints
from redis_om import Field

from memhouse.contract.conversations import DEFAULT_CONVERSATION, Role
from memhouse.results import Kind, Status, Vertical
from memhouse.transport.clock import to_micros
from memory.storage.marks import scope
from memory.storage.record import EVERY, LIVE, PINNED, Record
from memory.storage.searchable import Searchable
from memory.verticals.conversations import words

# Prefixes in the lookup set.
IN = "in|"
SENT = "sent|"
WAITING = "waiting|"
PROPOSED = "proposed|"
_UNSEARCHED = f"{EVERY}unsearched|"

# The tasks of proposals that are the user's own requests about their memory, and no writes.
OFF_RECORD, FORGET_WORDS = "off_record", "forget_words"


def taught(memory_id: str) -> str:
    return f"taught|{memory_id}|"


class Lesson(BaseModel):
    """What some of a message's words did. `id` is None if a later correction kept them from being applied."""

    model_config = ConfigDict(frozen=True)

    quote: str
    id: Annotated[str, StringConstraints(pattern=r"^(fact|place|contact)_[0-9a-f]{20}$")] | None
    status: Status
    value: str | None = None
    # Its clause is left out of search: always, or while its memory is not live.
    hidden: bool = False
    stale: bool = False


class Proposed(BaseModel):
    """A write that waits to be applied. One with no quotation is a caller's own, to be applied once more."""

    model_config = ConfigDict(frozen=True)

    task: str
    fields_json: str
    quote: str | None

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
    # The words are role play, a draft or pasted text.
    framed: bool = False
    # Hashes of its text as it was sent, and of the user's message before it in that transcript.
    digest: str = Field(pattern="^[0-9a-f]+$")
    follows: str = Field(default="", pattern="^[0-9a-f]*$")
    # Its place among the messages of one observe.
    position: int = Field(default=0, ge=0)
    learning: Literal["waiting", "done", "failed"] = "waiting"
    problem: str | None = None
    proposals: list[Proposed] = Field(default_factory=list)
    lessons: list[Lesson] = Field(default_factory=list)

    def lookups(self) -> set[str]:
        order = f"{to_micros(self.created_at) + self.position:017}|"
        said_at = f"{max(0, to_micros(self.valid_from)):017}|"
        where = scope(self.conversation or DEFAULT_CONVERSATION, self.agent)
        found = {f"{SENT}{where}{self.digest}|{self.follows}|{said_at}"}
        # Health counts one search entry for each record under LIVE.
        is_searched = bool(self.search_text())
        found.add((LIVE if is_searched else _UNSEARCHED) + order)
        if self.text:
            found.add(f"{IN}{where}{said_at}{order}")
        if self.pinned and is_searched:
            found.add(PINNED)
        if self.learning == "waiting":
            found.add(f"{PROPOSED if self.proposals else WAITING}{order}")
        return found | {taught(lesson.id) for lesson in self.lessons if lesson.id}

    def search_text(self) -> str:
        # Not lesson by lesson, since each change of this text is embedded anew.
        lessons = [] if self.learning == "waiting" else [x for x in self.lessons if x.hidden or x.stale]
        values = [lesson.value for lesson in lessons if lesson.stale and lesson.value]
        return words.without_clauses(self.text, [lesson.quote for lesson in lessons], values)

    def search_thread(self) -> str | None:
        return self.conversation

    def entry(self) -> Searchable | None:
        if not self.search_text():
            return None
        entry = self.searchable()
        return replace(entry, position=entry.position + self.position, before=self.before, role=self.role)

    def holds_at(self, now: datetime) -> bool:
        return bool(self.search_text())

    def blanked(self) -> Self:
        lessons = [lesson.model_copy(update={"quote": "", "value": None}) for lesson in self.lessons]
        return self.but(
            text="",
            before="",
            lessons=lessons,
            proposals=[],
            learning="done",
            problem=None,
            metadata_json=None,
            pinned=False,
        )

    def without(self, quote: str, values: Sequence[str]) -> Self:
        """Without the words that taught a memory, and any other clause that gives its value."""

        def cut(text: str) -> str:
            return words.cut(text, quote, values)

        lessons = [lesson.model_copy(update={"quote": cut(lesson.quote)}) for lesson in self.lessons]
        proposals = [
            each.model_copy(update={"quote": cut(each.quote)}) if each.quote else each
            for each in self.proposals
        ]
        return self.but(text=cut(self.text), before=cut(self.before), lessons=lessons, proposals=proposals)
