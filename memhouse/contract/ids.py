"""Record ids, and when two spellings name the same thing."""

import hashlib
import unicodedata

_ID_LENGTH = 20


def digest(text: str, length: int = 32) -> str:
    return hashlib.blake2b(text.encode(), digest_size=length // 2).hexdigest()


def normalise(text: str) -> str:
    """Ignore case, spacing and Unicode composition, and nothing else."""
    return " ".join(unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).casefold()).split())


def derived_id(
    prefix: str, user: str, identity: str, agent: str | None = None, project: str | None = None
) -> str:
    """An id that a client can work out before the record exists."""
    scope = digest(user) if agent is None else digest(f"{digest(user)}/{agent}")
    scope = scope if project is None else digest(f"{scope}@{project}")
    return f"{prefix}_{digest(scope + identity, _ID_LENGTH)}"
