"""Tunes the encoder, so that a request lies near the memories that it needs."""

import copy
import random
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import torch
from sentence_transformers import SentenceTransformer

from memory.search import wording
from memory.search.embedding import deltas, tuned
from memory.search.embedding.original import describe, load_original
from training import dialogues
from training.dialogues import Brief, Mark, Turn
from training.stamps import Stamp
from training.tuning import seeded, tune

STAMP = Stamp(
    "encoder",
    inputs=(
        "training/data/dialogues/**/life-*.txt",
        "training/data/dialogues/**/needs-*.txt",
        "training/data/starter/pairs.txt",
        "training/dialogues.py",
        "training/encoder.py",
        "training/tuning.py",
        "memory/search/wording.py",
    ),
    outputs=("memory/search/embedding/weights/encoder.npz",),
)

EPOCHS, RATE, SCALE = 2, 8e-5, 50.0
# The share of the change that is kept. Going part of the way back keeps what the base model was good at.
KEPT = 0.7
_MEMORIES, _REQUESTS_EACH, _UNRELATED = 48, 3, 6
# How often a request, or a message, comes amid other talk.
_AMID = 0.12
_LONGEST, _CHUNK = 128, 24
# Two facts under one of these are on different subjects.
_VAGUE_KEYS = frozenset(["likes", "dislikes", "preferences", "goal", "hobby", "habit", "medical condition"])


@dataclass
class Memory:
    text: str
    requests: list[str] = field(default_factory=list)
    # The keys of the facts that it states. Another person's fact under the same key is no wrong answer.
    keys: frozenset[str] = frozenset()
    is_message: bool = True


@dataclass
class Store:
    """The memories of one brief, and requests that need none of them."""

    memories: list[Memory]
    unrelated: list[str]
    is_one_person: bool


@dataclass
class Batch:
    requests: list[str]
    memories: list[str]
    # A row for each request, and a column for each memory, with a last one for "none of them".
    needed: torch.Tensor
    unknown: torch.Tensor


def is_for_the_scorer(brief: Brief) -> bool:
    """The scorer must learn from requests that are as new to the encoder as a user's will be."""
    one_in = 3 if brief.name.startswith("life") else 6
    return not brief.is_held_back and zlib.adler32(brief.name.encode()) % one_in == 0


def key_of(mark: Mark) -> str:
    return f"{mark.owner}'s {mark.key}" if mark.owner else mark.key


def _memories(turn: Turn, before: str, is_one_person: bool) -> Iterator[Memory]:
    requests = [each.text for each in turn.needed_by]
    if turn.speaker == "A":
        if requests:
            yield Memory(wording.reply(turn.text, before), requests, is_message=False)
        return
    if requests or (is_one_person and not turn.marks):
        yield Memory(wording.answer(turn.text, before), requests, frozenset(map(key_of, turn.marks)))
    for mark in turn.marks:
        needing = [
            each.text for each in turn.needed_by if {mark.key, f"{mark.key}@{mark.owner}"} & {*each.keys}
        ]
        if needing and mark.operation in ("", "*"):
            text = wording.fact(f"{key_of(mark)}: {turn.text[mark.start : mark.end]}")
            yield Memory(text, needing, frozenset([key_of(mark)]), is_message=False)


def store(brief: Brief) -> Store:
    is_one_person = brief.name.startswith("life")
    memories = [
        memory
        for conversation in brief.conversations
        for before, turn in zip([None, *conversation.turns], conversation.turns, strict=False)
        for memory in _memories(turn, before.text if before else "", is_one_person)
    ]
    return Store(memories, brief.unrelated, is_one_person)


def stores() -> list[Store]:
    briefs = dialogues.briefs("**/life-*") + dialogues.briefs("**/needs-*")
    starter = [Memory(message, [request]) for request, message in dialogues.starter_pairs()]
    own = [store(each) for each in briefs if not each.is_held_back and not is_for_the_scorer(each)]
    return [*own, Store(starter, [], is_one_person=False)]


def _amid(text: str, talk: Sequence[str], rng: random.Random) -> str:
    if rng.random() > _AMID:
        return text
    parts = [text, *rng.sample(talk, rng.randint(1, 2))]
    rng.shuffle(parts)
    return " ".join(each if each.endswith((".", "?", "!")) else f"{each}." for each in parts)


def _batch(memories: list[Memory], unrelated: list[str], talk: Sequence[str], rng: random.Random) -> Batch:
    needing: dict[str, set[int]] = defaultdict(set)
    for column, memory in enumerate(memories):
        for request in memory.requests:
            needing[request].add(column)
    drawn = (rng.sample(each.requests, min(len(each.requests), _REQUESTS_EACH)) for each in memories)
    requests = [*dict.fromkeys(request for each in drawn for request in each), *unrelated]
    needed = torch.zeros(len(requests), len(memories) + 1, dtype=torch.bool)
    unknown = torch.zeros_like(needed)
    for row, request in enumerate(requests):
        needed[row, sorted(needing[request]) or -1] = True
        keys = frozenset().union(*(memories[column].keys for column in needing[request]))
        alike = [column for column, memory in enumerate(memories) if keys & memory.keys - _VAGUE_KEYS]
        unknown[row, alike] = True
    return Batch(
        [_amid(each, talk, rng) for each in requests],
        [_amid(each.text, talk, rng) if each.is_message else each.text for each in memories],
        needed,
        unknown & ~needed,
    )


def _epoch(all_stores: Sequence[Store], rng: random.Random) -> Iterator[Batch]:
    """Half of a batch is from one brief, for hard negatives, and half from another."""
    talk = [each.text for one in all_stores for each in one.memories if not each.requests]
    halves = []
    for one in all_stores:
        memories = [each for each in one.memories if each.requests or rng.random() < 0.4]
        rng.shuffle(memories)
        for start in range(0, len(memories), _MEMORIES // 2):
            unrelated = rng.sample(one.unrelated, min(len(one.unrelated), _UNRELATED // 2))
            halves.append((memories[start : start + _MEMORIES // 2], unrelated))
    rng.shuffle(halves)
    for (memories, unrelated), (more, others) in zip(halves[::2], halves[1::2], strict=False):
        yield _batch(memories + more, unrelated + others, talk, rng)


def embed(model: SentenceTransformer, prefix: str, texts: Sequence[str]) -> torch.Tensor:
    """In chunks of like length, so that little time goes on padding."""
    order = sorted(range(len(texts)), key=lambda row: len(texts[row]))
    chunks = (order[start : start + _CHUNK] for start in range(0, len(order), _CHUNK))
    parts = [model(model.preprocess([prefix + texts[row] for row in rows])) for rows in chunks]
    vectors = torch.cat([each["sentence_embedding"] for each in parts]).float()
    return torch.nn.functional.normalize(vectors)[torch.tensor(order).argsort()]


def tuned_model(base: str, all_stores: Sequence[Store]) -> tuple[SentenceTransformer, deltas.Weights]:
    """With the weights that it began from."""
    rng = seeded()
    model = load_original(base).eval()
    manifest, before = describe(base, model), copy.deepcopy(model.state_dict())
    model.max_seq_length = _LONGEST
    trained = [each for name, each in model.named_parameters() if ".encoder." in name]
    model.requires_grad_(False)
    for each in trained:
        each.requires_grad_()
    # The cosine that a needed memory must pass. It gives a request that needs nothing a right answer too.
    none = torch.nn.Parameter(torch.tensor(0.82))

    def loss_of(batch: Batch) -> torch.Tensor:
        requests = embed(model, manifest.query_prefix, batch.requests)
        memories = embed(model, manifest.passage_prefix, batch.memories)
        with torch.autocast("cpu", enabled=False):
            logits = SCALE * torch.cat([requests @ memories.T, none.expand(len(requests), 1)], dim=1)
            wrong = logits.masked_fill(batch.needed | batch.unknown, -torch.inf).logsumexp(1, keepdim=True)
            losses = torch.nn.functional.softplus(wrong - logits) * batch.needed
            return (losses.sum(1) / batch.needed.sum(1)).mean()

    batches = [batch for _ in range(EPOCHS) for batch in _epoch(all_stores, rng)]
    tune([{"params": trained, "lr": RATE}, {"params": [none], "lr": 1e-3}], batches, loss_of)
    return model, before


def train() -> None:
    model, before = tuned_model(tuned.BASE, stores())
    after = {
        name: torch.lerp(before[name], each, KEPT) if each.is_floating_point() else each
        for name, each in model.state_dict().items()
    }
    deltas.save(tuned.WEIGHTS, before, after)
    STAMP.write()
