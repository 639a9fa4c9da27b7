"""An operator's concepts, which the tagger was not trained on. It knows them by their examples."""

import re
from dataclasses import dataclass, replace

import numpy as np

from concepts.table import ConceptTable, shipped_table
from memory.learning.tagger.calibration import Calibration
from memory.learning.tagger.layout import Operation
from memory.learning.tagger.reader import Reader
from memory.learning.tagger.spans import Span

_VALUE = re.compile(r"\[([^\[\]]+)\]")
# This far on the way from the least likeness to a copy, the example vouches that the words are a value.
_CLOSE = 0.3


@dataclass(frozen=True)
class _Example:
    key: str
    # The words around its value, in lower case.
    around: frozenset[str]


class Examples:
    def __init__(self, table: ConceptTable, reader: Reader, calibration: Calibration) -> None:
        self.fingerprint = table.fingerprint
        self._calibration = calibration
        self._examples: list[_Example] = []
        # Where the tagger has a key of its own for an example, which is no concept, the two mean the same.
        self._by_own_key: dict[str, _Example] = {}
        directions = []
        for concept in table.concepts.values():
            for text in concept.examples:
                example = _Example(concept.key, frozenset(_VALUE.sub(" ", text).lower().split()))
                for number, value in enumerate(_VALUE.finditer(text)):
                    start = value.start() - 2 * number
                    if span := reader.marked_value(_VALUE.sub(r"\1", text), start, start + len(value[1])):
                        self._examples.append(example)
                        directions.append(calibration.direction(span))
                        if span.key not in table.concepts and span.keys[span.key] > 0.5:
                            self._by_own_key[span.key] = example
        self._concepts = {example.key for example in self._examples}
        self._added = table.concepts.keys() - shipped_table().concepts.keys()
        self._directions = np.array(directions)

    def applied(self, span: Span, text: str) -> Span:
        """The span with the key of the example that it is most like, if it is like enough."""
        if span.key in self._added and span.keys[span.key] > 0.9 and span.evidence.marked > 0.9:
            # The message calls the concept by one of its names.
            return replace(span, evidence=span.evidence._replace(marked=1.0, edges=1.0))
        if not self._examples or span.operation in (Operation.UNTIL, Operation.FORGETS):
            return span
        cosines = np.einsum("ij,j->i", self._directions, self._calibration.direction(span))
        least = self._calibration.example
        likeness = (float(cosines.max()) - least) / (1 - least)
        example, evidence = self._examples[int(cosines.argmax())], span.evidence._replace(key=1.0)
        if likeness >= _CLOSE:
            evidence = evidence._replace(marked=1.0, edges=1.0)
        elif span.key in self._by_own_key:
            example, evidence = self._by_own_key[span.key], span.evidence
        elif likeness < 0 or span.key in self._concepts or span.keys[span.key] > 0.99:
            return span
        start, end = _value_in(span, text, example)
        return replace(span, start=start, end=end, keys={example.key: 1.0}, evidence=evidence)


def _value_in(span: Span, text: str, example: _Example) -> tuple[int, int]:
    """Without the words that the example leaves outside its value, as "plan" is in "the [Pro] plan"."""
    words = re.compile(r"\S+").finditer(text, span.start, span.end)
    own = [word for word in words if word[0].lower() not in example.around]
    return (own[0].start(), own[-1].end()) if own else (span.start, span.end)
