"""The default extractor: English grammar and word lists, on the CPU."""

from memhouse.local.settings import Settings
from memory.learning.english.extractor import EnglishExtractor
from memory.learning.english.model import fetch_model

__all__ = ["EnglishExtractor", "fetch_model", "load"]


def load(settings: Settings) -> EnglishExtractor:
    """The extractor, ready for its first message."""
    extractor = EnglishExtractor(settings.cache)
    extractor.warm_up()
    return extractor
