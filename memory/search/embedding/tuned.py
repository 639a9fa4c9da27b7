"""The default encoder: a base model from the hub, and the change that tuning made to it."""

import functools
import hashlib
from pathlib import Path

NAME = "memhouse-encoder"
BASE = "intfloat/e5-small-v2"
WEIGHTS = Path(__file__).with_name("weights") / "encoder.npz"


@functools.cache
def version(model: str) -> str:
    """Changes with the weights, so that a build or a vector of earlier ones is not reused."""
    if model != NAME:
        return ""
    with WEIGHTS.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:12]
