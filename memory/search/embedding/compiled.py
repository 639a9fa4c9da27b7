"""Serves a compiled model with onnxruntime and tokenizers alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from memory.search.embedding.embedder import Embedder, Manifest, Vectors

# Raise it when the compiler's output changes, so that older builds and their vectors are not reused.
BUILD_VERSION = 3
MODEL_FILE = "model.onnx"
TOKENIZER_FILE = "tokenizer.json"
# A short text's time goes on fetching the weights, which a batch does once. Past this size it gains nothing.
_BATCH_TOKENS = 160


def open_session(folder: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    # Spinning threads would take the core that another worker needs.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # A plan would be kept for each length of text.
    options.enable_mem_pattern = False
    options.log_severity_level = 3
    # Keeps the weights out of the arena, which would round their memory up and never return it.
    options.add_session_config_entry("session.use_device_allocator_for_initializers", "1")
    return onnxruntime.InferenceSession(
        str(folder / MODEL_FILE),
        options,
        providers=["CPUExecutionProvider"],
        # It would put back the slow kernel that the compiler took out.
        disabled_optimizers=["SkipLayerNormFusion"],
    )


class CompiledEmbedder(Embedder):
    precision = f"dynamic int8, build {BUILD_VERSION}"

    def __init__(self, name: str, manifest: Manifest, folder: Path, threads: int) -> None:
        super().__init__(name, manifest)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(manifest.max_tokens)

        self._session = open_session(folder, threads)
        # The arena saves a fifth of the time, but would keep the memory of the longest text for ever.
        self._then_shrink = onnxruntime.RunOptions()
        self._then_shrink.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        self._inputs = [graph_input.name for graph_input in self._session.get_inputs()]

    def _fill(self, rows: Vectors, texts: Sequence[str], together: bool) -> None:
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        for batch in _batches(tokens) if together else ([row] for row in range(len(texts))):
            ids = np.array([tokens[row] for row in batch], dtype=np.int64)
            given = {"input_ids": ids, "attention_mask": np.ones_like(ids)}
            options = self._then_shrink if ids.size > _BATCH_TOKENS else None
            rows[batch] = self._session.run(None, {name: given[name] for name in self._inputs}, options)[0]


def _batches(tokens: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    """The rows to run at once. Only texts of one length go together, so no time is spent on padding."""
    by_length = defaultdict(list)
    for row, ids in enumerate(tokens):
        by_length[len(ids)].append(row)
    for length, rows in by_length.items():
        size = max(_BATCH_TOKENS // max(length, 1), 1)
        yield from (rows[start : start + size] for start in range(0, len(rows), size))
