"""Fits the prompt's scorer, on the candidates that a real house gives for requests with known needs."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import torch

from benchmarks import lives
from benchmarks.house import running_house
from memhouse import House, reads
from memory.bootstrap import Backend
from memory.prompt.choosing import objections
from memory.prompt.features import features, matrix
from memory.prompt.gathering import Evidence
from memory.prompt.request import Request
from memory.prompt.scorer import WEIGHTS
from memory.prompt.service import Prompts
from memory.prompt.snapshot import Snapshot
from memory.search.embedding import Vectors
from training import dialogues, intents, stories
from training.encoder import is_for_the_scorer
from training.stamps import Stamp
from training.stories import Example, Way
from training.tuning import seeded

STAMP = Stamp(
    "scorer",
    inputs=(
        "training/data/dialogues/**/advice-*.txt",
        "training/data/intents/*.txt",
        "training/data/lives/*.json",
        "training/intents.py",
        "training/scorer.py",
        "training/stories.py",
        "training/stamps/encoder.txt",
        "memory/prompt/features.py",
    ),
    outputs=("memory/prompt/weights/scorer.npz", "memory/search/weights/intents.json"),
)

_UNITS, _MEMBERS, _STEPS, _BATCH, _RATE, _DECAY = 16, 3, 4000, 1024, 1e-2, 0.03
# A line that a life names as false counts for this many spare ones. Lives also have what dialogues lack:
# contacts, places and questions about days.
_FALSE, _OF_A_LIFE = 5.0, 3.0
_REQUESTS_A_BRIEF, _IMPERSONAL = 130, 30
_THINNED, _NEVER_STORED = 4, 0.15
_TOKENS = 1000
# The ways in which each kind of brief is replayed. Briefs take turns.
_WAYS: dict[str, Sequence[Sequence[Way]]] = {
    "life": [("words", "calls"), ("words",)],
    "needs": [("notes",), ("notes", "words")],
    "advice": [("words",)],
}


@dataclass(frozen=True)
class Sample:
    example: Example
    request: Request
    evidence: Evidence
    snapshot: Snapshot
    weight: float


def examples(client: Callable[[str], House], chosen: Callable[[dialogues.Brief], bool]) -> Iterator[Example]:
    rng = seeded()
    impersonal = [each.text for each in dialogues.starter_messages() if not each.marks]
    for kind, ways in _WAYS.items():
        briefs = dialogues.briefs(f"**/{kind}-*")
        for number, brief in enumerate(each for each in briefs if chosen(each)):
            for way in ways[number % len(ways)]:
                user = f"{brief.name}-{way}"
                found = list(stories.from_brief(client(user), user, brief, way))
                yield from rng.sample(found, min(len(found), _REQUESTS_A_BRIEF))
                others = rng.sample(impersonal, _IMPERSONAL if kind == "needs" else _IMPERSONAL // 3)
                yield from (Example(user, text, found[0].now) for text in others)


def is_trained_on(brief: dialogues.Brief) -> bool:
    # The encoder reads no advice, so all of that is new to it.
    return is_for_the_scorer(brief) or (brief.name.startswith("advice") and not brief.is_held_back)


def examples_of_lives(client: Callable[[str], House]) -> Iterator[Example]:
    ways: Sequence[Way] = ("words", "calls")
    for path in sorted(dialogues.DATA.glob("lives/*.json")):
        for way in ways:
            user = f"{path.stem}-{way}"
            yield from stories.from_life(client(user), user, lives.load(path), way)


def samples(prompts: Prompts, some: Iterable[Example], weight: float = 1) -> Iterator[Sample]:
    for example in some:
        view = prompts.view(reads.BuildProfile(user=example.user, now=example.now))
        request = Request(example.text, view.snapshot, view.table)
        yield Sample(example, request, prompts.evidence(view, request, _TOKENS), view.snapshot, weight)


def _thinned(sample: Sample, share: float, keeps_needed: bool, rng: random.Random) -> Sample:
    """The same request of a user who has stored only a share of it all, and perhaps not what it needs."""
    old = sample.evidence
    rows = [
        row
        for row, each in enumerate(old.candidates)
        if (keeps_needed if any(need(each) for need in sample.example.needs) else rng.random() < share)
    ]
    candidates = [old.candidates[row] for row in rows]
    unknown = sample.request.terms.difference(*(each.terms for each in candidates))
    words = replace(old.words, total=max(round(old.words.total * share), len(rows)), unknown=unknown)
    return replace(
        sample, evidence=Evidence(candidates, old.nearness[rows], old.likeness[np.ix_(rows, rows)], words)
    )


def _varied(some: Iterable[Sample], rng: random.Random) -> Iterator[Sample]:
    for sample in some:
        yield sample
        for _ in range(_THINNED):
            share = 10 ** rng.uniform(-2, -0.3)
            yield _thinned(sample, share, rng.random() < share**0.5, rng)
        if sample.example.needs and rng.random() < _NEVER_STORED:
            yield _thinned(sample, 1, False, rng)


def table(some: Iterable[Sample]) -> tuple[list[str], Vectors, Vectors, Vectors]:
    """The features' names, and for each candidate its features, whether it is needed, and its weight."""
    names: list[str] = []
    parts, needed, weights = [], [], []
    for each in (each for each in some if each.evidence.candidates):
        found, candidates = features(each.request, each.evidence, each.snapshot), each.evidence.candidates
        names = list(found)
        barred = objections(each.request, candidates, each.snapshot, found)
        rows = [row for row, rule in enumerate(barred) if not rule]
        parts.append(matrix(found, names, len(candidates))[rows])
        for one in (candidates[row] for row in rows):
            is_false = each.example.is_false(one)
            needed.append(not is_false and any(need(one) for need in each.example.needs))
            weights.append(each.weight * (_FALSE if is_false else 1))
    return names, np.concatenate(parts), np.array(needed, np.float32), np.array(weights, np.float32)


def fit(some: Iterable[Sample]) -> None:
    names, *arrays = table(_varied(some, seeded()))
    rows, needed, weights = map(torch.from_numpy, arrays)
    mean, deviation = rows.mean(0), rows.std(0).clamp(min=0.25)
    rows = (rows - mean) / deviation
    members = [_member(rows, needed, weights) for _ in range(_MEMBERS)]
    # The members' mean is one wider layer, which takes the features as they come.
    hidden = torch.cat([first.weight for first, _ in members]).detach() / deviation
    WEIGHTS.parent.mkdir(exist_ok=True)
    np.savez(
        WEIGHTS,
        names=names,
        hidden=hidden,
        hidden_bias=torch.cat([first.bias for first, _ in members]).detach() - hidden @ mean,
        output=torch.cat([last.weight[0] for _, last in members]).detach() / _MEMBERS,
        output_bias=torch.cat([last.bias for _, last in members]).detach().mean(),
    )
    print(f"The scorer learned from {len(rows):,} candidates, of which {int(needed.sum()):,} were needed.")


def _member(
    rows: torch.Tensor, needed: torch.Tensor, weights: torch.Tensor
) -> tuple[torch.nn.Linear, torch.nn.Linear]:
    first, last = torch.nn.Linear(rows.shape[1], _UNITS), torch.nn.Linear(_UNITS, 1)
    torch.nn.init.constant_(last.bias, -4)
    groups: list[dict[str, Any]] = [
        {"params": [first.weight, last.weight]},
        {"params": [first.bias, last.bias], "weight_decay": 0},
    ]
    optimiser = torch.optim.AdamW(groups, _RATE, weight_decay=_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, _STEPS)
    for batch in torch.randint(len(rows), (_STEPS, _BATCH)):
        logits = last(first(rows[batch]).tanh())[:, 0]
        loss = torch.nn.functional.binary_cross_entropy_with_logits(logits, needed[batch], weights[batch])
        torch.autograd.backward(loss)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return first, last


def train() -> None:
    intents.train()
    with running_house(None) as house:
        prompts = Backend.open(house.settings).prompts
        found = [*samples(prompts, examples(house.client, is_trained_on))]
        fit([*found, *samples(prompts, examples_of_lives(house.client), _OF_A_LIFE)])
    STAMP.write()
