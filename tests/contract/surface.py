"""Lists what a program may rely on, one line each. A release's list is kept in `released/`."""

import enum
import inspect
import subprocess
import sys
from importlib import import_module

import typer.main
from pydantic import BaseModel

import memhouse
from memhouse.cli.app import app as cli

MODULES = ("memhouse.reads", "memhouse.writes", "memhouse.results", "memhouse.errors", "memhouse.limits")
SERVERS = [["api"], *(["workers.run", part] for part in ("worker", "beat", "flower", "prepare", "reindex"))]


def surface(openapi, tasks):
    lines = {*_imports(), *_tools(), *_commands(typer.main.get_command(cli), "memhouse"), *_server_flags()}
    lines |= {f"task {name}" for name in tasks if not name.startswith("celery.")}
    lines |= {f"route {verb.upper()} {path}" for path, verbs in openapi["paths"].items() for verb in verbs}
    for house in (memhouse.House("ada"), memhouse.AsyncHouse("ada")):
        for name, section in vars(house).items():
            if not name.startswith("_") and type(section).__module__.startswith("memhouse"):
                lines |= set(_calls(f"{type(house).__name__}.{name}", type(section)))
    return lines


def _imports():
    exported = [("memhouse", name, getattr(memhouse, name)) for name in memhouse.__all__]
    for module in MODULES:
        exported += [
            (module, name, value)
            for name, value in vars(import_module(module)).items()
            if name.isidentifier()
            and not name.startswith("_")
            and (name.isupper() or (inspect.isclass(value) and value.__module__.startswith("memhouse")))
        ]
    for module, name, value in exported:
        yield f"import {module}.{name}"
        if not inspect.isclass(value):
            continue
        if issubclass(value, BaseModel):
            yield from _fields(f"{module}.{name}", value)
        elif issubclass(value, enum.Enum):
            yield from (f"member {name}.{member.name} = {member.value}" for member in value)
        elif issubclass(value, Exception):
            yield from (f"error {name} is a {base.__name__}" for base in value.__mro__[1:-3])
        else:
            yield from _calls(name, value)


def _fields(name, model):
    for field, info in model.model_fields.items():
        yield f"field {name}.{field}"
        if not info.is_required():
            yield f"field {name}.{field} is optional"
    for trait in ("task", "route"):
        if isinstance(getattr(model, trait, None), str):
            yield f"request {name} has {trait} {getattr(model, trait)}"


def _calls(owner, kind):
    for name, method in inspect.getmembers(kind, inspect.isfunction):
        # A receipt is handed out, never made by its user.
        if name.startswith("_") and not (name == "__init__" and owner.endswith("House")):
            continue
        yield f"call {owner}.{name}"
        for position, parameter in enumerate(inspect.signature(method).parameters.values()):
            argument = f"argument {owner}.{name}({parameter.name})"
            yield argument
            if parameter.kind != parameter.KEYWORD_ONLY:
                yield f"{argument} is number {position}"
            if parameter.default is not parameter.empty:
                yield f"{argument} defaults to {parameter.default!r}"


def _tools():
    for tool in memhouse.House.tools("anthropic"):
        yield f"tool {tool['name']}"
        for name in tool["input_schema"]["properties"]:
            yield f"tool {tool['name']}({name})"
            if name not in tool["input_schema"]["required"]:
                yield f"tool {tool['name']}({name}) is optional"


def _commands(command, path):
    yield f"command {path}"
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    yield from (f"command {path} argument {n} is {each.name}" for n, each in enumerate(arguments))
    for option in command.params:
        if option not in arguments:
            yield from (f"command {path} {flag}" for flag in (*option.opts, *option.secondary_opts))
    for name, child in getattr(command, "commands", {}).items():
        yield from _commands(child, f"{path} {name}")


def _server_flags():
    for server in SERVERS:
        usage = subprocess.check_output([sys.executable, "-m", *server, "--help"], text=True)
        yield from (f"server {' '.join(server)} {word}" for word in usage.split() if word.startswith("--"))
