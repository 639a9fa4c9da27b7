"""Whether one sentence deep in a long note is found in other words, and shown."""

from collections.abc import Iterator
from statistics import mean

from benchmarks import corpus
from benchmarks.house import Memhouse
from benchmarks.part import Part
from benchmarks.report import Row
from benchmarks.subject import MEMHOUSE, Item

_USER = "long"
_SHORT_NOTES = 300
# About 1,500 words. All of these places lie beyond the 512 tokens that the model reads at once.
_SENTENCES = 130
_PLACES = (130, 90, 50)


def measure(house: Memhouse) -> Iterator[Row]:
    lines = (corpus.HELD_OUT / "buried.txt").read_text(encoding="utf-8").splitlines()
    cases = [line.split(" | ") for line in lines if line[0] != "#"]
    notes = corpus.notes(_SHORT_NOTES)
    for start in range(0, len(cases), len(_PLACES)):
        sentences = [f"{note.text.rstrip('.')}." for note in corpus.notes(_SENTENCES, f"long {start}")]
        for place, (sentence, _) in zip(_PLACES, cases[start:], strict=False):
            sentences.insert(place, sentence)
        notes.append(Item(" ".join(sentences)))
    house.load(_USER, notes)

    client = house.client(_USER)
    for limit in (3, 10):
        shown = (
            any(sentence in (hit.excerpt or "") for hit in client.recall(question, limit))
            for sentence, question in cases
        )
        yield Row(f"Sentence of a long note shown in the top {limit}, %", {MEMHOUSE: 100 * mean(shown)})


PARTS = [Part("long-texts", lambda bench: measure(bench.house))]
