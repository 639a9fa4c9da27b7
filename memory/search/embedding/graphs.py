"""Makes an exported ONNX graph fast on a CPU. Only the compilers, which are child processes, import it."""

from pathlib import Path

import onnx
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model


def fuse(config: object, source: Path, target: Path) -> None:
    # Left to find these sizes in the graph, the optimizer silently leaves attention unfused.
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


def quantise(source: Path, target: Path) -> None:
    # The reduced range keeps sums from saturating on processors without VNNI.
    quantize_dynamic(
        source,
        target,
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
        extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
    )
