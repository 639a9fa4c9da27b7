"""The names and results that all verticals share."""

from datetime import datetime
from enum import StrEnum
from typing import Any, Generic, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict

# Of the store, of queued writes and of exports.
FORMAT_VERSION = 3


class _OpenEnum(StrEnum):
    """A vertical brings its own names, so they need not be listed here to be members."""

    @classmethod
    def declare(cls, value: str) -> Self:
        if value not in cls._value2member_map_:
            member = str.__new__(cls, value)
            member._name_, member._value_ = value.upper(), value
            cls._value2member_map_[value] = member
        return cls(value)

    @classmethod
    def _missing_(cls, value: object) -> Any:
        # Pydantic lists the members once, and asks here about any that were declared later.
        return cls._value2member_map_.get(value) if isinstance(value, str) else None


class Kind(_OpenEnum):
    """The kinds of memory that can be recalled."""

    FACT = "fact"
    PLACE = "place"
    CONTACT = "contact"
    DISCOVERY = "discovery"
    MESSAGE = "message"


class Vertical(_OpenEnum):
    FACTS = "facts"
    PLACES = "places"
    CONTACTS = "contacts"
    SYSTEM = "system"
    DISCOVERIES = "discoveries"
    CONVERSATIONS = "conversations"


class Rule(StrEnum):
    """What a different value does to the one a fact already has."""

    SUPERSEDE = "supersede"
    COEXIST = "coexist"
    IMMUTABLE = "immutable"


class Status(StrEnum):
    CREATED = "created"
    REINFORCED = "reinforced"
    REFINED = "refined"
    SUPERSEDED = "superseded"
    ADDED = "added"
    REJECTED = "rejected"
    OUTDATED = "outdated"
    ENDED = "ended"
    UPDATED = "updated"
    UNCHANGED = "unchanged"
    DELETED = "deleted"
    NOT_FOUND = "not_found"
    DROPPED = "dropped"
    STALE = "stale"
    FAILED = "failed"


class State(StrEnum):
    """Where a record stands. Only live records are recalled."""

    LIVE = "live"
    SUPERSEDED = "superseded"
    ENDED = "ended"
    # Set aside while a temporary value holds.
    SUSPENDED = "suspended"
    CORRECTED = "corrected"
    REJECTED = "rejected"


class Result(BaseModel):
    # Unknown fields are ignored, so that an older client can read a newer house.
    model_config = ConfigDict(frozen=True, from_attributes=True)


# "replaced" gave way to a newer value. "corrected" and "retracted" were never true, with and without a
# value in their place.
LearnedState = Literal[
    "live", "suspended", "replaced", "ended", "corrected", "retracted", "rejected", "forgotten"
]


class Learned(Result):
    """One thing that a message taught. Its words are read from the memory, and are null once that is gone."""

    # What the message did to the memory.
    status: Status
    id: str
    kind: Kind
    message: str
    # A fact's key and value, or else a name and its details.
    key: str | None = None
    value: bool | int | float | str | None = None
    quote: str | None = None
    # How the memory stands at present.
    state: LearnedState | None = None


class Reached(Result):
    """A memory that a forget deleted or cut words from. Only a dry run leaves a `text` to be read."""

    id: str
    vertical: str
    action: Literal["deleted", "cut"] = "deleted"
    text: str | None = None
    project: str | None = None


# "ended" is any move from live to history, and "restored" the way back. A message that loses words is "cut".
Action = Literal["added", "deleted", "ended", "restored", "changed", "cut"]


class Effect(Result):
    """How many of a vertical's memories a write changed in one way."""

    # Plain text, since a house may have a vertical that its client does not know.
    vertical: str
    action: Action
    count: int


class ForgetRequest(Result):
    """A message asked to forget something, and no one fact fitted. `words` are read from the message."""

    message: str
    words: str | None = None


class Guess(Result):
    """Words that were not made a memory, and why. `value` is null once the message has changed."""

    message: str
    reason: str
    # Set while it waits for the owner to confirm or discard it.
    id: str | None = None
    # The key that they seemed to state, if it is one of the table's or that of a rejected write.
    key: str | None = None
    value: str | None = None
    confidence: float | None = None
    # Where they start and end in the message's text, and how long that text was.
    place: tuple[int, int, int] = (0, 0, 0)
    # The clause that holds them, and where and when it was said.
    quote: str | None = None
    conversation: str | None = None
    project: str | None = None
    at: datetime | None = None


class Unread(Result):
    """A message that was kept, and can be found, though the learner did not read it, or not all of it."""

    message: str
    reason: str


class Outcome(Result):
    """What a write did. `count` is how many records a forget, erase, touch or move reached."""

    status: Status
    key: str | None = None
    id: str | None = None
    reason: str | None = None
    count: int | None = None
    look_alikes: list[str] = []
    # What it changed, as its preview would list it. An observe says that in `learned` instead.
    effects: list[Effect] = []
    # The queued and failed writes that a forget threw away.
    dropped_writes: int | None = None
    # For an observe. Its `count` is the messages stored; `repeated` ones were stored before.
    learned: list[Learned] = []
    repeated: int | None = None
    skipped: int | None = None
    # Those count people's messages. These count the assistant's, and those that the user asked not to keep.
    replies: int | None = None
    off_record: int | None = None
    requests: list[ForgetRequest] = []
    # What a `forget_about`, or a request in a message, forgot.
    forgotten: list[Reached] = []
    # What the learner was unsure of or found invalid, and what it did not read.
    held_back: list[Guess] = []
    unread: list[Unread] = []
    # For a relearn: the facts that it retracts, those that it keeps out of the profile, and in a dry run
    # what it would learn.
    retracted: list[Learned] = []
    doubted: list[Learned] = []
    proposed: list[Guess] = []

    @property
    def has_words(self) -> bool:
        """Whether it quotes the user. It is stored without those words, and the server adds them."""
        lists = (self.learned, self.retracted, self.doubted, self.held_back, self.proposed, self.requests)
        return any(lists) or bool(self.forgotten and self.status == Status.UNCHANGED)


class Progress(Result):
    """A write as the HTTP API reports it. `outcome` is null while it is queued."""

    receipt: str
    outcome: Outcome | None = None


class Memory(Result):
    """The bookkeeping that all records share."""

    id: str
    state: State
    weight: float
    pinned: bool
    times_confirmed: int
    source: str | None
    created_at: datetime
    confirmed_at: datetime
    seen_at: datetime
    valid_from: datetime
    valid_to: datetime | None
    superseded_by: str | None
    # Changes when the memory says something else, or changes its state. See `Write.expect`.
    version: str = ""
    agent: str | None = None
    conversation: str | None = None
    project: str | None = None
    metadata: dict[str, Any] = {}
    # If it was learned from a message: the user's words, and that message's id.
    quote: str | None = None
    message: str | None = None


class FadePoint(Result):
    at: datetime
    weight: float


ItemT = TypeVar("ItemT")


class Page(Result, Generic[ItemT]):
    """Pass `cursor` back for the next page. It is null on the last one."""

    items: list[ItemT]
    cursor: str | None = None
