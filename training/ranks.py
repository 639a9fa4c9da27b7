"""How near a model puts held-back requests to what they need: `python -m training.ranks MODEL ...`."""

import sys
from collections.abc import Iterator

import numpy as np

from memhouse import Settings
from memory.search.embedding import Embedder, load_embedder
from training import dialogues
from training.dialogues import Brief
from training.encoder import store


def ranks(model: Embedder, brief: Brief) -> Iterator[int]:
    """Among the messages of its own file, from 0."""
    memories = [each for each in store(brief).memories if each.is_message]
    vectors = model.embed_passages([each.text for each in memories])
    requests = sorted({request for each in memories for request in each.requests})
    for request, cosines in zip(requests, model.embed_queries(requests) @ vectors.T, strict=True):
        yield next(rank for rank, row in enumerate(np.argsort(-cosines)) if request in memories[row].requests)


def main() -> None:
    briefs = [
        each for kind in ("life", "needs") for each in dialogues.briefs(f"**/{kind}-*") if each.is_held_back
    ]
    for name in sys.argv[1:]:
        model = load_embedder(name, Settings.from_env())
        found = np.array([rank for each in briefs for rank in ranks(model, each)])
        first, five = np.mean(found < 1), np.mean(found < 5)
        print(f"{name}: {len(found)} requests, {first:.0%} first, {five:.0%} in the top 5")


if __name__ == "__main__":
    main()
