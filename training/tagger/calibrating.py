"""Fits the confidence and the thresholds on the files that are held back, with the compiled tagger."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from sklearn.linear_model import LogisticRegression

from concepts.table import shipped_table
from memhouse.local.settings import Settings
from memory.learning.kin import are_kin
from memory.learning.tagger import layout
from memory.learning.tagger.calibration import Calibration
from memory.learning.tagger.layout import Operation
from memory.learning.tagger.reader import Reader, Tagged
from memory.learning.tagger.spans import Span
from training.dialogues import Mark
from training.tagger.examples import Example
from training.tagger.labels import UNNAMED, standard
from training.tagger.targets import owner_word

# A fact's threshold is the lowest at which this share of the spans is marked in the data, for the same
# person, and at which at most that share of the messages with no mark gets one.
# The labels miss facts, and many unmarked messages are traps, so both are stricter than they look.
_TRUE, _JUNK = 0.90, 0.022
_TRUE_IF_GUARDED = 0.93
# Of pairs of values under unrelated keys, the share that may pass for the same.
_MISTAKEN_EXAMPLES = 0.003
_LEVELS = [level / 100 for level in range(30, 100)]

Read = Sequence[tuple[Example, Tagged]]


@dataclass(frozen=True)
class Found:
    """A span, and the mark that it is, if there is one with the same operation and owner."""

    number: int
    span: Span
    mark: Mark | None

    @property
    def has_its_key(self) -> bool:
        return self.mark is not None and (
            self.mark.key in ("until", "forget") or are_kin(standard(self.span.key), self.mark.key)
        )


def read(examples: Sequence[Example]) -> Read:
    """As the house reads them: whether a frame is open is the tagger's own word on the message before."""
    reader, spellings = Reader(Settings.from_env()), shipped_table().spellings
    done: list[tuple[Example, Tagged]] = []
    for example in examples:
        in_frame = bool(example.before.user and done and done[-1][1].frame_goes_on >= 0.5)
        done.append(
            (example, reader.read(example.turn.text, replace(example.before, in_frame=in_frame), spellings))
        )
    return done


def calibrate(messages: Read) -> Calibration:
    english = [(x, tagged) for x, tagged in messages if not x.is_foreign]
    found = list(_found(english))
    # Writers often choose different keys for one thing, so a span with another key counts as half right.
    answers = [x.has_its_key for x in found] + [x.mark is not None for x in found]
    model = LogisticRegression(max_iter=1000).fit([x.span.evidence.features() for x in found] * 2, answers)
    vectors = np.array([each.span.vector for each in found])
    calibration = Calibration(
        weights=model.coef_[0].round(4).tolist(),
        bias=round(float(model.intercept_[0]), 4),
        fact=1,
        guarded=1,
        framed=_best([(c, _is_framed(x, w.start)) for x, tagged in english for w, c in tagged.framed]),
        private=_best([(tagged.private, x.turn.speaker == "P") for x, tagged in english]),
        foreign=_best([(tagged.foreign, x.is_foreign) for x, tagged in messages]),
        example=1,
        centre=vectors.mean(axis=0).astype(float).round(3).tolist(),
    )
    unmarked = {number for number, (x, _) in enumerate(english) if not x.turn.marks and x.turn.speaker != "P"}

    def lowest(true: float) -> float:
        for level in _LEVELS:
            kept = [each for each in found if calibration.confidence(each.span) >= level]
            junk = unmarked.intersection(each.number for each in kept)
            if sum(each.mark is not None for each in kept) >= true * len(kept) and len(junk) <= _JUNK * len(
                unmarked
            ):
                return level
        return _LEVELS[-1]

    marked = [each for each in found if each.mark and each.span.operation == Operation.STATES]
    units = np.array([calibration.direction(each.span) for each in marked])
    keys = [each.mark.key for each in marked if each.mark]
    unrelated = np.array([[not are_kin(one, other) for other in keys] for one in keys])
    example = float(np.quantile((units @ units.T)[unrelated], 1 - _MISTAKEN_EXAMPLES))
    levels = {"fact": lowest(_TRUE), "guarded": lowest(_TRUE_IF_GUARDED), "example": round(example, 3)}
    calibration = calibration.model_copy(update=levels)
    layout.CALIBRATION.write_text(calibration.model_dump_json() + "\n", encoding="utf-8")
    return calibration


def scores(messages: Read, calibration: Calibration) -> Iterator[str]:
    """The thresholds were chosen on these messages, so new ones will score a little lower."""
    english = [(x, tagged) for x, tagged in messages if not x.is_foreign]
    kept = [each for each in _found(english) if calibration.confidence(each.span) >= calibration.fact]
    marks = Counter(mark.operation for x, _ in english for mark in x.turn.marks)
    for operation in Operation:
        own = [each for each in kept if each.span.operation == operation]
        right = {(each.number, each.mark) for each in own if each.mark}
        yield (
            f"{operation.name.lower()}: {len(right)} of {marks[operation]} found. Of {len(own)} spans, "
            f"{sum(x.mark is not None for x in own)} are marked, "
            f"{sum(x.has_its_key for x in own)} with that key"
        )
    teaching = {each.number for each in kept if each.mark is None}
    kinds: dict[str, Callable[[Example], bool]] = {
        "with no mark": lambda x: not x.turn.marks and x.turn.speaker != "P",
        "inside a frame": lambda x: x.turn.speaker == "R",
        "with pasted words": lambda x: bool(x.turn.frames),
    }
    for name, is_kind in kinds.items():
        numbers = {number for number, (x, _) in enumerate(english) if is_kind(x)}
        yield f"messages {name}: {len(numbers & teaching)} of {len(numbers)} give an unmarked span"
    heads = {
        "framed": [(calibration.is_framed(tagged.framed), bool(x.frames)) for x, tagged in english],
        "private": [(t.private >= calibration.private, x.turn.speaker == "P") for x, t in english],
        "foreign": [(t.foreign >= calibration.foreign, x.is_foreign) for x, t in messages],
    }
    for name, answers in heads.items():
        count = Counter(answers)
        yield (
            f"{name}: {count[True, True]} of {count[True, True] + count[False, True]} found, "
            f"and {count[True, False]} of {count[True, False] + count[False, False]} others taken for it"
        )


def _found(messages: Read) -> Iterator[Found]:
    for number, (example, tagged) in enumerate(messages):
        for span in tagged.spans if example.turn.speaker != "P" else ():
            same = (mark for mark in example.turn.marks if _is_same(span, mark, example))
            yield Found(number, span, next(same, None))


def _is_same(span: Span, mark: Mark, example: Example) -> bool:
    """They share at least half of the shorter one. A person may be pointed at by role or by name."""
    shared = min(span.end, mark.end) - max(span.start, mark.start)
    if 2 * shared < min(span.end - span.start, mark.end - mark.start) or span.operation != mark.operation:
        return False
    if mark.owner is None:
        return span.owner is None or (span.key == "name" and mark.key.endswith("_name"))
    if span.owner is None:
        return mark.key == "name" and span.key.endswith("_name")
    names = (x for x in example.turn.marks if x.key == "name" and x.owner)
    pairs = [{owner_word(x.owner or ""), example.turn.text[x.start : x.end].lower()} for x in names]
    words = {span.owner[1].lower() if span.owner else "", owner_word(mark.owner)}
    return len(words) == 1 or words in pairs or mark.owner == UNNAMED


def _is_framed(example: Example, at: int) -> bool:
    return any(start <= at < end for start, end in example.frames)


def _best(answers: Sequence[tuple[float, bool]]) -> float:
    """The threshold with the best F-score, where precision counts double. Of equals, the middle one."""
    chances, truths = (np.array(column) for column in zip(*answers, strict=True))
    # Some kinds have a handful of examples here, which must not push a threshold to its end.
    levels = [level for level in _LEVELS if 0.5 <= level <= 0.9]
    merits = [((chances >= x) & truths).sum() / (4 * (chances >= x).sum() + truths.sum() + 1) for x in levels]
    best = [level for level, merit in zip(levels, merits, strict=True) if merit == max(merits)]
    return best[len(best) // 2]
