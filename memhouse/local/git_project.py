"""The project that a folder belongs to. Hooks import this, so it needs the standard library alone."""

import hashlib
import json
import os
import re
from pathlib import Path

from memhouse.errors import SetupError

# In the house's folder: the repository that each name stands for.
NAMES_FILE = "repositories.json"
_ORIGIN = re.compile(r'^\s*\[remote "origin"\][^\[]*?^\s*url\s*=\s*(\S+)', re.MULTILINE)
# What differs between the HTTPS and the SSH address of one repository, and any password.
_ACCESS = re.compile(r"^(\w+://)?([^/]*@)?|(\.git)?/*$")


def current_project(home: Path, folder: str | None = None) -> str | None:
    """For a process that a coding agent started. Its session's folder counts, wherever the agent has gone."""
    start = os.environ.get("CLAUDE_PROJECT_DIR") or folder or "."
    return os.environ.get("MEMHOUSE_PROJECT") or project_at(Path(start), home)


def project_at(folder: Path, home: Path) -> str | None:
    """The name of the repository around a folder, or else of the folder. The user's own folder has none."""
    folder = folder.resolve()
    too_wide = {(own := Path.home().resolve()), *own.parents, Path(folder.anchor)}
    if folder in too_wide:
        return None
    try:
        around = (each for each in (folder, *folder.parents) if each not in too_wide)
        root = next((each for each in around if (each / ".git").exists()), folder)
        return _claimed(*_main_checkout(root), home.expanduser() / NAMES_FILE)
    except (OSError, ValueError) as error:
        raise SetupError(f"Cannot tell the project of {folder}: {error}") from None


def _main_checkout(root: Path) -> tuple[Path, str | None]:
    """With a hash of its origin's address. A worktree or a submodule has a file that points to its data."""
    data = root / ".git"
    if data.is_file():
        data = root / data.read_text("utf-8").removeprefix("gitdir:").strip()
    if (data / "commondir").is_file():
        data = (data / (data / "commondir").read_text("utf-8").strip()).resolve()
        root = data.parent if data.name.startswith(".") else data
    config = data / "config"
    origin = _ORIGIN.search(config.read_text("utf-8", "replace")) if config.is_file() else None
    address = _ACCESS.sub("", origin[1]).replace(":", "/").lower() if origin else None
    return root, address and hashlib.sha256(address.encode()).hexdigest()[:16]


def _claimed(root: Path, origin: str | None, file: Path) -> str:
    """Two repositories may both be called `api`. The first keeps the name, and the next is `acme/api`."""
    names: dict[str, dict[str, str | None]] = json.loads(file.read_bytes()) if file.exists() else {}
    here = {"folder": str(root), "origin": origin}

    def is_free(name: str) -> bool:
        # With no origin to know it by, a repository that has moved is known by its name.
        return name not in names or not (names[name]["origin"] or Path(names[name]["folder"] or "").exists())

    clones = (name for name, known in names.items() if origin and known["origin"] == origin)
    in_place = (name for name, known in names.items() if known["folder"] == str(root))
    endings = ("/".join(root.parts[-depth:]) for depth in range(1, len(root.parts)))
    name = next(in_place, None) or next(clones, None) or next(filter(is_free, endings), str(root))
    known = names.get(name, {})
    if known != here and not (origin and known.get("origin") == origin):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_text(json.dumps(names | {name: here}, indent=2), "utf-8")
        draft.replace(file)
    return name
