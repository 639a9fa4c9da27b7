"""All the commands, in the order that `memhouse --help` lists them."""

from typing import Annotated

import typer

from memhouse.cli import (
    access,
    concepts,
    connect,
    contacts,
    conversations,
    discoveries,
    facts,
    failed,
    launching,
    mcp,
    memories,
    places,
    prompt,
    relearn,
    status,
    system,
    transfer,
)
from memhouse.cli.groups import group
from memhouse.version import VERSION

app = group("Long-term memory for AI assistants. Start with `memhouse up`.")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"memhouse {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


app.command()(launching.up)
app.command()(launching.down)
app.command()(status.status)
app.command()(launching.env)
app.command()(facts.remember)
app.command()(conversations.observe)
app.command()(memories.recall)
app.command()(prompt.profile)
app.command()(prompt.context)
app.command()(prompt.why)
app.command()(memories.forget)
app.command("forget-about")(memories.forget_about)
app.command()(memories.pin)
app.command()(memories.unpin)
app.command()(memories.erase)
app.command("import")(transfer.import_)
app.command()(transfer.export)
app.command()(access.users)
app.command()(memories.projects)
app.command()(mcp.mcp)
app.command()(connect.connect)
app.command()(status.decay)
app.command()(launching.reindex)
app.command()(relearn.relearn)
app.add_typer(facts.app, name="facts")
app.add_typer(places.app, name="places")
app.add_typer(contacts.app, name="contacts")
app.add_typer(discoveries.app, name="discoveries")
app.add_typer(conversations.app, name="conversations")
app.add_typer(system.app, name="system")
app.add_typer(concepts.app, name="concepts")
app.add_typer(access.app, name="tokens")
app.add_typer(failed.app, name="failed")
