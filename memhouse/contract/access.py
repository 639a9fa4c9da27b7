"""Who is in the house, and the tokens that open one user's memory."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from memhouse import limits
from memhouse.contract.common import Page, Result
from memhouse.contract.fields import Key, Label, Moment, UserId
from memhouse.contract.requests import Read, Sender


class Token(Result):
    id: str
    user: str
    name: str | None = None
    read_only: bool = False
    created_at: datetime
    expires_at: datetime | None = None


class NewToken(Token):
    """`token` is the secret. It is shown this once: the house keeps only its hash."""

    token: str = Field(repr=False)


class UserSummary(Result):
    """`counts` is of live records, by vertical."""

    user: str
    counts: dict[str, int]
    queued_writes: int
    failed_writes: int


class CreateToken(Read[NewToken]):
    """Make a token that opens this user's memory alone."""

    route = "tokens/create"
    # A token that could make others would outlive its own expiry and revocation.
    sender = Sender.OPERATOR
    changes = True
    repeatable = False
    user: UserId
    name: Label | None = None
    read_only: bool = False
    expires_at: Moment | None = None
    ttl: Annotated[float, Field(gt=0, le=1e10)] | None = Field(default=None, description="Seconds.")

    @model_validator(mode="after")
    def _one_expiry(self) -> Self:
        if self.expires_at and self.ttl:
            raise ValueError("give expires_at or ttl, not both")
        return self


class ListTokens(Read[list[Token]]):
    """The tokens that are in force, for one user or all."""

    route = "tokens/list"
    sender = Sender.OPERATOR
    user: UserId | None = None


class RevokeToken(Read[None]):
    """End a token at once. With a user, it must be one of theirs."""

    route = "tokens/revoke"
    sender = Sender.OPERATOR
    changes = True
    repeatable = False
    user: UserId | None = None
    id: Key


class ListUsers(Read[Page[UserSummary]]):
    """The users who have records or failed writes. With `user`, that one or none."""

    route = "users/list"
    user: UserId | None = None
    contains: Label | None = Field(default=None, description="Only those whose id holds these words.")
    order: Literal["name", "memories"] | None = Field(
        default=None, description="By id, or those with most memories first. Default: any stable order."
    )
    cursor: Label | None = None
    limit: int = Field(default=200, ge=1, le=limits.PAGE_SIZE)
