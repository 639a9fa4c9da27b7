"""The rules of data/rules/, compiled once."""

import re
from collections.abc import Iterator
from functools import cache

from memory.learning.english.lexicon import DATA, read_data
from memory.learning.english.patterns import Match, Pattern, compile_pattern
from memory.learning.english.sentence import Sentence


@cache
def _parts() -> dict[str, str]:
    return {name: " | ".join(_lines(text)) for name, text in read_data(DATA / "parts.yaml").items()}


def _lines(text: str) -> list[str]:
    """One pattern to a line. An indented line continues the one above."""
    return [line for line in re.sub(r"\n +", " ", text).splitlines() if line and not line.startswith("#")]


def _expanded(source: str) -> str:
    return re.sub(r"%(\w+)", lambda name: f"( {_expanded(_parts()[name[1]])} )", source)


@cache
def part(name: str) -> Pattern:
    return compile_pattern(_expanded(f"%{name}"))


@cache
def rules() -> dict[str, list[Pattern]]:
    """The patterns that may follow each head, such as `live` or `did:move`, in the order to try them."""
    by_head: dict[str, list[Pattern]] = {}
    for path in sorted(DATA.glob("rules/*.yaml")):
        for heads, text in read_data(path).items():
            patterns = [compile_pattern(_expanded(line)) for line in _lines(text)]
            for head in heads.split():
                by_head.setdefault(head, []).extend(patterns)
    return by_head


def matches(head: str, sentence: Sentence, at: int) -> Iterator[Match]:
    return (match for pattern in rules().get(head, ()) for match in pattern(sentence, at))
