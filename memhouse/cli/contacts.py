"""`memhouse contacts ...`"""

from typing import Annotated

import typer

from memhouse.cli.answers import At, MemoryId, Source, show_all, show_one, show_outcome, show_rows
from memhouse.cli.groups import group
from memhouse.cli.preview import DryRun, show_preview
from memhouse.cli.scopes import Agent, Conversation, Metadata, Where, labels
from memhouse.cli.terminal import DEFAULT_USER, Json, User
from memhouse.client import House

app = group("People, found by name, nickname, email or phone.")
Repeated = Annotated[list[str] | None, typer.Option(help="May be repeated.")]


@app.command("list")
def list_(where: Where = None, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """List the contacts. This is the default."""
    fields = ("name", "emails", "phones", "confirmed_at", "id")
    show_all(House(user).contacts.list(where=labels(where)), fields, as_json, "No contacts.")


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
    metadata: Metadata = None,
    agent: Agent = None,
    conversation: Conversation = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Create or merge a contact, or edit the one with --id."""
    receipt = House(user, agent=agent, conversation=conversation).contacts.save(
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
        metadata=labels(metadata),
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
    if as_json or not matches:
        show_all(matches, (), as_json, "Nobody found.")
        return
    rows = [
        (
            f"{m.score:.2f}",
            m.contact.name,
            m.contact.emails,
            m.contact.phones,
            m.ambiguous,
            m.contact.confirmed_at,
            m.contact.id,
        )
        for m in matches
    ]
    show_rows(("score", "name", "emails", "phones", "ambiguous", "last confirmed", "id"), rows)


@app.command()
def get(id: MemoryId, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Show all details of one contact."""
    fields = ("name", "nicknames", "emails", "phones", "addresses", "organisation", "birthday", "notes")
    show_one(House(user).contacts.get(id), (*fields, "confirmed_at", "id"), as_json, "No such contact.")


@app.command()
def forget(id: MemoryId, dry_run: DryRun = False, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Delete a contact."""
    house = House(user)
    if dry_run:
        show_preview(house.preview("contacts.forget", id=id), as_json)
    else:
        show_outcome(house.contacts.forget(id), as_json)
