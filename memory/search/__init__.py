"""Search entries, and recall over them."""

from memory.search.entry import Prepared, Searchable
from memory.search.index import IndexState, SearchIndex
from memory.search.recall import Recaller

__all__ = ["IndexState", "Prepared", "Recaller", "SearchIndex", "Searchable"]
