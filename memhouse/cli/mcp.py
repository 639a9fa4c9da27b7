"""`memhouse mcp`."""

from memhouse.cli.common import DEFAULT_USER, User


def mcp(user: User = DEFAULT_USER) -> None:
    """Serve one user's memory to an MCP host, over standard input and output."""
    # Imported here: the MCP SDK takes longer to load than most commands take to run.
    from memhouse.tools.server import serve

    serve(user)
