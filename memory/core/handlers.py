"""How each part tells the dispatcher which requests it answers."""

from collections.abc import Callable, Mapping
from typing import Any

from memhouse.contract.common import Outcome
from memhouse.contract.requests import Read, Write
from memory.core.unit_of_work import UnitOfWork

# A handler returns None to commit what it has so far and be called again.
WriteHandlers = Mapping[type[Write], Callable[[UnitOfWork, Any], Outcome | None]]
ReadHandlers = Mapping[type[Read[Any]], Callable[[Any], Any]]
