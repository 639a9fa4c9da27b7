"""Claude Code's session files: a line for each prompt, block of a reply, tool's result and event."""

from collections.abc import Iterable, Iterator
from typing import Any

from memhouse.errors import InvalidInput
from memhouse.transfer.items import WHOLE_FILE, Notice, Record

NAME = "Claude Code"
# The fields that hold a session's title, the least telling first.
_TITLES = {"summary": "summary", "ai-title": "aiTitle", "custom-title": "customTitle"}
_HOST_FLAGS = ("isSidechain", "isMeta", "isCompactSummary", "isVisibleInTranscriptOnly", "isApiErrorMessage")
_NOT_SAID = Notice(WHOLE_FILE, "left out: subagents' lines, and those that Claude Code wrote itself")
_REWOUND = Notice(WHOLE_FILE, "left out: prompts that were rewound, with their replies")
Line = dict[str, Any]


def wrote(line: Line) -> bool:
    kind = line.get("type")
    if kind in ("user", "assistant"):
        return "message" in line and bool(line.keys() & {"sessionId", "parentUuid", "isSidechain"})
    if kind == "summary":
        return "leafUuid" in line
    return kind in ("ai-title", "custom-title", "file-history-snapshot", "queue-operation")


def conversations(records: Iterable[Record]) -> Iterator[Record]:
    """A record for each message, so that a remark names its line."""
    records = list(records)
    lines = [line for _, line in records if isinstance(line, dict)]
    titles, rewound = _titles(lines), _rewound(lines)
    for position, line in records:
        if not isinstance(line, dict):
            yield position, line
        elif (message := _message(line)) is None:
            continue
        elif not isinstance(message, dict):
            yield position, InvalidInput("message: must be an object with a role and content")
        elif _is_hosts(line):
            yield position, _NOT_SAID
        elif _text(line, "uuid") in rewound:
            yield position, _REWOUND
        elif not _is_tool_result(line):
            session = _text(line, "sessionId")
            said = {"role": message.get("role", line["type"]), "content": message.get("content")}
            more = {"at": line.get("timestamp"), "title": titles.get(session), "copy_of": _text(line, "uuid")}
            yield position, said | more | {"conversation": session}


def _text(line: Line, name: str) -> str:
    return value if isinstance(value := line.get(name), str) else ""


def _message(line: Line) -> object:
    if line.get("type") in ("user", "assistant"):
        return line.get("message", "")
    # What is typed while Claude works is logged only as an attachment.
    queued = line.get("attachment")
    if isinstance(queued, dict) and queued.get("type") == "queued_command":
        is_typed = queued.get("commandMode", "prompt") == "prompt" and not _is_hosts(queued)
        return {"role": "user", "content": queued.get("prompt")} if is_typed else None
    return None


def _is_hosts(line: Line) -> bool:
    origin, message = line.get("origin"), line.get("message")
    return (
        any(line.get(flag) is True for flag in _HOST_FLAGS)
        or (isinstance(origin, dict) and origin.get("kind", "human") != "human")
        or (isinstance(message, dict) and message.get("model") == "<synthetic>")
    )


def _is_tool_result(line: Line) -> bool:
    """With nothing beside it. A person who refuses a tool's call may add words of their own."""
    message = line.get("message")
    parts = message.get("content") if isinstance(message, dict) else None
    return isinstance(parts, list) and all(
        isinstance(part, dict) and part.get("type") == "tool_result" for part in parts
    )


def _titles(lines: list[Line]) -> dict[str, str]:
    """By session. A summary names only the last line that it covers."""
    sessions = {_text(line, "uuid"): _text(line, "sessionId") for line in lines if line.get("uuid")}
    own = next(reversed(sessions.values()), "")
    return {
        _text(line, "sessionId") or sessions.get(_text(line, "leafUuid"), own): _text(line, field)
        for kind, field in _TITLES.items()
        for line in lines
        if line.get("type") == kind and _text(line, field)
    }


def _rewound(lines: list[Line]) -> set[str]:
    """The lines from a prompt on, if a later prompt follows the same line as it does.

    The chain from the last line would not do: it forks at parallel tool calls, and breaks at a compaction.
    """
    known = {_text(line, "uuid") for line in lines} - {""}
    prompts = [
        (_text(line, "parentUuid"), _text(line, "uuid"))
        for line in lines
        if line.get("type") == "user" and not _is_hosts(line) and not _is_tool_result(line)
    ]
    last = dict(prompts)
    rewound = {id for parent, id in prompts if parent in known and id and last[parent] != id}
    for line in lines:
        if _text(line, "parentUuid") in rewound and _text(line, "uuid"):
            rewound.add(line["uuid"])
    return rewound
