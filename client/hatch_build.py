"""Builds the client from the repository's own `memhouse` package. A link would not survive Git on Windows."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SharedPackage(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # A source distribution carries a copy.
        root = Path(self.root)
        folder = root if (root / "memhouse").is_dir() else root.parent
        build_data["force_include"][str(folder / "memhouse")] = "memhouse"
