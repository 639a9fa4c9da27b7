"""Asks a server that speaks OpenAI's chat completions, and adapts the request to what it accepts.

It uses plain HTTP. OpenAI's client would add this machine's OPENAI_* headers to a request for any server.
"""

import json
import re
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

import httpx2

from memhouse.local.settings import Settings
from memory.learning.proposals import ExtractorDown, ExtractorError

# A model's reasoning counts against the cap too.
_REPLY_TOKENS, _MOST_REPLY_TOKENS = 4096, 16_384
_CAPS = ("max_completion_tokens", "max_tokens")
_LONGEST_PAUSE_SECONDS = 3600
_ADVICE = {
    400: " If it does so for every message, see MEMHOUSE_LLM_OPTIONS.",
    401: " Check MEMHOUSE_LLM_KEY.",
    403: " Check MEMHOUSE_LLM_KEY.",
    404: " Check MEMHOUSE_LLM_MODEL, and that MEMHOUSE_LLM_URL ends in /v1.",
}


class Passing(ExtractorDown):
    """A fault that may be gone at the next try. The server may have asked for a `pause` before that."""

    def __init__(self, message: str, pause: float = 0) -> None:
        super().__init__(message)
        self.pause = pause


class ChatServer:
    def __init__(self, settings: Settings, options: dict[str, Any], schema: dict[str, Any]) -> None:
        url = httpx2.URL(settings.llm_url or "")
        # The query stays, since Azure's holds its api-version.
        self._url = url.copy_with(path=f"{url.path.rstrip('/')}/chat/completions")
        self._settings = settings
        self._options = options
        self._client = httpx2.Client(
            headers={"Authorization": f"Bearer {settings.llm_key or 'none'}"}, timeout=settings.llm_seconds
        )
        # What is asked for, each with what takes its place if the server refuses it. No temperature is
        # sent: reasoning models refuse any.
        formats = [{"type": "json_schema", "json_schema": schema}, {"type": "json_object"}]
        self._preferences: list[list[tuple[str, Any]]] = [
            [("response_format", each) for each in formats if "response_format" not in self._options],
            [(name, _REPLY_TOKENS) for name in _CAPS if self._options.keys().isdisjoint(_CAPS)],
        ]
        self._quiet_until = 0.0

    def complete(self, messages: Sequence[dict[str, str]]) -> str:
        """The reply's text. Raises ValueError if the server sends no completion."""
        if (pause := self._quiet_until - time.monotonic()) > 0:
            raise Passing(f"The LLM server asked for a pause, which lasts {pause:.0f} s more.", pause)
        more: dict[str, int] = {}
        while True:
            preferred = dict(each[0] for each in self._preferences if each)
            options = {name: x for name, x in (preferred | more | self._options).items() if x is not None}
            response = self._post({"model": self._settings.llm_model, "messages": messages, **options})
            if response.status_code in (400, 422) and (name := _rejected(response, options)):
                if name in more:
                    raise _cut_short()
                self._give_up(name, response.status_code)
            elif not response.is_success:
                raise self._fault(response)
            elif (content := _content(response)) is not None:
                return content
            elif more or not (more := {name: _MOST_REPLY_TOKENS for name in _CAPS if name in preferred}):
                raise _cut_short()

    def _post(self, body: dict[str, Any]) -> httpx2.Response:
        try:
            return self._client.post(self._url, json=body)
        except httpx2.TimeoutException:
            raise Passing(f"The LLM server gave no answer in {self._settings.llm_seconds:g} s.") from None
        except httpx2.RequestError:
            raise Passing("The LLM server cannot be reached. Check MEMHOUSE_LLM_URL.") from None

    def _give_up(self, name: str, status: int) -> None:
        choices = next((each for each in self._preferences if each and each[0][0] == name), None)
        if choices is None:
            raise ExtractorDown(
                f"The LLM server answered {status}, and rejects the parameter `{name}`. "
                "Change it in MEMHOUSE_LLM_OPTIONS."
            )
        del choices[0]

    def _fault(self, response: httpx2.Response) -> ExtractorError:
        """The server's own words may quote the message, so only its status and a name are passed on."""
        status = response.status_code
        answered = f"The LLM server answered {status}."
        if status == 402 or (status == 429 and "insufficient_quota" in response.text):
            return ExtractorDown(f"{answered} The account's quota is used up.")
        if status >= 500 or status in (408, 409, 429):
            pause = min(_asked_pause(response.headers), _LONGEST_PAUSE_SECONDS)
            self._quiet_until = time.monotonic() + pause
            return Passing(answered + (f" It asked for a pause of {pause:.0f} s." if pause else ""), pause)
        if name := re.search(r'"param": ?"([a-z_]{1,40})[".\[]', response.text):
            answered += f" It rejects the parameter `{name[1]}`."
        is_for_all = status in (401, 403, 404) or response.is_redirect
        return (ExtractorDown if is_for_all else ExtractorError)(answered + _ADVICE.get(status, ""))


def _cut_short() -> ExtractorError:
    return ExtractorError(
        "The LLM's reply was cut short at its limit of tokens. "
        "Raise max_completion_tokens, or lower reasoning_effort, in MEMHOUSE_LLM_OPTIONS."
    )


def _content(response: httpx2.Response) -> str | None:
    """None if the reply was cut short."""
    match json.loads(response.text):
        case {"choices": [{"finish_reason": "length"}, *_]}:
            return None
        case {"choices": [{"finish_reason": "content_filter" | "refusal"}, *_]}:
            raise ExtractorError("The LLM server's content filter refused the message.")
        case {"choices": [{"message": {"refusal": str(refusal)}}, *_]} if refusal:
            raise ExtractorError("The LLM refused to read the message.")
        case {"choices": [{"message": {"content": str(content)}}, *_]}:
            return content
    raise ValueError("no completion")


def _rejected(response: httpx2.Response, options: dict[str, Any]) -> str | None:
    """The option that an error names first: "'max_tokens' is not supported, use 'max_completion_tokens'"."""
    text = re.sub(r"json_(?:schema|object)|response format", "response_format", response.text)
    found = re.search(rf"\b(?:{'|'.join(map(re.escape, options))})\b", text) if options else None
    # A message that is too long for the model is no fault of the cap that such an error mentions.
    return found[0] if found and "context_length_exceeded" not in text else None


def _asked_pause(headers: httpx2.Headers) -> float:
    asked = headers.get("retry-after", "").strip()
    if re.fullmatch(r"\d+(\.\d+)?", asked):
        return float(asked)
    try:
        return max((parsedate_to_datetime(asked) - datetime.now(UTC)).total_seconds(), 0)
    except (ValueError, TypeError):
        return 0
