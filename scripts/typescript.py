"""Writes the TypeScript client's generated files from the OpenAPI document, and checks the client's types.

python -m scripts.typescript            write them
python -m scripts.typescript --check    fail if they differ from what would be written
"""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import Any

from api.app import create_app
from memhouse import House, Settings, limits
from memhouse.contract.registry import READS, WRITES
from memory.bootstrap import Backend
from scripts import node

_FOLDER = node.PACKAGE / "src" / "generated"
_HEADING = "// Written by `make types`. Do not edit.\n\n"
_LIMITS = ("REQUEST_BYTES", "BATCH_WRITES")

Json = dict[str, Any]


def files() -> dict[str, str]:
    # Making the app opens no connection.
    document = create_app(Backend(Settings(redis_url="unix:///unused", token="unused"))).openapi()
    operations = {path: each["post"] for path, each in sorted(document["paths"].items()) if "post" in each}
    return {"schemas.ts": _schemas(document, operations), "routes.ts": _routes(), "tools.ts": _tools()}


def _schemas(document: Json, operations: Json) -> str:
    """The models, and two tables that give each read's and each write's models by its name."""
    models = document["components"]["schemas"]

    def body(path: str) -> Any:
        return operations[path]["requestBody"]["content"]["application/json"]["schema"]

    def answer(path: str) -> Any:
        return operations[path]["responses"]["200"]["content"]["application/json"]["schema"]

    reads = {route: f"/v1/{route}" for route in sorted(READS)}
    # A field's default makes it optional in a request, but the house sends every field of a result.
    for name in set(_models_in([each["responses"] for each in operations.values()], models, set())):
        if "properties" in models[name]:
            models[name]["required"] = list(models[name]["properties"])
    tables = {
        "Reads": _object({r: _object({"request": body(p), "answer": answer(p)}) for r, p in reads.items()}),
        "Writes": _object({task: body(f"/v1/{task.replace('.', '/')}") for task in sorted(WRITES)}),
    }
    slim = {**document, "paths": {}, "components": {"schemas": _untitled({**models, **tables})}}
    options = ("--default-non-nullable=false", "--root-types", "--root-types-no-schema-prefix")
    return node.run(node.TOOLS / "openapi-typescript", *options, stdin=json.dumps(slim))


def _object(properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _models_in(part: object, models: Json, seen: set[str]) -> Iterator[str]:
    if isinstance(part, dict):
        if (name := part.get("$ref", "").rpartition("/")[2]) and name not in seen:
            seen.add(name)
            yield name
            yield from _models_in(models[name], models, seen)
        part = list(part.values())
    for each in part if isinstance(part, list) else ():
        yield from _models_in(each, models, seen)


def _untitled(part: Any) -> Any:
    """A title only repeats its field's name, and would be a comment on each."""
    if isinstance(part, dict):
        return {k: _untitled(v) for k, v in part.items() if not (k == "title" and isinstance(v, str))}
    return [_untitled(each) for each in part] if isinstance(part, list) else part


def _routes() -> str:
    """The traits that the Python client reads off each request."""
    reads = {
        route: {"scope": read.scope_fields(), "repeatable": read.repeatable, "patience": read.patience}
        for route, read in sorted(READS.items())
    }
    writes = {task: {"scope": write.scope_fields()} for task, write in sorted(WRITES.items())}
    sizes = {name: getattr(limits, name) for name in _LIMITS}
    return "\n".join([_constant("READS", reads), _constant("WRITES", writes), _constant("LIMITS", sizes)])


def _tools() -> str:
    shapes = {name: House.tools(name) for name in ("openai", "openai-responses", "anthropic", "gemini")}
    lines = (f"  {json.dumps(name)}: {json.dumps(tools)},\n" for name, tools in shapes.items())
    return f"export const TOOLS: Record<string, unknown[]> = {{\n{''.join(lines)}}};\n"


def _constant(name: str, table: Json) -> str:
    lines = "".join(f"  {json.dumps(key)}: {json.dumps(value)},\n" for key, value in table.items())
    return f"export const {name} = {{\n{lines}}} as const;\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--check", action="store_true")
    is_check = parser.parse_args().check
    try:
        for name, text in files().items():
            path, text = _FOLDER / name, _HEADING + text
            if not is_check:
                path.write_text(text, encoding="utf-8")
            elif not path.exists() or path.read_text(encoding="utf-8") != text:
                sys.exit(f"{path} no longer fits the API. Run `make types`.")
        node.run(node.TOOLS / "tsc", "--noEmit")
    except ChildProcessError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
