"""The optional extractor: any server that speaks OpenAI's chat completions."""

import time
from typing import Any

from memhouse.local.settings import Settings
from memory.learning import llm_prompt
from memory.learning.llm_replies import Reply, add_to, parsed
from memory.learning.llm_server import ChatServer, Passing
from memory.learning.proposals import Extraction, ExtractorError, Utterance

_TRIES = 3
# If the server asks for a longer pause, the message is kept for a replay, and the learner goes on.
_LONGEST_PAUSE_SECONDS = 60
# Of a longer message the two ends are read. What lies between is mostly pasted, and would only cost.
_PART_LENGTH = 4000


class LlmExtractor:
    def __init__(self, settings: Settings, options: dict[str, Any]) -> None:
        self._settings = settings
        self._server = ChatServer(settings, options, llm_prompt.SCHEMA)

    def extract(self, said: Utterance) -> Extraction:
        found, parts = Extraction(), _parts(said.text)
        if len(said.text) > 2 * _PART_LENGTH:
            found.leave_unread(len(parts[0]), len(said.text) - len(parts[-1]))
        for part in parts:
            add_to(found, self._reply(llm_prompt.messages(part, said)), said.text)
        return found

    def _reply(self, messages: list[dict[str, str]]) -> Reply:
        """One count of tries covers the server's faults and malformed replies."""
        for tried in range(1, _TRIES + 1):
            pause = self._settings.retry_seconds * 2 ** (tried - 1)
            problem: ExtractorError
            try:
                return parsed(self._server.complete(messages))
            except Passing as fault:
                if fault.pause > _LONGEST_PAUSE_SECONDS:
                    raise
                problem, pause = fault, max(pause, fault.pause)
            except ValueError:
                problem = ExtractorError("The LLM's reply was not the JSON that it was asked for.")
            if tried < _TRIES:
                time.sleep(pause)
        raise problem


def _parts(text: str) -> list[str]:
    if len(text) <= _PART_LENGTH:
        return [text]
    breaks = (text.rfind(mark, _PART_LENGTH // 2, _PART_LENGTH) + 1 for mark in ("\n", ". ", " "))
    end = next(filter(None, breaks), _PART_LENGTH)
    return [text[:end], text[end:][-_PART_LENGTH:].lstrip()]
