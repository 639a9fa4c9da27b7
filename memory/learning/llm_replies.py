"""Extraction the LLM's reply. Nothing in it is trusted: what the message does not bear out is held back."""

import json
import re
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from concepts.language.words import distinct_words
from memory.learning.proposals import MOST_PROPOSALS, TOO_MANY, Doubt, Extraction, Proposal

# A value may be another form of the message's word, as "teacher" is of "teach".
_BEGINNING_LENGTH = 4
_NOT_BORNE_OUT = "The message does not bear out what the LLM said of it."
_DAY = re.compile(r"\d{4}-\d\d-\d\d")


class _Memory(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    quote: str
    type: Literal["fact", "changed", "ended", "wrong", "forget", "contact", "place"] = "fact"
    key: str
    value: str | None = None
    until: str | None = None


class Reply(BaseModel):
    words: Literal["own", "pasted", "role_play", "off_record"] = "own"
    memories: list[_Memory]


def parsed(content: str) -> Reply:
    """Raises ValueError. A server that ignores the schema may send its reasoning or a code fence too."""
    content = content.rpartition("</think>")[2]
    return Reply.model_validate(json.JSONDecoder().raw_decode(content, content.index("{"))[0])


def add_to(found: Extraction, reply: Reply, text: str) -> None:
    if reply.words == "off_record":
        found.is_private = True
    elif reply.words != "own":
        found.frames = [(0, len(text))]
        found.frame_goes_on |= reply.words == "role_play"
    distinct = {(x.type, x.key.casefold(), (x.value or "").casefold()): x for x in reply.memories}
    for memory in distinct.values() if reply.words in ("own", "pasted") else ():
        quote = _as_written(memory.quote, text)
        if quote and memory.type == "forget":
            found.to_forget.append(_as_written(memory.value or "", quote) or quote)
        elif len(found.proposals) == MOST_PROPOSALS:
            found.unread = TOO_MANY
        elif quote and (proposal := _proposal(memory, quote)):
            found.proposals.append(proposal)
        else:
            start = text.find(quote or "")
            found.doubts.append(Doubt(memory.key, start, start + len(quote or ""), _NOT_BORNE_OUT))


def _proposal(memory: _Memory, quote: str) -> Proposal | None:
    value = memory.value or ""
    if memory.type == "ended":
        return Proposal("facts.end", {"key": memory.key, "value": value or None}, quote)
    if memory.type == "wrong":
        return Proposal("facts.retract", {"key": memory.key, "value": value}, quote)
    if not _beginnings(value) & _beginnings(quote):
        return None
    fields: dict[str, Any]
    if memory.type == "contact":
        fields = {"name": memory.key, "emails" if "@" in value else "phones": [value]}
        return (
            Proposal("contacts.save", fields, quote) if "@" in value or any(map(str.isdigit, value)) else None
        )
    if memory.type == "place":
        return Proposal("places.save", {"name": memory.key, "address": value}, quote)
    until = memory.until if _DAY.fullmatch(memory.until or "") else None
    fields = {"key": memory.key, "value": value, "until": until}
    return Proposal("facts.remember", fields, quote, changes=memory.type == "changed" or until is not None)


def _as_written(quote: str, text: str) -> str | None:
    """Models change case, spacing and apostrophes as they copy."""
    words = (re.sub("['’]", "['’]", re.escape(word)) for word in quote.rstrip(".").split())
    found = re.search(r"\s+".join(words), text, re.IGNORECASE)
    return found[0] if found else None


def _beginnings(text: str) -> set[str]:
    return {word[:_BEGINNING_LENGTH] for word in distinct_words(text)}
