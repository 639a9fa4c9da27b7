"""Long-term memory for AI assistants. Importing this loads no model and opens no connection."""

from memhouse.client import House
from memhouse.client.asynchronous import AsyncHouse
from memhouse.client.threads import AsyncReceipt
from memhouse.errors import (
    CorruptRecord,
    Forbidden,
    IncompatibleStore,
    InvalidInput,
    MemhouseError,
    NotFound,
    Overloaded,
    SetupError,
    Unauthorized,
    Unavailable,
    WaitTimeout,
)
from memhouse.local.settings import Settings
from memhouse.results import (
    Contact,
    ContactMatch,
    Conversation,
    Discovery,
    Fact,
    Health,
    Hit,
    Kind,
    Learned,
    Message,
    Outcome,
    Place,
    Rule,
    State,
    Status,
    Vertical,
)
from memhouse.transport.receipt import Receipt

__all__ = [
    "AsyncHouse",
    "AsyncReceipt",
    "Contact",
    "ContactMatch",
    "Conversation",
    "CorruptRecord",
    "Discovery",
    "Fact",
    "Forbidden",
    "Health",
    "Hit",
    "House",
    "IncompatibleStore",
    "InvalidInput",
    "Kind",
    "Learned",
    "MemhouseError",
    "Message",
    "NotFound",
    "Outcome",
    "Overloaded",
    "Place",
    "Receipt",
    "Rule",
    "Settings",
    "SetupError",
    "State",
    "Status",
    "Unauthorized",
    "Unavailable",
    "Vertical",
    "WaitTimeout",
]
