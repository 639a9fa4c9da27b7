"""Replays the training data into a real house, and says which memories each request then needs."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta
from typing import Literal

from benchmarks import lives
from memhouse import House, writes
from memory.prompt.candidate import Candidate
from training.dialogues import Brief, Conversation, Mark, Turn
from training.encoder import key_of

# The house observes the words; a model's tool calls store facts and notes; or all of it becomes notes.
Way = Literal["words", "calls", "notes"]

_PATIENCE_SECONDS = 900
_FIRST_DAY = datetime(2025, 1, 6, 12, tzinfo=UTC)
_IDLE_NOTES = 0.15
_NO_FACTS = ("until", "forget")


@dataclass(frozen=True)
class _Said:
    """Passes a turn however it was stored, and the facts that a request needs of it."""

    text: str
    ids: frozenset[str]
    values: tuple[str, ...]

    def __call__(self, memory: Candidate) -> bool:
        if memory.is_note:
            shown = memory.text.lower()
            return vars(memory.record)["text"] == self.text and all(each in shown for each in self.values[:1])
        quote, shown = memory.record.quote, memory.text.lower()
        is_learned = bool(quote) and str(quote) in self.text and any(each in shown for each in self.values)
        return is_learned or memory.id in self.ids


@dataclass(frozen=True)
class _Matches:
    patterns: Sequence[str]

    def __call__(self, memory: Candidate) -> bool:
        return any(re.search(each, memory.text, re.IGNORECASE) for each in self.patterns)


_NOTHING = _Matches(())


@dataclass
class Example:
    user: str
    text: str
    now: datetime
    # One test for each thing that the request needs. Any memory that passes it will do.
    needs: list[Callable[[Candidate], bool]] = field(default_factory=list)
    is_false: Callable[[Candidate], bool] = _NOTHING


def from_life(house: House, user: str, life: lives.Life, way: Way) -> Iterator[Example]:
    (lives.replay_words if way == "words" else lives.replay_calls)(house, life)
    now = datetime.fromisoformat(life["today"])
    for prompt in life["prompts"]:
        # Those are about the profile, or all that is known.
        if prompt["category"] != "general":
            needs: list[Callable[[Candidate], bool]] = [_Matches([each]) for each in prompt["must_appear"]]
            yield Example(user, prompt["prompt"], now, needs, _Matches(prompt["must_not_appear"]))


def from_brief(house: House, user: str, brief: Brief, way: Way) -> Iterator[Example]:
    rng = random.Random(brief.name)
    needs: dict[str, list[Callable[[Candidate], bool]]] = defaultdict(list)
    at = _FIRST_DAY
    for number, conversation in enumerate(brief.conversations):
        day = conversation.day
        at = datetime.combine(day, time(9), UTC) if day else at + timedelta(days=2)
        if way == "words":
            _observe(house, conversation, at, str(number))
        for turn in conversation.turns:
            facts = _store(house, user, turn, at, way, rng) if way != "words" else {}
            for request in turn.needed_by if way == "words" or turn.speaker == "U" else ():
                marks = [
                    each for each in turn.marks if {each.key, f"{each.key}@{each.owner}"} & {*request.keys}
                ]
                values = tuple(turn.text[each.start : each.end].lower() for each in marks)
                ids = frozenset(facts[each] for each in marks if each in facts)
                needs[request.text].append(_Said(turn.text, ids, values))
    now = at + timedelta(days=1)
    yield from (Example(user, text, now, each) for text, each in needs.items())
    yield from (Example(user, text, now) for text in brief.unrelated)


def _observe(house: House, conversation: Conversation, at: datetime, name: str) -> None:
    roles = ["assistant" if turn.speaker == "A" else "user" for turn in conversation.turns]
    messages = [
        {"role": role, "content": turn.text} for role, turn in zip(roles, conversation.turns, strict=True)
    ]
    house.observe(messages, conversation=name, at=at).wait(_PATIENCE_SECONDS)


def _store(
    house: House, user: str, turn: Turn, at: datetime, way: Way, rng: random.Random
) -> dict[Mark, str]:
    """Gives the ids of the facts."""
    facts = {}
    for mark in turn.marks if way == "calls" else ():
        key, value = key_of(mark), turn.text[mark.start : mark.end]
        if mark.key in _NO_FACTS or mark.operation in ("!", "!!"):
            continue
        if mark.operation in ("-", "--"):
            receipt = house.facts.end(key, value if mark.operation == "-" else None, at=at)
        else:
            receipt = house.facts.remember(key, value, at=at)
        if id := receipt.wait(_PATIENCE_SECONDS).id:
            facts[mark] = id
    is_noted = any(not each.keys for each in turn.needed_by) or (
        not turn.marks and rng.random() < _IDLE_NOTES
    )
    if turn.speaker == "U" and (is_noted or way == "notes"):
        house.submit(writes.NoteDiscovery(user=user, text=turn.text, at=at)).wait(_PATIENCE_SECONDS)
    return facts
