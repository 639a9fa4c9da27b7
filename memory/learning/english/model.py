"""spaCy's small English model: fetched once, checked against its hash, and loaded without PyTorch."""

import asyncio
import hashlib
import logging
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from memhouse.errors import SetupError

if TYPE_CHECKING:
    from spacy.language import Language

MODEL = "en_core_web_sm-3.8.0"
# The model is not on PyPI. This is conda-forge's package of it, from which only the data is kept.
PACKAGE = "spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda"
PACKAGE_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"

log = logging.getLogger(__name__)


def fetch_model(cache_dir: Path) -> Path:
    """The model's folder. Uses the network only the first time, and not if the package is in `cache_dir`."""
    folder = cache_dir.expanduser().absolute() / MODEL
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        if not folder.is_dir():
            package = folder.with_name(PACKAGE)
            if not package.is_file():
                package = _download(Path(scratch, PACKAGE), instead=package)
            _unpack(package, Path(scratch, "files")).rename(folder)
    return folder


def _download(target: Path, instead: Path) -> Path:
    from rattler import Channel
    from rattler.networking import Client
    from rattler.package_streaming import download_to_path

    log.info("Downloading the English parser from conda-forge (first time only)")
    url = f"{Channel('conda-forge').base_url.rstrip('/')}/noarch/{PACKAGE}"
    try:
        asyncio.run(download_to_path(Client.default_client(), url, target))
    except (OSError, RuntimeError) as error:
        raise SetupError(
            f"Could not download the English parser: {error}\n"
            f"Check the network, or download {url} elsewhere and save it as {instead}."
        ) from error
    return target


def _unpack(package: Path, target: Path) -> Path:
    from rattler.package_streaming import extract

    if hashlib.sha256(package.read_bytes()).hexdigest() != PACKAGE_SHA256:
        raise SetupError(
            f"{package} does not have the expected hash. Delete it if it is there, and try again."
        )
    extract(package, target)
    return target / "site-packages" / "en_core_web_sm" / MODEL


@cache
def load_model(cache_dir: Path) -> "Language":
    with _hidden("torch"):
        import spacy

    # Only parts of speech are used. Trees and named entities go wrong on chat that lacks capitals and stops.
    return spacy.load(
        fetch_model(cache_dir), exclude=["parser", "ner", "senter", "attribute_ruler", "lemmatizer"]
    )


@contextmanager
def _hidden(module: str) -> Iterator[None]:
    """Make a module look uninstalled. spaCy imports torch if it can, for 200 MB, and never uses it."""
    if module in sys.modules:
        yield
        return
    sys.modules[module] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        del sys.modules[module]
