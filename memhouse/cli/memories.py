"""Commands that work across the verticals."""

import sys
from typing import Annotated

import typer

from memhouse.cli.answers import MemoryId, show_all, show_outcome, show_rows
from memhouse.cli.preview import DryRun, show_preview
from memhouse.cli.scopes import Agent, Project, Where, labels
from memhouse.cli.terminal import DEFAULT_USER, Json, User, printable
from memhouse.client import House
from memhouse.contract.common import Kind

_ERASE_SECONDS = 3600


def recall(
    query: str,
    limit: Annotated[int, typer.Option("--limit", "-n", help="The most hits to show.")] = 10,
    kind: Annotated[list[Kind] | None, typer.Option(help="Only this kind. May be repeated.")] = None,
    since: Annotated[str | None, typer.Option(metavar="TIME", help="Only memories from then on.")] = None,
    until: Annotated[str | None, typer.Option(metavar="TIME", help="Only memories up to then.")] = None,
    source: Annotated[str | None, typer.Option(help="Only memories from this source.")] = None,
    where: Where = None,
    agent: Agent = None,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Search memories by words and meaning, best first."""
    hits = House(user, agent=agent, project=project).recall(
        query, limit, kind or None, since=since, until=until, source=source, where=labels(where)
    )
    if not as_json:
        hits = [hit.model_copy(update={"text": f"…{hit.excerpt}…"}) if hit.excerpt else hit for hit in hits]
    show_all(hits, ("score", "kind", "role", "text", "at", "id"), as_json, "Nothing found.")


def forget(
    id: MemoryId,
    project: Project = None,
    dry_run: DryRun = False,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Delete one memory of any kind, and take its value out of the stored messages."""
    house = House(user, project=project)
    if dry_run:
        show_preview(house.preview("forget", id=id), as_json)
    else:
        show_outcome(house.forget(id), as_json)


def forget_about(
    subject: Annotated[str, typer.Argument(help="A word or two, or a name.")],
    dry_run: DryRun = False,
    agent: Agent = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Forget all that mentions a subject. Memories are deleted, and messages lose those clauses."""
    receipt = House(user, agent=agent).forget_about(subject, dry_run)
    reached = receipt.wait(_ERASE_SECONDS).forgotten
    if reached and not as_json:
        show_all(reached, ("action", "vertical", "id", *["text"] * dry_run), as_json, "")
    show_outcome(receipt, as_json)


def pin(id: MemoryId, project: Project = None, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Keep a memory from fading."""
    show_outcome(House(user, project=project).pin(id), as_json)


def unpin(id: MemoryId, project: Project = None, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Let a memory fade again."""
    show_outcome(House(user, project=project).unpin(id), as_json)


def projects(user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """List a user's projects, with their live facts, notes and messages."""
    found = House(user).projects()
    if as_json or not found:
        show_all(found, (), as_json, "No projects.")
    else:
        show_rows(("project", *found[0].counts), ((each.name, *each.counts.values()) for each in found))


def erase(
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    dry_run: DryRun = False,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Delete all that the house holds of a user, or with --project, that project alone."""
    house = House(user, project=project)
    if dry_run:
        show_preview(house.preview("erase_project" if project else "erase", project=project), as_json)
        return
    if not yes and sys.stdin.isatty():
        what = "all memory" if project is None else f"the project '{project}'"
        typer.confirm(printable(f"Erase {what} of '{user}', for good?"), abort=True, err=True)
    show_outcome(house.erase(), as_json, timeout=_ERASE_SECONDS)
