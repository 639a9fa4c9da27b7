"""The model as sentence-transformers runs it. Importing this module imports torch."""

import re
import threading
from collections.abc import Sequence

import torch
from sentence_transformers import SentenceTransformer

from memory.search.embedding import deltas, tuned
from memory.search.embedding.embedder import Embedder, Manifest, Vectors

# E5 models were trained with prefixes, but their configuration does not say so.
_E5 = re.compile(r"(?<![a-z0-9])e5[-_](small|base|large)(?!.*instruct)", re.IGNORECASE)
_LONGEST_INPUT = 512
_BATCH = 16


def load_original(source: str, *, offline: bool = False) -> SentenceTransformer:
    if source == tuned.NAME:
        model = load_original(tuned.BASE, offline=offline)
        deltas.merge(tuned.WEIGHTS, model)
        return model
    # Eager attention exports to the plain graph that ONNX Runtime knows how to fuse.
    return SentenceTransformer(
        source, device="cpu", local_files_only=offline, model_kwargs={"attn_implementation": "eager"}
    )


def describe(source: str, model: SentenceTransformer) -> Manifest:
    prompts = {name: prompt for name, prompt in model.prompts.items() if prompt}
    if not prompts and _E5.search(tuned.BASE if source == tuned.NAME else source):
        prompts = {"query": "query: ", "passage": "passage: "}
    default = prompts.get(model.default_prompt_name or "", "")
    return Manifest(
        dimensions=len(model.encode("width", show_progress_bar=False)),
        max_tokens=min(model.max_seq_length or _LONGEST_INPUT, _LONGEST_INPUT),
        query_prefix=prompts.get("query", default),
        passage_prefix=prompts.get("document") or prompts.get("passage") or prompts.get("corpus", default),
    )


class OriginalEmbedder(Embedder):
    precision = "the original's"

    def __init__(self, name: str, manifest: Manifest, model: SentenceTransformer, threads: int) -> None:
        super().__init__(name, manifest)
        torch.set_num_threads(threads)
        self._model = model
        # Each call reconfigures the shared tokenizer, which fails if another thread is using it.
        self._lock = threading.Lock()

    def _fill(self, rows: Vectors, texts: Sequence[str], together: bool) -> None:
        if texts:
            with self._lock:
                rows[:] = self._model.encode(
                    list(texts), prompt="", batch_size=_BATCH if together else 1, show_progress_bar=False
                )
