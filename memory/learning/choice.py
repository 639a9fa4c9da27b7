"""Which extractor the settings ask for. Each is imported only when it is used."""

from memhouse.local.settings import Settings
from memory.learning.llm_settings import llm_options, uses_llm
from memory.learning.proposals import Extractor


def prepare_extractor(settings: Settings) -> None:
    if uses_llm(settings):
        llm_options(settings)
    else:
        from memory.learning.tagger.compiled import built

        built(settings)


def chosen_extractor(settings: Settings) -> Extractor:
    if uses_llm(settings):
        from memory.learning.llm import LlmExtractor

        return LlmExtractor(settings)
    from memory.learning.tagging import TaggingExtractor

    return TaggingExtractor(settings)
