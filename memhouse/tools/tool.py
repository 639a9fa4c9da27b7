"""What a tool is: a model of its arguments, whose docstring is the description that an assistant reads."""

import inspect
import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, PrivateAttr, WithJsonSchema

from memhouse.contract.fields import Key, Keys, Request, Value, Values
from memhouse.tools import secrets
from memhouse.tools.arguments import Arguments, as_list, is_placeholder
from memhouse.transport.connection import Connection

# Marks what the tools stored, for the owner's page and for `recall(source=...)`.
SOURCE = "assistant"


def _real(given: object) -> object:
    """One item of a list is that item. A placeholder is refused, so that it replaces nothing."""
    items = as_list(given)
    if items == [] or is_placeholder(given, or_none=False):
        raise ValueError("must not be blank or a placeholder. If it is not known, leave the call out")
    return given if items is None else items[0] if len(items) == 1 else items


def _listed(given: object) -> object:
    items = as_list(given)
    return [str(item) if type(item) is int else item for item in ([given] if items is None else items)]


def _separated(given: object) -> object:
    """Emails and phones hold no comma, so one between two of them makes a list."""
    if not isinstance(given, list):
        return given
    return [part for item in given for part in (_SEVERAL.split(item) if isinstance(item, str) else [item])]


def _as_text(given: object) -> object:
    items = as_list(given)
    return given if items is None else "; ".join(map(str, items)) or None


_SEVERAL = re.compile(r"(?<=[a-zA-Z>])\s?[,;]\s?(?=[^\s,;@]+@)|(?<=\d{2})\s?[,;]\s?(?=[+(]?\d[\d ()./-]{6})")
# Some providers refuse a union of types, so values are advertised as text. Numbers are taken all the same.
_AS_TEXT = WithJsonSchema({"type": "string"})
Real = BeforeValidator(_real)
OneValue = Annotated[Value, Real, _AS_TEXT]
AnyValues = Annotated[Values, Real, _AS_TEXT]
Listed = BeforeValidator(_listed)
Texts = Annotated[Keys, Listed]
Identifiers = Annotated[Keys, BeforeValidator(_separated), Listed]
# For a single text that a model may send as a list.
Joined = BeforeValidator(_as_text)
# Models often fill an argument that they have no use for with "".
BlankIsNone = BeforeValidator(lambda given: None if given == "" else given)
OptionalKey = Annotated[Key | None, BlankIsNone]

_KEPT_IN_SCHEMAS = ("type", "description", "enum", "minimum", "maximum", "default")


class ToolError(Exception):
    """The call did not do what was asked. The message tells the model what to do about it."""


class Tool(Request):
    tool_name: ClassVar[str]
    read_only: ClassVar[bool] = False
    # Whether it can remove something that no history keeps.
    destructive: ClassVar[bool] = False
    # The optional arguments that were sent with a placeholder.
    _blank: frozenset[str] = PrivateAttr(frozenset())

    @classmethod
    def called_with(cls, arguments: Arguments) -> Self:
        tool = cls.parse(arguments.given)
        tool._blank = arguments.blank
        return tool

    def answer(self, house: Connection) -> str:
        """Run it, with any secret taken out of what it would store."""
        # A call that takes a value away must name it as it is stored.
        stores = not self.read_only and not self.tool_name.startswith(("forget", "end_", "retract"))
        changed = secrets.redacted_arguments(house, vars(self)) if stores else {}
        if not changed:
            return self.run(house)
        # The mark alone says nothing, and must not replace a value that the owner stored.
        if any(secrets.is_all_secret(changed.get(name)) for name in ("value", "text", "key", "name")):
            return secrets.ALL_REDACTED
        return f"{self.model_copy(update=changed).run(house)}\n{secrets.SOME_REDACTED}"

    def run(self, house: Connection) -> str:
        """The reply for the model. `house` does not wait for its writes."""
        raise NotImplementedError

    @classmethod
    def description(cls) -> str:
        return " ".join(inspect.cleandoc(cls.__doc__ or "").split())

    @classmethod
    def parameters(cls) -> dict[str, Any]:
        """A flat JSON Schema, with no reference or union, which every provider accepts."""
        schema = cls.model_json_schema()
        return {
            "type": "object",
            "properties": {name: _flat(field) for name, field in schema["properties"].items()},
            "required": schema.get("required", []),
            "additionalProperties": False,
        }


def _flat(field: Mapping[str, Any]) -> dict[str, Any]:
    # The only union is "or null", which being optional says already.
    merged = {**field.get("anyOf", [{}])[0], **field}
    flat = {name: merged[name] for name in _KEPT_IN_SCHEMAS if merged.get(name) not in (None, [])}
    return flat | ({"items": _flat(merged["items"])} if "items" in merged else {})
