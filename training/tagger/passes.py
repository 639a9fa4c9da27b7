"""The batches of a training run. Time is short, so what the tagger already gets right is seldom repeated."""

import random
from collections.abc import Collection, Iterator, Mapping, Sequence

from memory.learning.tagger.windows import Windows
from training.tagger.examples import Example
from training.tagger.targets import Target, targets
from training.tagger.variation import Variation

_BATCH_TOKENS = 800
# An example with this loss is in the next pass for sure, and one with none has the least chance.
_HARD_LOSS, _LEAST_CHANCE = 0.8, 0.2

# Each window, with the number of its example.
Batch = list[tuple[int, Target]]


class Passes(Collection[Batch]):
    """Each pass is made when it is reached, from the `losses` that the passes before it have noted."""

    def __init__(
        self,
        examples: Sequence[Example],
        variation: Variation,
        windows: Windows,
        keys: Mapping[str, int],
        tokens: int,
        chance: random.Random,
    ) -> None:
        self.losses = [_HARD_LOSS] * len(examples)
        self._examples, self._windows, self._keys, self._chance = examples, windows, keys, chance
        self._variation = variation
        self._steps = tokens // _BATCH_TOKENS

    def __len__(self) -> int:
        return self._steps

    def __contains__(self, batch: object) -> bool:
        return False

    def __iter__(self) -> Iterator[Batch]:
        left = self._steps
        while left:
            batches = self._pass()[:left]
            left -= len(batches)
            yield from batches

    def _pass(self) -> list[Batch]:
        """Windows of about one length go together, so that little is padding."""
        roll = self._chance.random
        made = [
            (number, target)
            for number, example in enumerate(self._examples)
            if roll() < max(self.losses[number] / _HARD_LOSS, _LEAST_CHANCE)
            for _ in range(1 + example.is_rare)
            for target in targets(self._variation.varied(example), self._windows, self._keys)
        ]
        made.sort(key=lambda each: len(each[1].window.ids) + 3 * roll())
        batches: list[Batch] = [[]]
        for number, target in made:
            if (len(batches[-1]) + 0.5) * len(target.window.ids) > _BATCH_TOKENS:
                batches.append([])
            batches[-1].append((number, target))
        self._chance.shuffle(batches)
        print(f"A pass of {len(made)} windows, in {len(batches)} batches", flush=True)
        return batches
