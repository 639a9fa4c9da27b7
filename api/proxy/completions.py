"""The assistant's words in an upstream's answer, and whether they came whole."""

import json
import re
from typing import Any

from memhouse.contract.shapes import shaped

_BLANK_LINE = re.compile(rb"(?:\r\n|\n|\r(?!\n)){2}")
_LONGEST_BLANK_LINE = 4
_CUT_SHORT = ("error", "abort", "content_filter")


def whole_reply(body: bytes) -> str | None:
    """Of an answer that was not streamed. Raises ValueError if it is no chat completion."""
    choice = _first_choice(json.loads(body))
    if not choice:
        raise ValueError("the answer has no choice")
    return None if choice.get("finish_reason") in _CUT_SHORT else _words(choice.get("message"))


class Stream:
    """Follows server-sent events as they pass."""

    def __init__(self) -> None:
        self._pending = bytearray()
        self._pieces: list[str] = []
        self._is_finished = self._is_spoiled = False
        # Whether the upstream has said that nothing more will come.
        self.is_done = False

    @property
    def reply(self) -> str | None:
        """None unless all of it has come."""
        is_whole = (self._is_finished or self.is_done) and not self._is_spoiled
        return "".join(self._pieces) if is_whole else None

    def feed(self, chunk: bytes) -> bytes:
        """The events that are now complete, byte for byte. No client can use part of one."""
        searched = max(0, len(self._pending) - _LONGEST_BLANK_LINE)
        self._pending += chunk
        end = max((each.end() for each in _BLANK_LINE.finditer(self._pending, searched)), default=0)
        return self._take(end)

    def rest(self) -> bytes:
        """What is left at the end: some servers put no blank line after the last event."""
        return self._take(len(self._pending))

    def _take(self, end: int) -> bytes:
        events = bytes(self._pending[:end])
        del self._pending[:end]
        for event in _BLANK_LINE.split(events.removeprefix(b"\xef\xbb\xbf")):
            lines = event.splitlines()
            # llama.cpp has sent its errors in a field of their own.
            self._is_spoiled |= any(line.startswith((b"error:", b"event: error")) for line in lines)
            if data := b"\n".join(line[5:] for line in lines if line.startswith(b"data:")).strip():
                self._read(data)
        return events

    def _read(self, data: bytes) -> None:
        if data == b"[DONE]":
            self.is_done = True
            return
        try:
            choice = _first_choice(json.loads(data))
            self._pieces.append(_words(choice.get("delta")))
        except (ValueError, RecursionError):
            # It may have held words, so the others are not the whole reply.
            self._is_spoiled = True
            return
        self._is_finished |= bool(choice.get("finish_reason"))
        self._is_spoiled |= choice.get("finish_reason") in _CUT_SHORT


def _first_choice(answer: object) -> dict[str, Any]:
    """Empty for a chunk about another choice, or about usage."""
    if not isinstance(answer, dict) or answer.get("error"):
        raise ValueError("the answer is an error")
    choices = answer.get("choices") or []
    if not isinstance(choices, list):
        raise ValueError("the choices are no list")
    return next((each for each in choices if isinstance(each, dict) and not each.get("index")), {})


def _words(message: object) -> str:
    content = message.get("content") if isinstance(message, dict) else None
    return "".join(shaped({"role": "assistant", "content": content}, "reply").texts)
