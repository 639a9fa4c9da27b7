"""A chat request: what it asks, what is new in it, and the same request with memory added."""

import json
from itertools import takewhile
from typing import Any

from memhouse import limits
from memhouse.contract.chat import text_digest
from memhouse.contract.shapes import shaped
from memhouse.errors import InvalidInput

Message = dict[str, Any]

_INSTRUCTIONS = ("system", "developer")


class Chat:
    """Raises InvalidInput for a body that is no chat."""

    def __init__(self, body: bytes) -> None:
        try:
            self._fields = json.loads(body)
        except (ValueError, RecursionError):
            raise InvalidInput("the request is not JSON") from None
        messages = self._fields.get("messages") if isinstance(self._fields, dict) else None
        if not isinstance(messages, list) or not all(isinstance(each, dict) for each in messages):
            raise InvalidInput("messages: must be a list of objects")
        self._messages: list[Message] = messages
        self._users = [number for number, each in enumerate(messages) if each.get("role") == "user"]

    def question(self) -> str:
        """The user's latest words. Of a very long text, its start and its end."""
        text = "\n\n".join(map(self._text, self._latest()))
        half = limits.TEXT_LENGTH // 2 - 1
        text = text if len(text) <= limits.TEXT_LENGTH else f"{text[:half]}\n\n{text[-half:]}"
        return text.encode(errors="replace").decode()

    def conversation(self) -> str | None:
        """An id that stays the same as the chat grows, for an app that names none."""
        if not self._users:
            return None
        return f"chat-{text_digest(self._text(self._users[0]).encode(errors='replace').decode())}"

    def exchange(self, reply: str | None) -> list[Message]:
        """The user's latest turn and its reply.

        The history is left out. It may hold an app's made-up examples, old news that would be dated today,
        and half a reply from a stream that was dropped.
        """
        if not (latest := self._latest()):
            return []
        first, earlier = latest[0], self._users[: -len(latest)]
        # An app's greeting may be the question that the first message answers.
        greeting = [] if earlier else [m for m in self._messages[:first] if m.get("role") == "assistant"][-1:]
        # Alone, a second "yes" in a row would be taken for the first one, sent again.
        same = takewhile(lambda number: self._text(number) == self._text(first), reversed(earlier))
        turn = [
            # A held reply is never stored. It only says which question the next message answers.
            {**each, "is_held": True} if each.get("role") == "assistant" else each
            for each in self._messages[min(same, default=first) : latest[-1] + 1]
        ]
        return [*greeting, *turn, *([{"role": "assistant", "content": reply}] if reply else [])]

    def with_memory(self, memory: str) -> bytes:
        """It joins the app's system message, since many chat templates take only one, and only first."""
        first, *rest = self._messages or [{}]
        content = first.get("content") if first.get("role") in _INSTRUCTIONS else None
        if isinstance(content, str):
            messages = [{**first, "content": f"{content}\n\n{memory}"}, *rest]
        elif isinstance(content, list):
            messages = [{**first, "content": [*content, {"type": "text", "text": memory}]}, *rest]
        else:
            messages = [{"role": "system", "content": memory}, *self._messages]
        text = json.dumps({**self._fields, "messages": messages}, ensure_ascii=False)
        # A lone surrogate goes back to being the escape that it came as.
        return text.encode(errors="backslashreplace")

    def _latest(self) -> list[int]:
        """The last message of the user's, and those of theirs directly before it."""
        run = self._users[-1:]
        for number in reversed(self._users[:-1]):
            if number != run[-1] - 1:
                break
            run.append(number)
        return run[::-1]

    def _text(self, number: int) -> str:
        try:
            return "\n\n".join(shaped(self._messages[number], f"messages.{number}").texts)
        except ValueError as error:
            raise InvalidInput(str(error)) from None
