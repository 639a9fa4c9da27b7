"""Whether a question's evidence reaches the prompt, after about 48 conversations with an assistant.

The file has questions of LongMemEval-S (Wu et al., 2025; MIT), and is not shipped here. This measures
evidence in the prompt. It is not the LLM-judged accuracy that is usually published.
"""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks.baselines import Transcript, baselines
from benchmarks.chats import recall_at_ten
from benchmarks.corpus import Quiz
from benchmarks.part import Bench, Part
from benchmarks.report import Row, Target
from benchmarks.subject import MEMHOUSE, Item
from concepts.language.sentences import sentences
from memhouse import House

Question = Mapping[str, Any]

_PATIENCE_SECONDS = 900
_RUN, _CONVERSATIONS = 4, 5
# The length of the prompt was tuned on the first questions.
_TUNED_ON = 8


def _questions(path: Path) -> Iterator[Question]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, islice(lines, _TUNED_ON, None))


def _words(text: object) -> list[str]:
    return re.findall(r"\w+", str(text).lower().replace("\\n", " "))


def has_evidence(question: Question, prompt: str) -> bool:
    """Of each message with the answer: that answer if it is there word for word, else its key sentence."""
    shown, answer = f" {' '.join(_words(prompt))} ", f" {' '.join(_words(question['answer']))} "
    asked = {*_words(question["question"]), *_words(question["answer"])}

    def is_shown(text: str) -> bool:
        if answer in f" {' '.join(_words(text))} ":
            return answer in shown
        key = max(map(_words, sentences(text)), key=lambda words: len(asked.intersection(words)))
        runs = [" ".join(key[start : start + _RUN]) for start in range(max(len(key) - _RUN + 1, 1))]
        return mean(f" {run} " in shown for run in runs) >= 0.5

    messages = (message for each in question["conversations"] for message in each["messages"])
    return all(is_shown(each["content"]) for each in messages if each.get("has_answer"))


def observe(house: House, question: Question) -> None:
    receipts = [
        house.observe(
            [{"role": message["role"], "content": message["content"]} for message in each["messages"]],
            conversation=each["id"],
            at=each["at"],
        )
        for each in question["conversations"]
    ]
    for receipt in receipts:
        receipt.wait(_PATIENCE_SECONDS)


def prompt(house: House, question: Question) -> str:
    now = question["asked_at"]
    context = house.context(question["question"], 2000, touch=False, now=now, without_profile=True)
    return f"{house.profile(500, now=now)}\n{context}"


def finds_conversations(house: House, question: Question) -> bool:
    hits = house.recall(question["question"], limit=100)
    first = list(dict.fromkeys(hit.conversation for hit in hits))[:_CONVERSATIONS]
    return all(each["id"] in first for each in question["conversations"] if each["evidence"])


def measure(bench: Bench) -> Iterator[Row]:
    right: dict[str, list[bool]] = defaultdict(list)
    lengths, found, others = [], [], baselines(bench)
    # Every second one, since observing a question's history takes half a minute.
    for question in islice(_questions(bench.data), 1, None, 2):
        house = bench.house.client(user := f"longmemeval-{question['id']}")
        observe(house, question)
        text = prompt(house, question)
        right[MEMHOUSE].append(has_evidence(question, text))
        lengths.append(len(text))
        found.append(finds_conversations(house, question))
        messages = [
            (each["at"], message) for each in question["conversations"] for message in each["messages"]
        ]
        for name, store in others.items():
            text = Transcript(store, user, messages).prompt(question["question"], lengths[-1])
            right[name].append(has_evidence(question, text))
    shares = {name: 100 * mean(each) for name, each in right.items()}
    length, share = mean(lengths), 100 * mean(found)
    yield Row(
        f"LongMemEval-S, {len(found)} questions: all evidence in the prompt, %",
        shares,
        [Target("90 or more", shares[MEMHOUSE], least=90)],
    )
    yield Row(
        "LongMemEval-S: mean prompt, characters",
        {MEMHOUSE: length},
        [Target("4,000 or less", length, most=4000)],
    )
    yield Row(
        "LongMemEval-S: all@5 conversations, %", {MEMHOUSE: share}, [Target("92 or more", share, least=92)]
    )


def _quiz(question: Question) -> Quiz:
    """The user's messages alone, as notes."""
    said = [
        (each["id"], message)
        for each in question["conversations"]
        for message in each["messages"]
        if message["role"] == "user" and message["content"].strip()
    ]
    evidence = [position for position, (_, message) in enumerate(said) if message.get("has_answer")]
    return Quiz(
        [Item(message["content"], thread) for thread, message in said], [(question["question"], evidence)]
    )


def measure_recall(bench: Bench) -> Iterator[Row]:
    quizzes = {question["id"]: _quiz(question) for question in _questions(bench.data)}
    answerable = {user: quiz for user, quiz in quizzes.items() if quiz.questions[0][1]}
    yield Row(
        f"Recall@10 on LongMemEval-S, {len(answerable)} questions",
        recall_at_ten(bench, answerable),
        panel="Recall@10, LongMemEval-S (more is better)",
    )


PARTS = [
    Part("longmemeval-recall", measure_recall, data="longmemeval.jsonl.gz", compares=True),
    Part("longmemeval", measure, data="longmemeval.jsonl.gz", compares=True),
]
