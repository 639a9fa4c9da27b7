"""`memhouse system ...`"""

import json
from typing import Annotated

import typer

from memhouse import House, InvalidInput, reads
from memhouse.cli.answers import show_outcome
from memhouse.cli.common import DEFAULT_USER, Json, User, print_json, print_table, say
from memhouse.cli.groups import group

app = group("The assistant's own state: read by key, never recalled.")


@app.command("list")
def list_(user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """List the keys and their values. This is the default."""
    entries = list(House(user).system.list())
    if as_json:
        print_json(entries)
        return
    rows = [(entry.key, json.dumps(entry.value, ensure_ascii=False), entry.expires_at) for entry in entries]
    print_table(("key", "value", "expires at"), rows, empty="No system state.")


@app.command("set")
def set_(
    key: str,
    value: Annotated[str, typer.Argument(help="JSON. Anything else is stored as text.")],
    ttl: Annotated[float | None, typer.Option(metavar="SECONDS", help="Expire after this long.")] = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Set a key."""
    try:
        parsed = json.loads(value)
    except ValueError:
        parsed = value
    except RecursionError:
        raise InvalidInput("value: is nested too deeply") from None
    show_outcome(House(user).system.set(key, parsed, ttl), as_json)


@app.command()
def get(key: str, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Print a key's value as JSON."""
    entry = House(user).read(reads.GetSystem.parse({"user": user, "key": key}))
    if entry is None and not as_json:
        say("No such key.")
    else:
        print_json(entry and entry.value)


@app.command()
def delete(key: str, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Delete a key."""
    show_outcome(House(user).system.delete(key), as_json)
