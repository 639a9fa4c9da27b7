"""Read a file's content as `memhouse import` does, without a house."""

from dataclasses import dataclass
from pathlib import Path

from memhouse.transfer import files
from memhouse.transfer.items import Entry, Hints, Notice, Problem

FILES = Path(__file__).parent / "files"


@dataclass
class Read:
    format: str
    entries: list[dict]
    tokens: list[str]
    problems: dict[str, str]
    notices: dict[str, str]
    remarks: str

    def column(self, field):
        return [entry.get(field) for entry in self.entries]


def sample(name):
    return (FILES / name).read_text(encoding="utf-8")


def read(content, **hints):
    data = content.encode() if isinstance(content, str) else content
    reading = files.read(data, "ada", Hints(**hints))
    items = list(reading.items)
    writes = [item.write for item in items if isinstance(item, Entry) and not item.is_aside]
    return Read(
        reading.format,
        [write.model_dump(exclude_defaults=True, exclude={"user", "once", "source"}) for write in writes],
        [write.once for write in writes],
        {item.position: item.message for item in items if isinstance(item, Problem)},
        {item.position: item.message for item in items if isinstance(item, Notice)},
        "\n".join(item.message for item in items if isinstance(item, Notice)),
    )


def entries(content, **hints):
    """The entries of a file that must have no bad one."""
    result = read(content, **hints)
    assert result.problems == {}
    return result.entries
