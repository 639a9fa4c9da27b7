"""`memhouse facts ...`, and `memhouse remember`."""

from typing import Annotated

import typer

from memhouse import House, Rule
from memhouse.cli.answers import At, Source, show_all, show_outcome
from memhouse.cli.common import DEFAULT_USER, Json, User
from memhouse.cli.groups import group

app = group("Facts, each filed under its concept's key.")
_FIELDS = ("key", "value", "times_confirmed", "weight", "pinned", "id")


@app.command("list")
def list_(user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """List the live facts. This is the default."""
    show_all(House(user).facts.list(), _FIELDS, as_json, "No facts.")


@app.command()
def remember(
    key: str,
    value: str,
    at: At = None,
    source: Source = None,
    rule: Annotated[Rule | None, typer.Option(help="The rule for a new key that matches no concept.")] = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Store a fact, as in: remember birthday "3 May 1990"."""
    show_outcome(House(user).facts.remember(key, value, at, source, rule=rule), as_json)


@app.command()
def get(
    key: str,
    as_of: Annotated[str | None, typer.Option(metavar="TIME", help="Give the values of that time.")] = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Show the live values of a key."""
    show_all(House(user).facts.get(key, as_of), _FIELDS, as_json, "No such fact.")


@app.command()
def history(key: str, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Show the values that a key no longer has, oldest first."""
    fields = ("key", "value", "state", "valid_from", "valid_to", "source")
    show_all(House(user).facts.history(key), fields, as_json, "No earlier values.")


@app.command()
def rejected(user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """List the values that contradicted an immutable fact."""
    fields = ("key", "value", "created_at", "source", "id")
    show_all(House(user).facts.rejected(), fields, as_json, "No rejected values.")


@app.command()
def correct(
    key: str,
    value: str,
    old: Annotated[str | None, typer.Option(help="The wrong value, where the key holds several.")] = None,
    at: At = None,
    source: Source = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Replace a value that was never true, even an immutable one."""
    show_outcome(House(user).facts.correct(key, value, old, at=at, source=source), as_json)


@app.command()
def forget(
    key: str,
    value: Annotated[str | None, typer.Argument(help="Only this value.")] = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Delete a key, or one of its values, with its history."""
    show_outcome(House(user).facts.forget(key, value), as_json)
