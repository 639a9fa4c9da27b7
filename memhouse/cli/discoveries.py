"""`memhouse discoveries ...`"""

from typing import Annotated

import typer

from memhouse.cli.answers import At, MemoryId, Source, show_all, show_outcome
from memhouse.cli.groups import group
from memhouse.cli.preview import DryRun, show_preview
from memhouse.cli.scopes import Agent, Conversation, Metadata, Project, Where, labels
from memhouse.cli.terminal import DEFAULT_USER, Json, User
from memhouse.client import House

app = group("Free-text notes, which rank lower with time unless they come up again.")


@app.command("list")
def list_(
    where: Where = None,
    agent: Agent = None,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """List the discoveries. This is the default."""
    fields = ("text", "confirmed_at", "until", "weight", "pinned", "id")
    show_all(
        House(user, agent=agent, project=project).discoveries.list(where=labels(where)),
        fields,
        as_json,
        "No discoveries.",
    )


@app.command()
def note(
    text: str,
    thread: Annotated[str | None, typer.Option(help="The conversation that this belongs to.")] = None,
    at: At = None,
    source: Source = None,
    metadata: Metadata = None,
    agent: Agent = None,
    conversation: Conversation = None,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
    until: Annotated[
        str | None, typer.Option(metavar="TIME", help="When it is deleted. A date includes its day.")
    ] = None,
    replaces: Annotated[str | None, typer.Option(metavar="ID", help="A note that goes to history.")] = None,
) -> None:
    """Note some text. A repeat reinforces it."""
    house = House(user, agent=agent, conversation=conversation, project=project)
    receipt = house.discoveries.note(
        text, thread, at, source, metadata=labels(metadata), until=until, replaces=replaces
    )
    show_outcome(receipt, as_json)


@app.command()
def history(
    agent: Agent = None, project: Project = None, user: User = DEFAULT_USER, as_json: Json = False
) -> None:
    """List the notes that others have replaced."""
    fields = ("text", "valid_from", "valid_to", "superseded_by", "id")
    show_all(
        House(user, agent=agent, project=project).discoveries.history(), fields, as_json, "No replaced notes."
    )


@app.command()
def end(id: MemoryId, project: Project = None, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Record that a note no longer holds. It goes to history."""
    show_outcome(House(user, project=project).discoveries.end(id), as_json)


@app.command()
def retract(
    id: MemoryId,
    project: Project = None,
    dry_run: DryRun = False,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Record that a note was never true. A note that it replaced is live again."""
    house = House(user, project=project)
    if dry_run:
        show_preview(house.preview("discoveries.retract", id=id), as_json)
    else:
        show_outcome(house.discoveries.retract(id), as_json)


@app.command()
def forget(
    id: MemoryId,
    project: Project = None,
    dry_run: DryRun = False,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Delete a discovery."""
    house = House(user, project=project)
    if dry_run:
        show_preview(house.preview("discoveries.forget", id=id), as_json)
    else:
        show_outcome(house.discoveries.forget(id), as_json)
