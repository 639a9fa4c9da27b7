"""A call's arguments as models and hosts really send them, read back into what was meant."""

import ast
import difflib
import json
import re
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from memhouse import limits
from memhouse.contract.tools import Tool
from memhouse.errors import InvalidInput
from memory.tools.session import Session
from memory.tools.times import read_end, read_time

_Readers = dict[str, Callable[[object], object]]

# What hosts put beside the model's own arguments, in lower case and with no separators.
_FROM_HOSTS = re.compile(
    r"(tool|toolcall|tooluse|function|call|session|request|run|trace|span|thread|chat|message|conversation"
    r"|execution|invocation|correlation|workflow|user|agent)id"
    r"|action|chatinput|tool|toolname|config|callbacks|runmanager|ctx|meta|securitycontext|waitforprevious"
    r"|requestheartbeat|randomstring|taskprogress|explanation|thoughts?|thinking|reasoning|innerthoughts"
)
_WRAPPERS = ("arguments", "args", "kwargs", "input", "parameters", "params", "properties")
_PLACEHOLDER = re.compile(
    r"|null|undefined|n/a|unknown|unspecified|not (given|provided|specified|available|applicable|known|set)"
    r"|<[a-z_ ]+>|string|\[ ?\]|\{ ?\}|\"\"|''|-+|\?+|\.\.\.|…",
    re.IGNORECASE,
)
_SURNAMES = ("Null", "String")
_LOOKS_MISSPELT = 0.7
_BETWEEN_IDENTIFIERS = re.compile(
    r"(?<=[a-zA-Z>])\s?[,;]\s?(?=[^\s,;@]+@)|(?<=\d{2})\s?[,;]\s?(?=[+(]?\d[\d ()./-]{6})"
)
# The client encodes the model's JSON text, and some hosts have encoded it a second time already.
_MOST_ENCODINGS = 3


def read_arguments(house: Session, tool: type[Tool], sent: object) -> tuple[Tool, list[str]]:
    """The call, and the unknown arguments that were left out of it.

    Only a tool that changes nothing leaves any out: without `expires` or `item`, a write would do something
    other than what was meant.
    """
    fields = tool.model_fields
    given = {
        name: value
        for name, value in _as_object(sent).items()
        if value is not None and (name in fields or not _is_from_host(name, fields))
    }
    if len(given) == 1 and (name := next(iter(given))) in _WRAPPERS and isinstance(given[name], dict):
        return read_arguments(house, tool, given[name])
    readers = _READERS if tool.read_only else _READERS | {"until": partial(read_end, house)}
    kept, ignored = {}, []
    for name, value in given.items():
        if name in fields:
            is_blank = not fields[name].is_required() and _is_placeholder(value)
            kept[name] = fields[name].default if is_blank else _read(readers, name, value)
        elif _is_placeholder(value):
            continue
        elif tool.read_only and name != "user" and not _is_slip(name, fields):
            ignored.append(name)
        else:
            kept[name] = value
    return tool.parse(kept), ignored


def _read(readers: _Readers, name: str, value: object) -> object:
    try:
        return readers[name](value) if name in readers else value
    except ValueError as error:
        raise InvalidInput(f"{name}: {error}") from None


def _real(given: object) -> object:
    """One item of a list is that item. A placeholder is refused, so that it replaces nothing."""
    items = _as_list(given)
    if items == [] or _is_placeholder(given, or_none=False):
        raise ValueError("must not be blank or a placeholder. If it is not known, leave the call out")
    return given if items is None else items[0] if len(items) == 1 else items


def _joined(given: object) -> object:
    items = _as_list(given)
    return given if items is None else "; ".join(map(str, items)) or None


def _listed(given: object) -> list[Any]:
    items = _as_list(given)
    return [str(item) if type(item) is int else item for item in ([given] if items is None else items)]


def _identifiers(given: object) -> list[Any]:
    """Emails and phones hold no comma, so one between two of them makes a list."""
    items = (_BETWEEN_IDENTIFIERS.split(each) if isinstance(each, str) else [each] for each in _listed(given))
    return [part for parts in items for part in parts]


def _id(given: object) -> object:
    """Replies show ids in square brackets, and models copy those too."""
    return given.strip().strip("[]") if isinstance(given, str) else given


# An argument's name means the same in every tool that has it.
_READERS: _Readers = {
    **dict.fromkeys(("value", "old", "name", "subject"), _real),
    **dict.fromkeys(("address", "notes", "organisation", "birthday"), _joined),
    **dict.fromkeys(("nicknames", "addresses", "remove_nicknames", "remove_addresses", "clear"), _listed),
    **dict.fromkeys(("emails", "phones", "remove_emails", "remove_phones"), _identifiers),
    **dict.fromkeys(("id", "replaces"), _id),
    **dict.fromkeys(("at", "since"), read_time),
    "until": partial(read_time, last=True),
    "text": lambda given: _joined(_real(given)),
}


def _is_placeholder(value: object, *, or_none: bool = True) -> bool:
    """`or_none` counts the word "none" too, which is a real answer to some questions."""
    if not isinstance(value, str):
        return value in (None, [], {})
    text = value.strip()
    return (or_none and text.lower() == "none") or (
        text not in _SURNAMES and bool(_PLACEHOLDER.fullmatch(text))
    )


def _as_list(value: object) -> list[Any] | None:
    """The items of a list, or of a list written as JSON or Python text. None for anything else."""
    if isinstance(value, str):
        value = _parsed_list(value.strip())
    if not isinstance(value, list):
        return None
    items = [_parsed_list(item.strip()) or item if isinstance(item, str) else item for item in value]
    flat = [part for item in items for part in (item if isinstance(item, list) else [item])]
    return [item for item in flat if not _is_placeholder(item)]


def _parsed_list(text: str) -> list[Any] | None:
    if not (text.startswith("[") and text.endswith("]")) or len(text) > limits.VALUE_LENGTH:
        return None
    for parse in (json.loads, ast.literal_eval):
        try:
            parsed = parse(text)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
        if isinstance(parsed, list) and all(isinstance(item, str | int | float | None) for item in parsed):
            return parsed
    return None


def _as_object(sent: object) -> dict[str, Any]:
    for _ in range(_MOST_ENCODINGS):
        if isinstance(sent, str):
            try:
                sent = json.loads(sent.strip() or "{}")
            except (ValueError, RecursionError):
                raise InvalidInput("the arguments are not valid JSON") from None
    if not isinstance(sent, dict | None):
        raise InvalidInput("the arguments must be a JSON object")
    return sent or {}


def _bare(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name[: limits.KEY_LENGTH].lower())


def _is_from_host(name: str, names: Collection[str]) -> bool:
    if _bare(name) in map(_bare, names):
        return False
    return name.startswith(("_", "$", "x-", "x_")) or bool(_FROM_HOSTS.fullmatch(_bare(name)))


def _is_slip(name: str, names: Collection[str]) -> bool:
    return bool(difflib.get_close_matches(_bare(name), [*map(_bare, names)], 1, _LOOKS_MISSPELT))
