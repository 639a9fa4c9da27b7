"""The tools' schemas, in the shape that each provider takes."""

import json
from typing import Any

from memhouse.contract.tools import TOOLS, Tool
from memhouse.errors import InvalidInput

Schema = dict[str, Any]

_RESPONSES = ("openai-responses", "responses")
_KEPT = ("type", "description", "enum", "minimum", "maximum", "default")


def schemas(provider: str, strict: bool | None = None) -> list[Schema]:
    tools = TOOLS.values()
    if strict and provider not in ("openai", *_RESPONSES):
        raise InvalidInput("strict: is for OpenAI's shapes")
    if provider == "openai":
        # Many other servers take this shape, and not all of them take a union with null.
        functions = (_strict(tool) if strict else _plain(tool) for tool in tools)
        return [{"type": "function", "function": function} for function in functions]
    if provider in _RESPONSES:
        functions = (
            {**_plain(tool), "strict": False} if strict is False else _strict(tool) for tool in tools
        )
        return [{"type": "function", **function} for function in functions]
    if provider == "anthropic":
        return [{**_named(tool), "input_schema": _parameters(tool)} for tool in tools]
    if provider == "gemini":
        return [{"functionDeclarations": [_for_gemini(tool) for tool in tools]}]
    raise InvalidInput('provider: must be "openai", "openai-responses", "anthropic" or "gemini"')


def _parameters(tool: type[Tool]) -> Schema:
    """A flat JSON Schema, with no reference or union, which every provider accepts."""
    schema = tool.model_json_schema()
    return {
        "type": "object",
        "properties": {name: _flat(field) for name, field in schema["properties"].items()},
        "required": schema.get("required", []),
        "additionalProperties": False,
    }


def _flat(field: Schema) -> Schema:
    # The only union is "or null", which being optional says already.
    merged = {**field.get("anyOf", [{}])[0], **field}
    flat = {name: merged[name] for name in _KEPT if merged.get(name) not in (None, [])}
    return flat | ({"items": _flat(merged["items"])} if "items" in merged else {})


def _named(tool: type[Tool]) -> Schema:
    return {"name": tool.tool_name, "description": " ".join((tool.__doc__ or "").split())}


def _plain(tool: type[Tool]) -> Schema:
    return {**_named(tool), "parameters": _parameters(tool)}


def _strict(tool: type[Tool]) -> Schema:
    """Strict mode makes a model send every argument, so it must be able to send null for an optional one."""
    parameters = _parameters(tool)
    fields = {name: _default_in_words(field) for name, field in parameters["properties"].items()}
    for name in fields.keys() - parameters["required"]:
        description = fields[name].pop("description")
        fields[name] = {"anyOf": [fields[name], {"type": "null"}], "description": description}
    parameters |= {"properties": fields, "required": list(fields)}
    return {**_named(tool), "parameters": parameters, "strict": True}


def _for_gemini(tool: type[Tool]) -> Schema:
    """Gemini refuses `additionalProperties`, and an object with no properties."""
    parameters = _parameters(tool)
    fields = {name: _default_in_words(field) for name, field in parameters["properties"].items()}
    if not fields:
        return _named(tool)
    kept = {"type": "object", "properties": fields, "required": parameters["required"]}
    return {**_named(tool), "parameters": kept}


def _default_in_words(field: Schema) -> Schema:
    kept = {name: value for name, value in field.items() if name != "default"}
    if "default" in field:
        kept["description"] += f" Default: {json.dumps(field['default'])}."
    return kept
