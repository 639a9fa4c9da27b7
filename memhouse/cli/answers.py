"""Print what the house answers: the outcome of a write, or a list of results."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from memhouse.cli.terminal import acting_user, cell, print_json, print_table, say
from memhouse.client import House
from memhouse.contract.access import ListUsers
from memhouse.contract.common import Result, Status
from memhouse.transport.receipt import Receipt

At = Annotated[
    str | None, typer.Option(metavar="TIME", help="When this was true, as in 2024-03-02T09:00+01:00.")
]
Source = Annotated[str | None, typer.Option(help="Where this came from.")]
MemoryId = Annotated[str, typer.Argument(metavar="ID", help="As `recall` and the lists print it.")]

_NOT_APPLIED = (Status.REJECTED, Status.FAILED, Status.DROPPED)


def show_outcome(receipt: Receipt, as_json: bool, timeout: float = 30, user: str | None = None) -> None:
    """Wait for a write. One that was not applied ends the command with exit status 1."""
    outcome, user = receipt.wait(timeout), user or acting_user()
    if as_json:
        print_json({**outcome.model_dump(), "receipt": receipt.id, "user": user})
    else:
        words = [outcome.status.value, cell(outcome.key)]
        if outcome.id and outcome.id != outcome.key:
            words.append(f"({outcome.id})")
        if outcome.count is not None:
            words.append(f"[{outcome.count} record{'' if outcome.count == 1 else 's'}]")
        words.append(_for(user))
        say(" ".join(filter(None, words)) + (f": {cell(outcome.reason)}" if outcome.reason else ""))
        if outcome.look_alikes:
            say(f"Looks like, but was not merged with: {cell(outcome.look_alikes)}")
    if outcome.status == Status.NOT_FOUND and (note := unknown_user(acting_user())):
        say(note, err=as_json)
    if outcome.status in _NOT_APPLIED:
        raise typer.Exit(1)


def show_all(results: Iterable[Result], fields: Sequence[str], as_json: bool, empty: str) -> None:
    """A table of some fields of each result, or all of them as JSON."""
    results = list(results)
    if not results:
        show_nothing(empty, as_json, [])
    elif as_json:
        print_json(results)
    else:
        # A list that is not of one project holds those of all, and must say which.
        if "id" in fields and any(getattr(result, "project", None) for result in results):
            fields = (*fields, "project")
        rows = ([_shortened(name, getattr(result, name)) for name in fields] for result in results)
        show_rows([_HEADINGS.get(name, name).replace("_", " ") for name in fields], rows)


def show_rows(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    name_user()
    print_table(columns, rows)


def show_one(result: Result | None, fields: Sequence[str], as_json: bool, empty: str) -> None:
    if result is None:
        show_nothing(empty, as_json, None)
    elif as_json:
        print_json(result)
    else:
        name_user()
        width = max(map(len, fields))
        for name in fields:
            if text := cell(_shortened(name, getattr(result, name))):
                say(f"{name.replace('_', ' '):{width}}  {text}")


def show_text(text: str, as_json: bool) -> None:
    """Text that is meant for a pipe or a prompt, so every remark about it goes to standard error."""
    if not text and (note := unknown_user(acting_user())):
        say(note, err=True)
    elif not as_json:
        name_user()
    if as_json:
        print_json({"text": text})
    else:
        say(text)


def show_nothing(message: str, as_json: bool, document: object) -> None:
    """An empty answer. A mistyped user must not look like one who has no such memory."""
    note = unknown_user(acting_user())
    if as_json:
        print_json(document)
    else:
        say(f"{message.removesuffix('.')} {_for(acting_user())}".rstrip() + ".")
    if note:
        say(note, err=as_json)


def name_user() -> None:
    """On standard error, so that a pipe gets the rows alone."""
    if (user := acting_user()) is not None:
        say(f"User '{cell(user)}':", err=True)


def _for(user: str | None) -> str:
    return "" if user is None else f"for user '{cell(user)}'"


def unknown_user(user: str | None) -> str | None:
    if user is None or House(user).read(ListUsers(user=user)).items:
        return None
    return f"Unknown user: the house holds nothing of '{cell(user)}'. Check --user and MEMHOUSE_USER."


_HEADINGS = {
    "times_confirmed": "confirmed",
    "confirmed_at": "last confirmed",
    "distance_km": "km",
    "at": "date",
}


def _shortened(name: str, value: object) -> object:
    return f"{value:.2f}" if name in ("weight", "score", "distance_km") else value
