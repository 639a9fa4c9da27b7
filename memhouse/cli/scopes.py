"""The options that scope a command: its project, its agent, its conversation and its metadata."""

import json
from typing import Annotated, Any

import typer

from memhouse.errors import InvalidInput

# Use as `agent: Agent = None`, and pass `labels(metadata)` or `labels(where)` on.
Agent = Annotated[str | None, typer.Option(metavar="NAME", help="Act as this agent.")]
Project = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Act in this project, which also sees the general memories."),
]
Conversation = Annotated[
    str | None, typer.Option(metavar="ID", help="The conversation that this comes from.")
]
Metadata = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="A label to store. May be repeated.")
]
Where = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="Only memories with this label. May be repeated."),
]


def json_or_text(written: str) -> Any:
    try:
        return json.loads(written)
    except ValueError:
        return written
    except RecursionError:
        raise InvalidInput("value: is nested too deeply") from None


def labels(pairs: list[str] | None) -> dict[str, Any] | None:
    """A value is JSON if it parses, and a name that is given twice holds a list."""
    values: dict[str, list[Any]] = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not (name and equals):
            raise InvalidInput("a label is written NAME=VALUE, as in topic=billing")
        values.setdefault(name, []).append(json_or_text(value))
    return {name: given[0] if len(given) == 1 else given for name, given in values.items()} or None
