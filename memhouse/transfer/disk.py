"""Opening the file to import, and writing an export so that a failure leaves no half of one."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

from memhouse.errors import InvalidInput

STANDARD_STREAM = Path("-")


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    """A file that can be read twice, even if `path` is a pipe."""
    with ExitStack() as stack:
        try:
            file: IO[bytes] = (
                sys.stdin.buffer if path == STANDARD_STREAM else stack.enter_context(path.open("rb"))
            )
            if path == STANDARD_STREAM or not file.seekable():
                pipe, file = file, stack.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(pipe, file)
                file.seek(0)
        except OSError as error:
            raise InvalidInput(f"cannot read {path}: {error.strerror}") from None
        yield file


def save(texts: Iterable[str], path: Path) -> None:
    """Write UTF-8 whatever the locale. A file appears whole or not at all, readable by its owner only."""
    data = (text.encode() for text in texts)
    if path == STANDARD_STREAM:
        sys.stdout.buffer.writelines(data)
        sys.stdout.buffer.flush()
        return
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device is written to, not replaced.
            with path.open("wb") as stream:
                stream.writelines(data)
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        raise InvalidInput(f"cannot write {path}: {error.strerror or error}") from None


def _replace(path: Path, data: Iterable[bytes]) -> None:
    # mkstemp makes the file with mode 0600.
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".memhouse-export-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.writelines(data)
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
