"""An example as the windows that the tagger reads, with the right answer for each head."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from concepts.table import shipped_table
from memory.learning.tagger import layout
from memory.learning.tagger.layout import Operation
from memory.learning.tagger.windows import Name, Window, Windows, Word, parts_of
from training.dialogues import Mark
from training.tagger.examples import Example
from training.tagger.labels import UNNAMED, standard, tells_of_change

# A target that has no right answer.
SKIPPED = -100


@dataclass(frozen=True)
class SpanTarget:
    # The places of its words' first tokens.
    places: list[int]
    operation: int
    changes: int
    # The right choices: `layout.USER`, `layout.STRANGER`, or 2 more than a word's place. None may be right.
    owners: list[int]
    key: int
    # The numbers of the window's names that spell its key.
    names: list[int]


@dataclass(frozen=True)
class Target:
    window: Window
    # For each of the message's own words.
    tags: list[int]
    framed: list[int]
    # Whether a frame goes on, whether it is private, and whether it is foreign.
    whole: list[int]
    spans: list[SpanTarget]
    names: list[Name]


def targets(example: Example, windows: Windows, keys: Mapping[str, int]) -> Iterator[Target]:
    parts = parts_of(windows.words(example.turn.text))
    for number, part in enumerate(parts):
        if number:
            window = windows.later(parts, number, _is_framed(parts[number - 1][-1], example))
        else:
            window = windows.opening(part, example.before)
        if example.is_foreign:
            yield Target(window, [SKIPPED] * len(part), [SKIPPED] * len(part), [SKIPPED, SKIPPED, 1], [], [])
            continue
        is_private = example.turn.speaker == "P"
        goes_on = SKIPPED if example.frame_goes_on is None or number else int(example.frame_goes_on)
        whole = [goes_on, SKIPPED if is_private and len(parts) > 1 else int(is_private), 0]
        # What a private message states is not marked, but it is no less a statement.
        tags = [SKIPPED if is_private else layout.OUTSIDE] * len(part)
        names = list(window.names(shipped_table().spellings)) if example.turn.marks else []
        spans = []
        for mark in example.turn.marks:
            if inside := [
                at for at, word in enumerate(part) if word.start < mark.end and mark.start < word.end
            ]:
                for at in inside:
                    tags[at] = layout.BEGINS if at == inside[0] else layout.INSIDE
                spans.append(_span(example, mark, window, inside, keys, names))
        yield Target(window, tags, [int(_is_framed(word, example)) for word in part], whole, spans, names)


def _is_framed(word: Word, example: Example) -> bool:
    return any(start <= word.start < end for start, end in example.frames)


def _span(
    example: Example,
    mark: Mark,
    window: Window,
    inside: list[int],
    keys: Mapping[str, int],
    names: list[Name],
) -> SpanTarget:
    operation = Operation(mark.operation)
    has_key = operation not in (Operation.UNTIL, Operation.FORGETS)
    spelling = (
        n for n, name in enumerate(names) if (standard(name.key) if name.is_known else name.key) == mark.key
    )
    return SpanTarget(
        places=[window.places[window.first + at] for at in inside],
        operation=layout.OPERATIONS.index(operation),
        changes=int(tells_of_change(example.turn, mark)) if operation == Operation.STATES else SKIPPED,
        owners=_owners(mark, window) if has_key else [],
        key=keys.get(mark.key, SKIPPED) if has_key else SKIPPED,
        names=list(spelling) if has_key else [],
    )


def _owners(mark: Mark, window: Window) -> list[int]:
    if mark.owner is None:
        return [layout.USER]
    if mark.owner == UNNAMED:
        return []
    wanted = owner_word(mark.owner)
    words = zip(window.words, window.places, strict=True)
    found = [2 + place for word, place in words if word.text.lower() in (wanted, f"{wanted}s")]
    return found or [layout.STRANGER]


def owner_word(owner: str) -> str:
    """The one word that is pointed at: "mother" in "mother-in-law", and "anand" in "Dr Anand"."""
    words = owner.lower().replace("'", "-").replace("’", "-").split()
    return (words[0] if words[-1] == "law" else words[-1]).split("-")[0]
