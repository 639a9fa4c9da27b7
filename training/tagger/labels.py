"""Tidies the writers' labels: one spelling for each key, and one way to mark a person's name."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from concepts.filing import file_key
from concepts.language.roles import role_named, with_wider
from concepts.table import shipped_table
from memory.learning.tagger.layout import Operation
from training.dialogues import Mark, Turn

# The owner of a fact that is not the user's, where no word says whose it is.
UNNAMED = "?"

_RULES = yaml.safe_load(Path(__file__).with_name("labels.yaml").read_text(encoding="utf-8"))
_SAME = {other: key for key, others in _RULES["same"].items() for other in others}
_CHANGE = frozenset(_RULES["change"].split())
_WORD = re.compile(r"[^\W\d]+(?:-[^\W\d]+)*")
_NEAR = 45


@cache
def standard(key: str) -> str:
    words = " ".join(key.lower().replace("_", " ").split())
    filing = file_key(shipped_table(), _SAME.get(words, words))
    words = filing.key.replace("_", " ") if filing.is_concept and words not in _SAME else words
    if (same := _SAME.get(words)) is None:
        return words.replace(" ", "_")
    filing = file_key(shipped_table(), same)
    return filing.key if filing.is_concept and same != "dose" else same.replace(" ", "_")


SWAPPABLE = frozenset(map(standard, _RULES["swappable"]))


def is_foreign(brief: str) -> bool:
    return any(word in brief for word in _RULES["foreign"])


def tidied(turn: Turn, faults: Counter[str]) -> Turn | None:
    """None if the turn's marks cannot be trusted. `faults` counts what was mended or dropped."""
    if re.search(r"\[\[[^\]]*\||\|[^\[]*\]\]", turn.text) or not turn.text.strip():
        faults["messages dropped for a broken mark"] += 1
        return None
    if turn.marks and turn.speaker != "U":
        faults["marks dropped from a line that may have none"] += len(turn.marks)
        return replace(turn, marks=[])
    marks = [_tidied(mark, turn.text) for mark in turn.marks]
    faults["marks given an owner"] += sum(a.owner != b.owner for a, b in zip(marks, turn.marks, strict=True))
    return replace(turn, marks=marks)


def tells_of_change(turn: Turn, mark: Mark) -> bool:
    near = turn.text[max(mark.start - _NEAR, 0) : mark.end + _NEAR // 2].lower()
    others = (each.operation for each in turn.marks if each.key == mark.key)
    is_new_dose = mark.key == "dose" and turn.text[: mark.start].endswith(" to ")
    return any(others) or is_new_dose or not _CHANGE.isdisjoint(_WORD.findall(near))


def _tidied(mark: Mark, text: str) -> Mark:
    if mark.key in (Operation.UNTIL, Operation.FORGETS):
        return replace(mark, operation=mark.key, owner=None)
    role, attribute = (None, "") if mark.owner else _owned(mark.key)
    if role is None or (attribute == "name" and mark.operation in ("--", "!!")):
        return replace(mark, key=standard(mark.key))
    if word := _role_word(role, text, mark):
        return replace(mark, key=standard(attribute), owner=word)
    if attribute == "name" or standard(mark.key) in shipped_table().concepts:
        return replace(mark, key=standard(mark.key))
    return replace(mark, key=standard(attribute), owner=UNNAMED)


def _owned(key: str) -> tuple[str | None, str]:
    """The role and the attribute in "son's age", "partner name" and "daughter"."""
    owner, possessive, attribute = key.partition("'s ")
    if not possessive:
        if key not in _SAME and key not in ("dog", "cat", "siblings") and (role := role_named(key)):
            return (None if role.plural else role.term), "name"
        owner, _, attribute = key.partition(" ")
        if attribute != "name" and standard(key) in shipped_table().concepts:
            return None, key
    role = role_named(owner)
    is_personal = possessive or attribute in ("name", "age", "occupation", "condition", "allergy", "diet")
    attribute = {"home": "city", "condition": "medical condition"}.get(attribute, attribute)
    return (role.term if role and is_personal else None), attribute


def _role_word(role: str, text: str, mark: Mark) -> str | None:
    """The nearest word that names this role, or a narrower one."""
    words = sorted(_WORD.finditer(text), key=lambda found: abs(found.start() - mark.start))
    return next((word[0] for word in words if role in _roles(word[0].lower())), None)


@cache
def _roles(word: str) -> list[str]:
    return with_wider(role.term) if (role := role_named(word)) else []
