"""Whether a plain question finds its fact among thousands of notes."""

from collections.abc import Iterator, Mapping
from statistics import mean

from benchmarks import corpus
from benchmarks.house import Memhouse
from benchmarks.part import Part
from benchmarks.report import Row, Target
from benchmarks.scoring import answers, each
from benchmarks.subject import MEMHOUSE, Measurable

_DISCOVERIES = 2000


def measure(subjects: Mapping[str, Measurable], house: Memhouse, name: str) -> Iterator[Row]:
    quiz = corpus.profile(name)
    in_context = []

    def top_three(subject: Measurable) -> float:
        ids = subject.write(name, quiz.items).ids
        subject.load(name, corpus.notes(_DISCOVERIES))
        if subject is house:
            for question, positions in quiz.questions:
                carried = house.context_ids(name, question)
                in_context.append(any(ids[position] in carried for position in positions))
        given = answers(subject, name, quiz, ids)
        return 100 * mean(bool({*found[:3]} & {*right}) for found, right in given)

    values = each(subjects, top_three)
    target = Target("90 or more", values[MEMHOUSE], least=90)
    yield Row(
        f"Right fact in the top 3, {name} profile, %",
        values,
        [target],
        "Fact in the top 3, % (more is better)",
    )
    yield Row("`context()` carries that fact, %", {MEMHOUSE: 100 * mean(in_context)})
    silent = mean(not house.context_ids(name, question) for question in quiz.never_stored)
    yield Row("`context()` is empty for something never stored, %", {MEMHOUSE: 100 * silent})


PARTS = [Part("facts", lambda bench: measure(bench.subjects, bench.house, bench.profile), compares=True)]
