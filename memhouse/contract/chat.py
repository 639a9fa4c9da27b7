"""Reading chat messages as OpenAI, Anthropic and LangChain shape them, down to the user's own words."""

from collections.abc import Iterable, Mapping
from typing import Any

from memhouse import limits

_USER = {"user", "human"}
_OTHERS = {"assistant", "ai", "model", "system", "developer", "tool", "function"}
_TEXT_PARTS = {"text", "input_text"}
_FORMS = "must be text, or a list of messages that each have a role and content"


def users_words(messages: object) -> tuple[list[dict[str, Any]], int]:
    """The user's messages as plain text, and how many messages were empty or had an unknown role."""
    if isinstance(messages, str):
        messages = [{"role": "user", "content": messages}]
    elif _fields(messages) is not None:
        messages = [messages]
    if not isinstance(messages, Iterable) or isinstance(messages, bytes | bytearray):
        raise ValueError(f"messages: {_FORMS}")
    kept, skipped = [], 0
    for number, message in enumerate(messages):
        if number == limits.OBSERVED_MESSAGES:
            raise ValueError(f"messages: one call takes at most {limits.OBSERVED_MESSAGES:,}")
        where = f"messages.{number}"
        fields = _fields(message)
        if fields is None:
            raise ValueError(f"{where}: must be an object with a role and content")
        role = _role(fields, where)
        if role in _OTHERS:
            continue
        if role in _USER and (text := _text(fields, where)):
            kept.append({"role": "user", "content": text, "at": fields.get("at")})
        else:
            skipped += 1
    return kept, skipped


def _fields(thing: object) -> Mapping[str, Any] | None:
    """The providers' own libraries hand out pydantic models."""
    if isinstance(thing, Mapping):
        return thing
    return dict(thing) if hasattr(thing, "model_dump") and isinstance(thing, Iterable) else None


def _role(fields: Mapping[str, Any], where: str) -> str:
    # LangChain gives the role as `type`. So do the items of OpenAI's Responses API that are no messages.
    role = fields.get("role", fields.get("type"))
    if not isinstance(role, str):
        raise ValueError(f"{where}.role: is needed, as text")
    if "role" not in fields and (role == "reasoning" or role.endswith(("_call", "_call_output"))):
        return "tool"
    return role.strip().lower()


def _text(fields: Mapping[str, Any], where: str) -> str:
    if "content" not in fields:
        raise ValueError(f"{where}.content: is needed")
    content = fields["content"]
    if content is None:
        return ""
    if not isinstance(content, str | list | tuple):
        raise ValueError(f"{where}.content: must be text or a list of parts")
    parts = [content] if isinstance(content, str) else content
    texts = (_part(part, f"{where}.content.{number}") for number, part in enumerate(parts))
    text = "\n\n".join(filter(None, texts))
    if len(text) > limits.TEXT_LENGTH:
        raise ValueError(f"{where}.content: is longer than {limits.TEXT_LENGTH:,} characters")
    return text


def _part(part: object, where: str) -> str:
    """Images, files and tool results are not the user's words, though they come under that role."""
    if isinstance(part, str):
        return part.replace("\r\n", "\n").strip().lstrip("\ufeff")
    fields = _fields(part)
    if fields is None or not isinstance(fields.get("type"), str):
        raise ValueError(f"{where}: must be text, or an object with a type")
    if fields["type"] not in _TEXT_PARTS:
        return ""
    if not isinstance(fields.get("text"), str):
        raise ValueError(f"{where}.text: is needed, as text")
    return _part(fields["text"], where)
