"""`memhouse import` and `memhouse export`."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from memhouse.cli.answers import unknown_user
from memhouse.cli.scopes import Agent, Conversation, Metadata, Project, labels
from memhouse.cli.terminal import DEFAULT_USER, AnyUser, Json, print_json, printable, say
from memhouse.client import House
from memhouse.errors import InvalidInput
from memhouse.transfer import disk
from memhouse.transfer.items import DateOrder, Hints, ImportFile, Subject
from memhouse.transfer.sending import Sender, Summary, rehearse


class Format(StrEnum):
    JSONL = "jsonl"
    VCARD = "vcard"
    GEOJSON = "geojson"


_EXTENSIONS = {".vcf": Format.VCARD, ".vcard": Format.VCARD, ".geojson": Format.GEOJSON}


def import_(
    file: Annotated[
        Path, typer.Argument(help="A file, a folder, or - for standard input.", show_default=False)
    ],
    user: Annotated[
        str | None,
        typer.Option("--user", "-u", help="Whose memory. A Memhouse export names its own users by default."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List the entries and send nothing.")] = False,
    subject: Annotated[
        Subject | None, typer.Option("--as", help="What a table holds, if its headings mislead.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(help="If the file is not Unicode and the guess is wrong, as in cp1251.")
    ] = None,
    dates: Annotated[DateOrder | None, typer.Option(help="How to read a birthday such as 3/4/1975.")] = None,
    columns: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="HEADING=FIELD", help="What a column holds. May be repeated."),
    ] = None,
    metadata: Metadata = None,
    agent: Agent = None,
    project: Project = None,
    conversation: Conversation = None,
    timeout: Annotated[
        float, typer.Option(min=0, help="Stop waiting after this many seconds without an outcome.")
    ] = 120,
    as_json: Json = False,
) -> None:
    """Import another app's contacts, places, facts, memories or chats, or restore a Memhouse export.

    Reads vCard, CSV, GeoJSON, GPX, KML, KMZ, JSON, JSON Lines and Markdown, and the files of mem0, the MCP
    memory server, ChatGPT, Claude Code, Open WebUI and Gemini. Importing twice adds nothing.
    """
    # The readers are loaded here, so that other commands start without them.
    from memhouse.transfer import backup, files

    owner = _one_user(user)
    house = House(owner)
    given = {"agent": agent, "project": project, "conversation": conversation, "metadata": labels(metadata)}
    scope = {name: value for name, value in given.items() if value is not None}
    named = owner if user is not None or os.environ.get("MEMHOUSE_USER") else None
    hints = Hints(subject, encoding, dates, _mapping(columns or []), named, scope, file.name)
    entries: list[dict[str, Any]] = []
    with nullcontext() if file.is_dir() else disk.opened(file) as stream:
        try:
            reading = backup.read(stream, user) if stream else None
            if reading and scope:
                raise InvalidInput(
                    "an export is restored as it is, without --agent, --project, --conversation or --metadata"
                )
            reading = reading or (
                files.read_file(stream, owner, hints) if stream else files.read_folder(file, owner, hints)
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
        report |= {"encoding": reading.encoding, "users": sorted(summary.users)}
        print_json({**report, "entries": entries} if dry_run else report)
    else:
        _report(reading, summary, dry_run)
    if not summary.ok:
        raise typer.Exit(1)


def _mapping(pairs: list[str]) -> dict[str, str]:
    from memhouse.transfer.headings import FIELDS

    mapping = {
        heading: field.strip().lower() for heading, _, field in (pair.rpartition("=") for pair in pairs)
    }
    if "" in mapping or not FIELDS.keys() >= set(mapping.values()):
        raise InvalidInput(f"--map takes HEADING=FIELD, where FIELD is one of {', '.join(FIELDS)}")
    return mapping


def export(
    user: AnyUser = None,
    project: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this project's own memories.")
    ] = None,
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
    from memhouse.transfer import backup, geojson, vcard

    if project is not None:
        user = _one_user(user)
    format = format or _EXTENSIONS.get(output.suffix.lower(), Format.JSONL)
    if project is not None and format != Format.JSONL:
        raise InvalidInput("contacts and places belong to no project, so --project needs the format jsonl")
    match format:
        case Format.VCARD:
            disk.save(vcard.write(House(_one_user(user)).contacts.list()), output)
        case Format.GEOJSON:
            disk.save(geojson.write(House(_one_user(user)).places.list()), output)
        case Format.JSONL:
            disk.save(backup.write(House(user, project=project), user), output)
    whose = "all users" if user is None and format == Format.JSONL else f"user '{_one_user(user)}'"
    say(printable(f"Exported {format} for {whose}."), err=True)
    if whose != "all users" and (note := unknown_user(_one_user(user))):
        say(note, err=True)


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
        # A row can give a note as well as an entry, so the total is an estimate.
        yield lambda: bar.advance(task, int(not bar.finished))


def _show(entry: dict[str, Any]) -> None:
    fields = {name: value for name, value in entry["fields"].items() if name not in ("once", "source")}
    say(printable(f"{entry['position']}: {entry['task']} {json.dumps(fields, ensure_ascii=False)}"))


def _report(reading: ImportFile, summary: Summary, dry_run: bool) -> None:
    for notice in summary.notices:
        say(printable(f"note: {notice.position}: {notice.message}"), err=True)
    for problem in summary.problems:
        say(printable(f"error: {problem.position}: {problem.message}"), err=True)
    if summary.unlisted:
        say(f"{summary.unlisted} more notes and errors are not listed.", err=True)
    counts = ", ".join(f"{count} {status}" for status, count in summary.counts.most_common())
    users = sorted(summary.users)
    if users:
        whose = f"user '{users[0]}'" if len(users) == 1 else f"{len(users)} users: {', '.join(users[:10])}"
        say(printable(f"Read as {reading.encoding}, for {whose}{', ...' if users[10:] else '.'}"))
    say(f"{reading.format}: {counts or 'no entries'}.{' Dry run: nothing was sent.' if dry_run else ''}")
