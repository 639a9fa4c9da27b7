"""What the groups of calls share."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from memhouse.transport.connection import Connection

When = datetime | str | None
Labels = Mapping[str, Any] | None


class Section:
    """A group of calls, such as `house.facts`."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection


def listed(items: Iterable[str] | None) -> object:
    """One name stands for a list of one, rather than for its letters."""
    if isinstance(items, str):
        return [items]
    return list(items) if isinstance(items, Iterable) else items
