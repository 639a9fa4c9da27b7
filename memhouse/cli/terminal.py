"""What every command shares: options, printing and the way errors end a command."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from typing import Annotated

import typer
from pydantic_core import to_jsonable_python

from memhouse.errors import MemhouseError

DEFAULT_USER = "default"

_user: ContextVar[str | None] = ContextVar("user", default=None)


def _act_for(context: typer.Context, user: str | None) -> str | None:
    token = _user.set(user)
    context.call_on_close(lambda: _user.reset(token))
    return user


def acting_user() -> str | None:
    """The running command's --user, so that whatever prints its answer can name them."""
    return _user.get()


# Use as `user: User = DEFAULT_USER`, `user: AnyUser = None` and `as_json: Json = False`.
User = Annotated[
    str, typer.Option("--user", "-u", envvar="MEMHOUSE_USER", callback=_act_for, help="Whose memory.")
]
AnyUser = Annotated[
    str | None, typer.Option("--user", "-u", callback=_act_for, help="Only this user. Default: all users.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]

# Control characters start terminal escapes, and the direction overrides reorder what follows them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line in which whatever a terminal would act on is spelled out, as in `\\x1b`."""
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def say(text: str, *, err: bool = False) -> None:
    """Print text that may hold stored values. Its line breaks stay."""
    print("\n".join(map(printable, text.split("\n"))), file=sys.stderr if err else sys.stdout, flush=True)


def print_json(value: object) -> None:
    """Print results, or lists and dicts of them, as one JSON document."""
    unicode_ok = (sys.stdout.encoding or "").lower().startswith("utf")
    text = json.dumps(to_jsonable_python(value), indent=2, ensure_ascii=not unicode_ok)
    # json.dumps has escaped the C0 controls in strings, so the line breaks left are its own.
    print(_UNSAFE.sub(lambda match: "\n" if match[0] == "\n" else f"\\u{ord(match[0]):04x}", text))


def cell(value: object) -> str:
    match value:
        case None:
            return ""
        case datetime():
            return value.strftime("%Y-%m-%d %H:%M") if value.year < 1971 else _local_time(value)
        case list() | tuple():
            return ", ".join(map(cell, value))
        case bool():
            return "yes" if value else "no"
        case _:
            return printable(str(value))


def _local_time(moment: datetime) -> str:
    return (moment if moment.year > 9998 else moment.astimezone()).strftime("%Y-%m-%d %H:%M")


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]], *, empty: str = "Nothing.") -> None:
    """Print a table. A pipe gets each row whole on one line; a terminal gets long cells wrapped."""
    # Imported here: rich takes longer to load than most commands take to run.
    from rich.cells import cell_len, set_cell_size
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    cells = [[cell(value) for value in row] for row in rows]
    if not cells:
        say(empty)
        return
    if not sys.stdout.isatty():
        lines = [list(columns), *cells]
        widths = [min(60, max(map(cell_len, column))) for column in zip(*lines, strict=True)]
        for line in lines:
            padded = (set_cell_size(t, max(w, cell_len(t))) for t, w in zip(line, widths, strict=True))
            print("  ".join(padded).rstrip())
        return
    table = Table(box=None, pad_edge=False, header_style="bold")
    for name in columns:
        # An id is there to be copied, so it is never broken across lines.
        table.add_column(name, overflow="fold", no_wrap=name in ("id", "receipt"))
    for row in cells:
        # Text objects, because rich would read a plain string as markup.
        table.add_row(*map(Text, row))
    Console(highlight=False).print(table)


@contextmanager
def reported_errors() -> Iterator[None]:
    """End with a message and exit status 1 on a MemhouseError. Every command runs inside this."""
    try:
        yield
    except MemhouseError as error:
        say(f"memhouse: {error}", err=True)
        raise SystemExit(1) from None
