"""`--dry-run`: print what a write would do."""

from typing import Annotated

import typer

from memhouse.cli.answers import show_rows
from memhouse.cli.terminal import cell, print_json, say
from memhouse.contract.preview import Preview

DryRun = Annotated[bool, typer.Option("--dry-run", help="Change nothing, and list what would change.")]


def show_preview(preview: Preview, as_json: bool) -> None:
    if as_json:
        print_json(preview)
        return
    outcome = preview.outcome
    if preview.changes:
        rows = (
            (x.action, x.vertical, x.id, x.before and x.before.text, x.after and x.after.text)
            for x in preview.changes
        )
        show_rows(("action", "vertical", "id", "before", "after"), rows)
    if unlisted := preview.total - len(preview.changes):
        say(f"And {unlisted} more.")
    if outcome.dropped_writes:
        say(f"Queued or failed writes that would be dropped: {outcome.dropped_writes}.")
    reason = f": {cell(outcome.reason)}" if outcome.reason else "."
    say(f"Nothing was changed. The outcome would be {outcome.status.value}{reason}")
