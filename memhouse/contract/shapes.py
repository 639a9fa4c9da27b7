"""One chat message, as each provider and framework shapes it, down to its role and its text."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

# "host" is a system prompt, a tool's call or result, or the like. None is a role that is not known.
Side = Literal["user", "assistant", "other", "host"]

_SIDES: dict[str, Side] = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model", "bot", "chatbot"), "assistant"),
    **dict.fromkeys(("system", "developer", "tool", "function", "data", "remove"), "host"),
    "other": "other",
}
# Items of OpenAI's Responses API that are no messages.
_ITEMS = ("reasoning", "compaction", "_call", "_output", "_reference", "_tools", "_request", "_response")
# How Pydantic AI names the two sides.
_KINDS = {"request": "user", "response": "assistant"}
# Claude Code's log marks so what it sends under the user's role.
_HOST_FLAGS = ("isMeta", "isSidechain", "isCompactSummary")
_PART_TYPES = ("type", "part_kind", "block_type", "kind")
_TEXT_PARTS = {"text", "input_text", "output_text", "user-prompt", "text-content"}
# Gemini and Bedrock name a part by its only field. These are compared in lower case, without "_".
_OTHER_PARTS = {
    *("inlinedata", "filedata", "functioncall", "functionresponse", "executablecode", "codeexecutionresult"),
    *("thoughtsignature", "image", "document", "video", "audio", "tooluse", "toolresult", "guardcontent"),
    *("reasoningcontent", "cachepoint", "citationscontent", "searchresult", "toolcall", "toolresponse"),
}
_DEEPEST = 4


@dataclass(frozen=True)
class Shaped:
    side: Side | None
    # One for each of its text parts.
    texts: list[str]
    name: str | None = None
    id: str | None = None
    # All its fields, out of any wrapper.
    fields: Mapping[str, Any] = dataclasses.field(default_factory=dict)


def is_message(thing: object) -> bool:
    """Whether it is one message, and no list of them."""
    return _is_pair(thing) or _fields(thing) is not None


def shaped(message: object, where: str) -> Shaped:
    """Raises ValueError for a shape that it does not know."""
    fields = _unwrapped(message)
    if fields is None:
        raise ValueError(f"{where}: must be an object with a role and content")
    side = "host" if any(fields.get(flag) is True for flag in _HOST_FLAGS) else _side(fields, where)
    if side in (None, "host"):
        return Shaped(side, [])
    # The Vercel AI SDK once gave both `parts` and `content`, with the same text.
    names = [name for name in ("parts", "content", "blocks") if name in fields]
    if not names and side != "assistant":
        raise ValueError(f"{where}.content: is needed")
    if not names and not fields.keys() & {"tool_calls", "function_call", "refusal", "audio"}:
        raise ValueError(f"{where}.content: is needed")
    name = next((name for name in names if fields[name] not in (None, [], ())), None)
    texts = _texts(fields[name], f"{where}.{name}", 0) if name else []
    if "kind" in fields and not texts:
        return Shaped("host", [])
    return Shaped(side, texts, _label(fields, "speaker", "name"), _label(fields, "id", "message_id"), fields)


def _is_pair(thing: object) -> bool:
    return (
        isinstance(thing, tuple | list)
        and len(thing) == 2
        and isinstance(thing[0], str)
        and thing[0].lower() in _SIDES
    )


def _fields(thing: object) -> Mapping[str, Any] | None:
    """The libraries hand out pydantic models and dataclasses."""
    if isinstance(thing, Mapping):
        return thing
    if dataclasses.is_dataclass(thing) and not isinstance(thing, type):
        return {field.name: getattr(thing, field.name) for field in dataclasses.fields(thing)}
    return dict(thing) if hasattr(thing, "model_dump") and isinstance(thing, Iterable) else None


def _unwrapped(message: Any) -> Mapping[str, Any] | None:
    if _is_pair(message):
        return {"role": message[0], "content": message[1]}
    fields = _fields(message)
    if fields is None or "role" in fields:
        return fields
    # LangChain's `dumpd`, which names the class.
    if "lc" in fields and isinstance(fields.get("kwargs"), Mapping) and isinstance(fields.get("id"), list):
        return {"type": "".join(map(str, fields["id"][-1:])), **fields["kwargs"]}
    # LangChain's `messages_to_dict`.
    if "type" in fields and isinstance(fields.get("data"), Mapping):
        return {**fields["data"], "type": fields["type"]}
    # A line of a log.
    if (inner := _fields(fields.get("message"))) is not None:
        flags = {flag: fields[flag] for flag in (*_HOST_FLAGS, "at") if flag in fields}
        return {**inner, **flags}
    return fields


def _side(fields: Mapping[str, Any], where: str) -> Side | None:
    role, kind = fields.get("role"), fields.get("type")
    if role is None and "parts" in fields:
        # Gemini leaves out the user's role.
        role = _KINDS.get(str(fields.get("kind", "request")))
    if isinstance(role, str):
        return _SIDES.get(role.strip().lower())
    if role is None and isinstance(kind, str):
        # LangChain gives the role as `type`, or as the name of a class.
        if side := _SIDES.get(kind.lower().removesuffix("chunk").removesuffix("message")):
            return side
        if kind.endswith(_ITEMS):
            return "host"
    raise ValueError(f"{where}.role: is needed, as text")


def _texts(content: object, where: str, depth: int) -> list[str]:
    if isinstance(content, str):
        return [content]
    if isinstance(content, Mapping) and depth < _DEEPEST:
        return _part(content, where, depth)
    if not isinstance(content, list | tuple) or depth >= _DEEPEST:
        raise ValueError(f"{where}: must be text or a list of parts")
    return [text for number, part in enumerate(content) for text in _part(part, f"{where}.{number}", depth)]


def _part(part: object, where: str, depth: int) -> list[str]:
    """Images, files, reasoning and tools' results are nobody's words, though they come under a role."""
    if isinstance(part, str):
        return [part]
    fields = _fields(part) or {}
    kind = next((fields[name] for name in _PART_TYPES if isinstance(fields.get(name), str)), None)
    if kind is None and fields.get("text") is None:
        if not any(str(name).replace("_", "").lower() in _OTHER_PARTS for name in fields):
            raise ValueError(f"{where}: must be text, or an object with a type")
        return []
    if (kind is not None and kind not in _TEXT_PARTS) or fields.get("thought") or fields.get("synthetic"):
        return []
    if "text" not in fields and "content" in fields:
        return _texts(fields["content"], f"{where}.content", depth + 1)
    if not isinstance(fields.get("text"), str):
        raise ValueError(f"{where}.text: is needed, as text")
    return [fields["text"]]


def _label(fields: Mapping[str, Any], *names: str) -> str | None:
    given = (fields.get(name) for name in names)
    return next((str(each).strip() for each in given if type(each) in (str, int) and str(each).strip()), None)
