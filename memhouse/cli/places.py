"""`memhouse places ...`"""

from typing import Annotated

import typer

from memhouse.cli.answers import At, Source, show_all, show_one, show_outcome
from memhouse.cli.groups import group
from memhouse.cli.preview import DryRun, show_preview
from memhouse.cli.scopes import Agent, Conversation, Metadata, Where, labels
from memhouse.cli.terminal import DEFAULT_USER, Json, User
from memhouse.client import House

app = group("Named places, with a position, an address or both.")
_FIELDS = ("name", "lat", "lon", "address")


@app.command("list")
def list_(
    where: Where = None,
    past: Annotated[bool, typer.Option("--past", help="List those in history instead.")] = False,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """List the places. This is the default."""
    show_all(
        House(user).places.list(where=labels(where), past=past),
        (*_FIELDS, "confirmed_at", "id"),
        as_json,
        "No places.",
    )


@app.command()
def save(
    name: str,
    lat: Annotated[float | None, typer.Option(help="Degrees north.")] = None,
    lon: Annotated[float | None, typer.Option(help="Degrees east.")] = None,
    address: str | None = None,
    notes: str | None = None,
    at: At = None,
    source: Source = None,
    metadata: Metadata = None,
    agent: Agent = None,
    conversation: Conversation = None,
    clear: Annotated[
        list[str] | None, typer.Option(metavar="DETAIL", help="Remove the position, address or notes.")
    ] = None,
    correct: Annotated[
        bool,
        typer.Option("--correct", help="It has not moved: replace the given details, and keep the rest."),
    ] = False,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Save a place. A different position or address supersedes the old one."""
    receipt = House(user, agent=agent, conversation=conversation).places.save(
        name,
        lat,
        lon,
        address,
        notes=notes,
        at=at,
        source=source,
        metadata=labels(metadata),
        clear=clear or (),
        correct=correct,
    )
    show_outcome(receipt, as_json)


@app.command()
def rename(name: str, new_name: str, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Give a place another name. Its history goes with it."""
    show_outcome(House(user).places.rename(name, new_name), as_json)


@app.command()
def end(
    id: str,
    at: Annotated[str | None, typer.Option(metavar="TIME", help="When it stopped being theirs.")] = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Record that a place was the user's and is not now."""
    show_outcome(House(user).places.end(id, at), as_json)


@app.command()
def retract(id: str, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Record that a place was never there. Where it was before is live again."""
    show_outcome(House(user).places.retract(id), as_json)


@app.command()
def get(name: str, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Show one place."""
    show_one(
        House(user).places.get(name),
        (*_FIELDS, "notes", "source", "valid_from", "confirmed_at", "id"),
        as_json,
        "No such place.",
    )


@app.command()
def history(name: str, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Show where a place was before, oldest first."""
    fields = (*_FIELDS, "state", "valid_from", "valid_to", "id")
    show_all(House(user).places.history(name), fields, as_json, "No earlier versions.")


# Or a southern latitude, -33.9, would be read as an option.
@app.command(context_settings={"ignore_unknown_options": True})
def near(
    lat: float,
    lon: float,
    km: Annotated[float, typer.Option(help="How far to look.")] = 5,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """List the places near a position, nearest first."""
    show_all(
        House(user).places.near(lat, lon, km),
        ("distance_km", *_FIELDS, "confirmed_at"),
        as_json,
        "No places there.",
    )


@app.command()
def forget(name: str, dry_run: DryRun = False, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Delete a place with its history."""
    house = House(user)
    if dry_run:
        show_preview(house.preview("places.forget", name=name), as_json)
    else:
        show_outcome(house.places.forget(name), as_json)
