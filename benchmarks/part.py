"""A part of the benchmark. To add one, give any module of this package a list named `PARTS`."""

import functools
import importlib
import pkgutil
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks import peers
from benchmarks.house import Memhouse, running_house
from benchmarks.report import Row
from benchmarks.subject import MEMHOUSE, PLAIN, Measurable


@dataclass
class Bench:
    """What a part runs on. Each store starts empty when it is first asked for, and stops after the part."""

    running: ExitStack
    # The file or folder that the part named as its `data`.
    data: Path = field(default_factory=Path)
    model: str | None = None
    peer_names: Sequence[str] = ()
    peer_threads: int | None = None
    profile: str = "fresh"

    @functools.cached_property
    def house(self) -> Memhouse:
        return self.running.enter_context(running_house(self.model))

    @functools.cached_property
    def subjects(self) -> dict[str, Measurable]:
        """The house and the peers, by name."""
        subjects: dict[str, Measurable] = {MEMHOUSE: self.house}
        for name in (each for each in self.peer_names if each != PLAIN):
            subjects[name] = self.running.enter_context(peers.running_peer(name, self.peer_threads))
        return subjects


@dataclass(frozen=True)
class Part:
    name: str
    measure: Callable[[Bench], Iterable[Row]]
    # What it reads, relative to the folder of data sets. Without that, a whole run leaves the part out.
    data: str | None = None
    # Whether its figures depend on the machine, and on what else runs there.
    timed: bool = False
    # Whether it asks for `Bench.subjects`.
    compares: bool = False
    # Whether something was tuned on its cases. It catches regressions, and is not published.
    tuned_on: bool = False


def all_parts() -> dict[str, Part]:
    """By name, with the timed ones last."""
    names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    modules = [importlib.import_module(f"benchmarks.{name}") for name in names]
    parts: list[Part] = [part for module in modules for part in getattr(module, "PARTS", ())]
    return {part.name: part for part in sorted(parts, key=lambda part: (part.timed, not part.compares))}
