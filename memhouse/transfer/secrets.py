"""Takes secrets out of imported notes. Other apps' memories hold whatever was once pasted into a chat."""

from dataclasses import replace
from typing import Any

from memhouse.transfer.items import DISCOVERIES, MESSAGES, Draft
from memhouse.transport.redaction import redacted

_WORDS: dict[str, tuple[str, ...]] = {DISCOVERIES: ("text", "metadata"), MESSAGES: ("metadata",)}


def without_secrets(draft: Draft) -> Draft:
    """Messages are redacted as they are queued. A name, an address or a fact's value stays as it is."""
    names = _WORDS.get(draft.subject, ("notes",))
    cleaned = {name: _cleaned(draft.fields[name]) for name in names if name in draft.fields}
    return replace(draft, fields=draft.fields | cleaned)


def _cleaned(value: Any, name: str | None = None) -> Any:
    if isinstance(value, dict):
        return {key: _cleaned(item, key) for key, item in value.items()}
    if isinstance(value, list):
        return [_cleaned(item, name) for item in value]
    return redacted(value, name) if isinstance(value, str) else value
