"""Whether the right memory comes back. Nothing here is timed, so the stores run side by side."""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean

from benchmarks import corpus
from benchmarks.corpus import Quiz
from benchmarks.house import Memhouse
from benchmarks.report import Row, Target
from benchmarks.subject import MEMHOUSE, Measurable

_DISCOVERIES = 2000


def _each(subjects: Mapping[str, Measurable], measure: Callable[[Measurable], float]) -> dict[str, float]:
    with ThreadPoolExecutor(len(subjects)) as pool:
        return dict(zip(subjects, pool.map(measure, subjects.values()), strict=True))


def _answers(subject: Measurable, user: str, quiz: Quiz, ids: list[str]) -> list[tuple[list[str], list[str]]]:
    """For each question, the ids that were found and those that should be."""
    found = subject.ask(user, [question for question, _ in quiz.questions]).answers
    right = [[ids[position] for position in positions] for _, positions in quiz.questions]
    return list(zip(found, right, strict=True))


def locomo(subjects: Mapping[str, Measurable], folder: Path) -> Iterator[Row]:
    quizzes = {f"locomo{path.stem}": corpus.conversation(path) for path in sorted(folder.glob("*.json"))}

    def recall_at_ten(subject: Measurable) -> float:
        return mean(
            mean(id in found for id in right)
            for user, quiz in quizzes.items()
            for found, right in _answers(subject, user, quiz, subject.load(user, quiz.items).ids)
        )

    values = _each(subjects, recall_at_ten)
    count = sum(len(quiz.questions) for quiz in quizzes.values())
    target = Target("0.76 or more", values[MEMHOUSE], least=0.76)
    yield Row(
        f"Recall@10 on LoCoMo, {count} questions", values, [target], "Recall@10, LoCoMo (more is better)"
    )


def facts(subjects: Mapping[str, Measurable], house: Memhouse, name: str) -> Iterator[Row]:
    quiz = corpus.profile(name)
    in_context = []

    def top_three(subject: Measurable) -> float:
        ids = subject.write(name, quiz.items).ids
        subject.load(name, corpus.notes(_DISCOVERIES))
        if subject is house:
            for question, positions in quiz.questions:
                carried = house.context_ids(name, question)
                in_context.append(any(ids[position] in carried for position in positions))
        answers = _answers(subject, name, quiz, ids)
        return 100 * mean(bool({*found[:3]} & {*right}) for found, right in answers)

    values = _each(subjects, top_three)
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
