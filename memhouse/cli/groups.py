"""Groups of commands, such as `memhouse facts ...`."""

from typing import Any

import typer
from typer.core import TyperGroup


class _Group(TyperGroup):
    """Takes --user, --project and --json before the command's name or after it, and defaults to `list`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        end = 0
        while end < len(args) and args[end].partition("=")[0] in ("--user", "-u", "--project", "--json"):
            end += 2 if args[end] in ("--user", "-u", "--project") else 1
        options, rest = args[:end], args[end:]
        if not rest and "list" in self.commands:
            rest = ["list"]
        return super().parse_args(ctx, [*rest[:1], *options, *rest[1:]] if rest else args)


def group(description: str) -> typer.Typer:
    # Plain help loads faster, and a pretty traceback could show stored text in its local variables.
    return typer.Typer(
        cls=_Group,
        help=description,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
