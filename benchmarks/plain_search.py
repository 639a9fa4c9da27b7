"""The search that a memory has to beat: BM25 and an untuned model over the raw messages."""

import math
from collections import Counter, defaultdict

import numpy as np

from benchmarks.subject import Item, Subject
from memhouse import Settings
from memory.search.embedding import Vectors, load_embedder, tuned
from memory.search.terms import query_terms, text_terms

_WORDS = 0.25
_K, _B = 1.2, 0.75
_DEPTH = 100


class PlainSearch(Subject):
    def __init__(self) -> None:
        self._model = load_embedder(tuned.BASE, Settings(cache=Settings.from_env().cache))
        self._terms: dict[str, list[set[str]]] = defaultdict(list)
        self._vectors: dict[str, list[Vectors]] = defaultdict(list)

    def add(self, user: str, item: Item) -> str:
        self._terms[user].append(set(text_terms(item.text)))
        self._vectors[user].append(self._model.embed_passages([item.text])[0])
        return str(len(self._terms[user]) - 1)

    def search(self, user: str, query: str) -> list[str]:
        texts, wanted = self._terms[user], set(query_terms(query))
        holders = Counter(term for each in texts for term in each & wanted)
        rarity = {
            term: math.log(1 + (len(texts) - count + 0.5) / (count + 0.5)) for term, count in holders.items()
        }
        lengths = np.array([len(each) for each in texts])
        words = np.array([sum(rarity[term] for term in each & wanted) for each in texts])
        words = words / (1 + _K * (1 - _B + _B * lengths / lengths.mean()))
        meaning = np.stack(self._vectors[user]) @ self.embed(query)
        return [str(row) for row in np.argsort(-_standard(meaning) - _WORDS * _standard(words))[:_DEPTH]]

    def embed(self, text: str) -> Vectors:
        return np.asarray(self._model.embed_queries([text])[0])


def _standard(scores: Vectors) -> Vectors:
    return np.asarray((scores - scores.mean()) / (scores.std() or 1))
