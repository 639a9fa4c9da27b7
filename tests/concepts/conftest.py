import pytest

from concepts.matcher import KEY_MODEL, Matcher
from concepts.table import load_table
from memhouse.local.settings import Settings
from memory.search.embedding import load_embedder


@pytest.fixture(scope="session")
def embed():
    return load_embedder(KEY_MODEL, Settings.from_env()).embed_queries


@pytest.fixture(scope="session")
def matcher_for(embed):
    """`matcher_for(name=text, ...)` is a matcher with those operator's files."""
    return lambda **sources: Matcher(load_table(sources), embed, Settings.from_env().cache / "concepts")


@pytest.fixture(scope="session")
def matcher(matcher_for):
    matcher = matcher_for()
    matcher.warm()
    return matcher
