"""The `memhouse` command."""

import io
import sys


def main() -> None:
    # Imported here, so that the launcher can use this package's modules without building every command.
    from memhouse.cli.app import app
    from memhouse.cli.common import reported_errors

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    with reported_errors():
        app(prog_name="memhouse")
