"""Takes secrets out of a tool's arguments. A model passes on whatever the user pasted."""

from collections.abc import Mapping
from typing import Any

from memhouse.contract.conversations import REDACTED
from memhouse.contract.redaction import Redact
from memhouse.transport.connection import Connection
from memhouse.transport.redaction import has_libraries, redacted

SOME_REDACTED = (
    f"A secret, such as a password or a key, was replaced with {REDACTED}: secrets are not stored."
)
ALL_REDACTED = (
    "Nothing was stored: the value is a secret, such as a password or a key, and was redacted. "
    "Tell the user that secrets are not kept in memory."
)
# The arguments whose words are stored. Others name what is there already, and must match it as it is.
_STORED = ("text", "value", "key", "name", "notes", "address", "addresses", "organisation", "nicknames")


def redacted_arguments(house: Connection, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Those that held a secret, without it."""
    changed = {}
    for field in _STORED:
        given = arguments.get(field)
        if given is None or given == []:
            continue
        items = given if isinstance(given, list) else [given]
        texts = [str(item) for item in items]
        # "hunter2" is a secret only as the value of "wifi password".
        cleaned = _redacted(house, texts, arguments.get("key") if field == "value" else None)
        if cleaned != texts:
            kept = [item if new == old else new for item, old, new in zip(items, texts, cleaned, strict=True)]
            changed[field] = kept if isinstance(given, list) else kept[0]
    return changed


def is_all_secret(given: object) -> bool:
    return all(item == REDACTED for item in (given if isinstance(given, list) else [given]))


def _redacted(house: Connection, texts: list[str], name: str | None) -> list[str]:
    if has_libraries():
        return [redacted(text, name) for text in texts]
    return house.read(Redact, texts=texts, name=name)
