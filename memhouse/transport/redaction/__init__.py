"""Takes secrets out of messages, tool calls and imported notes. docs/secrets.md lists the kinds.

The light client imports this too, so the libraries that it lacks are loaded only when a text is read.
"""

import re
from collections.abc import Iterable

from memhouse import limits
from memhouse.contract.conversations import REDACTED, Observe
from memhouse.contract.requests import Write
from memhouse.transport.redaction import api_keys, code, numbers, prose
from memhouse.transport.redaction.values import Span

_FINDERS = (api_keys.find, code.find, prose.find, numbers.find)


def without_secrets(write: Write) -> Write:
    """Only an observe is changed: the client's other calls are literal."""
    if not isinstance(write, Observe):
        return write
    messages, before = [], ""
    for said in write.messages:
        content = redacted(said.content, prose.asked_for(before, said.content))
        messages.append(said.model_copy(update={"content": content}))
        before = said.content
    return write.model_copy(update={"messages": messages})


def redacted(text: str, name: str | None = None) -> str:
    """`name` says what the text is the value of, such as a fact's key."""
    found = [span for find in _FINDERS for span in find(text)]
    if name:
        for lead in (f"{name}: ", f"my {re.sub('[_-]', ' ', name)} is "):
            spans = (span for find in _FINDERS for span in find(lead + text))
            found += [(start - len(lead), end - len(lead)) for start, end in spans if start >= len(lead)]
    # The mark can be longer than what it stands for, and the text must stay within its limit.
    return _without(text, found)[: max(len(text), limits.TEXT_LENGTH)]


def _without(text: str, spans: Iterable[Span]) -> str:
    parts, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            parts += [text[done:start], REDACTED]
        done = max(done, end)
    return "".join([*parts, text[done:]])
