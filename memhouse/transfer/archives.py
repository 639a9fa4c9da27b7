"""The files in a zip archive or a folder. Nothing is unpacked to a path that an archive names."""

import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from memhouse.errors import InvalidInput

ZIP_START = b"PK\x03\x04"
# Such files pack to a tenth or a thirtieth of their size. Only one of endless repeats packs far better.
_TIGHTEST_PACKING = 100
_SMALL_FILE = 1_000_000
_DEEPEST = 3
_MOST_FILES = 200_000


@dataclass(frozen=True)
class Member:
    """`name` is its path, after those of the archives that it is in."""

    name: str
    size: int
    open: Callable[[], IO[bytes]]


class Unpacker:
    """Opens one archive and those inside it, which all draw on one allowance of bytes."""

    def __init__(self, size: int) -> None:
        self._most = self._left = max(_SMALL_FILE, size * _TIGHTEST_PACKING)
        self._depth = self._files = 0

    @contextmanager
    def members(self, file: IO[bytes], within: str = "") -> Iterator[list[Member]]:
        if self._depth == _DEEPEST:
            raise InvalidInput(f"archives are nested more than {_DEEPEST} deep; unpack the outer ones first")
        self._depth += 1
        try:
            with zipfile.ZipFile(file) as archive:
                self._files += len(archive.infolist())
                _check_count(self._files)
                yield [
                    Member(within + name, each.file_size, partial(self._open, archive, each))
                    for each in archive.infolist()
                    if not each.is_dir() and "__MACOSX/" not in (name := each.filename.replace("\\", "/"))
                ]
        # zipfile raises RuntimeError for a password, and its subclass for an unknown compression.
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise InvalidInput(f"{within[:-1] or 'the archive'} cannot be unpacked: {error}") from None
        finally:
            self._depth -= 1

    @contextmanager
    def inner(self, member: Member) -> Iterator[list[Member]]:
        # Each step back in a packed stream would unpack it again from its start.
        with member.open() as packed, tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(packed, copy)
            with self.members(copy, f"{member.name}/") as members:
                yield members

    def _open(self, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
        # zipfile gives no more than the size that is declared.
        self._left -= member.file_size
        if self._left < 0:
            raise InvalidInput(
                f"the archive unpacks to more than {self._most} bytes, the limit for its size; "
                "unpack it first"
            )
        return archive.open(member)


def in_folder(folder: Path) -> list[Member]:
    members = []
    for path in folder.rglob("*"):
        if path.is_file():
            name = path.relative_to(folder).as_posix()
            members.append(Member(name, path.stat().st_size, partial(_open_file, path)))
            _check_count(len(members))
    return sorted(members, key=lambda member: member.name)


def _open_file(path: Path) -> IO[bytes]:
    try:
        return path.open("rb")
    except OSError as error:
        raise InvalidInput(f"cannot read {path}: {error.strerror}") from None


def _check_count(files: int) -> None:
    if files > _MOST_FILES:
        raise InvalidInput(f"it holds more than {_MOST_FILES:,} files; import only the part with the chats")
