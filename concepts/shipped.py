"""The data files that come with the package, read once per process."""

import hashlib
from functools import cache
from pathlib import Path

import yaml

from concepts.table_file import FAST_LOADER, TableRow, read_entries

_PACKAGE = Path(__file__).parent
_DATA = _PACKAGE / "data"


@cache
def entries() -> tuple[TableRow, ...]:
    return tuple(
        entry
        for path in sorted(_DATA.glob("table/*.yaml"))
        for entry in read_entries(path.name, path.read_text("utf-8"), shipped=True)
    )


def word_file(name: str) -> dict[str, str]:
    words: dict[str, str] = yaml.load((_DATA / "words" / f"{name}.yaml").read_text("utf-8"), FAST_LOADER)
    return words


@cache
def digest() -> str:
    """Covers the code as well as the data, so that no release can forget to raise a version number."""
    content = hashlib.sha256()
    for path in [*sorted(_DATA.glob("*/*.yaml")), *sorted(_PACKAGE.glob("*.py"))]:
        content.update(path.read_text("utf-8").encode())
    return content.hexdigest()
