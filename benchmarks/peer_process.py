"""One peer, run in the peers' environment. It takes calls from benchmarks/peers.py over a socket."""

import os
import sys
import uuid
from collections.abc import Sequence
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from benchmarks.subject import MEM0, SAME_MODEL, Item, Subject

# Both peers are commonly run with this model, which has half the layers of Memhouse's default.
MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_WIDTH = 384
_BATCH = 100


class Mem0(Subject):
    def __init__(self, folder: Path) -> None:
        from fastembed import SparseTextEmbedding
        from mem0 import Memory
        from mem0.utils.spacy_models import get_nlp_full

        qdrant = {"path": str(folder / "qdrant"), "embedding_model_dims": _WIDTH}
        self._memory = Memory.from_config(
            {
                "embedder": {"provider": "huggingface", "config": {"model": MODEL}},
                "vector_store": {"provider": "qdrant", "config": qdrant},
                # mem0 insists on a client for an LLM. With infer=False it never calls it.
                "llm": {"provider": "openai", "config": {"api_key": "unused"}},
                "history_db_path": str(folder / "history.db"),
            }
        )
        # mem0 drops BM25 and lemmas with only a warning if it cannot download them. The first needs no
        # download, since fastembed ships its stop words.
        bm25 = SparseTextEmbedding("Qdrant/bm25", specific_model_path=str(folder))
        self._memory.vector_store._bm25_encoder = bm25
        if get_nlp_full() is None:
            raise RuntimeError("mem0 could not load spaCy's model, and would be measured without it")

    def add(self, user: str, item: Item) -> Any:
        return self._memory.add(item.sentence(), user_id=user, infer=False)["results"][0]["id"]

    def search(self, user: str, query: str) -> list[str]:
        return [
            hit["id"] for hit in self._memory.search(query, top_k=10, filters={"user_id": user})["results"]
        ]

    def embed(self, text: str) -> object:
        return self._memory.embedding_model.embed(text)


class RedisStore(Subject):
    def __init__(self, redis_url: str) -> None:
        from langgraph.store.redis import RedisStore as Store
        from redis import Redis

        self._model = self._load_model()
        index = {"dims": _WIDTH, "embed": self._embed_all, "fields": ["text"]}
        self._store = Store(Redis.from_url(redis_url), index=index)
        self._store.setup()

    def add(self, user: str, item: Item) -> str:
        key = uuid.uuid4().hex
        self._store.put((user,), key, {"text": item.sentence()})
        return key

    def add_many(self, user: str, items: Sequence[Item]) -> list[str]:
        from langgraph.store.base import PutOp

        puts = [PutOp((user,), uuid.uuid4().hex, {"text": item.sentence()}) for item in items]
        for start in range(0, len(puts), _BATCH):
            self._store.batch(puts[start : start + _BATCH])
        return [put.key for put in puts]

    def search(self, user: str, query: str) -> list[str]:
        return [hit.key for hit in self._store.search((user,), query=query, limit=10)]

    def embed(self, text: str) -> object:
        return self._embed_all([text])

    def _load_model(self) -> Any:
        from sentence_transformers import SentenceTransformer

        return SentenceTransformer(MODEL, device="cpu")

    def _embed_all(self, texts: Sequence[str]) -> Any:
        return self._model.encode(list(texts), show_progress_bar=False).tolist()


class RedisStoreOnOurModel(RedisStore):
    """The very build that the house serves, with its prefixes."""

    # The store embeds queries and memories through one function, and the model tells them apart.
    _asking = False

    def search(self, user: str, query: str) -> list[str]:
        self._asking = True
        found = super().search(user, query)
        self._asking = False
        return found

    def _load_model(self) -> Any:
        from memhouse.local.settings import DEFAULT_MODEL, Settings
        from memory.search.embedding import load_embedder

        threads = int(os.environ.get("OMP_NUM_THREADS") or os.cpu_count() or 1)
        return load_embedder(DEFAULT_MODEL, Settings(cache=Settings.from_env().cache, model_threads=threads))

    def _embed_all(self, texts: Sequence[str]) -> Any:
        if self._asking:
            return self._model.embed_queries(texts).tolist()
        return self._model.embed_passages(texts, together=True).tolist()


def main(name: str, where: str, descriptor: str) -> None:
    store = RedisStoreOnOurModel if name == SAME_MODEL else RedisStore
    peer = Mem0(Path(where)) if name == MEM0 else store(where)
    with Connection(int(descriptor)) as parent:
        while True:
            method, *arguments = parent.recv()
            parent.send(getattr(peer, method)(*arguments))


if __name__ == "__main__":
    main(*sys.argv[1:])
