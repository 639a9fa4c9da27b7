"""Compiles a model to fused int8 ONNX: `python -m memory.embedding.compiler SOURCE FOLDER`.

It runs as a child process, so that torch never enters a worker or the API.
"""

import logging
import sys
import tempfile
import warnings
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model
from sentence_transformers import SentenceTransformer

from memory.embedding.compiled import MODEL_FILE, TOKENIZER_FILE, CompiledEmbedder
from memory.embedding.embedder import Manifest
from memory.embedding.loading import FAILURE_FILE, MANIFEST_FILE
from memory.embedding.original import OriginalEmbedder, describe, load_original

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


def _fuse(model: SentenceTransformer, source: Path, target: Path) -> None:
    # Left to find these sizes in the graph, the optimizer silently leaves attention unfused.
    config = getattr(model.transformers_model, "config", None)
    heads, width = (getattr(config, size, 0) for size in ("num_attention_heads", "hidden_size"))
    fused = optimize_model(str(source), model_type="bert", num_heads=heads, hidden_size=width, opt_level=0)
    graph = fused.model.graph
    nodes = [part for node in graph.node for part in _without_skip_norm(node)]
    graph.ClearField("node")
    graph.node.extend(nodes)
    fused.save_model_to_file(str(target))


def _without_skip_norm(node: onnx.NodeProto) -> list[onnx.NodeProto]:
    """Attention fuses only beside a SkipLayerNormalization, whose CPU kernel is slower than its parts."""
    if node.op_type != "SkipLayerNormalization" or any(node.output[1:]):
        return [node]
    total, skip, scale, shift, *bias = node.input
    parts = []
    for number, addend in enumerate([*bias, skip]):
        name = f"{node.output[0]}_sum{number}"
        parts.append(onnx.helper.make_node("Add", [total, addend], [name], name))
        total = name
    norm = onnx.helper.make_node("LayerNormalization", [total, scale, shift], node.output[:1], node.name)
    norm.attribute.extend(attribute for attribute in node.attribute if attribute.name == "epsilon")
    return [*parts, norm]


def _quantise(source: Path, target: Path) -> None:
    # The reduced range keeps sums from saturating on processors without VNNI.
    quantize_dynamic(
        source,
        target,
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
        extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
    )


def _compile(model: SentenceTransformer, manifest: Manifest, folder: Path) -> None:
    expected = OriginalEmbedder("original", manifest, model, threads=1).embed_passages(_PROBES)
    model.tokenizer.backend_tokenizer.save(str(folder / TOKENIZER_FILE))

    def build(graph: Path) -> None:
        _quantise(graph, folder / MODEL_FILE)
        found = CompiledEmbedder("compiled", manifest, folder, threads=1).embed_passages(_PROBES)
        if not (cosine := float((found * expected).sum(axis=1).min())) >= LEAST_AGREEMENT:
            raise ValueError(f"its int8 build agrees with the original only to a cosine of {cosine:.3f}")

    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        plain, fused = Path(scratch, "plain.onnx"), Path(scratch, "fused.onnx")
        _export(model, plain)
        try:
            _fuse(model, plain, fused)
            build(fused)
        except Exception as error:  # noqa: BLE001 - fusion can misread a model that only resembles BERT
            print(f"Compiling without fusion ({_summary(error)}).", file=sys.stderr)
            build(plain)


def _summary(error: Exception) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())[:400]}"


def main(source: str, folder: Path) -> int:
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    try:
        model = load_original(source)
        manifest = describe(source, model)
    except Exception as error:  # noqa: BLE001 - the hub, the disk and each architecture raise their own
        (folder / FAILURE_FILE).write_text(_summary(error), encoding="utf-8")
        return 1
    try:
        _compile(model, manifest, folder)
    except OSError:
        raise  # A full disk says nothing about the model, and must not be remembered as if it did.
    except Exception as error:  # noqa: BLE001 - the reason becomes the caller's warning
        manifest.not_compiled = _summary(error)
        (folder / MODEL_FILE).unlink(missing_ok=True)
    (folder / MANIFEST_FILE).write_text(manifest.model_dump_json(indent=2), encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
