"""Which extractor the settings ask for. Each is imported only when it is used, since both are large."""

from memhouse.errors import SetupError
from memhouse.local.settings import Settings
from memory.learning.proposals import Extractor


def uses_llm(settings: Settings) -> bool:
    if bool(settings.llm_url) != bool(settings.llm_model):
        raise SetupError("Set both MEMHOUSE_LLM_URL and MEMHOUSE_LLM_MODEL, or neither.")
    if settings.llm_url and not settings.llm_url.startswith(("http://", "https://")):
        raise SetupError("MEMHOUSE_LLM_URL must begin with http:// or https://, and usually ends in /v1.")
    return bool(settings.llm_url)


def prepare_extractor(settings: Settings) -> None:
    if not uses_llm(settings):
        from memory.learning.english import fetch_model

        fetch_model(settings.cache)


def chosen_extractor(settings: Settings) -> Extractor:
    if uses_llm(settings):
        from memory.learning.llm import LlmExtractor

        return LlmExtractor(settings)
    from memory.learning.english import EnglishExtractor

    return EnglishExtractor(settings.cache)
