"""Commands that give text for a prompt."""

from typing import Annotated

import typer

from memhouse import House
from memhouse.cli.common import DEFAULT_USER, Json, User, print_json, say


def context(
    query: str,
    max_tokens: Annotated[int, typer.Option(help="The most room that the text may take.")] = 500,
    touch: Annotated[bool, typer.Option(help="Restart the fading of the memories shown.")] = True,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Print the memories that bear on a query, ready for a prompt."""
    text = House(user).context(query, max_tokens, touch=touch)
    if as_json:
        print_json({"text": text})
    else:
        say(text)
