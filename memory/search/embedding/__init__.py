"""Text to vectors. The model is compiled once, so that serving it needs neither torch nor a network."""

import os

# onnxruntime reports to Microsoft from the moment it is imported, unless this is set before then.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

from memory.search.embedding.embedder import Embedder, Vectors
from memory.search.embedding.loading import load_embedder

__all__ = ["Embedder", "Vectors", "load_embedder"]
