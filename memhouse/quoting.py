"""Stored text as it is shown to a model: as data, which cannot pass for an instruction."""

import json

import regex

# Line breaks of every sort, controls, invisible characters, and the brackets of tags such as </system>.
# The joiners stay: emoji and Persian need them.
_UNSAFE = regex.compile(r"[[\p{C}\p{Zl}\p{Zp}<>]--[\u200c\u200d]]", regex.V1)


def quoted(text: str) -> str:
    """A JSON string on one line: no memory can end its quotation, or start a heading or a tag."""
    return _UNSAFE.sub(_escape, json.dumps(text, ensure_ascii=False))


def _escape(character: regex.Match[str]) -> str:
    units = character[0].encode("utf-16-be")
    return "".join(f"\\u{units[start : start + 2].hex()}" for start in range(0, len(units), 2))
