"""Whether a preference, stated once among unrelated messages, reaches a request that it bears on.

The file has `people`, each a list of a `preference` with its `request`, and `other_messages`. It is made from
PrefEval (Zhao et al., 2025; amazon-science/PrefEval; CC BY-NC 4.0), which is not shipped here.
"""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean

from benchmarks.chats import recall_at_ten
from benchmarks.corpus import Quiz
from benchmarks.part import Bench, Part
from benchmarks.report import Row, Target
from benchmarks.subject import MEMHOUSE, Item
from memhouse import House, reads, writes

_NOTED = 80
_LONGEST_NOTE = 600
_PATIENCE_SECONDS = 900
# The length of the prompt was tuned on the first people.
_TUNED_ON = 3


def _read(path: Path) -> tuple[list[list[dict[str, str]]], list[str], list[str]]:
    """Each person's cases, the messages that are noted beside them, and the other messages."""
    data = json.loads(path.read_text(encoding="utf-8"))
    noise = [text[:_LONGEST_NOTE] for text in data["other_messages"][:_NOTED] if text.strip()]
    return data["people"][_TUNED_ON:], noise, data["other_messages"][_NOTED:]


def measure(client: Callable[[str], House], path: Path) -> Iterator[Row]:
    """`client` gives a user's client."""
    people, noise, unrelated = _read(path)
    brought, lines, quiet = [], [], []
    for number, cases in enumerate(people):
        house = client(user := f"prefeval{number}")
        texts = [case["preference"] for case in cases] + noise
        receipts = house.submit_many([writes.NoteDiscovery(user=user, text=text) for text in texts])
        preferences = [receipt.wait(_PATIENCE_SECONDS).id for receipt in receipts][: len(cases)]
        for case, preference in zip(cases, preferences, strict=True):
            context = house.read(reads.BuildContext(user=user, query=case["request"]))
            brought.append(preference in context.ids)
            lines.append(sum(line.startswith("- ") for line in context.text.splitlines()))
        for message in unrelated:
            quiet.append(not {*preferences} & {*house.read(reads.BuildContext(user=user, query=message)).ids})

    share, length, silent = 100 * mean(brought), mean(lines), 100 * mean(quiet)
    yield Row("PrefEval: preference brought, %", {MEMHOUSE: share}, [Target("90 or more", share, least=90)])
    yield Row("PrefEval: mean lines of memories", {MEMHOUSE: length}, [Target("4 or less", length, most=4)])
    yield Row(
        "PrefEval: unrelated messages that bring none, %",
        {MEMHOUSE: silent},
        [Target("80 or more", silent, least=80)],
    )


def measure_recall(bench: Bench) -> Iterator[Row]:
    people, noise, _ = _read(bench.data)
    quizzes = {
        f"prefeval{number}": Quiz(
            [Item(text) for text in [*(case["preference"] for case in cases), *noise]],
            [(case["request"], [position]) for position, case in enumerate(cases)],
        )
        for number, cases in enumerate(people)
    }
    yield Row(
        f"Recall@10 on PrefEval, {sum(map(len, people))} requests",
        recall_at_ten(bench, quizzes),
        panel="Recall@10, PrefEval (more is better)",
    )


PARTS = [
    Part("prefeval-recall", measure_recall, data="prefeval.json", compares=True),
    Part("prefeval", lambda bench: measure(bench.house.client, bench.data), data="prefeval.json"),
]
