"""Runs the compiled tagger on one window, with onnxruntime and tokenizers alone."""

import functools
import hashlib
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from memhouse.errors import SetupError
from memhouse.local.settings import Settings
from memory.learning.tagger import layout
from memory.learning.tagger.windows import Window, Windows
from memory.search.embedding import Vectors
from memory.search.embedding.building import build
from memory.search.embedding.compiled import BUILD_VERSION, TOKENIZER_FILE, open_session

_ADVICE = f"The first start must be able to fetch {layout.BASE_MODEL} from huggingface.co."


@functools.cache
def version() -> str:
    """Changes with the weights."""
    with layout.WEIGHTS.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:12]


def built(settings: Settings) -> Path:
    name = f"tagger-{BUILD_VERSION}-{version()}"
    return build(settings, name, "memory.learning.tagger.compiler", "memhouse-tagger", _ADVICE)


class CompiledTagger:
    def __init__(self, settings: Settings) -> None:
        folder = built(settings)
        try:
            self.windows = Windows(Tokenizer.from_file(str(folder / TOKENIZER_FILE)))
            self._session = open_session(folder, settings.model_threads or 1)
        except Exception as error:  # onnxruntime and tokenizers raise no narrower class
            raise SetupError(f"Cannot load the tagger: {error}. Delete {folder} to rebuild it.") from error

    def run(self, window: Window) -> tuple[Vectors, Vectors]:
        """Each token's scores, in the columns of `layout`, and its state."""
        ids, types = np.array([window.ids], dtype=np.int64), np.array([window.types], dtype=np.int64)
        given = dict(zip(layout.INPUTS, (ids, np.ones_like(ids), types), strict=True))
        scores, states = self._session.run(None, given)
        return scores[0], states[0]
