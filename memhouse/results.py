"""What the house answers with."""

from datetime import datetime
from enum import StrEnum
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

Scalar = bool | int | float | str


class Kind(StrEnum):
    """The kinds of memory that can be recalled."""

    FACT = "fact"
    PLACE = "place"
    CONTACT = "contact"
    DISCOVERY = "discovery"


class Vertical(StrEnum):
    FACTS = "facts"
    PLACES = "places"
    CONTACTS = "contacts"
    SYSTEM = "system"
    DISCOVERIES = "discoveries"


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
    UPDATED = "updated"
    UNCHANGED = "unchanged"
    DELETED = "deleted"
    NOT_FOUND = "not_found"
    DROPPED = "dropped"
    FAILED = "failed"


class State(StrEnum):
    """Where a record stands. Only live records are recalled."""

    LIVE = "live"
    SUPERSEDED = "superseded"
    CORRECTED = "corrected"
    REJECTED = "rejected"


class Result(BaseModel):
    # Unknown fields are ignored, so that an older client can read a newer house.
    model_config = ConfigDict(frozen=True, from_attributes=True)


class Outcome(Result):
    """What a write did. `count` is how many records a forget, erase, touch or move reached."""

    status: Status
    key: str | None = None
    id: str | None = None
    reason: str | None = None
    count: int | None = None
    look_alikes: list[str] = []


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


class Fact(Memory):
    key: str
    value: Scalar
    rule: Rule
    fades: bool


class Place(Memory):
    name: str
    lat: float | None
    lon: float | None
    address: str | None
    notes: str | None
    distance_km: float | None = None


class Contact(Memory):
    name: str | None
    emails: list[str]
    phones: list[str]
    nicknames: list[str]
    addresses: list[str]
    organisation: str | None
    birthday: str | None
    notes: str | None


class ContactMatch(Result):
    """`score` runs from 0 to 1, higher is better. `ambiguous` marks candidates too close to call."""

    contact: Contact
    score: float
    ambiguous: bool


class SystemEntry(Memory):
    key: str
    value: Any
    expires_at: datetime | None


class Discovery(Memory):
    text: str
    thread: str | None


class Hit(Result):
    """A recalled memory. Higher `score` is better; `parts` says what it is made of."""

    id: str
    kind: Kind
    text: str
    score: float
    parts: dict[str, float]
    at: datetime
    source: str | None
    pinned: bool


class Context(Result):
    """Text for a prompt, and the ids of the memories in it."""

    text: str
    ids: list[str]


class Resolution(Result):
    """Where a fact with this key would be filed, and how that was decided."""

    key: str
    rule: Rule
    matched: bool
    score: float
    how: str
    nearest: str | None = None


class NearMiss(Result):
    key: str
    nearest: str | None
    score: float
    count: int


class ConceptInfo(Result):
    key: str
    rule: Rule
    value_type: str
    aliases: list[str]


class Move(Result):
    """Facts of one user that a change to the concept table files under another key."""

    user: str
    old_key: str
    new_key: str
    count: int
    superseded: int
    rejected: int


class TableChange(Result):
    applied: bool
    moves: list[Move]


class FadePoint(Result):
    at: datetime
    weight: float


class FailedWrite(Result):
    receipt: str
    user: str
    task: str
    reason: str
    sent_at: datetime
    failed_at: datetime
    fields: dict[str, Any]


class JobReport(Result):
    """The last run of a periodic task. `error` is the last error ever; `failing` says it still stands."""

    name: str
    runs: int = 0
    running: bool = False
    failing: bool = False
    started_at: datetime | None = None
    succeeded_at: datetime | None = None
    failed_at: datetime | None = None
    error: str | None = None
    counts: dict[str, int] = {}


class Check(Result):
    name: str
    ok: bool
    detail: str
    figures: dict[str, float] = {}
    job: JobReport | None = None


class Health(Result):
    ok: bool
    checks: list[Check]

    def __str__(self) -> str:
        return "\n".join(f"{'ok  ' if c.ok else 'FAIL'} {c.name}: {c.detail}" for c in self.checks)


class Overview(Result):
    """What the owner's page needs to start."""

    users: list[str]
    flower_url: str | None


ItemT = TypeVar("ItemT")


class Page(Result, Generic[ItemT]):
    """Pass `cursor` back for the next page. It is null on the last one."""

    items: list[ItemT]
    cursor: str | None = None
