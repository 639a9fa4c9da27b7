"""Has all of a house's models compiled, side by side, so that its first start is short."""

from functools import partial

from concepts.matcher import KEY_MODEL
from memhouse.local.settings import DEFAULT_MODEL, Settings
from memory.learning.extractors import prepare_extractor
from memory.search.embedding.building import side_by_side
from memory.search.embedding.loading import built


def build_models(settings: Settings, stored_model: str | None) -> None:
    encoders = dict.fromkeys([stored_model or settings.model or DEFAULT_MODEL, KEY_MODEL])
    side_by_side(
        [*(partial(built, name, settings) for name in encoders), partial(prepare_extractor, settings)]
    )
