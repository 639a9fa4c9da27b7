"""`memhouse failed ...`"""

from memhouse.cli.answers import show_all, show_outcome
from memhouse.cli.groups import group
from memhouse.cli.preview import DryRun, show_preview
from memhouse.cli.terminal import AnyUser, Json, cell, print_json, say
from memhouse.client import House
from memhouse.errors import NotFound

app = group("Writes that kept failing.")


@app.command("list")
def list_(user: AnyUser = None, as_json: Json = False) -> None:
    """List the failed writes. This is the default."""
    fields = ("receipt", "user", "task", "failed_at", "replaying", "reason")
    show_all(House(user).failed.list(), fields, as_json, "No failed writes.")


@app.command()
def replay(receipt: str, dry_run: DryRun = False, user: AnyUser = None, as_json: Json = False) -> None:
    """Queue a failed write again, and wait for its outcome."""
    house = _senders_house(receipt, user)
    if dry_run:
        show_preview(house.failed.preview(receipt), as_json)
    else:
        show_outcome(house.failed.replay(receipt), as_json, user=house.user)


@app.command()
def discard(receipt: str, user: AnyUser = None, as_json: Json = False) -> None:
    """Give a failed write up."""
    house = _senders_house(receipt, user)
    house.failed.discard(receipt)
    if as_json:
        print_json({"discarded": receipt, "user": house.user})
    else:
        say(f"discarded {receipt} for user '{cell(house.user)}'")


def _senders_house(receipt: str, user: str | None) -> House:
    if user is not None:
        return House(user)
    for write in House().failed.list():
        if write.receipt == receipt:
            return House(write.user)
    raise NotFound("No failed write has this receipt.")
