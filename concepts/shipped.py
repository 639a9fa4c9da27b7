"""The data files that come with the package, read once per process."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from concepts.table_file import FAST_LOADER, TableRow, read_entries

# Raise it with any change, to code or data, that files a key elsewhere or under another rule. Stored facts
# are then filed again. tests/concepts/test_filing_version.py fails until it is raised.
FILING_VERSION = 4

DATA = Path(__file__).parent / "data"


@cache
def entries() -> tuple[TableRow, ...]:
    return tuple(
        entry
        for path in sorted(DATA.glob("table/*.yaml"))
        for entry in read_entries(path.name, path.read_text("utf-8"), shipped=True)
    )


def load(path: Path) -> Any:
    return yaml.load(path.read_text("utf-8"), FAST_LOADER)


@cache
def role_file() -> dict[str, Any]:
    roles: dict[str, Any] = load(DATA / "roles.yaml")
    return roles


def word_file(name: str) -> dict[str, str]:
    words: dict[str, str] = load(DATA / "words" / f"{name}.yaml")
    return words


@cache
def word_classes(name: str) -> dict[str, frozenset[str]]:
    """A file whose entries are words with spaces between them."""
    return {kind: frozenset(words.split()) for kind, words in word_file(name).items()}
