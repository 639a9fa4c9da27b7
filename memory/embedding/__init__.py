"""Text to vectors. The model is compiled once, so that serving it needs neither torch nor a network."""

from memory.embedding.embedder import Embedder, Vectors
from memory.embedding.loading import load_embedder

__all__ = ["Embedder", "Vectors", "load_embedder"]
