"""`memhouse tokens ...` and `memhouse users`."""

from datetime import timedelta
from typing import Annotated

import typer

from memhouse import limits
from memhouse.cli.answers import show_all
from memhouse.cli.groups import group
from memhouse.cli.terminal import DEFAULT_USER, AnyUser, Json, User, cell, print_json, print_table, say
from memhouse.client import House
from memhouse.contract.access import ListUsers

app = group("Tokens that open one user's memory alone.")


@app.command()
def create(
    name: Annotated[str | None, typer.Option(help="What it is for, to tell it apart in the list.")] = None,
    read_only: Annotated[bool, typer.Option("--read-only", help="It can change nothing.")] = False,
    days: Annotated[
        float | None, typer.Option(min=0.0001, max=36_500, help="It expires after this many days.")
    ] = None,
    expires: Annotated[str | None, typer.Option(metavar="TIME", help="It expires then.")] = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Make a token, and print it this once."""
    ttl = None if days is None else timedelta(days=days)
    made = House(user).tokens.create(name, read_only=read_only, expires_at=expires, ttl=ttl)
    if as_json:
        print_json(made)
    else:
        # The token alone is on standard output, so that a script can take it.
        say(f"Made {made.id} for user {cell(user)}. It is not shown again:", err=True)
        say(made.token)


@app.command("list")
def list_(user: AnyUser = None, as_json: Json = False) -> None:
    """List the tokens in force. This is the default."""
    fields = ("id", "user", "name", "read_only", "created_at", "expires_at")
    show_all(House(user).tokens.list(), fields, as_json, "No tokens.")


@app.command()
def revoke(id: str, user: AnyUser = None, as_json: Json = False) -> None:
    """End a token at once."""
    House(user).tokens.revoke(id)
    if as_json:
        print_json({"revoked": id})
    else:
        say(f"revoked {cell(id)}")


def users(
    limit: Annotated[
        int, typer.Option("--limit", "-n", min=1, max=limits.PAGE_SIZE, help="Users on a page.")
    ] = 100,
    cursor: Annotated[str | None, typer.Option(help="Go on from an earlier page.")] = None,
    contains: Annotated[str | None, typer.Option(help="Only those whose id holds these words.")] = None,
    order: Annotated[str, typer.Option(help="name, or memories for those with most first.")] = "name",
    as_json: Json = False,
) -> None:
    """List the users, with how many memories of each kind they have."""
    page = House().read(
        ListUsers.parse({"limit": limit, "cursor": cursor, "contains": contains, "order": order})
    )
    if as_json:
        print_json(page)
        return
    verticals = list(page.items[0].counts) if page.items else []
    rows = [[u.user, *u.counts.values(), u.queued_writes, u.failed_writes] for u in page.items]
    print_table(["user", *verticals, "queued", "failed"], rows, empty="No users.")
    if page.cursor:
        say(f"For the next page, add: --cursor {page.cursor}", err=True)
