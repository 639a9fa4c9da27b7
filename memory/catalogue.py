"""The concept table in force: the shipped one, plus the operator's files, kept in Redis."""

import secrets
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from concepts.matcher import KEY_MODEL, Matcher
from concepts.table import ConceptTable, TableError, load_table
from memhouse.local.settings import Settings
from memhouse.transport.redis import Client, Transaction
from memory.core import keys
from memory.search.embedding import Vectors, load_embedder


@dataclass(frozen=True)
class _Loaded:
    revision: bytes | None
    matcher: Matcher
    problems: list[str]


class Catalogue:
    def __init__(self, redis: Client, settings: Settings) -> None:
        self._redis = redis
        self._settings = settings
        self._loading = threading.Lock()
        self._loaded: _Loaded | None = None

    def matcher(self) -> Matcher:
        return self._current().matcher

    def problems(self) -> list[str]:
        """Why a stored file is left out: a new release may have claimed one of its names."""
        return self._current().problems

    def sources(self) -> dict[str, str]:
        stored = self._redis.hgetall(keys.CONCEPT_SOURCES)
        return {name.decode(): text.decode() for name, text in sorted(stored.items())}

    def matcher_for(self, table: ConceptTable) -> Matcher:
        return Matcher(table, self._embed, self._settings.cache / "concepts")

    def queue_change(self, pipe: Transaction, name: str, text: str | None) -> None:
        if text is None:
            pipe.hdel(keys.CONCEPT_SOURCES, name)
        else:
            pipe.hset(keys.CONCEPT_SOURCES, name, text)
        pipe.set(keys.CONCEPT_REVISION, secrets.token_hex(8))

    def _embed(self, texts: Sequence[str]) -> Vectors:
        return load_embedder(KEY_MODEL, self._settings).embed_queries(texts)

    def _current(self) -> _Loaded:
        revision = self._redis.get(keys.CONCEPT_REVISION)
        with self._loading:
            if self._loaded is None or self._loaded.revision != revision:
                table, problems = usable_table(self.sources())
                self._loaded = _Loaded(revision, self.matcher_for(table), list(map(str, problems.values())))
            return self._loaded


def usable_table(sources: Mapping[str, str]) -> tuple[ConceptTable, dict[str, TableError]]:
    """The table with as many of the files as will load, and the error of each that will not."""
    try:
        return load_table(sources), {}
    except TableError:
        table = load_table()
    good: dict[str, str] = {}
    problems = {}
    for name, text in sorted(sources.items()):
        try:
            table = load_table({**good, name: text})
            good[name] = text
        except TableError as error:
            problems[name] = error
    return table, problems
