"""Varies the examples for each pass, so that the tagger learns the wording and not the values."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from memory.learning.proposals import Before
from training.dialogues import Mark, Turn
from training.tagger.examples import Example
from training.tagger.labels import SWAPPABLE

_STANDS_ALONE_WORDS = 7
_LEAD_IN_WORDS = 3
_SHORT_WORDS = 10
_NODS = (
    "",
    "",
    "",
    "",
    "Noted.",
    "OK.",
    "Got it!",
    "Good to know.",
    "I see.",
    "Nice.",
    "Thanks. Anything else?",
)


class Variation:
    def __init__(self, examples: Sequence[Example], chance: random.Random) -> None:
        self._chance = chance
        own = [each for each in examples if each.turn.speaker == "U" and not each.is_foreign]
        self._openings = [each.turn for each in own if each.before == Before() and not each.frame_goes_on]
        self._openings = [turn for turn in self._openings if not turn.frames and not _is_request(turn)]
        self._statements = [turn for turn in self._openings if turn.marks]
        self._exchanges = [each.before for each in own if each.before.user and not each.before.in_frame]
        self._values = defaultdict(list)
        for each in own:
            for mark in filter(_is_swappable, each.turn.marks):
                self._values[mark.key].append(each.turn.text[mark.start : mark.end])

    def varied(self, example: Example) -> Example:
        turn, roll = example.turn, self._chance.random
        if not example.is_foreign:
            if roll() < 0.3:
                turn = _rewritten(turn, value=lambda mark, words: self._swapped(example, mark, words))
            if (
                turn.frames
                and len(turn.text[: turn.frames[0][0]].split()) >= _LEAD_IN_WORDS
                and roll() < 0.25
            ):
                # Only the lead-in then shows that these words are not the user's own.
                turn = _rewritten(turn, framed=lambda _: self._chance.choice(self._statements).text)
            elif example.before == Before() and not turn.frames and not _is_request(turn) and roll() < 0.08:
                turn = turn if example.frame_goes_on else _joined(turn, self._chance.choice(self._openings))
        if roll() < 0.12:
            turn = _rewritten(turn, plain=_unpunctuated, framed=_unpunctuated)
        return replace(example, turn=turn, before=self._before(example))

    def _swapped(self, example: Example, mark: Mark, words: str) -> str:
        owners = {(each.owner or "").lower() for each in example.turn.marks}
        is_tied = words.lower() in owners or words.lower() in f"{example.before}".lower()
        return self._chance.choice(self._values[mark.key]) if _is_swappable(mark) and not is_tied else words

    def _before(self, example: Example) -> Before:
        before, turn, roll = example.before, example.turn, self._chance.random
        if before == Before():
            # People change the subject, and some hosts send only the user's side.
            other = self._chance.choice(self._exchanges)
            is_answerless = other.assistant.endswith("?") or roll() < 0.4
            return before if roll() > 0.2 else Before(other.user, "" if is_answerless else other.assistant)
        stands_alone = len(turn.text.split()) >= _STANDS_ALONE_WORDS and not before.assistant.endswith("?")
        if (stands_alone or turn.speaker == "R") and roll() < 0.15:
            before = replace(before, assistant="")
        # The tagger's own word on the message before is sometimes wrong, and it must recover from that.
        if roll() < (0.12 if before.in_frame else 0.015):
            before = replace(before, in_frame=not before.in_frame)
        return before


class LaterVariation(Variation):
    """For the later stages. After the first, one plain statement that follows another passes for a play.

    The data has such runs mostly inside frames, so here they are made outside, and no open frame is hidden.
    """

    def __init__(self, examples: Sequence[Example], chance: random.Random) -> None:
        super().__init__(examples, chance)
        self._short = [turn.text for turn in self._statements if len(turn.text.split()) <= _SHORT_WORDS]

    def varied(self, example: Example) -> Example:
        varied, roll = super().varied(example), self._chance.random
        if example.before.in_frame:
            return replace(varied, before=replace(varied.before, in_frame=True))
        if example.before != Before() or example.frame_goes_on or example.frames or not example.turn.marks:
            return varied
        if roll() < (0.6 if len(varied.turn.text.split()) <= _SHORT_WORDS else 0.25):
            earlier = varied.turn.text if roll() < 0.1 else self._chance.choice(self._short)
            varied = replace(varied, before=Before(earlier, self._chance.choice(_NODS)))
        return replace(varied, frame_goes_on=False)


def _is_swappable(mark: Mark) -> bool:
    return mark.key in SWAPPABLE and mark.operation in ("", "-") and mark.end - mark.start < 30


def _is_request(turn: Turn) -> bool:
    """To forget something, or not to keep it."""
    return turn.speaker == "P" or any(mark.key == "forget" for mark in turn.marks)


def _unpunctuated(text: str) -> str:
    return re.sub(r"['’\"“”]|[.,?!:](?=\s|$)", "", text)


def _rewritten(
    turn: Turn,
    plain: Callable[[str], str] = str,
    framed: Callable[[str], str] = str,
    value: Callable[[Mark, str], str] = lambda _, words: words,
) -> Turn:
    made, position = Turn(turn.speaker, ""), 0
    pieces: list[tuple[int, int, Mark | None]] = [(mark.start, mark.end, mark) for mark in turn.marks]
    for start, end, mark in sorted([*pieces, *((*each, None) for each in turn.frames)], key=lambda x: x[0]):
        made.text += plain(turn.text[position:start])
        at, words, position = len(made.text), turn.text[start:end], end
        made.text += value(mark, words) if mark else framed(words)
        if mark:
            made.marks.append(replace(mark, start=at, end=len(made.text)))
        else:
            made.frames.append((at, len(made.text)))
    made.text += plain(turn.text[position:])
    return made


def _joined(first: Turn, second: Turn) -> Turn:
    text = first.text + (" " if first.text.endswith((".", "?", "!")) else ". ")
    moved = [replace(mark, start=mark.start + len(text), end=mark.end + len(text)) for mark in second.marks]
    return Turn(first.speaker, text + second.text, [*first.marks, *moved])
