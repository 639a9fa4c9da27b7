"""The `memhouse` command."""

import importlib.metadata
import io
import sys

FULL_INSTALL = (
    "This command needs the full install, and this is the light client, memhouse-client. "
    "Run `pip install .` in a checkout of Memhouse, in an environment of its own."
)
_CLI_EXTRA = " The commands that only call a house need less: the client's `cli` extra."


def main() -> None:
    try:
        _run()
    except ModuleNotFoundError as error:
        if not is_light_client():
            raise
        sys.exit(f"memhouse: {FULL_INSTALL}{_CLI_EXTRA * (error.name == 'typer')}")


def is_light_client() -> bool:
    return not any(True for _ in importlib.metadata.distributions(name="memhouse"))


def _run() -> None:
    # Imported here, so that a missing dependency is explained.
    from memhouse.cli.app import app
    from memhouse.cli.terminal import reported_errors

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    with reported_errors():
        app(prog_name="memhouse")
