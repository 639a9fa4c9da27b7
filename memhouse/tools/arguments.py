"""A call's arguments as models and hosts really send them, read back into what was meant."""

import ast
import difflib
import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from memhouse import limits
from memhouse.errors import InvalidInput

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


@dataclass(frozen=True)
class Arguments:
    given: dict[str, Any]
    # Optional arguments that held a placeholder.
    blank: frozenset[str]
    # Unknown arguments that were left out, and that the model should hear of.
    ignored: list[str]


def is_placeholder(value: object, *, or_none: bool = True) -> bool:
    """`or_none` counts the word "none" too, which is a real answer to some questions."""
    if not isinstance(value, str):
        return value in (None, [], {})
    text = value.strip()
    return (or_none and text.lower() == "none") or (
        text not in _SURNAMES and bool(_PLACEHOLDER.fullmatch(text))
    )


def as_list(value: object) -> list[Any] | None:
    """The items of a list, or of a list written as JSON or Python text. None for anything else."""
    if isinstance(value, str):
        value = _parsed_list(value.strip())
    if not isinstance(value, list | tuple):
        return None
    items = [_parsed_list(item.strip()) or item if isinstance(item, str) else item for item in value]
    flat = [part for item in items for part in (item if isinstance(item, list) else [item])]
    return [item for item in flat if not is_placeholder(item)]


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


def read_arguments(
    sent: object, names: Collection[str], required: Collection[str], *, harmless: bool
) -> Arguments:
    """With `harmless` the call changes nothing, so an unknown argument that is no slip is left out.

    A write refuses it: without `expires` or `item`, it would do something other than what was meant.
    """
    given = {
        name: value
        for name, value in _as_object(sent).items()
        if value is not None and (name in names or not _is_from_host(name, names))
    }
    if len(given) == 1 and (name := next(iter(given))) in _WRAPPERS and isinstance(given[name], Mapping):
        return read_arguments(given[name], names, required, harmless=harmless)
    blank = frozenset(name for name in given if name not in required and is_placeholder(given[name]))
    unknown = [name for name in given if name not in names and name not in blank]
    ignored = [name for name in unknown if harmless and name != "user" and not _is_slip(name, names)]
    kept = {name: value for name, value in given.items() if name not in blank and name not in ignored}
    return Arguments(kept, blank, ignored)


def _as_object(sent: object) -> Mapping[str, Any]:
    # Some hosts encode a model's JSON text a second time.
    for _ in range(2):
        if isinstance(sent, str):
            try:
                sent = json.loads(sent.strip() or "{}")
            except (ValueError, RecursionError):
                raise InvalidInput("the arguments are not valid JSON") from None
    if sent is None:
        return {}
    if not isinstance(sent, Mapping) or not all(isinstance(name, str) for name in sent):
        raise InvalidInput("the arguments must be a JSON object")
    return sent


def _bare(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name[: limits.KEY_LENGTH].lower())


def _is_from_host(name: str, names: Collection[str]) -> bool:
    if _bare(name) in map(_bare, names):
        return False
    return name.startswith(("_", "$", "x-", "x_")) or bool(_FROM_HOSTS.fullmatch(_bare(name)))


def _is_slip(name: str, names: Collection[str]) -> bool:
    return bool(difflib.get_close_matches(_bare(name), [*map(_bare, names)], 1, _LOOKS_MISSPELT))
