"""One request per read or operator's action. Its fields are the body of `POST /v1/<route>`."""

import functools
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import Field, TypeAdapter

from memhouse import limits
from memhouse.fields import Key, Label, Latitude, Longitude, Moment, Query, Request, Text, UserId
from memhouse.results import (
    ConceptInfo,
    Contact,
    ContactMatch,
    Context,
    Discovery,
    Fact,
    FadePoint,
    FailedWrite,
    Hit,
    JobReport,
    Kind,
    NearMiss,
    Overview,
    Page,
    Place,
    Progress,
    Resolution,
    Rule,
    SystemEntry,
    TableChange,
    Vertical,
)

AnswerT = TypeVar("AnswerT")
Seconds = Annotated[float, Field(ge=0, le=60)]


class Read(Request, Generic[AnswerT]):
    route: ClassVar[str]
    # Seconds that a client waits for the answer, beyond any `wait` that it asked for.
    patience: ClassVar[float] = 15

    @classmethod
    def answer_type(cls) -> Any:
        """The type that this class gave for AnswerT."""
        return next(
            arguments[0]
            for base in cls.__mro__
            if issubclass(base, Read) and (arguments := base.__pydantic_generic_metadata__["args"])
        )

    @classmethod
    @functools.cache
    def answer_adapter(cls) -> TypeAdapter[Any]:
        return TypeAdapter(cls.answer_type())


class UserRead(Read[AnswerT], Generic[AnswerT]):
    user: UserId


class Paged(UserRead[AnswerT], Generic[AnswerT]):
    cursor: Label | None = None
    limit: int = Field(default=200, ge=1, le=limits.PAGE_SIZE)


class GetFact(UserRead[list[Fact]]):
    """The live values of a key, or those it had at `as_of`."""

    route = "facts/get"
    key: Key
    as_of: Moment | None = None


class FactHistory(UserRead[list[Fact]]):
    """The values that a key no longer has, oldest first."""

    route = "facts/history"
    key: Key


class ListFacts(Paged[Page[Fact]]):
    route = "facts/list"


class RejectedFacts(Paged[Page[Fact]]):
    """Values that contradicted an immutable fact, kept for review."""

    route = "facts/rejected"


class GetPlace(UserRead[Place | None]):
    route = "places/get"
    name: Key


class PlaceHistory(UserRead[list[Place]]):
    route = "places/history"
    name: Key


class PlacesNear(UserRead[list[Place]]):
    """Places within `km`, nearest first."""

    route = "places/near"
    lat: Latitude
    lon: Longitude
    km: float = Field(default=5, ge=0)


class ListPlaces(Paged[Page[Place]]):
    route = "places/list"


class GetContact(UserRead[Contact | None]):
    route = "contacts/get"
    id: Key


class FindContacts(UserRead[list[ContactMatch]]):
    """Contacts by name, nickname, email or phone, best first."""

    route = "contacts/find"
    query: Label
    limit: int = Field(default=10, ge=1, le=limits.RECALL_HITS)


class ListContacts(Paged[Page[Contact]]):
    route = "contacts/list"


class GetSystem(UserRead[SystemEntry | None]):
    route = "system/get"
    key: Key


class ListSystem(Paged[Page[SystemEntry]]):
    route = "system/list"


class ListDiscoveries(Paged[Page[Discovery]]):
    route = "discoveries/list"


class Recall(UserRead[list[Hit]]):
    """Search live facts, places, contacts and discoveries by words and meaning, best first."""

    route = "recall"
    query: Query
    limit: int = Field(default=10, ge=1, le=limits.RECALL_HITS)
    kinds: list[Kind] | None = None
    since: Moment | None = None
    until: Moment | None = None
    source: Label | None = None


class BuildContext(UserRead[Context]):
    """Pinned facts and the memories that bear on a query, as text for a prompt. Touches nothing."""

    route = "context"
    query: Query
    max_tokens: int = Field(default=500, ge=1, le=1_000_000)


class Fading(UserRead[list[FadePoint]]):
    """A memory's weight over the year after it last came up."""

    route = "fading"
    id: Key


class ResolveKey(Read[Resolution]):
    """Where a fact would be filed. With a user, the rule is the one their key was first given."""

    route = "concepts/resolve"
    user: UserId | None = None
    key: Key
    rule: Rule | None = None


class NearMisses(Read[list[NearMiss]]):
    """Keys that matched no concept, most used first, for one user or all."""

    route = "concepts/misses"
    user: UserId | None = None


class ListConcepts(Read[list[ConceptInfo]]):
    route = "concepts/list"


class ChangeTable(Read[TableChange]):
    patience = 600
    dry_run: bool = False


class AddAlias(ChangeTable):
    """Give a concept another name, and move the facts stored under that name."""

    route = "concepts/alias"
    alias: Key
    concept: Key


class AddConcept(ChangeTable):
    """Add a concept, and move the facts stored under its names."""

    route = "concepts/add"
    key: Key
    rule: Rule = Rule.SUPERSEDE
    value_type: Key = "text"
    aliases: list[Key] = Field(default_factory=list, max_length=limits.LIST_ITEMS)


class LoadConcepts(ChangeTable):
    """Add or replace the operator's table file called `name`. Null text removes it."""

    route = "concepts/load"
    name: Key
    text: Text | None


class ConceptSources(Read[dict[str, str]]):
    """The operator's table files, by name."""

    route = "concepts/sources"


class ExportRecords(Paged[Page[dict[str, Any]]]):
    """A vertical's records as stored, history included."""

    route = "export"
    vertical: Vertical


class GetReceipt(UserRead[Progress]):
    """A write's progress, waiting up to `wait` seconds for its outcome."""

    route = "receipts/get"
    receipt: Key
    wait: Seconds = 0


class ListFailed(Read[list[FailedWrite]]):
    """Writes that kept failing, for one user or all."""

    route = "failed/list"
    user: UserId | None = None


class ReplayFailed(UserRead[Progress]):
    """Queue a failed write again, under the same receipt."""

    route = "failed/replay"
    receipt: Key


class DiscardFailed(UserRead[None]):
    """Give a failed write up."""

    route = "failed/discard"
    receipt: Key


class RunDecay(Read[list[JobReport]]):
    """Run decay now, for one vertical or all, and wait up to `wait` seconds for it to end."""

    route = "decay"
    vertical: Vertical | None = None
    dry_run: bool = False
    wait: float = Field(default=60, ge=0, le=3600)


class GetOverview(Read[Overview]):
    route = "overview"
