"""One sentence being read: tries rules on it, and makes claims of what they capture."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from memory.learning.english.claims import Claim
from memory.learning.english.known import Person
from memory.learning.english.names import town_in
from memory.learning.english.patterns import Match
from memory.learning.english.periods import UnknownEnd, last_day
from memory.learning.english.rules import matches
from memory.learning.english.sentence import Sentence
from memory.learning.english.verbs import Verb


@dataclass
class Reading:
    sentence: Sentence
    today: date
    # The words that a rule has explained, whether or not they gave a claim.
    explained: set[int] = field(default_factory=set)

    def match(self, head: str, at: int) -> Match | None:
        found = next(matches(head, self.sentence, at), None)
        if found:
            self.explained.update(range(at, found[0]))
        return found

    def claims(
        self, person: Person, start: int, match: Match | None, verb: Verb | None = None, ended: bool = False
    ) -> Iterator[Claim]:
        """`start` is where the statement begins. With `ended`, what it names is over."""
        if match is None:
            return
        sentence, (end, captures) = self.sentence, match
        start = min([start, *(capture.start for capture in captures)])
        self.explained.update(range(start, end))
        first, last = sentence.clause_start(start), sentence.clause_end(end)
        if not all(sentence.asserted[start:end]) or sentence.has("long_ago", first, last + 3):
            return
        if sentence.has("figurative", first, last + 1):
            return
        try:
            counts_ahead = verb is not None and not (verb.perfect or verb.past)
            until = last_day(sentence, first, last, self.today, counts_ahead)
        except UnknownEnd:
            return
        is_state = verb is not None and not (verb.past or verb.started or verb.stopped)
        if is_state and not until and sentence.has("passing", first, last):
            return
        quote = sentence.text(start, min(last, len(sentence)) if until else end)
        for capture in captures:
            ends = ended or capture.ends
            if (ended and capture.ends) or (ends and until) or ("~" in capture.key and not until):
                continue
            value = capture.template.replace("*", sentence.text(capture.start, capture.end))
            yield Claim(person, capture.key.strip("?~"), value, quote, ends, "?" in capture.key, until)
            if capture.key.strip("?") == "address" and (
                town := town_in(sentence, capture.start, capture.end)
            ):
                yield Claim(person, "city", town, quote, ends, "?" in capture.key, until)
