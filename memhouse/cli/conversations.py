"""`memhouse observe` and `memhouse conversations ...`"""

import json
import re
import sys
from typing import Annotated, Any

import typer

from memhouse import limits
from memhouse.cli.answers import Source, show_all, show_nothing, show_outcome, show_rows
from memhouse.cli.groups import group
from memhouse.cli.preview import DryRun, show_preview
from memhouse.cli.scopes import Agent, Conversation, Metadata, Project, Where, json_or_text, labels
from memhouse.cli.terminal import DEFAULT_USER, Json, User, cell, print_json, say
from memhouse.client import House
from memhouse.contract.common import Learned, Status
from memhouse.contract.shapes import is_message
from memhouse.errors import InvalidInput
from memhouse.transport.receipt import Receipt

app = group("What was said, and what the house learned from it.")

ConversationId = Annotated[str, typer.Argument(metavar="ID", help="As `memhouse conversations` prints it.")]
GuessId = Annotated[str, typer.Argument(metavar="ID", help="As `memhouse conversations guesses` prints it.")]

_WAIT_SECONDS = 600
_JSON_MESSAGES = re.compile(r'\s*\[?\s*\{\s*"[\s\S]*?\b(?:role|hook_event_name)"')


def observe(
    text: Annotated[str | None, typer.Argument(help="Default, or `-`: standard input.")] = None,
    conversation: Conversation = None,
    at: Annotated[
        str | None, typer.Option(metavar="TIME", help="When it was said, as in 2024-03-02T09:00+01:00.")
    ] = None,
    wait: Annotated[bool, typer.Option(help="Wait, and print what was learned.")] = True,
    speaker: Annotated[
        str | None, typer.Option(metavar="NAME", help="In a group chat, the one who is the user.")
    ] = None,
    source: Source = None,
    metadata: Metadata = None,
    agent: Agent = None,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Learn from a message, or from chat messages as JSON or JSON Lines.

    Given the event of a host's hook, it neither waits nor prints, since the host waits for it.
    """
    given = _messages(_standard_input(text) if text in (None, "-") else str(text))
    is_hook = isinstance(given, dict) and "hook_event_name" in given
    if is_hook:
        conversation, given = conversation or given.get("session_id"), _hooked(given)
    receipt = House(user, agent=agent, project=project).observe(
        given, conversation, at, source=source, metadata=labels(metadata), speaker=speaker
    )
    if is_hook:
        return
    if not wait and as_json:
        print_json({"receipt": receipt.id, "user": user})
    elif not wait:
        say(f"queued ({receipt.id})")
    elif as_json:
        show_outcome(receipt, as_json, _WAIT_SECONDS)
    else:
        _show_learned(receipt, user)


@app.command("list")
def list_(
    contains: Annotated[str | None, typer.Option(metavar="WORDS", help="Only those that hold these.")] = None,
    agent: Agent = None,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """List the conversations, the most recent first. This is the default."""
    found = House(user, agent=agent, project=project).conversations.list(contains)
    show_all(found, ("id", "title", "last_at", "messages", "memories"), as_json, "No conversations.")


@app.command()
def show(
    id: ConversationId,
    where: Where = None,
    agent: Agent = None,
    project: Project = None,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Show a conversation's messages, with what each taught."""
    messages = list(House(user, agent=agent, project=project).conversations.messages(id, where=labels(where)))
    if not messages:
        show_nothing("No messages in that conversation.", as_json, [])
    elif as_json:
        print_json(messages)
    else:
        waits = {"waiting": "(waiting)", "done": None, "failed": "(failed)"}
        rows = (
            (
                m.valid_from,
                m.speaker or m.role,
                m.text,
                waits[m.learning] or "; ".join(map(_worded, m.learned)),
                m.id,
            )
            for m in messages
        )
        show_rows(("date", "from", "message", "learned", "id"), rows)


@app.command()
def forget(
    id: ConversationId,
    agent: Agent = None,
    project: Project = None,
    dry_run: DryRun = False,
    user: User = DEFAULT_USER,
    as_json: Json = False,
) -> None:
    """Delete a conversation's messages and undo what it wrote. A value that it replaced is live again."""
    house = House(user, agent=agent, project=project)
    if dry_run:
        show_preview(house.preview("conversations.forget", id=id), as_json)
    else:
        show_outcome(house.conversations.forget(id), as_json, _WAIT_SECONDS)


@app.command()
def guesses(
    agent: Agent = None, project: Project = None, user: User = DEFAULT_USER, as_json: Json = False
) -> None:
    """List what the learner was not sure enough to store, the most recent first."""
    found = House(user, agent=agent, project=project).conversations.guesses()
    show_all(found, ("key", "value", "quote", "confidence", "id"), as_json, "No guesses wait.")


@app.command()
def confirm_guess(id: GuessId, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Store a guess as a fact."""
    show_outcome(House(user).conversations.confirm_guess(id), as_json)


@app.command()
def discard_guess(id: GuessId, user: User = DEFAULT_USER, as_json: Json = False) -> None:
    """Drop a guess. Its message stays."""
    show_outcome(House(user).conversations.discard_guess(id), as_json)


def _show_learned(receipt: Receipt, user: str) -> None:
    outcome = receipt.wait(_WAIT_SECONDS)
    if outcome.count is not None:
        counts = {
            "stored": outcome.count,
            "stored before": outcome.repeated,
            "skipped": outcome.skipped,
            "off the record": outcome.off_record,
            "of the assistant's stored": outcome.replies,
        }
        told = ", ".join(f"{count} {what}" for what, count in counts.items() if count or what == "stored")
        say(f"Messages for user '{cell(user)}': {told}." + ("" if outcome.learned else " Nothing learned."))
    for item in outcome.learned:
        say(f"{cell(_worded(item))} ({item.id})")
    for guess in outcome.held_back:
        say(f"held back: {cell(guess.value)}. {cell(guess.reason)}")
    for each in outcome.forgotten:
        say(f"forgot {each.id}")
    for request in outcome.requests:
        say(f"asks to forget: {cell(request.words)}")
    if outcome.status in (Status.FAILED, Status.DROPPED):
        say(f"{outcome.status}: {cell(outcome.reason)}", err=True)
        raise typer.Exit(1)
    if outcome.reason:
        say(cell(outcome.reason))


def _hooked(event: dict[str, Any]) -> list[dict[str, str]]:
    """The prompt that is being sent, or the reply that has just ended. A subagent's are nobody's words."""
    fields = {"user": "prompt", "assistant": "last_assistant_message"}
    said = [
        {"role": role, "content": event[name]}
        for role, name in fields.items()
        if isinstance(event.get(name), str)
    ]
    if not said and "last_assistant_message" not in event:
        raise InvalidInput("prompt: this hook's event has none. Use the hook that runs as a prompt is sent")
    return [] if event.get("agent_id") or event["hook_event_name"] == "SubagentStop" else said


def _worded(item: Learned) -> str:
    words = " = ".join(str(part) for part in (item.key, item.value) if part is not None)
    state = "" if item.state in (None, "live", item.status) else f"(now {item.state})"
    return " ".join(filter(None, [item.status, words, state]))


def _standard_input(argument: str | None) -> str:
    if argument is None and sys.stdin.isatty():
        raise InvalidInput("messages: give one as an argument, or any number on standard input")
    raw = sys.stdin.buffer.read(limits.REQUEST_BYTES + 1)
    if len(raw) > limits.REQUEST_BYTES:
        raise InvalidInput(f"messages: are larger than {limits.REQUEST_BYTES:,} bytes. Use `memhouse import`")
    try:
        # Windows PowerShell writes files as UTF-16.
        return raw.decode(json.detect_encoding(raw))
    except UnicodeError:
        raise InvalidInput("messages: standard input is not UTF-8") from None


def _messages(text: str) -> Any:
    """Messages or a hook's event if the text is that in JSON, or else the text itself."""
    whole = json_or_text(text)
    if isinstance(whole, dict) and "messages" in whole:
        return whole["messages"]
    if isinstance(whole, dict) and whole.keys() & {"role", "hook_event_name", "lc"}:
        return whole
    if isinstance(whole, list) and all(map(is_message, whole)):
        return whole
    # Damaged JSON must not be stored as the user's words, with the assistant's among them.
    if whole is text and _JSON_MESSAGES.match(text):
        return [_line(line, number) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    return text


def _line(line: str, number: int) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise InvalidInput(f"messages: are neither whole JSON nor JSON Lines (line {number})") from None
