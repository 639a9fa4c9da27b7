"""Print what the house answers: the outcome of a write, or a list of results."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from memhouse import Receipt, Status
from memhouse.cli.common import cell, print_json, print_table, say
from memhouse.results import Result

At = Annotated[
    str | None, typer.Option(metavar="TIME", help="When this was true, as in 2024-03-02T09:00+01:00.")
]
Source = Annotated[str | None, typer.Option(help="Where this came from.")]
MemoryId = Annotated[str, typer.Argument(metavar="ID", help="As `recall` and the lists print it.")]

_NOT_APPLIED = (Status.REJECTED, Status.FAILED, Status.DROPPED)


def show_outcome(receipt: Receipt, as_json: bool, timeout: float = 30) -> None:
    """Wait for a write. One that was not applied ends the command with exit status 1."""
    outcome = receipt.wait(timeout)
    if as_json:
        print_json({**outcome.model_dump(), "receipt": receipt.id})
    else:
        words = [outcome.status.value, cell(outcome.key)]
        if outcome.id and outcome.id != outcome.key:
            words.append(f"({outcome.id})")
        if outcome.count is not None:
            words.append(f"[{outcome.count} record{'' if outcome.count == 1 else 's'}]")
        say(" ".join(filter(None, words)) + (f": {cell(outcome.reason)}" if outcome.reason else ""))
        if outcome.look_alikes:
            say(f"Looks like, but was not merged with: {cell(outcome.look_alikes)}")
    if outcome.status in _NOT_APPLIED:
        raise typer.Exit(1)


def show_all(results: Iterable[Result], fields: Sequence[str], as_json: bool, empty: str) -> None:
    """A table of some fields of each result, or all of them as JSON."""
    if as_json:
        print_json(list(results))
        return
    rows = ([_shortened(name, getattr(result, name)) for name in fields] for result in results)
    print_table([_HEADINGS.get(name, name).replace("_", " ") for name in fields], rows, empty=empty)


def show_one(result: Result | None, fields: Sequence[str], as_json: bool, empty: str) -> None:
    if as_json:
        print_json(result)
    elif result is None:
        say(empty)
    else:
        width = max(map(len, fields))
        for name in fields:
            if text := cell(_shortened(name, getattr(result, name))):
                say(f"{name.replace('_', ' '):{width}}  {text}")


_HEADINGS = {"times_confirmed": "confirmed", "distance_km": "km"}


def _shortened(name: str, value: object) -> object:
    return f"{value:.2f}" if name in ("weight", "score", "distance_km") else value
