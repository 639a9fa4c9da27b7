"""The one reader of transcripts, for every way in. Reading what it gave changes nothing more."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from memhouse import limits
from memhouse.contract import markup
from memhouse.contract.ids import digest, normalise
from memhouse.contract.shapes import Shaped, is_message, shaped

_FORMS = "must be text, or a list of messages that each have a role and content"
_TOO_MANY = f"messages: one call takes at most {limits.OBSERVED_MESSAGES:,}"
# A line of a group chat. "[1]: ..." and "[docs]: https://..." are Markdown.
_TURN = re.compile(r"^\[(@?[^\W\d][\w.'’ @-]{0,59})\]:[ \t]+(?!https?://|[/<#])", re.MULTILINE)
_SURROGATE = re.compile("[\ud800-\udfff]")
# Room for the fields around a message's text, and for those of the request.
_MESSAGE_BYTES, _SPARE_BYTES = 200, 200_000


@dataclass
class Transcript:
    """`messages` have the fields of `Said`."""

    messages: list[dict[str, Any]] = field(default_factory=list)
    # How many were empty, the host's own, or of an unknown role.
    empty: int = 0
    # Why each of the others that were left out could not be kept.
    faults: list[str] = field(default_factory=list)


def text_digest(text: str) -> str:
    """What a message is known by when it is sent again."""
    return digest(normalise(text), 16)


def read_transcript(messages: object, speaker: str | None = None) -> Transcript:
    """Raises ValueError for a shape that it does not know. A message that cannot be kept is only left out.

    `speaker` is the name of the user in a group chat. Without it, the house decides whose a named message is.
    """
    if isinstance(messages, str):
        transcript = read_transcript([{"role": "user", "content": messages}], speaker)
        # Text alone is no transcript that must go on.
        if transcript.faults:
            raise ValueError(f"messages: {transcript.faults[0]}")
        return transcript
    if is_message(messages):
        messages = [messages]
    if not isinstance(messages, Iterable) or isinstance(messages, bytes | bytearray):
        raise ValueError(f"messages: {_FORMS}")
    transcript = Transcript()
    # A reply to what is left out would be taken for a reply to the message before that.
    is_unheard = False
    for number, given in enumerate(messages):
        if number == limits.OBSERVED_MESSAGES:
            raise ValueError(_TOO_MANY)
        message = shaped(given, f"messages.{number}")
        if message.side == "assistant":
            if not is_unheard:
                _add(transcript, _reply(message))
        elif message.side != "host":
            turns = list(_turns(message, speaker))
            transcript.empty += not turns
            is_unheard = not turns and any(map(markup.is_unattended, message.texts))
            _add(transcript, turns)
        if len(transcript.messages) > limits.OBSERVED_MESSAGES:
            raise ValueError(_TOO_MANY)
    _settle_ids(transcript)
    _fit(transcript)
    return transcript


def _add(transcript: Transcript, messages: Iterable[dict[str, Any]]) -> None:
    for message in messages:
        if len(message["content"]) > limits.TEXT_LENGTH:
            transcript.faults.append(f"is longer than {limits.TEXT_LENGTH:,} characters")
        elif _SURROGATE.search(message["content"]):
            transcript.faults.append("holds a lone surrogate, which is not valid Unicode")
        else:
            transcript.messages.append({name: value for name, value in message.items() if value})


def _reply(message: Shaped) -> Iterator[dict[str, Any]]:
    text = markup.without_private("\n\n".join(filter(None, map(markup.replied_words, message.texts))))
    if text:
        fields = {name: message.fields.get(name) for name in ("at", "is_held")}
        yield {**fields, "role": "assistant", "content": text, "id": _short(message.id)}


def _turns(message: Shaped, speaker: str | None) -> Iterator[dict[str, Any]]:
    """One for each person who speaks in it."""
    typed = "\n\n".join(filter(None, map(markup.typed_words, message.texts)))
    text = markup.without_private(typed)
    fields = {name: message.fields.get(name) for name in ("at", "sent_as", "is_held")}
    is_private = text != typed or message.fields.get("private") is True
    turns = [] if message.fields.get("speaker") else _group_lines(text, speaker)
    if len(turns) < 2:
        whole = "\n\n".join(filter(None, (each.strip().lstrip("\ufeff") for each in message.texts)))
        was_wrapped = bool(turns) or normalise(whole) != normalise(text)
        if (
            was_wrapped
            and not is_private
            and len(whole) <= limits.TEXT_LENGTH
            and not _SURROGATE.search(whole)
        ):
            fields["sent_as"] = text_digest(whole)
        fields["id"] = _short(message.id)
    for name, words in turns or [(_short(message.name), text)]:
        role = "other" if turns else message.side
        if speaker and name:
            role = "user" if _plain(name) == _plain(speaker) else "other"
        if words:
            private = is_private and (not turns or markup.FORGOTTEN in words)
            yield {**fields, "role": role, "content": words, "speaker": name, "private": private}


def _group_lines(text: str, speaker: str | None) -> list[tuple[str | None, str]]:
    lead, *rest = _TURN.split(text)
    names = rest[::2]
    # "[ERROR]: ..." is a log's line.
    if lead or not names or (not speaker and all(name.isupper() for name in names)):
        return []
    return [(name.strip(), words.strip()) for name, words in zip(names, rest[1::2], strict=True)]


def _plain(name: str) -> str:
    """OpenAI's `name` cannot hold a space."""
    return normalise(name.replace("_", " ")).lstrip("@")


def _short(label: str | None) -> str | None:
    return label and _SURROGATE.sub("\ufffd", label[: limits.KEY_LENGTH])


def _settle_ids(transcript: Transcript) -> None:
    """Of a person's messages with one id, the last is an edit. A reply's chunks share theirs."""

    def key(message: dict[str, Any]) -> tuple[str, str | None, str | None]:
        return message["role"], message.get("speaker"), message.get("id")

    counts = Counter(map(key, transcript.messages))
    left, kept = counts.copy(), []
    for message in transcript.messages:
        left[key(message)] -= 1
        if "id" not in message or counts[key(message)] == 1:
            kept.append(message)
        elif message["role"] == "assistant":
            kept.append({name: value for name, value in message.items() if name != "id"})
        elif not left[key(message)]:
            kept.append(message)
    transcript.messages = kept


def _fit(transcript: Transcript) -> None:
    """A transcript that outgrows a request loses its oldest replies, which earlier calls have carried."""

    def size(message: dict[str, Any]) -> int:
        text: str = message["content"]
        return len(text.encode()) + sum(map(text.count, '\n\t"\\')) + _MESSAGE_BYTES

    excess = sum(map(size, transcript.messages)) + _SPARE_BYTES - limits.REQUEST_BYTES
    kept = []
    for message in transcript.messages:
        if excess > 0 and message["role"] == "assistant":
            excess -= size(message)
            transcript.faults.append(f"does not fit in a request of {limits.REQUEST_BYTES:,} bytes")
        else:
            kept.append(message)
    transcript.messages = kept
