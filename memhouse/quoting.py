"""Stored text as it is shown to a model: as data, which cannot pass for an instruction."""

import json
import re
import unicodedata

# Line breaks of every sort, controls, invisible characters, and the brackets of tags such as </system>.
# The joiners stay: emoji and Persian need them.
_SUSPECT = re.compile(r"[^ -;=?-~\u200c\u200d]")
_UNSAFE_CATEGORIES = ("C", "Zl", "Zp")


def quoted(text: str) -> str:
    """A JSON string on one line: no memory can end its quotation, or start a heading or a tag."""
    return _SUSPECT.sub(_escape, json.dumps(text, ensure_ascii=False))


def _escape(character: re.Match[str]) -> str:
    if character[0] not in "<>" and not unicodedata.category(character[0]).startswith(_UNSAFE_CATEGORIES):
        return character[0]
    units = character[0].encode("utf-16-be")
    return "".join(f"\\u{units[start : start + 2].hex()}" for start in range(0, len(units), 2))
