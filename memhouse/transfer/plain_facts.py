"""Tells JSON that is plainly a list of facts from another program's records, which only look like one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from memhouse.errors import InvalidInput
from memhouse.transfer.text import label

# Members that describe a record, and no person.
_BOOKKEEPING = {
    *("id", "uuid", "guid", "version", "schema", "timestamp", "createdat", "updatedat", "createtime"),
    *("updatetime", "messages", "conversationid", "sessionid", "chatid", "threadid"),
}
# Either may be a fact alone. Together they are a document's, or an exchange's.
_PAIRS = (
    ({"title"}, {"content", "text", "body", "url", "link", "date", "time", "created", "model", "tags"}),
    ({"title"}, {"summary", "description", "author", "chat", "conversation", "history", "turns"}),
    (
        {"user", "human", "prompt", "question", "input"},
        {"assistant", "response", "completion", "answer", "output"},
    ),
    ({"role", "sender", "author", "from"}, {"content", "text", "message", "body"}),
)
_MOST_NAMED = 6
Pairs = Sequence[tuple[str, Any]]


def check(records: Sequence[Pairs]) -> None:
    """Raises InvalidInput, naming the members that give it away. Each record is its keys and values."""
    keys = {label(key): key for record in records for key, _ in record}
    if nested := [key for record in records for key, value in record if _is_nested(value)]:
        raise _refusal("it has objects or lists inside", nested)
    if own := [key for name, key in keys.items() if name in _BOOKKEEPING]:
        raise _refusal("it looks like another program's record, with", own)
    for ones, others in _PAIRS:
        if keys.keys() & ones and keys.keys() & others:
            raise _refusal(
                "it looks like a chat or a document, with", (keys[x] for x in keys if x in ones | others)
            )
    # As facts, each record would only supersede the one before. One `allergy` after another is a list.
    counts = Counter(key for each in records for key in dict(each) if len(each) > 1 or label(key) == "title")
    if shared := [key for key, count in counts.items() if count > 1]:
        raise _refusal(
            "its records have no key and value, position or address, or email or phone, but", shared
        )


def _is_nested(value: object) -> bool:
    return isinstance(value, dict) or (
        isinstance(value, list) and any(isinstance(x, dict | list) for x in value)
    )


def _refusal(cause: str, keys: Iterable[str]) -> InvalidInput:
    names = [repr(key[:60]) for key in dict.fromkeys(keys)]
    listed = ", ".join(names[:_MOST_NAMED]) + (", ..." if names[_MOST_NAMED:] else "")
    return InvalidInput(
        f"the JSON is no export that can be read, and is not plainly a list of facts: {cause} {listed}. "
        "If each member is a fact about the user, say so with --as facts"
    )
