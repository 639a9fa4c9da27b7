"""`memhouse import` and `memhouse export`."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from memhouse.cli.common import DEFAULT_USER, AnyUser, Json, print_json, printable, say
from memhouse.client import House
from memhouse.errors import InvalidInput
from memhouse.transfer import backup, disk
from memhouse.transfer.items import DateOrder, Hints, Reading, Subject
from memhouse.transfer.sending import Sender, Summary, rehearse


class Format(StrEnum):
    JSONL = "jsonl"
    VCARD = "vcard"
    GEOJSON = "geojson"


_EXTENSIONS = {".vcf": Format.VCARD, ".vcard": Format.VCARD, ".geojson": Format.GEOJSON}


def import_(
    file: Annotated[Path, typer.Argument(help="The file, or - for standard input.", show_default=False)],
    user: Annotated[
        str | None,
        typer.Option("--user", "-u", help="Whose memory. A Memhouse export names its own users by default."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List the entries and send nothing.")] = False,
    subject: Annotated[
        Subject | None, typer.Option("--as", help="What a table holds, if its headings mislead.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(help="If the file is not UTF-8, UTF-16 or Windows-1252, as in cp1251.")
    ] = None,
    dates: Annotated[DateOrder | None, typer.Option(help="How to read a birthday such as 3/4/1975.")] = None,
    timeout: Annotated[
        float, typer.Option(min=0, help="Stop waiting after this many seconds without an outcome.")
    ] = 120,
    as_json: Json = False,
) -> None:
    """Import contacts, places or facts from another app's file, or restore a Memhouse export.

    Reads vCard, CSV, GeoJSON, GPX, KML, KMZ, JSON and JSON Lines. Importing twice adds nothing.
    """
    # The readers are loaded here, so that other commands start without them.
    from memhouse.transfer import files

    owner = _one_user(user)
    house = House(owner)
    entries: list[dict[str, Any]] = []
    with disk.opened(file) as stream:
        try:
            reading = backup.read(stream, user) or files.read(
                stream.read(files.LARGEST_FILE + 1), owner, Hints(subject, encoding, dates)
            )
        except InvalidInput as error:
            raise InvalidInput(f"cannot import {file}: {error}") from None
        if dry_run:
            summary = rehearse(reading.items, entries.append if as_json else _show)
        else:
            with _progress_bar(reading.size) as advance:
                summary = Sender(house, timeout, advance).send(reading.items)
    if as_json:
        report = {"ok": summary.ok, "format": reading.format, "dry_run": dry_run, **vars(summary)}
        print_json({**report, "entries": entries} if dry_run else report)
    else:
        _report(reading, summary, dry_run)
    if not summary.ok:
        raise typer.Exit(1)


def export(
    user: AnyUser = None,
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The file to write, or - for standard output.")
    ] = disk.STANDARD_STREAM,
    format: Annotated[
        Format | None,
        typer.Option(
            help="jsonl holds everything; vcard one user's contacts; geojson one user's places. "
            "Default: by the file's extension, else jsonl."
        ),
    ] = None,
) -> None:
    """Write everything, history included, as JSON Lines that `memhouse import` restores."""
    from memhouse.transfer import geojson, vcard

    match format or _EXTENSIONS.get(output.suffix.lower(), Format.JSONL):
        case Format.VCARD:
            disk.save(vcard.write(House(_one_user(user)).contacts.list()), output)
        case Format.GEOJSON:
            disk.save(geojson.write(House(_one_user(user)).places.list()), output)
        case Format.JSONL:
            disk.save(backup.write(House(user), user), output)


def _one_user(user: str | None) -> str:
    """MEMHOUSE_USER is not bound to the option, because it must not narrow or redirect a backup."""
    return (os.environ.get("MEMHOUSE_USER") or DEFAULT_USER) if user is None else user


@contextmanager
def _progress_bar(total: int) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as bar:
        task = bar.add_task("Importing", total=total)
        yield lambda: bar.advance(task)


def _show(entry: dict[str, Any]) -> None:
    fields = {name: value for name, value in entry["fields"].items() if name not in ("once", "source")}
    say(printable(f"{entry['position']}: {entry['task']} {json.dumps(fields, ensure_ascii=False)}"))


def _report(reading: Reading, summary: Summary, dry_run: bool) -> None:
    for notice in summary.notices:
        say(printable(f"note: {notice.position}: {notice.message}"), err=True)
    for problem in summary.problems:
        say(printable(f"error: {problem.position}: {problem.message}"), err=True)
    counts = ", ".join(f"{count} {status}" for status, count in summary.counts.most_common())
    say(f"{reading.format}: {counts or 'no entries'}.{' Dry run: nothing was sent.' if dry_run else ''}")
