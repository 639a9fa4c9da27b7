"""Which extractor the settings ask for. Each is imported only when it is used."""

from typing import Any

from pydantic import TypeAdapter, ValidationError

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
    if uses_llm(settings):
        _llm_options(settings)
    else:
        from memory.learning.tagger.compiled import built

        built(settings)


def chosen_extractor(settings: Settings) -> Extractor:
    if uses_llm(settings):
        from memory.learning.llm import LlmExtractor

        return LlmExtractor(settings, _llm_options(settings))
    from memory.learning.tagger.extractor import TaggingExtractor

    return TaggingExtractor(settings)


def _llm_options(settings: Settings) -> dict[str, Any]:
    try:
        return TypeAdapter(dict[str, Any]).validate_json(settings.llm_options)
    except ValidationError:
        raise SetupError(
            'MEMHOUSE_LLM_OPTIONS must be a JSON object, such as {"temperature": null}.'
        ) from None
