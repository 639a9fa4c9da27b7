"""What a message wants: which of its sentences ask, of whom, about what, and for which days."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property

from concepts.prose.days import Mention, days_in
from concepts.prose.sentences import Sentence, is_english, sentences
from concepts.prose.words import bare, word_set, written_words
from concepts.spelling import squash
from concepts.table import ConceptTable
from memory.prompt.people import Handles, People
from memory.search.tokens import query_terms

# Of a longer message the two ends are read: a request stands before or after what is pasted.
_READ_AT_EACH_END = 2000
_MOST_ASKS = 4
# A longer background is mostly pasted, so only its sentences about the user count.
_LONGEST_BACKGROUND = 70
# The model's time grows with these.
_MOST_WORDS_EMBEDDED, _LONGEST_EMBEDDED = 36, 400
_LONGEST_ALIAS = 5
_LONGEST_SEARCH = 4

# Words that say nothing of which memory is wanted.
_IDLE_WORDS = """
    whats wheres whens whos hows im ive id ill us u know remember recall remind tell say said mention call
    called thing stuff get got go going put keep give need want wanna like help make look find show one
    really actually right now currently current still days exactly ok okay hey hi thanks pls lol ugh oh well
    anyway important good great best new happen happened planned plans will would may might let lets sure
    think recommend suggest suggestion recommendation idea option try consider use used ever else everything
    whatever supposed gonna anyone someone somewhere bit lot little more less own ought kindly yes
"""
_IDLE = frozenset(query_terms(_IDLE_WORDS))
_OVERVIEW = re.compile(
    r"\b(?:(?:know|remember|learned|learnt|stored|saved|got|have|tell me|everything|summary) "
    r"(?:\w+ ){0,3}(?:about|on|of) (?:me|myself|my life)|who am i|describe me|who i am|sum me up|"
    r"my profile|introduce myself)\b(?! \w+ing)"
)
_FORMERLY = re.compile(
    r"\b(?:used to|did (?:\w+ ){1,3}use to|previous\w*|former\w*|prior|originally|in the past|back then|"
    r"(?:my|our|the|his|her) (?:old|last) (?!name|day|few|one)|(?:was|were|did|had)\b.{,60}\bbefore|(?:when|"
    r"why) did (?:\w+ ){1,3}(?:stop|quit|leave|move|change|switch|end|finish|come off|give up|sell))\b"
)
_OF_FORMER_TIMES = re.compile(
    r" (?:before|prior to|until|back)\b.*|\b(?:used? to|old|previous\w*|former\w*|last) "
)
_PAST_TENSE = re.compile(r"\b(?:did|was|were|happened|have (?:i|we) (?:ever|been|had))\b")
# "What did I say my size was" asks about the present.
_REPORTED = re.compile(r"\b(?:say|said|tell|told|mention\w*|put|hid\w*|keep|leave|stash|decide|again|born)\b")
_POINTS_BACK = re.compile(r"\b(?:it|them|those|that one|there|the one|this one)\b")
_NAMED_THING = re.compile(
    r"(?:(?:when|where|what time|what day)(?:s| is| are| was)?|where did (?:i|we) (?:put|leave|hide)) "
    r"(?:my|our|the|\w+s) \w+(?: \w+){,2}$|what size \w+ (?:do|am|is|are) "
    r"|(?:what|which|who)(?: colou?r| brand| make| size| kind)?(?:s| is)? (?:my|our) \w+(?: \w+){,2}$"
    r"|(?:what|which) \w+(?: \w+)? do (?:i|we) (?:own|use|keep|wear)$"
)
_CODE = re.compile(r"```|\w\(\)|[{};]\s*$|\w\[[\w-]+\]|\w\(\w+\)[:;]|[=!]=|=>|\w_\w+ ?=", re.MULTILINE)
_PRONOUNS = word_set("he she him her his hers they them their hes shes")
_BEFORE_SUBJECT = word_set("""
    does is did has was do are will can cant doesnt what whats where wheres when whens how hows
""")
_DETERMINERS = word_set("my our the")
_NOBODY = word_set("""
    what that it there here let who where when how he she today tomorrow yesterday tonight week month year
    day one everyone someone
""")


class Message:
    """It `recalls` if it asks what is so, and `is_task` if it wants advice or work. It may do both."""

    def __init__(self, text: str, today: date, people: People, table: ConceptTable) -> None:
        self.text, self.today = text, today
        self._people, self._table = people, table
        if len(text) > 2 * _READ_AT_EACH_END:
            text = f"{text[:_READ_AT_EACH_END]}\n{text[-_READ_AT_EACH_END:]}"
        self.holds_code = bool(_CODE.search(text))
        every = [each for each in map(Sentence, sentences(text)) if not each.is_small_talk]
        asking = [each for each in every if each.asks]
        # A few words with no verb, such as "travel preferences", are a search.
        is_search = not asking and len(every) == 1 and len(every[0].words) <= _LONGEST_SEARCH
        asking = asking or every
        self.asks = asking if len(asking) <= _MOST_ASKS else [asking[0], *asking[1 - _MOST_ASKS :]]
        background = [each for each in every if each not in self.asks]
        if sum(len(each.words) for each in background) > _LONGEST_BACKGROUND:
            background = [each for each in background if each.is_personal][-_MOST_ASKS:]
        self._read = [each for each in every if each in self.asks or each in background]
        self.asked = " ".join(each.text for each in self.asks)
        self.aside = " ".join(each.text for each in background)
        self.words = [word for each in self.asks for word in each.words]
        self._spaced = " ".join(self.words)
        self.is_english = is_english([word for each in self._read for word in each.words])

        self.named_aside = self._named(self.aside)
        self.named = self._named(self.asked) or (
            self.named_aside if _PRONOUNS & {*self.words} else frozenset()
        )
        self.is_personal = (
            is_search
            or bool(self.named or self.named_aside)
            or any(each.is_personal or each.seeks_advice or each.sends_on_an_errand for each in self._read)
            or (bool(background) and self._leans_on_background)
        )
        self.recalls = is_search or any(each.recalls for each in self.asks)
        is_vague = bool(background) and self._leans_on_background and not _PAST_TENSE.search(self._spaced)
        self.is_task = not is_search and (is_vague or not all(each.only_recalls for each in self.asks))
        self.wants_overview = bool(_OVERVIEW.search(self._spaced))

    def _named(self, text: str) -> Handles:
        return frozenset(handle for _, handles in self._people.named(text) for handle in handles)

    @cached_property
    def _leans_on_background(self) -> bool:
        """As "where did I put them" and "what is the code" do, and "what is my address" does not."""
        if _POINTS_BACK.search(self._spaced) and len(self.terms) <= 2:
            return True
        is_whole = self.named or {"my", "our"} & {*self.words} or self._own_periods or self._is_a_key
        return len(self.terms) <= 1 and not is_whole

    @cached_property
    def _is_a_key(self) -> bool:
        return bool(self.terms) and any(True for each in self.asks for _ in self._aliased(each.words))

    @cached_property
    def _own_periods(self) -> list[Mention]:
        return days_in(self.asked, self.today, vague=True)

    @cached_property
    def periods(self) -> list[Mention]:
        return self._own_periods or (days_in(self.aside, self.today) if self.is_task else [])

    @cached_property
    def terms(self) -> frozenset[str]:
        """What the asking sentences are about, apart from people and days."""
        naming = {at for at, _ in self._people.named(self.asked)}
        words = [word for at, word in enumerate(written_words(self.asked)) if at not in naming]
        words = words if self.is_english else [word for word in words if _is_weighty(word)]
        timing = " ".join(f"{each.words} back" for each in self._own_periods)
        return frozenset(query_terms(" ".join(words))) - _IDLE - {*query_terms(timing)}

    @cached_property
    def proper_names(self) -> frozenset[str]:
        """The terms of words that have a capital though they begin no sentence."""
        words = [word for each in self._read for word in written_words(each.text)[1:] if word[0].isupper()]
        return frozenset(query_terms(" ".join(words))) & (self.terms | self.terms_aside)

    @cached_property
    def terms_aside(self) -> frozenset[str]:
        return frozenset(query_terms(self.aside) if self.is_english else ()) - _IDLE - self.terms

    @property
    def needs_background(self) -> bool:
        return bool(self.aside) and self._leans_on_background

    @cached_property
    def embedded(self) -> str:
        """A question that stands alone, or else as much of what came with it as there is time for."""
        chosen = list(self.asks)
        spare = _MOST_WORDS_EMBEDDED - len(self.words)
        for sentence in reversed(self._read) if self.is_task or self._leans_on_background else ():
            if sentence not in chosen and (
                len(sentence.words) <= spare or (len(chosen) == 1 and self.needs_background)
            ):
                chosen.append(sentence)
                spare -= len(sentence.words)
        words = " ".join(each.text for each in self._read if each in chosen).split()
        half = _MOST_WORDS_EMBEDDED // 2
        kept = words if len(words) <= _MOST_WORDS_EMBEDDED else words[:half] + words[-half:]
        return " ".join(kept)[-_LONGEST_EMBEDDED:]

    @cached_property
    def searched(self) -> str:
        """The words to search for. Someone is found by any of their names."""
        aside = self.aside.split()[-_MOST_WORDS_EMBEDDED // 2 :] if self.is_english else []
        return " ".join([self.asked, *self._people.names(self.named)[:8], *aside])

    @cached_property
    def questions(self) -> list[str]:
        """Each question as it would ask for a key: "where did I use to live" is "where do I live"."""
        found = [each.question.replace(" we ", " i ") for each in self.asks if each.recalls or not each.asks]
        if not self.asks_formerly:
            return found
        return [
            _OF_FORMER_TIMES.sub("", each).replace(" did ", " do ").replace(" was i ", " am i ")
            for each in found
        ]

    @cached_property
    def names_one_thing(self) -> bool:
        """ "When is my eye test" wants that test, and no other appointment will do."""
        return all(each.only_recalls and _NAMED_THING.match(each.question) for each in self.asks)

    @cached_property
    def subject(self) -> Handles:
        """Whom a question is about, if not the user: "Ari's school", "does my son swim"."""
        return frozenset(handle for each in self.asks if each.recalls for handle in self._subjects(each))

    def _subjects(self, sentence: Sentence) -> Iterator[str]:
        written, named = written_words(sentence.text), dict(self._people.named(sentence.text))
        speaks_of_self = bool({"i", "me"} & {*sentence.words[2:]})
        for at, word in enumerate(written):
            before = [each for each in sentence.words[:at] if each not in _DETERMINERS][-1:]
            # People leave the apostrophe out.
            owns = word.endswith("s") and at + 1 < len(written) and at + 1 not in named
            acts = not _BEFORE_SUBJECT.isdisjoint(before) and "my" not in sentence.words[at:]
            if at in named and (word.endswith("'s") or ((owns or acts) and not speaks_of_self)):
                yield from named[at]
            elif at not in named and _is_stranger(word, sentence.words[:at], self._people):
                yield f"stranger:{bare(word)}"

    @cached_property
    def asks_formerly(self) -> bool:
        return self.recalls and bool(_FORMERLY.search(self._spaced))

    @cached_property
    def looks_back(self) -> bool:
        in_the_past = bool(_PAST_TENSE.search(self._spaced)) and not _REPORTED.search(self._spaced)
        gone_by = any(period.last < self.today for period in self._own_periods)
        return self.asks_formerly or (self.recalls and (in_the_past or gone_by))

    @cached_property
    def concepts(self) -> frozenset[str]:
        """The concepts that are asked for by one of their names, wherever it stands in the sentence."""
        chosen = self._read if self._leans_on_background else self.asks
        return frozenset(key for sentence in chosen for key in self._aliased(sentence.words))

    def _aliased(self, words: Sequence[str]) -> Iterator[str]:
        start = 0
        while start < len(words):
            ends = range(min(start + _LONGEST_ALIAS, len(words)), start, -1)
            found = ((end, key) for end in ends if (key := self._concept(words[start:end])))
            end, key = next(found, (start + 1, None))
            if key and (end > start + 1 or {*query_terms(words[start])} - _IDLE):
                yield key
            start = end

    def _concept(self, words: Sequence[str]) -> str | None:
        spelling = "".join(words)
        spelling = spelling if spelling.isascii() else squash(words)
        return self._table.spellings.get(spelling) or self._table.spellings.get(spelling.removesuffix("s"))


def _is_weighty(word: str) -> bool:
    """The function words of other languages are not listed, but they are short."""
    return len(word) > (3 if word[0].isupper() else 5) or word.isdigit() or ord(word[0]) >= 0x2E80


def _is_stranger(word: str, before: Sequence[str], people: People) -> bool:
    name = bare(word)
    is_a_thing = bool(before) and before[-1] in (*_DETERMINERS, "a", "this", "next", "last", "new")
    return word.endswith("'s") and not is_a_thing and name not in _NOBODY and name not in people.own_names
