"""What is noticed about a memory as it is indexed, so that memories with one mark can be searched alone."""

from memory.storage.searchable import Searchable

# Raise this when `marks` would answer differently, so that existing stores are indexed again.
VERSION = 1


def marks(memory: Searchable) -> frozenset[str]:
    """Depends on the memory's kind, text and times alone."""
    return frozenset()
