"""The default extractor: the tagger marks the words, and those that it is sure of become proposals."""

import itertools
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from concepts.language.quotes import quote_of
from concepts.language.sentences import sentence_at
from concepts.table import ConceptTable
from memhouse.local.settings import Settings
from memory.learning.claims import USER, Claim
from memory.learning.kin import is_listed
from memory.learning.known import Known
from memory.learning.proposals import MOST_PROPOSALS, TOO_MANY, Doubt, Extraction, Utterance
from memory.learning.tagger import calibration
from memory.learning.tagger.concept_examples import Examples
from memory.learning.tagger.layout import Operation
from memory.learning.tagger.reader import Reader, Tagged
from memory.learning.tagger.span_owners import SpanOwners
from memory.learning.tagger.spans import Span
from memory.learning.weighing import Weighing
from memory.people.names import with_capitals

FOREIGN = "It is not in English, so it was kept but not read."
_UNSURE = "The learner is not sure enough."
_NO_OWNER = "It is about someone whom the words do not name."
# Below this a span is not worth a mention.
_LEAST_DOUBT = 0.25
_SAMPLE = 2000
# More likely right than wrong, and yet not sure.
_NEAR_MISS = 0.5
_MOST_SECOND_LOOKS, _LONGEST_SECOND_LOOK = 3, 300
# The key under which the tagger marks "don't remember that".
_LAST_MESSAGE = "last_message"


class TaggingExtractor:
    def __init__(self, settings: Settings) -> None:
        self._reader = Reader(settings)
        self._calibration = calibration.shipped()
        self._examples: Examples | None = None

    def extract(self, said: Utterance) -> Extraction:
        levels = self._calibration
        tagged = self._reader.read(said.text, said.before, said.table.spellings)
        if tagged.foreign >= levels.foreign or _is_in_another_script(said.text):
            return Extraction(unread=FOREIGN, frame_goes_on=said.before.in_frame)
        if tagged.private >= levels.private:
            return Extraction(is_private=True, frame_goes_on=said.before.in_frame)
        found = Extraction(frames=self._frames(tagged), frame_goes_on=tagged.frame_goes_on >= 0.5)
        if tagged.unread:
            found.leave_unread(*tagged.unread)
        examples = self._examples_of(said.table)
        spans = self._with_second_looks(tagged.spans, said)
        sure = self._sure([examples.applied(span, said.text) for span in spans], found)
        if any(span.operation == Operation.DENIES_KEY and span.key == _LAST_MESSAGE for span in sure):
            return Extraction(is_private=True, drops_previous=True, frame_goes_on=said.before.in_frame)
        if requests := [span for span in sure if span.operation == Operation.FORGETS]:
            found.to_forget = [said.text[span.start : span.end] for span in requests[:MOST_PROPOSALS]]
            found.doubts.clear()
            return found
        if len(sure) > MOST_PROPOSALS:
            found.unread = " ".join(filter(None, [found.unread, TOO_MANY]))
        known = Known(said.known, said.table)
        Weighing(said, known, found).weigh(self._claims(said.text, sure[:MOST_PROPOSALS], known, found))
        return found

    def _with_second_looks(self, spans: Sequence[Span], said: Utterance) -> list[Span]:
        """The tagger is less sure of a value among other sentences, so a near miss is read again in its own.

        Whose words they are is still judged from the whole message.
        """
        levels, done = self._calibration, list(spans)
        misses = (at for at, each in enumerate(spans) if _NEAR_MISS <= levels.confidence(each) < levels.fact)
        for at in itertools.islice(misses, _MOST_SECOND_LOOKS):
            span = spans[at]
            start, sentence = sentence_at(said.text, span.start)
            if sentence == said.text.strip() or len(sentence) > _LONGEST_SECOND_LOOK:
                continue
            same = (span.start - start, span.end - start, span.operation, span.key, span.owner is None)
            for alone in self._reader.read(sentence, said.before, said.table.spellings).spans:
                if (alone.start, alone.end, alone.operation, alone.key, alone.owner is None) == same:
                    done[at] = replace(
                        span, evidence=alone.evidence._replace(own_words=span.evidence.own_words)
                    )
        return done

    def _examples_of(self, table: ConceptTable) -> Examples:
        if self._examples is None or self._examples.fingerprint != table.fingerprint:
            self._examples = Examples(table, self._reader, self._calibration)
        return self._examples

    def _frames(self, tagged: Tagged) -> list[tuple[int, int]]:
        runs = itertools.groupby(tagged.framed, lambda each: each[1] >= self._calibration.framed)
        words = (list(run) for is_framed, run in runs if is_framed)
        is_framed = self._calibration.is_framed(tagged.framed)
        return [(run[0][0].start, run[-1][0].end) for run in words] if is_framed else []

    def _sure(self, spans: Sequence[Span], found: Extraction) -> list[Span]:
        levels, sure = self._calibration, []
        for span in spans:
            if any(start <= span.start < end for start, end in found.frames):
                continue
            confidence = levels.confidence(span)
            is_guarded = span.operation == Operation.FORGETS or (
                span.owner is None and is_listed("own_name", span.key)
            )
            if confidence >= (levels.guarded if is_guarded else levels.fact):
                sure.append(span)
            elif span.operation == Operation.UNTIL and confidence >= _LEAST_DOUBT:
                # To miss it would make a passing state a lasting one.
                sure.append(span)
            elif confidence >= _LEAST_DOUBT:
                key = span.operation.value if span.operation == Operation.FORGETS else span.key
                is_statement = span.operation in (Operation.STATES, Operation.CORRECTS)
                is_own = is_statement and span.owner is None and confidence >= _NEAR_MISS
                found.doubts.append(Doubt(key, span.start, span.end, _UNSURE, round(confidence, 2), is_own))
        return sure

    def _claims(self, text: str, spans: Sequence[Span], known: Known, found: Extraction) -> list[Claim]:
        owners, claims = SpanOwners(text, spans, known), []
        starts = [span.start for span in spans if span.operation != Operation.UNTIL]
        for span in spans:
            confidence = round(self._calibration.confidence(span), 2)
            if (owner := owners.of(span)) is None:
                found.doubts.append(Doubt(span.key, span.start, span.end, _NO_OWNER, confidence))
                continue
            value = " ".join(text[span.start : span.end].split()).strip(",;:!? ").removesuffix(".")
            claims.append(
                Claim(
                    operation=span.operation,
                    owner=USER if span.operation == Operation.UNTIL else owner,
                    attribute=span.key,
                    value=with_capitals(value) if is_listed("proper", span.key) else value,
                    quote=quote_of(text, span.start, span.end, starts),
                    start=span.start,
                    end=span.end,
                    confidence=confidence,
                    changes=span.changes,
                    alternatives=frozenset(span.keys),
                )
            )
        return claims


def _is_in_another_script(text: str) -> bool:
    """The tagger's vocabulary lacks most such letters, so it cannot be asked."""
    letters = [letter for letter in text[:_SAMPLE] + text[-_SAMPLE:] if letter.isalpha()]
    others = sum(not (x.isascii() or unicodedata.name(x, "").startswith("LATIN")) for x in letters)
    return others > 0.8 * len(letters)
