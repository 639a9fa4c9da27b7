"""Answers one of Claude Code's events. It ends with status 0, since 2 would block the user's prompt."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from memhouse import limits
from memhouse.errors import InvalidInput, MemhouseError, Unavailable
from memhouse.hooks.api import Api
from memhouse.local.git_project import current_project

SESSION_START, PROMPT, STOP = EVENTS = ("SessionStart", "UserPromptSubmit", "Stop")
_SOURCE = "claude-code"


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--user", required=True)
    parser.add_argument("--home", required=True)
    parser.add_argument("--url")
    options = parser.parse_args()
    home = Path(os.environ.get("MEMHOUSE_HOME") or options.home).expanduser()
    output: dict[str, Any] = {}
    try:
        event = _event(sys.stdin.buffer.read())
        # What a subagent is told, and answers, is not the user's conversation.
        if event["hook_event_name"] in EVENTS and not event.get("agent_id"):
            api = Api(home, options.url)
            _answer(
                event, api, {"user": options.user, "project": current_project(home, event.get("cwd"))}, output
            )
    except MemhouseError as error:
        output["systemMessage"] = f"Memhouse: memory is off for this step. {error}"
    if output:
        print(json.dumps(output))


def _event(given: bytes) -> dict[str, Any]:
    try:
        event = json.loads(given)
    except (ValueError, RecursionError):
        event = None
    if not isinstance(event, dict) or "hook_event_name" not in event:
        raise InvalidInput("The hook was not given an event of Claude Code's.")
    return event


def _answer(event: dict[str, Any], api: Api, scope: dict[str, Any], output: dict[str, Any]) -> None:
    name = event["hook_event_name"]

    def give(route: str, **fields: Any) -> None:
        with _reported(output, "nothing was recalled"):
            if text := api.post(route, scope | fields)["text"]:
                output["hookSpecificOutput"] = {"hookEventName": name, "additionalContext": text}

    def observe(role: str, text: str) -> None:
        said = {"messages": [{"role": role, "content": text}], "conversation": event.get("session_id")}
        with _reported(output, "this message was not kept"):
            api.post("conversations/observe", scope | said | {"source": _SOURCE})

    if name == SESSION_START:
        give("profile")
    elif name == PROMPT and (prompt := event.get("prompt")):
        # In this order, or the prompt would recall itself.
        give("context", query=prompt[: limits.TEXT_LENGTH], without_profile=True)
        observe("user", prompt)
    elif name == STOP and (reply := event.get("last_assistant_message")):
        observe("assistant", reply)


@contextmanager
def _reported(output: dict[str, Any], consequence: str) -> Iterator[None]:
    """After a refusal the next call may still work. After silence it would only wait as long again."""
    try:
        yield
    except Unavailable:
        raise
    except MemhouseError as error:
        output["systemMessage"] = (
            f"{output.get('systemMessage', '')} Memhouse: {consequence}. {error}".strip()
        )
