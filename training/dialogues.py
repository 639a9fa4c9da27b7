"""Reads the labelled dialogues. `data/README.md` describes their format."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

DATA = Path(__file__).with_name("data")

_MARK = re.compile(r"\[\[(--|-|\*|!!|!|)([^|\[\]@]+)(?:@([^|\[\]]+))?\|(.+?)\]\]|<<(.+?)>>", re.DOTALL)
_HELD_BACK_ONE_IN = 10


@dataclass(frozen=True)
class Mark:
    start: int
    end: int
    key: str
    # One of "", "-", "--", "*", "!" and "!!".
    operation: str = ""
    owner: str | None = None


@dataclass(frozen=True)
class Request:
    text: str
    # The keys of the facts that it needs, among those that its message states.
    keys: tuple[str, ...] = ()


@dataclass
class Turn:
    # One of "U", "R", "P" and "A".
    speaker: str
    text: str
    marks: list[Mark] = field(default_factory=list)
    # Where the words are not the user's own account.
    frames: list[tuple[int, int]] = field(default_factory=list)
    needed_by: list[Request] = field(default_factory=list)


@dataclass
class Conversation:
    day: date | None
    turns: list[Turn] = field(default_factory=list)


@dataclass
class Brief:
    """One file."""

    name: str
    conversations: list[Conversation] = field(default_factory=list)
    # Requests that need nothing in the file.
    unrelated: list[str] = field(default_factory=list)

    @property
    def is_held_back(self) -> bool:
        """By its name alone, so that more data moves no file to the other side."""
        return zlib.crc32(self.name.encode()) % _HELD_BACK_ONE_IN == 0


def turn(speaker: str, marked: str) -> Turn:
    made, position = Turn(speaker, ""), 0
    marked = marked.replace("\\n", "\n")
    for found in _MARK.finditer(marked):
        operation, key, owner, words, framed = found.groups()
        made.text += marked[position : found.start()]
        start = len(made.text)
        made.text += words or framed
        if framed:
            made.frames.append((start, len(made.text)))
        else:
            made.marks.append(Mark(start, len(made.text), key.strip(), operation, owner))
        position = found.end()
    made.text += marked[position:]
    return made


def read_brief(path: Path) -> Brief:
    brief = Brief(path.stem)
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        sign, _, rest = line.strip().partition(" ")
        if sign == "@":
            brief.conversations.append(Conversation(date.fromisoformat(rest) if rest else None))
        elif sign in ("U:", "R:", "P:", "A:"):
            brief.conversations[-1].turns.append(turn(sign[0], rest))
        elif sign == "?":
            text, _, keys = rest.partition(" => ")
            named = tuple(key.strip() for key in keys.split(",") if key.strip())
            brief.conversations[-1].turns[-1].needed_by.append(Request(text.strip(), named))
        elif sign == "!":
            brief.unrelated.append(rest)
        elif sign and not sign.startswith("#"):
            raise ValueError(f"{path.name}, line {number}: unknown kind of line")
    return brief


def briefs(pattern: str = "*") -> list[Brief]:
    return [read_brief(path) for path in sorted(DATA.glob(f"dialogues/{pattern}.txt"))]


def starter_messages() -> Iterator[Turn]:
    return (turn("U", line) for line in _starter("messages.txt"))


def starter_pairs() -> Iterator[tuple[str, str]]:
    """Each request, and the earlier message that it needs."""
    for line in _starter("pairs.txt"):
        request, _, message = line.partition(" ||| ")
        yield request, message


def _starter(name: str) -> list[str]:
    lines = (DATA / "starter" / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip()]
