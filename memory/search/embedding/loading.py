"""Finds a model's build in the cache, and has it compiled first if it is not there."""

import logging
import re
import threading
from pathlib import Path

from memhouse.contract.ids import digest
from memhouse.errors import SetupError
from memhouse.local.settings import Settings
from memory.search.embedding import tuned
from memory.search.embedding.building import MANIFEST_FILE, build
from memory.search.embedding.compiled import BUILD_VERSION, CompiledEmbedder
from memory.search.embedding.embedder import Embedder, Manifest

_ADVICE = (
    "MEMHOUSE_MODEL must be a sentence-transformers model: a folder, or a name on huggingface.co, "
    "which the first start must be able to reach."
)

log = logging.getLogger(__name__)
_loaded: dict[str, Embedder] = {}
_loading = threading.Lock()


def load_embedder(model_name: str, settings: Settings) -> Embedder:
    """The process's one embedder for a hub name or a local folder."""
    with _loading:
        if model_name not in _loaded:
            _loaded[model_name] = _load(model_name, settings)
        return _loaded[model_name]


def built(name: str, settings: Settings) -> tuple[str, Path]:
    """The model's source, and its build. Several threads may each build a model at once."""
    local = Path(name).expanduser()
    source = str(local.resolve()) if local.is_dir() else name
    return source, build(settings, _build_name(source), "memory.search.embedding.compiler", source, _ADVICE)


def _load(name: str, settings: Settings) -> Embedder:
    source, folder = built(name, settings)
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
    from memory.search.embedding.original import OriginalEmbedder, load_original

    return OriginalEmbedder(name, manifest, load_original(source, offline=True), threads)


def _build_name(source: str) -> str:
    identity = [str(BUILD_VERSION), source + tuned.version(source)]
    if Path(source).is_absolute():
        # A folder's contents can change under the same name.
        files = sorted(path for path in Path(source).rglob("*") if path.is_file())
        identity += [f"{path}:{path.stat().st_size}:{path.stat().st_mtime_ns}" for path in files]
    readable = re.sub(r"[^\w.-]+", "-", Path(source).name)[:60]
    return f"{readable}-{digest('|'.join(identity), 12)}"
