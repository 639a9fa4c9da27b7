"""Redaction by the house, for a light client, which lacks the libraries for it."""

from typing import Annotated

from pydantic import Field

from memhouse import limits
from memhouse.contract.fields import Key
from memhouse.contract.requests import UserRead


class Redact(UserRead[list[str]]):
    """The texts with their secrets taken out. Nothing is stored."""

    route = "redact"
    texts: list[Annotated[str, Field(max_length=limits.TEXT_LENGTH)]] = Field(max_length=limits.LIST_ITEMS)
    name: Key | None = Field(default=None, description="What they are values of, such as a fact's key.")
