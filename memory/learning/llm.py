"""The optional extractor: any server that speaks OpenAI's chat completions."""

import json
import time
from collections.abc import Sequence
from datetime import datetime

import openai

from memhouse.local.settings import Settings
from memory.learning import llm_prompt
from memory.learning.llm_replies import Reply, parsed, proposals_of
from memory.learning.llm_settings import llm_options
from memory.learning.proposals import ExtractorDown, ExtractorError, KnownFacts, Proposal

_TRIES = 3
_LONGEST_PAUSE_SECONDS = 10
_REPLY_TOKENS = 1000
# Of a longer message the two ends are read. What lies between is mostly pasted, and would only cost.
_PART_LENGTH = 4000
_MOST_KNOWN_LENGTH = 700


class LlmExtractor:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._model = settings.llm_model or ""
        self._options = llm_options(settings)
        # The key is always given, or the client would send this machine's OPENAI_API_KEY to another server.
        self._client = openai.OpenAI(
            base_url=settings.llm_url,
            api_key=settings.llm_key or "none",
            timeout=settings.llm_seconds,
            max_retries=0,
        )

    def extract(self, text: str, at: datetime, known: KnownFacts) -> list[Proposal]:
        facts = _fitting(known())
        return [
            proposal
            for part in _parts(text)
            for proposal in proposals_of(self._reply(llm_prompt.request(part, at, facts)), part)
        ]

    def _reply(self, request: str) -> Reply:
        """Retried here and not by the client, so that one count covers malformed replies too."""
        for tried in range(1, _TRIES + 1):
            pause = self._settings.retry_seconds * 2 ** (tried - 1)
            problem: ExtractorError
            try:
                return parsed(self._completion(request))
            except openai.APITimeoutError:
                problem = ExtractorDown(f"The LLM server gave no answer in {self._settings.llm_seconds:g} s.")
            except openai.APIConnectionError:
                problem = ExtractorDown("The LLM server cannot be reached. Check MEMHOUSE_LLM_URL.")
            except openai.APIStatusError as error:
                # The server's own words may quote the message, so only its status is passed on.
                status, asked = error.status_code, error.response.headers.get("retry-after", "")
                if status < 500 and status not in (408, 409, 429):
                    kind = ExtractorDown if status in (401, 403, 404) else ExtractorError
                    raise kind(f"The LLM server answered {status}.{_ADVICE.get(status, '')}") from None
                problem = ExtractorDown(f"The LLM server answered {status}.")
                pause = max(pause, int(asked) if asked.isdecimal() else 0)
            except ValueError:
                problem = ExtractorError("The LLM's reply was not the JSON that it was asked for.")
            if tried < _TRIES:
                time.sleep(min(pause, _LONGEST_PAUSE_SECONDS))
        raise problem

    def _completion(self, request: str) -> str:
        options = {
            "response_format": {"type": "json_schema", "json_schema": llm_prompt.SCHEMA},
            "max_completion_tokens": _REPLY_TOKENS,
            "temperature": 0,
            **self._options,
        }
        # Raw, because the client checks nothing of a reply's shape.
        response = self._client.chat.completions.with_raw_response.create(
            model=self._model,
            messages=[*llm_prompt.OPENING, {"role": "user", "content": request}],
            extra_body={name: value for name, value in options.items() if value is not None},
        )
        match json.loads(response.text):
            case {"choices": [{"message": {"content": str(content)}}, *_]}:
                return content
        raise ValueError("no completion")


_ADVICE = {
    400: " If it does so for every message, see MEMHOUSE_LLM_OPTIONS.",
    401: " Check MEMHOUSE_LLM_KEY.",
    403: " Check MEMHOUSE_LLM_KEY.",
    404: " Check MEMHOUSE_LLM_MODEL, and that MEMHOUSE_LLM_URL ends in /v1.",
}


def _fitting(known: Sequence[tuple[str, str]]) -> list[str]:
    """The newest facts, in as many bytes as keep the prompt within its budget."""
    lines, size = [], 0
    for key, value in reversed(known):
        line = f"{key[:60]}: {value[:60]}"
        if (size := size + len(json.dumps(line, ensure_ascii=False).encode()) + 2) > _MOST_KNOWN_LENGTH:
            break
        lines.append(line)
    return lines[::-1]


def _parts(text: str) -> list[str]:
    if len(text) <= _PART_LENGTH:
        return [text]
    breaks = (text.rfind(mark, _PART_LENGTH // 2, _PART_LENGTH) + 1 for mark in ("\n", ". ", " "))
    end = next(filter(None, breaks), _PART_LENGTH)
    return [text[:end], text[end:][-_PART_LENGTH:].lstrip()]
