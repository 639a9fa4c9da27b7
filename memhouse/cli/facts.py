"""`memhouse facts ...`, and `memhouse remember`."""

from collections.abc import Iterator, Sequence
from typing import Annotated

import typer

from memhouse.cli.answers import At, Source, show_all, show_outcome, show_rows
from memhouse.cli.groups import group
from memhouse.cli.preview import DryRun, show_preview
from memhouse.cli.scopes import Project
from memhouse.cli.terminal import DEFAULT_USER, Json, User, cell, say
from memhouse.client import House
from memhouse.contract.common import Rule
from memhouse.contract.facts import Fact, Person
from memhouse.transport.receipt import Receipt

app = group("Facts, each filed under its concept's key.")
FactId = Annotated[str | None, typer.Option("--id", help="Only the stored fact with this id.")]
_FIELDS = ("key", "value", "confirmed_at", "until", "times_confirmed", "weight", "pinned", "id")
_HISTORY = ("key", "value", "state", "valid_from", "valid_to", "until", "source")


@app.command("list")
def list_(project: Project = None, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """List the live facts. This is the default."""
    show_all(House(user, project=project).facts.list(), _FIELDS, as_json, "No facts.")


@app.command()
def remember(
    key: str,
    value: str,
    at: At = None,
    source: Source = None,
    rule: Annotated[Rule | None, typer.Option(help="The rule for a new key that matches no concept.")] = None,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
    until: Annotated[
        str | None, typer.Option(metavar="TIME", help="When it stops being true. A date includes its day.")
    ] = None,
    keep_both: Annotated[bool, typer.Option("--keep-both", help="Add the value, and replace none.")] = False,
    replaces: Annotated[str | None, typer.Option(metavar="ID", help="A fact that goes to history.")] = None,
) -> None:
    """Store a fact, as in: remember birthday "3 May 1990"."""
    receipt = House(user, project=project).facts.remember(
        key, value, at, source, rule=rule, until=until, keep_both=keep_both, replaces=replaces
    )
    _show_outcome(receipt, user, project, as_json)


@app.command()
def end(
    key: str,
    value: Annotated[str | None, typer.Argument(help="Only this value.")] = None,
    at: Annotated[str | None, typer.Option(metavar="TIME", help="When it stopped being true.")] = None,
    id: FactId = None,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Record that a value was true and is not now."""
    _show_outcome(House(user, project=project).facts.end(key, value, at, id=id), user, project, as_json)


@app.command()
def get(
    key: str,
    as_of: Annotated[str | None, typer.Option(metavar="TIME", help="Give the values of that time.")] = None,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Show the live values of a key."""
    show_all(House(user, project=project).facts.get(key, as_of), _FIELDS, as_json, "No such fact.")


@app.command()
def history(
    key: str,
    value: Annotated[str | None, typer.Argument(help="Only this value's own past.")] = None,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Show the values that a key no longer has, oldest first."""
    _show_periods(House(user, project=project).facts.history(key, value), as_json, "No earlier values.")


@app.command()
def timeline(project: Project = None, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """List all facts that are or once were true, with their dates."""
    facts = sorted(
        House(user, project=project).facts.timeline(), key=lambda fact: (not fact.undated, fact.valid_from)
    )
    _show_periods(facts, as_json, "No facts.")


@app.command()
def people(
    contains: Annotated[
        str | None, typer.Option(metavar="WORDS", help="Only those whose name or role holds these.")
    ] = None,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """List the people and pets that the facts know of."""
    found = House(user, project=project).facts.people(contains=contains)
    if as_json or not found:
        show_all(found, (), as_json, "No people.")
        return
    rows = (
        [each.name, each.roles, each.past_roles, len(each.facts), [card.id for card in each.contacts]]
        for each in found
    )
    show_rows(("name", "roles", "past roles", "facts", "contacts"), rows)


@app.command()
def about(
    who: Annotated[str, typer.Argument(help='A name or a role, such as "my wife".')],
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Show all that is known of a person or a pet."""
    found = House(user, project=project).facts.about(who)
    if as_json or not found:
        show_all(found, (), as_json, "Nobody of that name or role.")
        return
    show_rows(("who", "what", "value", "id"), (row for person in found for row in _rows_of(person)))


def _rows_of(person: Person) -> Iterator[Sequence[object]]:
    for role in person.past_roles:
        yield person.wording, "past role", role, None
    for fact in person.facts:
        yield (
            person.wording,
            fact.attribute.replace("_", " ") if fact.about else fact.wording,
            fact.value,
            fact.id,
        )
    for card in person.contacts:
        details = [card.name, *card.phones, *card.emails, *card.addresses]
        yield person.wording, "contact", list(filter(None, details)), card.id


@app.command()
def rejected(project: Project = None, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """List the values that contradicted an immutable fact."""
    fields = ("key", "value", "created_at", "source", "id")
    show_all(House(user, project=project).facts.rejected(), fields, as_json, "No rejected values.")


@app.command()
def correct(
    key: str,
    value: str,
    old: Annotated[str | None, typer.Option(help="The wrong value, where the key holds several.")] = None,
    id: FactId = None,
    at: At = None,
    source: Source = None,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Replace a value that was never true, even an immutable one."""
    _show_outcome(
        House(user, project=project).facts.correct(key, value, old, at=at, source=source, id=id),
        user,
        project,
        as_json,
    )


@app.command()
def retract(
    key: str,
    value: str,
    id: FactId = None,
    project: Project = None,
    dry_run: DryRun = False,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Record that a value was never true. What it replaced is live again."""
    house = House(user, project=project)
    if dry_run:
        show_preview(house.preview("facts.retract", key=key, value=value, id=id), as_json)
    else:
        _show_outcome(house.facts.retract(key, value, id=id), user, project, as_json)


@app.command()
def accept(id: str, project: Project = None, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Make a rejected write live, in place of what it contradicted."""
    _show_outcome(House(user, project=project).facts.accept(id), user, project, as_json)


@app.command()
def forget(
    key: str,
    value: Annotated[str | None, typer.Argument(help="Only this value.")] = None,
    project: Project = None,
    dry_run: DryRun = False,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Delete a key with all its history, or one of its values with that value's own."""
    house = House(user, project=project)
    if dry_run:
        show_preview(house.preview("facts.forget", key=key, value=value), as_json)
    else:
        _show_outcome(house.facts.forget(key, value), user, project, as_json)


def _show_periods(facts: Sequence[Fact], as_json: bool, empty: str) -> None:
    # The times of an undated value say only when it was mentioned.
    unknown = {"valid_from": None, "valid_to": None}
    shown = [fact.model_copy(update=unknown) if fact.undated and not as_json else fact for fact in facts]
    show_all(shown, _HISTORY, as_json, empty)


def _show_outcome(receipt: Receipt, user: str, project: str | None, as_json: bool) -> None:
    """An outcome holds no names, so those of the people that a key can mean are read here."""
    outcome = receipt.wait(30)
    if as_json or not outcome.look_alikes:
        show_outcome(receipt, as_json)
        return
    meant = [
        p.wording
        for p in House(user, project=project).facts.people()
        if any(f.id in outcome.look_alikes for f in p.facts)
    ]
    say(f"{outcome.status.value} for user '{cell(user)}': {outcome.reason}")
    say(f"It can mean: {cell(meant)}")
    raise typer.Exit(1)
