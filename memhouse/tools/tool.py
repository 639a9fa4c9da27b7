"""What a tool is: a model of its arguments, whose docstring is the description that an assistant reads."""

import inspect
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, WithJsonSchema

from memhouse.contract.fields import Key, Keys, Request, Value, Values
from memhouse.transport.connection import Connection

# Marks what the tools stored, for the owner's page and for `recall(source=...)`.
SOURCE = "assistant"

# Some providers refuse a union of types, so values are advertised as text. Numbers are taken all the same.
_AS_TEXT = WithJsonSchema({"type": "string"})
OneValue = Annotated[Value, _AS_TEXT]
AnyValues = Annotated[Values, _AS_TEXT]
Texts = Annotated[Keys, BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]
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
