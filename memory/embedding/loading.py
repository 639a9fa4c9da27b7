"""Finds a model's build in the cache, and has it compiled first if it is not there."""

import logging
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from filelock import FileLock

from memhouse.contract.ids import digest
from memhouse.errors import SetupError
from memhouse.local.settings import Settings
from memory.embedding import tuned
from memory.embedding.compiled import BUILD_VERSION, CompiledEmbedder
from memory.embedding.embedder import Embedder, Manifest

MANIFEST_FILE = "manifest.json"
FAILURE_FILE = "failure.txt"
_STDERR = 2

log = logging.getLogger(__name__)
_loaded: dict[str, Embedder] = {}
_loading = threading.Lock()


def load_embedder(model_name: str, settings: Settings) -> Embedder:
    """The process's one embedder for a hub name or a local folder."""
    with _loading:
        if model_name not in _loaded:
            _loaded[model_name] = _load(model_name, settings)
        return _loaded[model_name]


def _load(name: str, settings: Settings) -> Embedder:
    local = Path(name).expanduser()
    source = str(local.resolve()) if local.is_dir() else name
    folder = settings.cache.expanduser().resolve() / "models" / _build_name(source)
    if not (folder / MANIFEST_FILE).exists():
        try:
            _build(source, folder)
        except OSError as error:
            raise SetupError(f"Cannot write to {folder.parent}: {error}. Set MEMHOUSE_CACHE.") from error
    try:
        return _open(name, source, folder, settings.model_threads or 1)
    except Exception as error:  # onnxruntime and tokenizers raise no narrower class
        raise SetupError(f"Cannot load the model {name}: {error}. Delete {folder} to rebuild it.") from error


def _open(name: str, source: str, folder: Path, threads: int) -> Embedder:
    manifest = Manifest.model_validate_json((folder / MANIFEST_FILE).read_bytes())
    if manifest.not_compiled is None:
        return CompiledEmbedder(name, manifest, folder, threads)
    log.warning(
        "The model %s could not be compiled (%s). It runs in sentence-transformers, which is slower "
        "and takes more memory.",
        name,
        manifest.not_compiled,
    )
    from memory.embedding.original import OriginalEmbedder, load_original

    return OriginalEmbedder(name, manifest, load_original(source, offline=True), threads)


def _build_name(source: str) -> str:
    identity = [str(BUILD_VERSION), source + tuned.version(source)]
    if Path(source).is_absolute():
        # A folder's contents can change under the same name.
        files = sorted(path for path in Path(source).rglob("*") if path.is_file())
        identity += [f"{path}:{path.stat().st_size}:{path.stat().st_mtime_ns}" for path in files]
    readable = re.sub(r"[^\w.-]+", "-", Path(source).name)[:60]
    return f"{readable}-{digest('|'.join(identity), 12)}"


def _build(source: str, folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if (folder / MANIFEST_FILE).exists():
            return
        for leftover in folder.parent.glob(f"{folder.name}.partial-*"):
            shutil.rmtree(leftover)
        print(f"Fetching and compiling the model {source}. This happens once.", file=sys.stderr, flush=True)
        with tempfile.TemporaryDirectory(prefix=f"{folder.name}.partial-", dir=folder.parent) as scratch:
            build = Path(scratch, "build")
            build.mkdir()
            _run_compiler(source, build)
            if folder.exists():
                shutil.rmtree(folder)
            build.rename(folder)


def _run_compiler(source: str, build: Path) -> None:
    child = subprocess.run(
        [sys.executable, "-m", "memory.embedding.compiler", source, str(build)],
        # From the folder that holds this package, not the caller's, which may have its own memory.py.
        cwd=Path(__file__).parents[2],
        stdin=subprocess.DEVNULL,
        stdout=_STDERR,
        check=False,
        # Ctrl-C would have it print a traceback. It is killed when this process is interrupted.
        process_group=0,
    )
    if (build / FAILURE_FILE).exists():
        raise SetupError(
            f"Cannot load the model {source} ({(build / FAILURE_FILE).read_text(encoding='utf-8')}). "
            "MEMHOUSE_MODEL must be a sentence-transformers model: a folder, or a name on huggingface.co, "
            "which the first start must be able to reach."
        )
    if child.returncode:
        raise SetupError(f"Compiling the model {source} ended with exit code {child.returncode}.")
