"""What a message wants: which of its sentences ask, of whom, about what, and for which days."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property

from concepts.prose.days import Mention, days_in
from concepts.prose.sentences import Sentence, is_english, sentences
from concepts.prose.topics import topics
from concepts.prose.words import bare, word_set, words_of, written_words
from concepts.spelling import squash
from concepts.table import ConceptTable
from memory.prompt.people import Handles, People
from memory.search.tokens import query_terms

# Of a longer message the two ends are read: a request stands before or after what is pasted.
_READ_AT_EACH_END = 2000
_MOST_ASKS = 4
# The model's time grows with these.
_MOST_WORDS_EMBEDDED, _FEWEST_WORDS_EMBEDDED = 36, 2
_LONGEST_EMBEDDED = 400
_LONGEST_ALIAS = 5
# How much a topic counts, by what points to it.
_IN_BACKGROUND, _HINTED, _ALONG = 0.75, 0.8, 0.9
_ALIKE_WITH_A_HINT, _ALIKE_ALONE = 0.3, 0.5

# Words that say nothing of which memory is wanted.
_IDLE = frozenset(
    query_terms("""
    whats wheres whens whos hows im ive id ill us u know remember recall remind tell say said mention call called
    thing stuff get got go going put keep give need want wanna like help make look find show list one really
    actually right now currently current still days exactly ok okay hey hi thanks pls lol ugh oh well anyway
    important good great best new happen happened planned plans will would may might let lets sure think
    recommend suggest suggestion recommendation idea option try consider use used ever else everything whatever
    supposed gonna anyone someone somewhere bit lot little
    """)
)
_OVERVIEW = re.compile(
    r"\b(?:(?:know|remember|learned|learnt|stored|saved|got|have|tell me|everything|summary) (?:\w+ ){0,3}(?:about|on|of) "
    r"(?:me|myself|my life)|who am i|describe me|who i am|sum me up|my profile|introduce myself)\b(?! \w+ing)"
)
_FORMERLY = re.compile(
    r"\b(?:used? to(?<!i use to)|did (?:\w+ ){1,3}use to|previous\w*|former\w*|prior|earlier|originally|in the past|back then|history|"
    r"(?:my|our|the|his|her) (?:old|last|first) (?!name|day|few|one)|(?:was|were|did|had)\b.*\bbefore|"
    r"(?:when|why) did (?:\w+ ){1,3}(?:stop|quit|leave|move|change|switch|end|finish|come off|give up|sell))\b"
)
_PAST_TENSE = re.compile(r"\b(?:did|was|were|had|happened|have (?:i|we) (?:ever|been))\b")
# "What did I say my size was" asks about the present.
_REPORTED = re.compile(r"\b(?:say|said|tell|told|mention\w*|put|hid\w*|keep|leave|stash|decide|again|born)\b")
_PRONOUNS = word_set("he she him her his hers they them their hes shes")
_BEFORE_SUBJECT = word_set("does is did has was do are will can")
_DETERMINERS = word_set("my our the")
_NOBODY = word_set("""
    what that it there here let who where when how he she today tomorrow yesterday tonight week month year day
    one everyone someone
""")


class Message:
    def __init__(self, text: str, today: date, people: People, table: ConceptTable) -> None:
        self.text, self.today = text, today
        self._people, self._table = people, table
        if len(text) > 2 * _READ_AT_EACH_END:
            text = f"{text[:_READ_AT_EACH_END]}\n{text[-_READ_AT_EACH_END:]}"
        self.sentences = [Sentence(each) for each in sentences(text)]
        asking = [each for each in self.sentences if each.asks]
        self.has_request = bool(asking)
        asking = asking or self.sentences
        self.asks = asking if len(asking) <= _MOST_ASKS else [asking[0], *asking[1 - _MOST_ASKS :]]
        self.background = [each for each in self.sentences if each not in self.asks]
        self.asked = " ".join(each.text for each in self.asks)
        self._spaced = " ".join(each.spaced for each in self.asks)
        self._aside = " ".join(each.text for each in self.background)
        self.is_english = is_english(words_of(text))

        self.named = self._named(self.asked)
        self.named_aside = self._named(self._aside)
        if not _PRONOUNS.isdisjoint(self._spaced.split()) and not self.named:
            self.named = self.named_aside
        self.is_personal = bool(self.named or self.named_aside) or any(s.is_personal for s in self.sentences)
        # A few words with no verb, such as "travel preferences", are a search.
        self.is_search = not self.has_request and len(self._spaced.split()) <= 4 and not self.sentences[1:]
        self.recalls = self.is_search or any(each.recalls for each in self.asks)
        self.is_task = not self.is_search and not all(each.recalls for each in self.asks)
        self.wants_overview = bool(_OVERVIEW.search(self._spaced))

    def _named(self, text: str) -> Handles:
        return frozenset(handle for _, handles in self._people.named(text) for handle in handles)

    @cached_property
    def periods(self) -> list[Mention]:
        found = days_in(self.asked, self.today, vague=self.recalls)
        return found or (days_in(self._aside, self.today) if self.is_task or not self.terms else [])

    @cached_property
    def terms(self) -> frozenset[str]:
        """What the asking sentences are about, apart from people and days."""
        naming = {at for at, _ in self._people.named(self.asked)}
        words = [word for at, word in enumerate(written_words(self.asked)) if at not in naming]
        timing = " ".join(each.words for each in days_in(self.asked, self.today, vague=True))
        words = words if self.is_english else [word for word in words if _is_weighty(word)]
        return frozenset(query_terms(" ".join(words))) - _IDLE - {*query_terms(timing)}

    @cached_property
    def terms_aside(self) -> frozenset[str]:
        return frozenset(query_terms(self._aside) if self.is_english else ()) - _IDLE - self.terms

    @cached_property
    def embedded(self) -> str:
        """The asking sentences. "What do I put?" says too little, so it takes what came before it."""
        chosen = self.asks
        if len(self.terms) < _FEWEST_WORDS_EMBEDDED and not (self.recalls and (self.terms or self.named)):
            chosen = self.sentences
        words = " ".join(each.text for each in chosen).split()
        half = _MOST_WORDS_EMBEDDED // 2
        kept = words if len(words) <= _MOST_WORDS_EMBEDDED else words[:half] + words[-half:]
        return " ".join(kept)[-_LONGEST_EMBEDDED:]

    @cached_property
    def searched(self) -> str:
        """The words to search for. Someone is found by any of their names."""
        aside = self._aside.split()[-_MOST_WORDS_EMBEDDED:] if self.is_english else []
        return " ".join([self.asked, *self._people.names(self.named)[:8], *aside])

    @cached_property
    def subject(self) -> Handles | None:
        """Whom a question is about, if not the user: "Ari's school", "does my son swim". A stranger has a name."""
        found: set[str] = set()
        for sentence in (each for each in self.asks if each.recalls):
            written, named = written_words(sentence.text), dict(self._people.named(sentence.text))
            for at, word in enumerate(written):
                before = [each for each in sentence.words[:at] if each not in _DETERMINERS][-1:]
                acts = (
                    bool(before)
                    and before[0] in _BEFORE_SUBJECT
                    and "i" not in sentence.words
                    and "me" not in sentence.words
                )
                owns = word.endswith("'s") or (
                    word.endswith("s") and at + 1 < len(written) and at + 1 not in named
                )
                if at in named and (owns or (acts and not _asks_what_was_said(sentence))):
                    found |= named[at]
                elif at not in named and _is_stranger(word, sentence.words[:at], self._people):
                    found.add(f"stranger:{bare(word)}")
        return frozenset(found) or None

    @cached_property
    def asks_formerly(self) -> bool:
        return self.recalls and bool(_FORMERLY.search(self._spaced))

    @cached_property
    def looks_back(self) -> bool:
        in_the_past = bool(_PAST_TENSE.search(self._spaced)) and not _REPORTED.search(self._spaced)
        gone_by = any(period.last < self.today for period in self.periods)
        return self.asks_formerly or (self.recalls and (in_the_past or gone_by))

    @cached_property
    def concepts(self) -> frozenset[str]:
        """The concepts that are asked for by one of their names, wherever it stands in the sentence."""
        chosen = self.asks if self.terms or self.named or self.periods else self.sentences
        return frozenset(key for sentence in chosen for key in self._aliased(sentence.words))

    def _aliased(self, words: Sequence[str]) -> Iterator[str]:
        start = 0
        while start < len(words):
            ends = range(min(start + _LONGEST_ALIAS, len(words)), start, -1)
            spelled = ((end, squash(words[start:end])) for end in ends)
            found = (
                (end, self._table.spellings.get(s) or self._table.spellings.get(s[:-1] * (s[-1:] == "s")))
                for end, s in spelled
            )
            end, key = next(((end, key) for end, key in found if key), (start + 1, None))
            if key and (end > start + 1 or {*query_terms(words[start])} - _IDLE):
                yield key
            start = end

    def topics(self, likeness: Mapping[str, float]) -> dict[str, float]:
        """How much each topic counts, up to 1. `likeness` is the message's to each topic's usual requests."""
        known = topics()
        asked, aside = known.touched(self._spaced.split()), known.touched(words_of(self._aside))
        # The verb of an order is no passing word: "text Ari" is a task of writing.
        ordered = known.touched([each.verb for each in self.asks if each.is_order])
        found = {name: _HINTED for name, alike in likeness.items() if alike >= _ALIKE_ALONE}
        for name in {*asked.hints, *aside.hints}:
            hints = (
                asked.hints.get(name, 0)
                + aside.hints.get(name, 0)
                + (name in ordered.hints and bool(self.named))
            )
            if (hints > 1 and name in asked.hints) or likeness.get(name, 0) >= _ALIKE_WITH_A_HINT:
                found[name] = _HINTED
        found = dict.fromkeys(aside.cues, _IN_BACKGROUND) | found | dict.fromkeys(asked.cues, 1.0)
        for name, strength in list(found.items()):
            for other in known.named[name].also:
                found[other] = max(found.get(other, 0), strength * _ALONG)
        return found


def _is_weighty(word: str) -> bool:
    """The function words of other languages are not listed, but they are short."""
    return len(word) > 4 or word.isdigit() or (word[0].isupper() and len(word) > 3) or ord(word[0]) > 0x2E7F


def _asks_what_was_said(sentence: Sentence) -> bool:
    return "my" in sentence.words[3:] and bool(_REPORTED.search(sentence.spaced))


def _is_stranger(word: str, before: Sequence[str], people: People) -> bool:
    name = bare(word)
    is_a_thing = bool(before) and before[-1] in (*_DETERMINERS, "a", "this", "next", "last", "new")
    return word.endswith("'s") and not is_a_thing and name not in _NOBODY and name not in people.own_names
