"""Putting a quiz to each store. Nothing here is timed, so the stores run side by side."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor

from benchmarks.corpus import Quiz
from benchmarks.subject import Measurable


def each(subjects: Mapping[str, Measurable], measure: Callable[[Measurable], float]) -> dict[str, float]:
    with ThreadPoolExecutor(len(subjects)) as pool:
        return dict(zip(subjects, pool.map(measure, subjects.values()), strict=True))


def answers(subject: Measurable, user: str, quiz: Quiz, ids: list[str]) -> list[tuple[list[str], list[str]]]:
    """For each question, the ids that were found and those that should be."""
    found = subject.ask(user, [question for question, _ in quiz.questions]).answers
    right = [[ids[position] for position in positions] for _, positions in quiz.questions]
    return list(zip(found, right, strict=True))
