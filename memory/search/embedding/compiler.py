"""Compiles a model to fused int8 ONNX: `python -m memory.search.embedding.compiler SOURCE FOLDER`.

It runs as a child process, so that torch never enters a worker or the API.
"""

import logging
import sys
import tempfile
import warnings
from pathlib import Path

import torch
from sentence_transformers import SentenceTransformer

from memory.search.embedding.building import FAILURE_FILE, MANIFEST_FILE, summary
from memory.search.embedding.compiled import MODEL_FILE, TOKENIZER_FILE, CompiledEmbedder
from memory.search.embedding.embedder import Manifest
from memory.search.embedding.graphs import fuse, quantise
from memory.search.embedding.original import OriginalEmbedder, describe, load_original

LEAST_AGREEMENT = 0.97
# Of many lengths, since tracing can freeze the length of its example into the graph.
_PROBES = (
    "tea",
    "Where does Zoë Lindström work?",
    "毎週火曜日に陶芸教室へ通う",
    "The ferry leaves at 07:10, so book a taxi (pia+bills@example.org has the number).",
    "We walked along the coast for three days and slept in a different village each night. " * 40,
)


class _WholeModel(torch.nn.Module):
    """Pooling and all, from token ids to one vector."""

    def __init__(self, model: SentenceTransformer) -> None:
        super().__init__()
        self.model = model

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> torch.Tensor:
        features = self.model({"input_ids": input_ids, "attention_mask": attention_mask})
        vectors: torch.Tensor = features["sentence_embedding"]
        return vectors


def _export(model: SentenceTransformer, target: Path) -> None:
    # sentence-transformers' own ONNX back end needs an older transformers than it does itself.
    example = model.preprocess(["an example of some length", "padded"])
    names = ["input_ids", "attention_mask"]
    torch.onnx.export(
        _WholeModel(model).eval(),
        tuple(example[name] for name in names),
        str(target),
        input_names=names,
        output_names=["vector"],
        dynamic_axes={name: {0: "batch", 1: "tokens"} for name in names},
        opset_version=17,
        dynamo=False,
    )


def _compile(model: SentenceTransformer, manifest: Manifest, folder: Path) -> None:
    expected = OriginalEmbedder("original", manifest, model, threads=1).embed_passages(_PROBES)
    model.tokenizer.backend_tokenizer.save(str(folder / TOKENIZER_FILE))

    def build(graph: Path) -> None:
        quantise(graph, folder / MODEL_FILE)
        found = CompiledEmbedder("compiled", manifest, folder, threads=1).embed_passages(_PROBES)
        if not (cosine := float((found * expected).sum(axis=1).min())) >= LEAST_AGREEMENT:
            raise ValueError(f"its int8 build agrees with the original only to a cosine of {cosine:.3f}")

    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        plain, fused = Path(scratch, "plain.onnx"), Path(scratch, "fused.onnx")
        _export(model, plain)
        try:
            fuse(getattr(model.transformers_model, "config", None), plain, fused)
            build(fused)
        except Exception as error:  # noqa: BLE001 - fusion can misread a model that only resembles BERT
            print(f"Compiling without fusion ({summary(error)}).", file=sys.stderr)
            build(plain)


def main(source: str, folder: Path) -> int:
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    try:
        model = load_original(source)
        manifest = describe(source, model)
    except Exception as error:  # noqa: BLE001 - the hub, the disk and each architecture raise their own
        (folder / FAILURE_FILE).write_text(summary(error), encoding="utf-8")
        return 1
    try:
        _compile(model, manifest, folder)
    except OSError:
        raise  # A full disk says nothing about the model, and must not be remembered as if it did.
    except Exception as error:  # noqa: BLE001 - the reason becomes the caller's warning
        manifest.not_compiled = summary(error)
        (folder / MODEL_FILE).unlink(missing_ok=True)
    (folder / MANIFEST_FILE).write_text(manifest.model_dump_json(indent=2), encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
