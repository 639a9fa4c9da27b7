"""Reads a whole message, window by window."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from memhouse.local.settings import Settings
from memory.learning.proposals import Before
from memory.learning.tagger import layout
from memory.learning.tagger.compiled import CompiledTagger
from memory.learning.tagger.spans import Marked, Span
from memory.learning.tagger.windows import Word, parts_of

# Of a longer message the two ends are read. That is where people put their own words, around what they paste.
FIRST_CHARACTERS, LAST_CHARACTERS = 6000, 3000
# Text with no spaces makes many more tokens.
_FIRST_WINDOWS, _LAST_WINDOWS = 16, 8
_SURE, _SHORT_CHARACTERS = 0.999, 400


@dataclass
class Tagged:
    spans: list[Span] = field(default_factory=list)
    # Each word that was read, with the chance that it is not the user's own.
    framed: list[tuple[Word, float]] = field(default_factory=list)
    frame_goes_on: float = 0.0
    private: float = 0.0
    foreign: float = 0.0
    # The characters that were too many to read, from and to.
    unread: tuple[int, int] | None = None


class Reader:
    def __init__(self, settings: Settings) -> None:
        self._tagger = CompiledTagger(settings)
        self._keys = layout.key_names()

    def read(self, text: str, before: Before, spellings: Mapping[str, str]) -> Tagged:
        tagged = self._read(text, before, spellings)
        is_unsure = any(span.evidence.marked < _SURE for span in tagged.spans)
        if is_unsure and before.user and not before.in_frame and len(text) <= _SHORT_CHARACTERS:
            # A statement that follows another looks a little like a line of a play. No play is open, so
            # where the message says the same when it is read by itself, the surer reading counts.
            alone = self._read(text, Before(assistant=before.assistant), spellings)
            tagged.spans = [_surer(span, alone.spans) for span in tagged.spans]
        return tagged

    def _read(self, text: str, before: Before, spellings: Mapping[str, str]) -> Tagged:
        parts, unread = self._parts(text)
        tagged = Tagged(unread=unread)
        foreign = []
        for number, (part, marked) in enumerate(self._marked(parts, before, spellings)):
            tagged.spans += marked.spans()
            framed = marked.framed[-len(part) :].tolist()
            tagged.framed += zip(part, framed, strict=True)
            if number == 0:
                tagged.frame_goes_on = marked.frame_goes_on
            # Pasted text may say "off the record", and that is no request of the user's.
            if number in (0, len(parts) - 1) and min(framed) < 0.5:
                tagged.private = max(tagged.private, marked.private)
            foreign.append(marked.foreign)
        # One part in English is enough: it may be the request, and the rest a text to translate.
        tagged.foreign = min(foreign, default=0.0)
        return tagged

    def marked_value(self, text: str, start: int, end: int) -> Span | None:
        """These characters of a short text as a span, whether or not the tagger would mark them."""
        for part, marked in self._marked(self._parts(text)[0][:1], Before(), {}):
            if inside := [at for at, word in enumerate(part) if word.start < end and start < word.end]:
                return marked.span(range(inside[0], inside[-1] + 1))
        return None

    def _marked(
        self, parts: Sequence[Sequence[Word]], before: Before, spellings: Mapping[str, str]
    ) -> Iterator[tuple[Sequence[Word], Marked]]:
        windows, in_frame = self._tagger.windows, False
        for number, part in enumerate(parts):
            window = windows.later(parts, number, in_frame) if number else windows.opening(part, before)
            marked = Marked(window, self._tagger.run(window), self._keys, spellings)
            in_frame = bool(marked.framed[-1] > 0.5)
            yield part, marked

    def _parts(self, text: str) -> tuple[list[list[Word]], tuple[int, int] | None]:
        words = self._tagger.windows.words
        if len(text) <= FIRST_CHARACTERS + LAST_CHARACTERS:
            first = parts_of(words(text))
            if len(first) <= _FIRST_WINDOWS + _LAST_WINDOWS:
                return first, None
            last = first
        else:
            # The words at the cuts may be halves.
            first = parts_of(words(text[:FIRST_CHARACTERS])[:-1])
            last = parts_of(words(text[-LAST_CHARACTERS:], len(text) - LAST_CHARACTERS)[1:])
        first, last = first[:_FIRST_WINDOWS], last[-_LAST_WINDOWS:]
        return [*first, *last], (first[-1][-1].end if first else 0, last[0][0].start if last else len(text))


def _surer(span: Span, others: Sequence[Span]) -> Span:
    def claim(each: Span) -> tuple[object, ...]:
        return each.start, each.end, each.operation, each.key, each.owner and each.owner[1]

    same = (other for other in others if claim(other) == claim(span))
    return max([span, *same], key=lambda each: each.evidence.marked)
