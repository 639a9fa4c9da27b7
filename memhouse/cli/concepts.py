"""`memhouse concepts ...`"""

from pathlib import Path
from typing import Annotated

import typer

from memhouse.cli.answers import show_all, show_one
from memhouse.cli.groups import group
from memhouse.cli.terminal import DEFAULT_USER, AnyUser, Json, User, print_json, print_table, say
from memhouse.client import House
from memhouse.contract.common import Rule
from memhouse.contract.concepts import TableChange
from memhouse.errors import InvalidInput

app = group("The concept table, which says where each fact is filed. It is shared by all users.")
DryRun = Annotated[bool, typer.Option("--dry-run", help="Only show which facts would move.")]


@app.command("list")
def list_(as_json: Json = False) -> None:
    """List the concepts. This is the default."""
    show_all(
        House().concepts.list(), ("key", "rule", "value_type", "profile", "aliases"), as_json, "No concepts."
    )


@app.command()
def resolve(key: str, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Show where a fact with this key would be filed, and why."""
    fields = ("key", "rule", "matched", "how", "score", "nearest")
    show_one(House(user).concepts.resolve(key), fields, as_json, "")


@app.command()
def misses(user: AnyUser = None, as_json: Json = False) -> None:
    """List the stored keys that match no concept, most used first."""
    fields = ("key", "count", "nearest", "score")
    show_all(House(user).concepts.near_misses(), fields, as_json, "Every stored key matches a concept.")


@app.command()
def alias(alias: str, concept: str, dry_run: DryRun = False, as_json: Json = False) -> None:
    """Give a concept another name, and move the facts stored under that name."""
    _show_change(House().concepts.add_alias(alias, concept, dry_run=dry_run), as_json)


@app.command()
def unalias(alias: str, dry_run: DryRun = False, as_json: Json = False) -> None:
    """Take back an alias that was added, and move the facts stored under that name out again."""
    _show_change(House().concepts.remove_alias(alias, dry_run=dry_run), as_json)


@app.command()
def add(
    key: str,
    rule: Annotated[Rule, typer.Option(help="What a different value does.")] = Rule.SUPERSEDE,
    value_type: Annotated[str, typer.Option("--type", help="How values are compared.")] = "text",
    alias: Annotated[list[str] | None, typer.Option(help="Another name. May be repeated.")] = None,
    profile: Annotated[bool, typer.Option("--profile", help="Put its values in the profile.")] = False,
    example: Annotated[
        list[str] | None, typer.Option(help="A sentence with the value in square brackets. May be repeated.")
    ] = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Add a concept, and move the facts stored under its names."""
    change = House().concepts.add(
        key, rule, value_type, alias or (), profile=profile, examples=example or (), dry_run=dry_run
    )
    _show_change(change, as_json)


@app.command("rule")
def set_rule(key: str, rule: Rule, dry_run: DryRun = False, as_json: Json = False) -> None:
    """Change what a different value does under a key, and settle the stored values by the new rule."""
    _show_change(House().concepts.set_rule(key, rule, dry_run=dry_run), as_json)


@app.command()
def load(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    name: Annotated[str | None, typer.Option(help="Default: the file's name, without its ending.")] = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Add a table file of your own, or replace the one of the same name."""
    try:
        text = file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InvalidInput(f"{file} is not UTF-8 text") from None
    _show_change(House().concepts.load(name or file.stem, text, dry_run=dry_run), as_json)


@app.command()
def unload(name: str, dry_run: DryRun = False, as_json: Json = False) -> None:
    """Remove a table file that was loaded."""
    _show_change(House().concepts.unload(name, dry_run=dry_run), as_json)


def _show_change(change: TableChange, as_json: bool) -> None:
    if as_json:
        print_json(change)
        return
    say("The table is changed." if change.applied else "Dry run: nothing is changed.")
    fields = ("user", "old_key", "new_key", "count", "past", "merged", "superseded", "rejected")
    show_all(change.moves, fields, as_json, "No stored fact moves.")
    losing = [
        (move.user, move.new_key, loser.value, loser.state, loser.kept)
        for move in change.moves
        for loser in move.losing
    ]
    if losing:
        say("\nValues that lose:")
        print_table(("user", "key", "value", "becomes", "in favour of"), losing)
