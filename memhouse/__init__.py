"""Long-term memory for AI assistants. Importing this loads no model and opens no connection."""

from memhouse import reads, results, writes
from memhouse.client import House
from memhouse.client.asynchronous import AsyncHouse
from memhouse.contract.common import Outcome, Status
from memhouse.contract.facts import Fact
from memhouse.contract.places import Place
from memhouse.errors import (
    CorruptRecord,
    Forbidden,
    IncompatibleStore,
    InvalidInput,
    MemhouseError,
    NotFound,
    Overloaded,
    SetupError,
    StorageFull,
    Unauthorized,
    Unavailable,
    WaitTimeout,
)
from memhouse.local.settings import Settings
from memhouse.transport.receipt import Receipt

__all__ = [
    "AsyncHouse",
    "CorruptRecord",
    "Fact",
    "Forbidden",
    "House",
    "IncompatibleStore",
    "InvalidInput",
    "MemhouseError",
    "NotFound",
    "Outcome",
    "Overloaded",
    "Place",
    "Receipt",
    "Settings",
    "SetupError",
    "Status",
    "StorageFull",
    "Unauthorized",
    "Unavailable",
    "WaitTimeout",
    "reads",
    "results",
    "writes",
]
