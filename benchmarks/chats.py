"""Recall@10 on public conversations, with each turn stored as a discovery. None of them is shipped here."""

import functools
from collections.abc import Iterator, Mapping
from statistics import mean

from benchmarks import corpus
from benchmarks.part import Bench, Part
from benchmarks.report import Row, Target
from benchmarks.scoring import answers, each
from benchmarks.subject import MEMHOUSE, Measurable

_TARGETS = {"LoCoMo": 0.76, "REALTALK": 0.70, "BEAM": 0.70}


def recall_at_ten(bench: Bench, quizzes: Mapping[str, corpus.Quiz]) -> dict[str, float]:
    """Each store's mean share of a question's evidence among its ten hits. The quizzes are by user."""

    def score(subject: Measurable) -> float:
        return mean(
            mean(id in found for id in right)
            for user, quiz in quizzes.items()
            for found, right in answers(subject, user, quiz, subject.load(user, quiz.items).ids)
        )

    return each(bench.subjects, score)


def measure(title: str, bench: Bench) -> Iterator[Row]:
    quizzes = {title + path.stem: corpus.conversation(path) for path in sorted(bench.data.glob("*.json"))}
    values = recall_at_ten(bench, quizzes)
    count = sum(len(quiz.questions) for quiz in quizzes.values())
    target = Target(f"{_TARGETS[title]} or more", values[MEMHOUSE], least=_TARGETS[title])
    yield Row(f"Recall@10 on {title}, {count} questions", values, [target])


PARTS = [
    Part(title.lower(), functools.partial(measure, title), data=title.lower(), compares=True, tuned_on=True)
    for title in _TARGETS
]
