"""`memhouse relearn`"""

from typing import Annotated

import typer

from memhouse.cli.terminal import DEFAULT_USER, Json, User, cell, print_json, say
from memhouse.client import House
from memhouse.contract.common import Outcome, Status

# About as long as a million messages take.
_WAIT_SECONDS = 6 * 3600


def relearn(
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only list what would change.")] = False,
    everyone: Annotated[bool, typer.Option("--all", help="For every user, one after another.")] = False,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Read the kept messages again: learn what was missed, and retract what was learned wrongly.

    What a call or the owner stated, corrected or forgot stays as it is.
    """
    outcomes = {}
    for each in [each.user for each in House().users.list()] if everyone else [user]:
        outcomes[each] = House(each).conversations.relearn(dry_run=dry_run).wait(_WAIT_SECONDS)
        if not as_json:
            _show(each, outcomes[each], dry_run)
    if as_json:
        print_json(outcomes if everyone else outcomes[user])
    if any(outcome.status in (Status.FAILED, Status.DROPPED) for outcome in outcomes.values()):
        raise typer.Exit(1)


def _show(user: str, outcome: Outcome, dry_run: bool) -> None:
    if outcome.status in (Status.FAILED, Status.DROPPED):
        say(f"{outcome.status} for user '{cell(user)}': {cell(outcome.reason)}", err=True)
        return
    retracted, doubted = ("would retract", "would doubt") if dry_run else ("retracted", "doubted")
    lines = [
        *(f"{retracted} {item.key} = {item.value} ({item.id})" for item in outcome.retracted),
        *(f"{doubted} {item.key} = {item.value} ({item.id})" for item in outcome.doubted),
        *(f"{item.status} {item.key} = {item.value} ({item.id})" for item in outcome.learned),
        *(f'{guess.key or "a fact"}, from "{guess.value}". {guess.reason}' for guess in outcome.proposed),
    ]
    ending = " Nothing was changed." if dry_run or not lines else ""
    say(f"Read {outcome.count} messages of user '{cell(user)}'.{ending}")
    for line in lines:
        say(cell(line))
