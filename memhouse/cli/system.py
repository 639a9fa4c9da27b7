"""`memhouse system ...`"""

import json
from typing import Annotated

import typer

from memhouse.cli.answers import name_user, show_all, show_nothing, show_outcome, show_rows
from memhouse.cli.groups import group
from memhouse.cli.preview import DryRun, show_preview
from memhouse.cli.scopes import Agent, json_or_text
from memhouse.cli.terminal import DEFAULT_USER, Json, User, print_json
from memhouse.client import House
from memhouse.contract.system import GetSystem

app = group("The assistant's own state: read by key, never recalled.")


@app.command("list")
def list_(agent: Agent = None, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """List the keys and their values. This is the default."""
    entries = list(House(user, agent=agent).system.list())
    if as_json or not entries:
        show_all(entries, (), as_json, "No system state.")
        return
    rows = [(entry.key, json.dumps(entry.value, ensure_ascii=False), entry.expires_at) for entry in entries]
    show_rows(("key", "value", "expires at"), rows)


@app.command("set")
def set_(
    key: str,
    value: Annotated[str, typer.Argument(help="JSON. Anything else is stored as text.")],
    ttl: Annotated[float | None, typer.Option(metavar="SECONDS", help="Expire after this long.")] = None,
    agent: Agent = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Set a key."""
    show_outcome(House(user, agent=agent).system.set(key, json_or_text(value), ttl), as_json)


@app.command()
def get(key: str, agent: Agent = None, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Print a key's value as JSON."""
    entry = House(user, agent=agent).read(GetSystem.parse({"user": user, "key": key}))
    if entry is None:
        show_nothing("No such key.", as_json, None)
        return
    if not as_json:
        name_user()
    print_json(entry.value)


@app.command()
def delete(
    key: str, agent: Agent = None, dry_run: DryRun = False, user: User = DEFAULT_USER, as_json: Json = False
) -> None:
    """Delete a key."""
    house = House(user, agent=agent)
    if dry_run:
        show_preview(house.preview("system.delete", key=key), as_json)
    else:
        show_outcome(house.system.delete(key), as_json)
