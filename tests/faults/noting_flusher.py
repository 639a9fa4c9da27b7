"""The flusher, noting how long each file was as its flush began. A power cut may take all beyond that."""

import os
import sys
from pathlib import Path

from memory.core import flushing
from workers import run

notes = Path(sys.argv.pop(1))
real = flushing._to_disk


def noting(descriptor):
    before = os.fstat(descriptor)
    real(descriptor)
    with notes.open("a") as file:
        file.write(f"{before.st_ino} {before.st_size}\n")


flushing._to_disk = noting
run.main()
