"""How much of its score a memory keeps as a turn of a conversation. Pure."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import regex

from concepts.language.stems import content_words
from memory.core.searchable import Searchable
from memory.search.intents import intents

# "Sounds fun!" is near many a query and answers none. A turn this long counts fully.
_FULL_LENGTH = 150
# People mostly speak of themselves, so what is asked about one is seldom in another's turn.
_OTHER_SPEAKER = 0.65
# A reply repeats much of its request, and is longer. It counts fully only if the query asks what was said.
_REPLY = 0.6
_SPEAKER = regex.compile(r"([\p{L}\p{M}.'’ -]{1,30}): ")


@dataclass
class Turns:
    query: str = ""
    # The texts of the turns that match best.
    best: Sequence[str] = ()

    @cached_property
    def named(self) -> set[str]:
        """The speakers that the query names."""
        return {_speaker(turn) for turn in self.best}.intersection(content_words(self.query))

    @cached_property
    def wants_reply(self) -> float:
        """How likely the query is to ask for the assistant's own words."""
        return intents(self.query).said

    def kept(self, memory: Searchable, share_of_best: float) -> float:
        """One of a person's very best matches keeps all, however short it is and whoever said it."""
        if memory.is_reply:
            return _REPLY + (1 - _REPLY) * self.wants_reply
        turn = memory.text
        share = math.sqrt(min(len(turn) / _FULL_LENGTH, 1))
        if self.named and _speaker(turn) not in {"", *self.named}:
            share *= _OTHER_SPEAKER
        return max(share, share_of_best**4)


def _speaker(turn: str) -> str:
    """The first name in a turn that is written as in a transcript: `Ines Abara: hello`."""
    label = _SPEAKER.match(turn)
    return next(iter(content_words(label[1])), "") if label else ""
