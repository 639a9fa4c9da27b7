"""A tuned model, stored as its difference from a base model. Importing this module imports torch.

Tuning moves each weight a little, and a few levels are enough to say how far. So the difference compresses
to about three bits a weight.
"""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch

Weights = Mapping[str, torch.Tensor]

# In standard deviations of a matrix's change. Rounding then loses 3% of the change's variance.
_STEP = 0.6
_LEVELS, _SIZE, _WHOLE = "levels/", "step/", "whole/"


def save(path: Path, base: Weights, tuned: Weights) -> None:
    """Weights that the base lacks, such as heads, are stored whole. So are vectors, which are small."""
    arrays: dict[str, np.ndarray] = {}
    for name, weight in tuned.items():
        if name in base and torch.equal(weight, base[name]):
            continue
        if name in base and weight.ndim > 1:
            change = (weight - base[name]).detach()
            step = change.std() * _STEP
            arrays[_LEVELS + name] = (change / step).round().clamp(-127, 127).to(torch.int8).numpy()
            arrays[_SIZE + name] = step.numpy()
        else:
            arrays[_WHOLE + name] = weight.detach().numpy()
    path.parent.mkdir(exist_ok=True)
    np.savez_compressed(path, allow_pickle=False, **arrays)


def merge(path: Path, model: torch.nn.Module) -> None:
    """Turns a model that has the base's weights into the tuned one."""
    weights = model.state_dict()
    with np.load(path) as arrays:
        for entry in arrays:
            name = entry.partition("/")[2]
            if entry.startswith(_WHOLE):
                weights[name].copy_(torch.from_numpy(arrays[entry]))
            elif entry.startswith(_LEVELS):
                weights[name] += torch.from_numpy(arrays[entry]) * float(arrays[_SIZE + name])
