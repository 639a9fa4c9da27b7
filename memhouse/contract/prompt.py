"""Memories as text for a prompt."""

from pydantic import Field

from memhouse.contract.common import Result
from memhouse.contract.fields import Query
from memhouse.contract.metadata import Where
from memhouse.contract.requests import UserRead


class Context(Result):
    """Text for a prompt, and the ids of the memories in it."""

    text: str
    ids: list[str]


class BuildContext(UserRead[Context]):
    """Pinned facts and the memories that bear on a query, as text for a prompt. Touches nothing."""

    route = "context"
    query: Query
    max_tokens: int = Field(default=500, ge=1, le=1_000_000)
    where: Where = None
