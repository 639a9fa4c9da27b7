"""The verticals. Importing this defines every request, so the tables that it gives are whole."""

from memhouse.contract import (  # noqa: F401
    access,
    admin,
    contacts,
    conversations,
    discoveries,
    facts,
    memories,
    places,
    projects,
    prompt,
    recall,
    receipts,
    system,
    tools,
)
from memhouse.contract.requests import READS, VERTICALS, WRITES, register, vertical_of

__all__ = ["READS", "VERTICALS", "WRITES", "register", "vertical_of"]

register(facts.SPEC)
register(places.SPEC)
register(contacts.SPEC)
register(system.SPEC)
register(discoveries.SPEC)
register(conversations.SPEC)
