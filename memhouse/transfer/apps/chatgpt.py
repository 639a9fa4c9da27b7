"""ChatGPT's `conversations.json`."""

from collections.abc import Iterable, Iterator
from typing import Any

from memhouse.errors import InvalidInput
from memhouse.transfer.apps.trees import each_flattened, shown_branch
from memhouse.transfer.items import WHOLE_FILE, Notice, Record

NAME = "ChatGPT"


def wrote(record: dict[str, Any]) -> bool:
    return isinstance(record.get("mapping"), dict) and bool(record.keys() & {"title", "current_node"})


def conversations(records: Iterable[Record]) -> Iterator[Record]:
    return each_flattened(records, _flat)


def _flat(conversation: dict[str, Any]) -> dict[str, Any]:
    if "mapping" not in conversation:
        return conversation
    nodes = shown_branch(conversation["mapping"], conversation.get("current_node"), "parent")
    fields = {name: value for name, value in conversation.items() if not isinstance(value, dict | list)}
    return fields | {"messages": list(_messages(node["message"] for node in nodes if node.get("message")))}


def _messages(messages: Iterable[Any]) -> Iterator[dict[str, Any] | Notice]:
    for message in messages:
        try:
            role, content = message["author"]["role"], message.get("content") or {}
            is_hidden = (message.get("metadata") or {}).get("is_visually_hidden_from_conversation")
            # Speech is a part with a transcript. An image is a part with no text.
            parts = [p.get("text") if isinstance(p, dict) else p for p in content.get("parts") or []]
        except (KeyError, TypeError, AttributeError):
            raise InvalidInput("a message lacks its author or its content") from None
        if content.get("content_type") == "user_editable_context":
            yield Notice(WHOLE_FILE, "left out: ChatGPT's custom instructions")
        # What the assistant says to a tool is no reply.
        elif not is_hidden and (role != "assistant" or message.get("recipient") in (None, "all")):
            texts = [part for part in parts if isinstance(part, str)]
            yield {"role": role, "content": texts, "at": message.get("create_time"), "id": message.get("id")}
