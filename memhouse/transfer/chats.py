"""Chat histories as plain conversations, or as JSON or JSON Lines of messages.

Each message is a write of its own, and all are sent in the order they were said. So "I quit" meets the job
that it ends, whichever conversation that came from.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from memhouse.contract.chat import read_transcript
from memhouse.contract.ids import digest
from memhouse.contract.markup import is_unattended
from memhouse.contract.shapes import shaped
from memhouse.errors import InvalidInput
from memhouse.transfer import moments
from memhouse.transfer.items import MESSAGES, WHOLE_FILE, Draft, Found, Notice, Problem, Record
from memhouse.transfer.text import one_line, tidy

CHAT = "Messages"
# The conversation of messages whose file names none.
DEFAULT_CONVERSATION = "import"

_TITLE_LENGTH = 200
_TIMES = ("at", "timestamp", "created_at", "createdAt", "create_time", "time", "date", "ts")
_CONVERSATIONS = ("conversation", "conversation_id", "conversationId", "session_id", "sessionId", "thread_id")
_LISTS = ("messages", "chat_messages")
_USERS = ("user_id", "userId")


def holds_messages(records: Sequence[Record]) -> bool:
    objects = (record for _, record in records if isinstance(record, dict))
    return any(_message_in(each) for record in objects for each in _listed(record) or [record])


def _listed(record: dict[str, Any]) -> list[Any] | None:
    return next((record[name] for name in _LISTS if isinstance(record.get(name), list)), None)


def _message_in(record: object) -> object:
    """The record as a message, if it is one. Some exports say `sender` and `text` for role and content."""
    if isinstance(record, dict):
        inner = record["message"] if isinstance(record.get("message"), dict) else record
        role = inner.get("role", inner.get("sender"))
        if isinstance(role, str) and inner.keys() & {"content", "text", "parts", "tool_calls"}:
            content = {} if "parts" in inner else {"content": inner.get("content", inner.get("text"))}
            flags = {name: value for name, value in record.items() if value is True}
            return {**flags, **inner, **content, "role": role, "at": None}
    try:
        message = shaped(record, "")
    except ValueError:
        return None
    # A record of another kind may well have a `type`, or `parts`.
    if isinstance(record, dict) and record.get("type") not in ("human", "ai"):
        return record if message.side and record.keys() & {"role", "lc", "data", "kind"} else None
    return record


@dataclass
class _Chat:
    """What is known of a conversation so far."""

    # The last message of a person, and when it was said.
    request: dict[str, Any] | None = None
    at: str = ""
    is_unheard: bool = False
    speakers: set[str] = field(default_factory=set)


def read(records: Iterable[Record]) -> list[Found]:
    found: list[Found] = []
    users: set[str] = set()
    chats: dict[str, _Chat] = {}
    copied: set[str] = set()
    for position, record in records:
        try:
            if isinstance(record, Notice):
                found.append(record)
                continue
            if not isinstance(record, dict):
                raise record if isinstance(record, InvalidInput) else InvalidInput("not a JSON object")
            # A session that is resumed or forked begins with copies of the other one's lines.
            if original := str(record.get("copy_of") or ""):
                if original in copied:
                    continue
                copied.add(original)
            users.update(str(record[name]) for name in _USERS if record.get(name))
            found += _record(position, record, chats)
        except InvalidInput as error:
            found.append(Problem(position, str(error)))
    if len(users) > 1:
        raise InvalidInput(
            f"the messages are of {len(users)} users; import each user's from a file of its own"
        )
    drafts = [_in_company(item, chats) for item in found if isinstance(item, Draft)]
    if all("at" in draft.fields for draft in drafts):
        drafts.sort(key=lambda draft: draft.fields["at"])
    # What is said of the whole file is said once.
    return [*dict.fromkeys(item for item in found if not isinstance(item, Draft)), *drafts]


def _in_company(draft: Draft, chats: dict[str, _Chat]) -> Draft:
    """Sent alone, one of several speakers would pass for the user. The house knows the user's own name."""
    if len(chats[draft.fields["conversation"]].speakers) < 2:
        return draft
    messages = [each | {"role": "other"} if "speaker" in each else each for each in draft.fields["messages"]]
    return replace(draft, fields=draft.fields | {"messages": messages})


def _first(record: dict[str, Any], names: Iterable[str]) -> Any:
    return next((record[name] for name in names if record.get(name) not in (None, "")), None)


def _record(position: str, record: dict[str, Any], chats: dict[str, _Chat]) -> Iterator[Found]:
    if record.get("is_do_not_remember") is True:
        yield Notice(WHOLE_FILE, "left out: chats that are marked as not to be remembered")
        return
    messages = _listed(record)
    if messages is None:
        yield from _message(position, record, DEFAULT_CONVERSATION, None, _titled(record.get("title")), chats)
        return
    name = _first(record, (*_CONVERSATIONS, "id", "uuid"))
    conversation = str(name or f"{DEFAULT_CONVERSATION}-{digest(json.dumps(messages[:2], default=str), 12)}")
    labels = _titled(_first(record, ("title", "name")))
    at = _first(record, _TIMES)
    for number, message in enumerate(messages or [], 1):
        if isinstance(message, Notice):
            yield message
            continue
        try:
            # A message with no time of its own was said no earlier than the one before it.
            at = (isinstance(message, dict) and _first(message, _TIMES)) or at
            yield from _message(f"{position}, message {number}", message, conversation, at, labels, chats)
        except InvalidInput as error:
            yield Problem(f"{position}, message {number}", str(error))


def _titled(title: object) -> dict[str, Any]:
    # A title that was cut in the middle of an emoji must not cost its messages.
    words = one_line(title.encode(errors="ignore").decode()) if isinstance(title, str) else ""
    return {"metadata": {"title": words[:_TITLE_LENGTH]}} if words else {}


def _message(
    position: str, record: Any, conversation: str, at: Any, more: dict[str, Any], chats: dict[str, _Chat]
) -> Iterator[Found]:
    message = _message_in(record)
    if message is None:
        raise InvalidInput("a message needs a role and content")
    try:
        given, transcript = shaped(message, "messages.0"), read_transcript([message])
    except ValueError as error:
        raise InvalidInput(str(error).removeprefix("messages.0.")) from None
    record = record if isinstance(record, dict) else {}
    conversation = str(_first(record, _CONVERSATIONS) or conversation)
    chat, is_reply = chats.setdefault(conversation, _Chat()), given.side == "assistant"
    if not is_reply and (transcript.messages or transcript.faults or any(map(is_unattended, given.texts))):
        chat.request, chat.is_unheard = None, not (transcript.messages or transcript.faults)
    for fault in transcript.faults:
        if not is_reply:
            raise InvalidInput(f"content: {fault}")
        yield Notice(position, f"left out: a reply that {fault}")
    if transcript.empty:
        yield Notice(
            WHOLE_FILE, "left out: messages with no text, with only a host's, or with an unknown role"
        )
    if not transcript.messages or (is_reply and chat.is_unheard):
        return
    moment = moments.read(_first(record, _TIMES) or at)
    said_at = moment.isoformat(timespec="microseconds") if moment else ""
    said = [each | {"content": tidy(each["content"])} for each in transcript.messages]
    if is_reply:
        # It says which request it answers, since an earlier import may have stored the later ones too.
        held = [chat.request | {"is_held": True, "at": chat.at or None}] if chat.request else []
        said, said_at = [*held, {"role": "assistant", "content": said[0]["content"]}], max(said_at, chat.at)
    else:
        chat.request, chat.at = said[-1], said_at
        chat.speakers.update(each["speaker"] for each in said if "speaker" in each)
    fields = {"conversation": conversation, **({"at": said_at} if said_at else {})}
    # As format 2 had it. A conversation that was renamed since the last export is still the same one.
    text = tidy("\n\n".join(filter(None, (each.strip().lstrip("\ufeff") for each in given.texts))))
    identity = fields | {"reply" if is_reply else "messages": text}
    yield Draft(position, MESSAGES, {"messages": said, **fields, **more}, identity=identity)
