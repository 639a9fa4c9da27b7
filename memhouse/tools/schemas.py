"""The tools' schemas, in the shape that each provider takes."""

import json
from typing import Any

from memhouse.errors import InvalidInput
from memhouse.tools.tool import Tool
from memhouse.tools.toolbox import TOOLS

Schema = dict[str, Any]

_RESPONSES = ("openai-responses", "responses")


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
        return [{**_named(tool), "input_schema": tool.parameters()} for tool in tools]
    if provider == "gemini":
        return [{"functionDeclarations": [_for_gemini(tool) for tool in tools]}]
    raise InvalidInput('provider: must be "openai", "openai-responses", "anthropic" or "gemini"')


def _named(tool: type[Tool]) -> Schema:
    return {"name": tool.tool_name, "description": tool.description()}


def _plain(tool: type[Tool]) -> Schema:
    return {**_named(tool), "parameters": tool.parameters()}


def _strict(tool: type[Tool]) -> Schema:
    """Strict mode makes a model send every argument, so it must be able to send null for an optional one."""
    parameters = tool.parameters()
    fields = {name: _default_in_words(field) for name, field in parameters["properties"].items()}
    for name in fields.keys() - parameters["required"]:
        description = fields[name].pop("description")
        fields[name] = {"anyOf": [fields[name], {"type": "null"}], "description": description}
    parameters |= {"properties": fields, "required": list(fields)}
    return {**_named(tool), "parameters": parameters, "strict": True}


def _for_gemini(tool: type[Tool]) -> Schema:
    """Gemini refuses `additionalProperties`, and an object with no properties."""
    parameters = tool.parameters()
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
