"""`memhouse mcp`."""

from typing import Annotated

import typer

from memhouse.cli.common import DEFAULT_USER, User


def mcp(
    user: User = DEFAULT_USER,
    agent: Annotated[str | None, typer.Option(help="The agent whose discoveries these are.")] = None,
) -> None:
    """Serve one user's memory to an MCP host, over standard input and output."""
    # Imported here: the MCP SDK takes longer to load than most commands take to run.
    from memhouse.tools.server import serve

    serve(user, agent)
