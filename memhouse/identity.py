"""Record ids, and when two spellings name the same thing."""

import secrets
import unicodedata

from memhouse.keys import digest
from memhouse.results import Vertical

_ID_LENGTH = 20
_ID_PREFIXES = {
    Vertical.FACTS: "fact",
    Vertical.PLACES: "place",
    Vertical.CONTACTS: "contact",
    Vertical.SYSTEM: "system",
    Vertical.DISCOVERIES: "discovery",
}
_VERTICALS = {prefix: vertical for vertical, prefix in _ID_PREFIXES.items()}


def normalise(text: str) -> str:
    """Ignore case, spacing and Unicode composition, and nothing else."""
    return " ".join(unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).casefold()).split())


def new_id(vertical: Vertical) -> str:
    return f"{_ID_PREFIXES[vertical]}_{secrets.token_hex(_ID_LENGTH // 2)}"


def derived_id(vertical: Vertical, user: str, identity: str) -> str:
    """An id that a client can work out before the record exists."""
    return f"{_ID_PREFIXES[vertical]}_{digest(digest(user) + identity, _ID_LENGTH)}"


def discovery_id(user: str, text: str) -> str:
    return derived_id(Vertical.DISCOVERIES, user, normalise(text))


def vertical_of(record_id: str) -> Vertical | None:
    return _VERTICALS.get(record_id.partition("_")[0])
