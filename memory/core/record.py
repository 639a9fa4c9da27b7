"""The redis-om model that every vertical's record extends."""

import json
from abc import ABC
from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Any, ClassVar, Self
from urllib.parse import quote

import pydantic
from pydantic import TypeAdapter, ValidationError, field_validator
from redis_om import Field, JsonModel, RedisModel

from memhouse.contract.common import Kind, State, Vertical
from memhouse.contract.conversations import DEFAULT_CONVERSATION
from memhouse.contract.fields import Key, describe
from memhouse.contract.ids import digest
from memhouse.contract.metadata import Metadata, labels
from memhouse.contract.registry import VERTICALS, vertical_of
from memhouse.errors import InvalidInput
from memhouse.transport.clock import to_micros
from memory.core.keys import UserKeys
from memory.core.provenance.marks import REVIVE, WROTE, Mark, is_general, said_in
from memory.core.provenance.marks import Timestamp as Timestamp
from memory.core.searchable import Searchable

KEPT_CONFIRMATIONS = 100

# Prefixes in a vertical's lookup set, whose members all end in "|<record id>".
# An erase relies on EVERY sorting before all other prefixes.
EVERY = "by|"
LIVE = "by|live|"
REJECTED = "by|rejected|"
PINNED = "pinned|"
PROJECTS = "project|"
_LISTS = {State.LIVE: LIVE, State.REJECTED: REJECTED}
PAST = "by|past|"
_METADATA: TypeAdapter[dict[str, Any]] = TypeAdapter(Metadata)


def metadata_text(metadata: Mapping[str, Any] | None) -> str | None:
    return json.dumps(metadata, ensure_ascii=False) if metadata else None


def slot(identity: str, live: bool | None = None) -> str:
    """The lookup prefix of the records that share an identity: live ones, the others, or (None) all."""
    return f"slot|{digest(identity, 20)}|" + {True: "live|", False: "past|", None: ""}[live]


def of_project(project: str, live: bool | None = None) -> str:
    """The lookup prefix of a project's records: live ones, the others, or (None) all. Oldest first."""
    return f"{PROJECTS}{quote(project, safe='')}|" + {True: "live|", False: "past|", None: ""}[live]


def within(project: str | None, prefix: str) -> str:
    """A project's own counterpart of a lookup prefix, so that its records meet no others."""
    return prefix if project is None else f"within|{digest(project, 20)}|{prefix}"


class Record(JsonModel, ABC):
    """Records are never changed in place: every method that changes one returns a copy."""

    vertical: ClassVar[Vertical]
    # None for a vertical that must never be recalled.
    kind: ClassVar[Kind | None]

    # Known as `id` everywhere else. redis-om mishandles a primary key by another name in a subclass.
    pk: str = Field(primary_key=True, pattern=r"^[a-z]+_[0-9a-f]{20}$")
    owner: str
    state: State = State.LIVE
    weight: float = Field(default=1.0, ge=0, le=1)
    pinned: bool = False
    source: str | None = None
    times_confirmed: int = Field(default=1, ge=1)
    # When it was stated to be true, in order: the first time, and the latest ones.
    confirmations: list[Timestamp] = Field(min_length=1)
    seen_at: Timestamp
    created_at: Timestamp
    # When a write last stored it. No purge clock starts before this.
    stored_at: Timestamp
    valid_to: Timestamp | None = None
    superseded_by: str | None = None
    # Who first wrote it, and in which conversation.
    agent: Key | None = None
    conversation: Key | None = None
    # The project that it belongs to.
    project: Annotated[Key | None, pydantic.Field(exclude_if=is_general)] = None
    # As text, because Redis's JSON would round large integers.
    metadata_json: str | None = None
    # If it was learned from a message: the user's words, and that message's id.
    quote: str | None = None
    message: str | None = Field(default=None, pattern=r"^[a-z]+_[0-9a-f]{20}$")
    # The ids of learned records that were merged into it, by which their messages know it.
    formerly: list[str] = Field(default_factory=list)
    # What conversations did to it, oldest first.
    marks: list[Mark] = Field(default_factory=list)
    # What closed it has been undone, and it waits to be filed again.
    reviving: bool = False

    @field_validator("metadata_json")
    @classmethod
    def _is_metadata(cls, text: str | None) -> str | None:
        if text is not None:
            _METADATA.validate_json(text)
        return text

    def __init__(self, **fields: Any) -> None:
        # JsonModel's own __init__ would connect to a default Redis to look for the JSON module.
        RedisModel.__init__(self, **fields)

    # It adds no validation, so pydantic may skip it when parsing. A record then parses four times faster.
    __init__.__pydantic_base_init__ = True  # type: ignore[attr-defined]

    def key(self) -> str:
        return UserKeys(self.owner).record(self.vertical, self.id)

    @property
    def id(self) -> str:
        return self.pk

    @property
    def valid_from(self) -> datetime:
        return self.confirmations[0]

    @property
    def confirmed_at(self) -> datetime:
        return self.confirmations[-1]

    @property
    def is_live(self) -> bool:
        return self.state == State.LIVE

    @property
    def metadata(self) -> dict[str, Any]:
        return json.loads(self.metadata_json) if self.metadata_json else {}

    @property
    def private_to(self) -> str | None:
        return self.agent if self.agent and VERTICALS[self.vertical].private_to_agent else None

    def holds_at(self, now: datetime) -> bool:
        """Whether it is live at `now`. A vertical whose records end by the clock says more."""
        return self.is_live

    def is_visible_to(self, agent: str | None, project: str | None = None) -> bool:
        """To a caller that lists it or names its id. One with no agent, or no project, reaches them all."""
        is_near = project is None or self.project in (None, project)
        return is_near and (agent is None or self.private_to in (None, agent))

    def lookups(self) -> set[str]:
        """The prefixes under which this record can be found. A vertical adds its own."""
        listed = f"{_LISTS.get(self.state, PAST)}{to_micros(self.created_at):017}|"
        found = {listed, PINNED} if self.pinned and self.is_live else {listed}
        found |= self.project_lookups(self.is_live)
        if self.reviving:
            found.add(REVIVE)
        if self.message:
            found.add(said_in(self.message))
        times: dict[str, list[int]] = {}
        for mark in self.marks:
            times.setdefault(mark.where, []).append(max(0, to_micros(mark.at)))
        return found | {f"{WROTE}{where}{min(at):017}|{max(at):017}|" for where, at in times.items()}

    def project_lookups(self, live: bool) -> set[str]:
        if self.project is None:
            return set()
        return {f"{of_project(self.project, live)}{to_micros(self.created_at):017}|"}

    def origin(self) -> dict[str, str | None]:
        """The conversation and the message in which a reader can find its words."""
        if self.kind == Kind.MESSAGE:
            return {"conversation": self.conversation or DEFAULT_CONVERSATION, "message": self.id}
        unnamed = DEFAULT_CONVERSATION if self.message else None
        return {"conversation": self.conversation or unnamed, "message": self.message}

    def search_text(self) -> str:
        raise NotImplementedError

    def search_thread(self) -> str | None:
        return None

    def searchable(self) -> Searchable:
        if self.kind is None:
            raise TypeError(f"{self.vertical} records are never searchable")
        thread = self.search_thread()
        return Searchable(
            id=self.id,
            kind=self.kind,
            text=self.search_text(),
            first_at=self.valid_from,
            last_at=self.confirmed_at,
            source=self.source,
            thread=f"{self.project}\0{thread}" if self.project and thread else thread,
            position=to_micros(self.created_at),
            private_to=self.private_to,
            labels=labels(self.metadata),
            project=self.project,
        )

    def entry(self) -> Searchable | None:
        """What its search entry holds, or None if it must have none."""
        return self.searchable() if self.kind and self.is_live else None

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def refined_by(self, other: Self) -> Self:
        """Take on the more precise content of a compatible record."""
        raise NotImplementedError

    def seen(self, moment: datetime) -> Self:
        return self.but(seen_at=moment, weight=1.0) if moment > self.seen_at else self

    def confirmed_by(self, other: Self) -> Self:
        moments = sorted(self.confirmations + other.confirmations)
        return self.seen(other.seen_at).but(
            confirmations=moments[:1] + moments[1:][1 - KEPT_CONFIRMATIONS :],
            times_confirmed=self.times_confirmed + other.times_confirmed,
            stored_at=max(self.stored_at, other.stored_at),
            pinned=self.pinned or other.pinned,
            source=self.source or other.source,
            metadata_json=self._metadata_with(other),
            quote=self.quote if self.message else other.quote,
            message=self.message or other.message,
            formerly=sorted(
                {*self.formerly, *other.formerly, *([other.id] if other.message else [])} - {self.id}
            ),
            marks=self.marks + [mark for mark in other.marks if mark not in self.marks],
        )

    def _metadata_with(self, other: Self) -> str | None:
        """Names add up, and the later statement decides a name that both have."""
        if not (self.metadata_json and other.metadata_json):
            return self.metadata_json or other.metadata_json
        earlier, later = (other, self) if other.confirmed_at < self.confirmed_at else (self, other)
        try:
            return metadata_text(_METADATA.validate_python(earlier.metadata | later.metadata))
        except ValidationError as error:
            raise InvalidInput(f"metadata: with what is stored, it {describe(error)}") from None

    def closed(self, state: State, at: datetime, successor: "Record") -> Self:
        stored_at = max(self.stored_at, successor.stored_at)
        return self.but(state=state, valid_to=at, superseded_by=successor.id, stored_at=stored_at)

    def shown(self) -> dict[str, Any]:
        """The fields of its counterpart in `memhouse.results`."""
        return {
            **vars(self),
            "id": self.id,
            "valid_from": self.valid_from,
            "confirmed_at": self.confirmed_at,
            "metadata": self.metadata,
        }

    def exported(self) -> dict[str, Any]:
        """Everything but what belongs to this one store."""
        return {"id": self.id, **self.model_dump(mode="json", exclude={"pk", "owner", "stored_at"})}

    @classmethod
    def from_export(cls, exported: Mapping[str, Any], owner: str, now: datetime) -> Self:
        try:
            record = cls.model_validate(
                {**exported, "pk": exported.get("id"), "owner": owner, "stored_at": now}
            )
        except ValidationError as error:
            raise InvalidInput(f"record: {describe(error)}") from None
        if vertical_of(record.id) is not VERTICALS[cls.vertical]:
            raise InvalidInput(f"record: its id is not one of the {cls.vertical} vertical")
        if not exported.keys() <= record.exported().keys():
            raise InvalidInput("record: has an unknown field")
        return record
