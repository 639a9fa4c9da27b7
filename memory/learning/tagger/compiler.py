"""Merges the tagger's weights into its base, and compiles it to int8 ONNX: `python -m <this> NAME FOLDER`."""

import logging
import sys
import tempfile
import warnings
from pathlib import Path

import torch

from memory.learning.tagger import layout
from memory.learning.tagger.network import Network, base_tokenizer
from memory.search.embedding import deltas
from memory.search.embedding.building import FAILURE_FILE, MANIFEST_FILE, summary
from memory.search.embedding.compiled import MODEL_FILE, TOKENIZER_FILE
from memory.search.embedding.graphs import fuse, quantise


def _export(network: Network, target: Path) -> None:
    ids = torch.arange(1000, 1012).reshape(2, 6)
    torch.onnx.export(
        network.eval(),
        (ids, (ids < ids.max()).long(), torch.zeros_like(ids)),
        str(target),
        input_names=layout.INPUTS,
        output_names=["scores", "states"],
        dynamic_axes={name: {0: "batch", 1: "tokens"} for name in layout.INPUTS},
        opset_version=17,
        dynamo=False,
    )


def main(folder: Path) -> int:
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    try:
        network = Network(len(layout.key_names()))
        base_tokenizer().save(str(folder / TOKENIZER_FILE))
    except Exception as error:  # noqa: BLE001 - the hub and the disk each raise their own
        (folder / FAILURE_FILE).write_text(summary(error), encoding="utf-8")
        return 1
    deltas.merge(layout.WEIGHTS, network)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        plain, fused = Path(scratch, "plain.onnx"), Path(scratch, "fused.onnx")
        _export(network, plain)
        fuse(network.encoder.config, plain, fused)
        quantise(fused, folder / MODEL_FILE)
    (folder / MANIFEST_FILE).write_text("{}", encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[2])))
