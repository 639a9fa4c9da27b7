"""Takes secrets out of a tool's arguments. A model passes on whatever the user pasted."""

from collections.abc import Mapping
from typing import Any

from memhouse.contract.conversations import REDACTED
from memhouse.transport.redaction import redacted

SOME_REDACTED = (
    f"A secret, such as a password or a key, was replaced with {REDACTED}: secrets are not stored."
)
ALL_REDACTED = (
    "Nothing was stored: the value is a secret, such as a password or a key, and was redacted. "
    "Tell the user that secrets are not kept in memory."
)
# The arguments whose words are stored. Others name what is there already, and must match it as it is.
_STORED = ("text", "value", "key", "name", "notes", "address", "addresses", "organisation", "nicknames")


def redacted_arguments(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Those that held a secret, without it."""
    # "hunter2" is a secret only as the value of "wifi password".
    cleaned = {
        name: _cleaned(given, arguments.get("key") if name == "value" else None)
        for name, given in arguments.items()
        if name in _STORED and given is not None
    }
    return {name: value for name, value in cleaned.items() if value != arguments[name]}


def _cleaned(given: object, key: str | None) -> object:
    if isinstance(given, list):
        return [_cleaned(item, key) for item in given]
    text = redacted(str(given), key)
    return given if text == str(given) else text


def leaves_nothing(changed: Mapping[str, Any]) -> bool:
    """The mark alone says nothing, and must not replace a value that the owner stored."""
    return any(
        all(item == REDACTED for item in (given if isinstance(given, list) else [given]))
        for given in map(changed.get, ("value", "text", "key", "name"))
    )
