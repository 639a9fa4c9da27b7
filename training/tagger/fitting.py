"""Tunes the tagger on the examples, and saves it as its difference from the base model."""

from collections import Counter
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from concepts.table import shipped_table
from memory.learning.tagger import layout
from memory.learning.tagger.network import Network, base_tokenizer
from memory.learning.tagger.windows import Windows
from memory.search.embedding import deltas
from training import tuning
from training.tagger.examples import Example
from training.tagger.labels import standard
from training.tagger.losses import Heads, losses
from training.tagger.passes import Batch, Passes
from training.tagger.variation import LaterVariation, Variation

# The lowest layers stay as they are, which saves time and a sixth of the file.
_FROZEN_LAYERS = 2
_RATE, _RATE_BY_LAYER, _HEAD_RATE = 2e-4, 0.95, 8e-4
# Writers often choose different keys for one thing, so that loss never gets low.
_KEY_WEIGHT = 0.45
_LEAST_USES = 3


def fit(examples: Sequence[Example], tokens: int, pace: float = 1) -> None:
    """It passes over the examples until it has read about `tokens` tokens.

    `pace` scales the learning rate. Below 1 it goes on from the saved weights, and keeps their keys.
    """
    goes_on = pace < 1
    torch.set_flush_denormal(True)
    chance, names = tuning.seeded(), layout.key_names() if goes_on else _key_names(examples)
    network = Network(len(names))
    base = {f"encoder.{name}": weight.clone() for name, weight in network.encoder.state_dict().items()}
    heads = Heads(_name_vectors(network, names))
    if goes_on:
        deltas.merge(layout.WEIGHTS, network)
        heads.unfold(network)
    layers = network.encoder.encoder.layer[_FROZEN_LAYERS:]
    network.encoder.requires_grad_(False)
    layers.requires_grad_(True)
    groups = [
        {"params": list(layer.parameters()), "lr": pace * _RATE * _RATE_BY_LAYER**depth}
        for depth, layer in enumerate(reversed(layers))
    ]
    groups.append({"params": list(heads.parameters()), "lr": pace * _HEAD_RATE})
    numbers = {name: number for number, name in enumerate(names)}
    variation = (LaterVariation if goes_on else Variation)(examples, chance)
    passes = Passes(examples, variation, Windows(base_tokenizer()), numbers, tokens, chance)

    def loss_of(batch: Batch) -> Tensor:
        """A sum, so that a word or a span weighs the same in every batch."""
        on_the_rest, on_keys = losses(network, heads, [target for _, target in batch])
        total = on_the_rest + _KEY_WEIGHT * on_keys
        for (number, _), loss in zip(batch, total.tolist(), strict=True):
            passes.losses[number] = loss
        return total.sum() / 20

    tuning.tune(groups, passes, loss_of)
    deltas.save(layout.WEIGHTS, base, network.state_dict() | heads.folded())
    layout.KEYS.write_text("\n".join(names) + "\n", encoding="utf-8")


def _key_names(examples: Sequence[Example]) -> list[str]:
    uses = Counter(mark.key for example in examples for mark in example.turn.marks)
    used = {key for key, count in uses.items() if count >= _LEAST_USES} - {"until", "forget"}
    return sorted(used | {key for key in shipped_table().concepts if standard(key) == key})


def _name_vectors(network: Network, names: Sequence[str]) -> Tensor:
    tokenizer = base_tokenizer()
    rows = [torch.tensor(tokenizer.encode(name.replace("_", " ")).ids) for name in names]
    ids = pad_sequence(rows, batch_first=True)
    mask = (ids > 0).long()
    with torch.no_grad(), tuning.half_precision():
        states = network.states(ids, mask, torch.zeros_like(ids)).float()
    return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
