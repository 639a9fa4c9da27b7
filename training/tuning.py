"""The training loop that the encoder and the tagger share."""

import random
import time
from collections.abc import Callable, Collection, Iterable
from typing import Any, TypeVar

import torch

Batch = TypeVar("Batch")
SEED = 7

_WARM_UP = 0.06
_REPORTS = 20


def seeded() -> random.Random:
    torch.manual_seed(SEED)
    return random.Random(SEED)


def half_precision() -> torch.autocast:
    """Several times faster where the processor has bfloat16, and slower where it has not."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


def tune(
    groups: Iterable[dict[str, Any]], batches: Collection[Batch], loss_of: Callable[[Batch], torch.Tensor]
) -> None:
    """One step for each batch. `groups` are the optimiser's, each with its `params` and its peak `lr`."""
    optimiser = torch.optim.AdamW(groups, weight_decay=0.0, fused=True)
    parameters = [each for group in optimiser.param_groups for each in group["params"]]
    steps, rising = len(batches), max(len(batches) * _WARM_UP, 1)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / rising, (steps - step) / max(steps - rising, 1))
    )
    began, losses = time.process_time(), []
    for step, batch in enumerate(batches, 1):
        with half_precision():
            loss = loss_of(batch)
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(parameters, 1.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if step % max(steps // _REPORTS, 1) == 0:
            mean, seconds = sum(losses) / len(losses), time.process_time() - began
            print(f"step {step} of {steps}: loss {mean:.3f}, {seconds:.0f} s of CPU", flush=True)
            losses.clear()
