"""`memhouse mcp`."""

from typing import Annotated

import typer

from memhouse.cli.scopes import Project
from memhouse.cli.terminal import DEFAULT_USER, User
from memhouse.local.git_project import current_project
from memhouse.local.settings import Settings


def mcp(
    user: User = DEFAULT_USER,
    agent: Annotated[str | None, typer.Option(help="The agent whose discoveries these are.")] = None,
    project: Project = None,
    here: Annotated[
        bool, typer.Option("--here", help="Act in the project of the current repository.")
    ] = False,
) -> None:
    """Serve one user's memory to an MCP host, over standard input and output."""
    # Imported here: the MCP SDK takes longer to load than most commands take to run.
    from memhouse.client.mcp_server import serve

    serve(user, agent, current_project(Settings.from_env().home) if here and project is None else project)
