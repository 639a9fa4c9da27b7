"""What a message wants: its subject, the people and days that it names, and what sort of request it is."""

from collections.abc import Iterator, Sequence

from concepts.language.days import days_in
from concepts.language.sentences import sentences
from concepts.language.words import words_of
from concepts.spelling import squash
from concepts.table import ConceptTable
from memory.prompt.snapshot import Snapshot
from memory.search.asked_keys import asked_for
from memory.search.intents import intents
from memory.search.terms import query_terms

# Of a longer message the two ends are read: a request stands before or after what is pasted.
_READ_AT_EACH_END = 2000
# The model's time grows with these.
_MOST_WORDS, _LONGEST = 40, 400
_LONGEST_ALIAS, _LONGEST_KEY, _MOST_NAMES = 5, 12, 8


class Request:
    def __init__(self, text: str, snapshot: Snapshot, table: ConceptTable) -> None:
        self.text = text
        if len(text) > 2 * _READ_AT_EACH_END:
            text = f"{text[:_READ_AT_EACH_END]}\n{text[-_READ_AT_EACH_END:]}"
        every = list(dict.fromkeys(sentences(text))) or [""]
        sorts = {each: intents(each) for each in every}
        ranked = sorted(every, key=lambda each: -sorts[each].requests)
        # The sentence that most looks like a request, and as much of the rest as there is time for.
        self.main = ranked[0]
        self.focus = _focus(every, ranked)
        self.is_partial = text != self.text or self.focus.split() != " ".join(every).split()
        self.intents = sorts[self.main]
        self.looks_back = self.intents.past > 0.5

        self.named = snapshot.people.named(self.focus)
        self.periods = days_in(self.main, snapshot.today, vague=True) or days_in(self.focus, snapshot.today)
        self.terms = frozenset(query_terms(self.focus))
        self.main_terms = frozenset(query_terms(self.main))
        # Someone is found by any of their names.
        self.searched = " ".join([self.focus, *snapshot.people.names(self.named)[:_MOST_NAMES]])

        words = words_of(self.main)
        asked = asked_for(table, self.main) if 0 < len(words) <= _LONGEST_KEY else None
        self.key = asked.key.removeprefix("previous_") if asked else ""
        self.kin = frozenset(asked.kin if asked else ())
        self.is_concept = bool(asked and asked.is_concept)
        self.concepts = frozenset(_concepts(words_of(self.focus), table))


def _focus(every: Sequence[str], ranked: Sequence[str]) -> str:
    chosen: set[str] = set()
    spare = _MOST_WORDS
    for sentence in ranked:
        if not chosen or len(sentence.split()) <= spare:
            chosen.add(sentence)
            spare -= len(sentence.split())
    words = " ".join(each for each in every if each in chosen).split()
    half = _MOST_WORDS // 2
    return " ".join(words if len(words) <= _MOST_WORDS else words[:half] + words[-half:])[-_LONGEST:]


def _concepts(words: Sequence[str], table: ConceptTable) -> Iterator[str]:
    """Those that are called by one of their names, wherever it stands."""

    def concept(run: Sequence[str]) -> str | None:
        spelling = "".join(run)
        spelling = spelling if spelling.isascii() else squash(run)
        return table.spellings.get(spelling) or table.spellings.get(spelling.removesuffix("s"))

    start = 0
    while start < len(words):
        ends = range(min(start + _LONGEST_ALIAS, len(words)), start, -1)
        end, key = next(((end, key) for end in ends if (key := concept(words[start:end]))), (start + 1, None))
        if key:
            yield key
        start = end
