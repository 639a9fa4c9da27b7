"""The default extractor: English grammar and word lists, on the CPU."""

from memory.learning.english.extractor import EnglishExtractor
from memory.learning.english.model import fetch_model

__all__ = ["EnglishExtractor", "fetch_model"]
