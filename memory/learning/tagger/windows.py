"""Cuts a message into the windows that the tagger reads, each with the end of what was said before it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tokenizers import Tokenizer

from memory.learning.proposals import Before

WINDOW_TOKENS = 112

_USER_TOKENS, _ASSISTANT_TOKENS = 28, 24
_CHARACTERS_PER_TOKEN = 8
_LONGEST_NAME = 3
# The word embeddings are not tuned, so ordinary words tell the tagger whether a frame is open.
_SIGNS = {False: "chat", True: "fiction"}


class Word(NamedTuple):
    """A run of letters and digits, or one sign. `start` and `end` count in the text that it is from."""

    text: str
    start: int
    end: int
    ids: list[int]


class Name(NamedTuple):
    """Words that may name a key, by the first one's and the last one's place in the window."""

    key: str
    is_known: bool
    first: int
    last: int


@dataclass(frozen=True)
class Window:
    ids: list[int]
    # 1 for what came before, and 0 for the message.
    types: list[int]
    # Those that came before, and from `first` on the message's own.
    words: list[Word]
    first: int
    # The place in `ids` of each word's first token.
    places: list[int]

    def names(self, spellings: Mapping[str, str]) -> Iterator[Name]:
        """Every short run of words, as the concept that it spells, or else as it stands."""
        texts = [word.text.lower() for word in self.words]
        for first in range(len(texts)):
            for last in range(first, min(first + _LONGEST_NAME, len(texts))):
                if not texts[last].isalpha() or first < self.first <= last:
                    break
                run = texts[first : last + 1]
                concept = spellings.get("".join(run))
                yield Name(concept or "_".join(run), concept is not None, first, last)


class Windows:
    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self._tokenizer = tokenizer
        self._start, self._end = tokenizer.encode("").ids
        self._signs = {state: self.words(word)[0].ids[0] for state, word in _SIGNS.items()}
        # A message that holds "[SEP]" is read as those letters.
        tokenizer.encode_special_tokens = True

    def words(self, text: str, offset: int = 0) -> list[Word]:
        encoded = self._tokenizer.encode(text, add_special_tokens=False)
        words: list[Word] = []
        previous = None
        for token, number, (start, end) in zip(encoded.ids, encoded.word_ids, encoded.offsets, strict=True):
            ids = [token]
            if number == previous:
                joined = words.pop()
                start, ids = joined.start - offset, [*joined.ids, token]
            words.append(Word(text[start:end], start + offset, end + offset, ids))
            previous = number
        return words

    def opening(self, words: Sequence[Word], before: Before) -> Window:
        user, assistant = (
            _last(self.words(text[-most * _CHARACTERS_PER_TOKEN :]), most)
            for text, most in ((before.user, _USER_TOKENS), (before.assistant, _ASSISTANT_TOKENS))
        )
        return self._window(user, assistant, words, before.in_frame)

    def later(self, parts: Sequence[Sequence[Word]], number: int, in_frame: bool) -> Window:
        """A long message's opening says what the rest is, as in "proofread this", so each part sees it."""
        half = _USER_TOKENS // 2
        opening = _last(parts[0][::-1], half)[::-1]
        return self._window([*opening, *_last(parts[number - 1], half)], [], parts[number], in_frame)

    def _window(
        self, user: Sequence[Word], assistant: Sequence[Word], own: Sequence[Word], in_frame: bool
    ) -> Window:
        ids, places, own_from = [self._start, self._signs[in_frame]], [], 0
        for words in (user, assistant, own):
            own_from = len(ids)
            for word in words:
                places.append(len(ids))
                ids += word.ids
            ids.append(self._end)
        types = [0, *[1] * (own_from - 1), *[0] * (len(ids) - own_from)]
        return Window(ids, types, [*user, *assistant, *own], len(user) + len(assistant), places)


def parts_of(words: Sequence[Word]) -> list[list[Word]]:
    """Each fits a window, and ends with a sentence if one ends in its second half."""
    parts: list[list[Word]] = []
    part: list[Word] = []
    size = 0
    for word in words:
        if part and size + len(word.ids) > WINDOW_TOKENS:
            ends = (
                at for at in range(len(part) - 1, len(part) // 2, -1) if _is_break(part[at - 1], part[at])
            )
            cut = next(ends, len(part))
            parts.append(part[:cut])
            part = part[cut:]
            size = sum(len(each.ids) for each in part)
        part.append(word)
        size += len(word.ids)
    return [*parts, part] if part else parts


def _is_break(word: Word, following: Word) -> bool:
    return word.text in ".!?" and following.start > word.end


def _last(words: Sequence[Word], tokens: int) -> list[Word]:
    kept = []
    for word in reversed(words):
        if (tokens := tokens - len(word.ids)) < 0:
            break
        kept.append(word)
    return kept[::-1]
