"""The user's messages as examples: each with the exchange before it, and with what it should be read as."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from memory.learning.proposals import Before
from training.dialogues import Brief, Conversation, Turn, briefs, starter_messages
from training.tagger.labels import is_foreign, tidied


@dataclass(frozen=True)
class Example:
    brief: str
    turn: Turn
    before: Before
    # Whether the user's next message may be inside a frame. None if the conversation ends here.
    frame_goes_on: bool | None = None

    @property
    def is_foreign(self) -> bool:
        return is_foreign(self.brief)

    @property
    def is_rare(self) -> bool:
        """Whether it is of a kind that has few examples, and is so shown twice in a pass."""
        is_opening = self.turn.speaker == "U" and bool(self.frame_goes_on)
        has_sign = any(mark.operation not in ("", "-") for mark in self.turn.marks)
        return is_opening or has_sign or self.turn.speaker == "P"

    @property
    def frames(self) -> list[tuple[int, int]]:
        return [(0, len(self.turn.text))] if self.turn.speaker == "R" else self.turn.frames


def split(pattern: str, *, with_starter: bool = False) -> tuple[list[Example], list[Example]]:
    """Those to train on, and those that are held back, of the files in `dialogues/` that match."""
    faults: Counter[str] = Counter()
    starter = starter_messages() if with_starter else ()
    training = [Example("starter", turn, Before()) for each in starter if (turn := tidied(each, faults))]
    held_back: list[Example] = []
    for brief in briefs(pattern):
        for conversation in brief.conversations:
            (held_back if brief.is_held_back else training).extend(_examples(brief, conversation, faults))
    print(f"{len(training)} messages to train on, and {len(held_back)} held back. {dict(faults)}", flush=True)
    return training, held_back


def _examples(brief: Brief, conversation: Conversation, faults: Counter[str]) -> Iterator[Example]:
    own = [turn for turn in conversation.turns if turn.speaker != "A"]
    before, number = Before(), 0
    for turn in conversation.turns:
        if turn.speaker == "A":
            before = Before(before.user, turn.text, before.in_frame)
            continue
        number += 1
        # Nobody can tell which message of a play is its last, so each leaves the frame open.
        goes_on = turn.speaker == "R" or (own[number].speaker == "R" if number < len(own) else None)
        if tidy := tidied(turn, faults):
            yield Example(brief.name, tidy, before, goes_on)
        # A message that is off the record is not kept, so the next one is read without it.
        before = Before("" if turn.speaker == "P" else turn.text, "", bool(goes_on))
