"""Open WebUI's Export Chats. The chat is under `chat`, or in older exports is the record itself."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from memhouse.errors import InvalidInput
from memhouse.transfer.apps.trees import each_flattened, shown_branch
from memhouse.transfer.items import Record

NAME = "Open WebUI"
# How it folds a model's reasoning and its tools' calls into the reply.
_FOLDED = re.compile(
    r'(?s)<details\s+type="(?:reasoning|tool_calls|code_interpreter)".*?(?:</details>|\Z)\s*'
)


def wrote(record: dict[str, Any]) -> bool:
    chat = _chat(record)
    return _tree(chat) is not None or (chat is not record and isinstance(chat.get("messages"), list))


def conversations(records: Iterable[Record]) -> Iterator[Record]:
    return each_flattened(records, _flat)


def _chat(record: dict[str, Any]) -> dict[str, Any]:
    return record["chat"] if isinstance(record.get("chat"), dict) else record


def _tree(chat: dict[str, Any]) -> dict[str, Any] | None:
    history = chat.get("history")
    nodes = history.get("messages") if isinstance(history, dict) else None
    return nodes if isinstance(nodes, dict) else None


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    chat = _chat(record)
    # The list beside the tree is a copy of one branch, and is not always kept up.
    messages: object
    if nodes := _tree(chat):
        messages = shown_branch(nodes, chat["history"].get("currentId"), "parentId")
    else:
        messages = chat.get("messages", None if nodes is None else [])
    if not isinstance(messages, list):
        raise InvalidInput("the chat has neither a history nor a list of messages")
    return {
        "id": record.get("id") or chat.get("id"),
        "user_id": record.get("user_id"),
        "title": record.get("title") or chat.get("title"),
        "at": record.get("created_at") or chat.get("timestamp"),
        "messages": [_message(each) if isinstance(each, dict) else each for each in messages],
    }


def _message(message: dict[str, Any]) -> dict[str, Any]:
    content = message.get("content") or ""
    if message.get("role") == "assistant" and isinstance(content, str):
        content = _FOLDED.sub("", content) or _output(message.get("output"))
    return {"content": content} | {name: message.get(name) for name in ("role", "timestamp", "id")}


def _output(items: object) -> list[Any]:
    """Newer releases may keep a reply only as items of OpenAI's Responses API."""
    replies = [each for each in items if isinstance(each, dict)] if isinstance(items, list) else []
    contents = [each.get("content") for each in replies if each.get("type") == "message"]
    return [part for each in contents if each for part in (each if isinstance(each, list) else [each])]
