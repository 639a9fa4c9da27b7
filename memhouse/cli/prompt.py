"""Commands that give text for a prompt."""

import json
import sys
from typing import Annotated, Any

import typer

from memhouse import limits
from memhouse.cli.answers import show_rows, show_text
from memhouse.cli.scopes import Agent, Project, Where, labels
from memhouse.cli.terminal import DEFAULT_USER, Json, User, print_json, say
from memhouse.client import House
from memhouse.contract.prompt import Considered
from memhouse.errors import InvalidInput

Message = Annotated[
    str | None,
    typer.Argument(metavar="MESSAGE", help="Default, or `-`: standard input."),
]
MaxTokens = Annotated[int, typer.Option(help="The most room that the text may take.")]
Now = Annotated[str | None, typer.Option(metavar="TIME", help="The present, as in 2024-03-02T09:00+01:00.")]
WithoutProfile = Annotated[bool, typer.Option("--without-profile", help="Leave out what `profile` prints.")]

_SHOWN = 100


def profile(
    max_tokens: MaxTokens = 500,
    now: Now = None,
    agent: Agent = None,
    where: Where = None,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Print what holds in every conversation with a user, ready for a system prompt."""
    show_text(
        House(user, agent=agent, project=project).profile(max_tokens, now=now, where=labels(where)), as_json
    )


def context(
    query: Message = None,
    max_tokens: MaxTokens = 500,
    touch: Annotated[bool, typer.Option(help="Restart the fading of the memories shown.")] = True,
    now: Now = None,
    without_profile: WithoutProfile = False,
    agent: Agent = None,
    where: Where = None,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Print the memories that a message needs, ready for a prompt."""
    text = House(user, agent=agent, project=project).context(
        _message(query), max_tokens, touch, now, where=labels(where), without_profile=without_profile
    )
    show_text(text, as_json)


def why(
    message: Message = None,
    max_tokens: MaxTokens = 500,
    now: Now = None,
    without_profile: WithoutProfile = False,
    agent: Agent = None,
    where: Where = None,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Show the whole prompt for a message, what it leaves out, and why."""
    explanation = House(user, agent=agent, project=project).why(
        _message(message), max_tokens, now=now, where=labels(where), without_profile=without_profile
    )
    if as_json:
        print_json(explanation)
        return
    if explanation.prompt:
        say(f"{explanation.prompt}\n")
    searched = "Searched for a part" if explanation.read_in_part else "Searched for"
    periods = [f"{each.first} to {each.last} ({explanation.time_zone})" for each in explanation.periods]
    for name, found in (
        (searched, explanation.searched_for),
        ("Topics", explanation.topics),
        ("People", explanation.people),
        ("Periods", periods),
    ):
        if found:
            say(f"{name}: {'; '.join(found)}")
    show_rows(("", "why", "memory", "id"), map(_row, explanation.memories))


def _row(memory: Considered) -> tuple[str, ...]:
    where = "brought" if memory.brought else "in profile" if memory.in_profile else "left out"
    text = "past: " * memory.past + memory.text[:_SHOWN] + "..." * (len(memory.text) > _SHOWN)
    return where, memory.detail, text, memory.id


def _message(given: str | None) -> str:
    if given not in (None, "-"):
        return str(given)
    if given is None and sys.stdin.isatty():
        raise InvalidInput("message: give it as an argument, or on standard input")
    text = sys.stdin.buffer.read(limits.REQUEST_BYTES).decode("utf-8-sig", errors="replace")
    # A host's prompt hook sends a JSON object, whose other fields are not the user's words.
    event = _as_json(text)
    if isinstance(event, dict) and "hook_event_name" in event and isinstance(event.get("prompt"), str):
        return str(event["prompt"])
    return text


def _as_json(text: str) -> Any:
    """The value that the text spells in JSON, or else the text."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
