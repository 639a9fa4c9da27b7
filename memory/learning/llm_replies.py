"""Reading the LLM's reply. Nothing in it is trusted: what the message does not bear out is dropped."""

import json
import re
from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from memory.learning.proposals import Proposal

_WORD = re.compile(r"\w+")
# A value may be another form of the message's word, as "teacher" is of "teach".
_STEM_LENGTH = 4
_DAY = re.compile(r"\d{4}-\d\d-\d\d")


class _Memory(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    quote: str
    type: Literal["fact", "ended", "contact", "place"] = "fact"
    key: str
    value: str | None = None
    until: str | None = None


class Reply(BaseModel):
    memories: list[_Memory]


def parsed(content: str) -> Reply:
    """Raises ValueError. A server that ignores the schema may send its reasoning or a code fence too."""
    content = content.rpartition("</think>")[2]
    return Reply.model_validate(json.JSONDecoder().raw_decode(content, content.index("{"))[0])


def proposals_of(reply: Reply, text: str) -> Iterator[Proposal]:
    seen = set()
    for memory in reply.memories:
        quote, value = _as_written(memory.quote, text), memory.value or ""
        stated = (memory.type, memory.key.casefold(), value.casefold())
        if not quote or stated in seen:
            continue
        seen.add(stated)
        fields: dict[str, Any]
        if memory.type == "ended":
            yield Proposal("facts.end", {"key": memory.key, "value": value or None}, quote)
        elif not _stems(value) & _stems(quote):
            continue
        elif memory.type == "contact":
            if "@" in value or any(map(str.isdigit, value)):
                fields = {"name": memory.key, "emails" if "@" in value else "phones": [value]}
                yield Proposal("contacts.save", fields, quote)
        elif memory.type == "place":
            yield Proposal("places.save", {"name": memory.key, "address": value}, quote)
        else:
            until = memory.until if _DAY.fullmatch(memory.until or "") else None
            yield Proposal("facts.remember", {"key": memory.key, "value": value, "until": until}, quote)


def _as_written(quote: str, text: str) -> str | None:
    """Models change case, spacing and apostrophes as they copy."""
    words = (re.sub("['’]", "['’]", re.escape(word)) for word in quote.rstrip(".").split())
    found = re.search(r"\s+".join(words), text, re.IGNORECASE)
    return found[0] if found else None


def _stems(text: str) -> set[str]:
    return {word[:_STEM_LENGTH] for word in _WORD.findall(text.casefold())}
