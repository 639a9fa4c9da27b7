"""All that decides what a memory's entry holds. When any of it changes, the entries are made again."""

import functools
from typing import Self

from pydantic import BaseModel

from memhouse.contract.ids import digest
from memory.search import pieces, terms, vectors, weeks, wording
from memory.search.embedding import Embedder, tuned


class Recipe(BaseModel, frozen=True):
    model: str
    tuning: str
    dimensions: int
    max_tokens: int
    query_prefix: str
    passage_prefix: str
    precision: str
    # A hash of the stock memories.
    centring: str
    # The versions of the code that makes these.
    wording: int
    pieces: int
    terms: int
    marks: int

    @classmethod
    def of(cls, embedder: Embedder) -> Self:
        return cls(
            model=embedder.name,
            tuning=tuned.version(embedder.name),
            **embedder.manifest.model_dump(exclude={"not_compiled"}),
            precision=embedder.precision,
            centring=digest("\n".join(vectors.ANY_MEMORIES), 8),
            wording=wording.VERSION,
            pieces=pieces.VERSION,
            terms=terms.VERSION,
            marks=weeks.VERSION,
        )

    @functools.cached_property
    def stamp(self) -> str:
        """Short enough for every entry to carry."""
        return digest(self.model_dump_json(), 8)
