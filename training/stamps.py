"""Ties a model's weights to the data and scripts that made them, so that a test can tell when they part."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Stamp:
    """The patterns are globs from the project's root."""

    model: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]

    @property
    def path(self) -> Path:
        return ROOT / "training" / "stamps" / f"{self.model}.txt"

    def expected(self) -> str:
        return f"inputs {_digest(self.inputs)}\noutputs {_digest(self.outputs)}\n"

    def write(self) -> None:
        self.path.parent.mkdir(exist_ok=True)
        self.path.write_text(self.expected(), encoding="ascii")

    def holds(self) -> bool:
        return self.path.read_text(encoding="ascii") == self.expected()


def _digest(patterns: Iterable[str]) -> str:
    digest = hashlib.sha256()
    for pattern in patterns:
        if not (paths := sorted(ROOT.glob(pattern))):
            raise FileNotFoundError(f"Nothing matches {pattern}")
        for path in paths:
            digest.update(path.relative_to(ROOT).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()
