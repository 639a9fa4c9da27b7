"""`memhouse contacts ...`"""

from typing import Annotated

import typer

from memhouse import House
from memhouse.cli.answers import At, MemoryId, Source, show_all, show_one, show_outcome
from memhouse.cli.common import DEFAULT_USER, Json, User, print_json, print_table
from memhouse.cli.groups import group

app = group("People, found by name, nickname, email or phone.")
Repeated = Annotated[list[str] | None, typer.Option(help="May be repeated.")]


@app.command("list")
def list_(user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """List the contacts. This is the default."""
    show_all(House(user).contacts.list(), ("name", "emails", "phones", "id"), as_json, "No contacts.")


@app.command()
def save(
    name: Annotated[str | None, typer.Argument()] = None,
    id: Annotated[str | None, typer.Option(help="Edit this contact.")] = None,
    email: Repeated = None,
    phone: Repeated = None,
    nickname: Repeated = None,
    address: Repeated = None,
    organisation: str | None = None,
    birthday: str | None = None,
    notes: str | None = None,
    remove_email: Repeated = None,
    remove_phone: Repeated = None,
    remove_nickname: Repeated = None,
    remove_address: Repeated = None,
    at: At = None,
    source: Source = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Create or merge a contact, or edit the one with --id."""
    receipt = House(user).contacts.save(
        name,
        email or (),
        phone or (),
        id=id,
        nicknames=nickname or (),
        addresses=address or (),
        organisation=organisation,
        birthday=birthday,
        notes=notes,
        remove_emails=remove_email or (),
        remove_phones=remove_phone or (),
        remove_nicknames=remove_nickname or (),
        remove_addresses=remove_address or (),
        at=at,
        source=source,
    )
    show_outcome(receipt, as_json)


@app.command()
def find(
    query: str,
    limit: Annotated[int, typer.Option("--limit", "-n", help="The most matches to show.")] = 10,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Find a contact, best match first."""
    matches = House(user).contacts.find(query, limit)
    if as_json:
        print_json(matches)
        return
    rows = [
        (f"{m.score:.2f}", m.contact.name, m.contact.emails, m.contact.phones, m.ambiguous, m.contact.id)
        for m in matches
    ]
    print_table(("score", "name", "emails", "phones", "ambiguous", "id"), rows, empty="Nobody found.")


@app.command()
def get(id: MemoryId, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Show all details of one contact."""
    fields = ("name", "nicknames", "emails", "phones", "addresses", "organisation", "birthday", "notes", "id")
    show_one(House(user).contacts.get(id), fields, as_json, "No such contact.")


@app.command()
def forget(id: MemoryId, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Delete a contact."""
    show_outcome(House(user).contacts.forget(id), as_json)
