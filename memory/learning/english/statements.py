"""Finds a sentence's subjects and verbs, and tries the rules for each on the words that follow."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache

from memory.learning.english.attributes import attribute_at, attribute_before
from memory.learning.english.claims import Claim
from memory.learning.english.known import USER, Person
from memory.learning.english.lexicon import words_of
from memory.learning.english.patterns import Capture, Match
from memory.learning.english.people import Mention
from memory.learning.english.periods import UnknownEnd, last_day
from memory.learning.english.rules import part, rules
from memory.learning.english.sentence import Sentence
from memory.learning.english.stance import is_asked
from memory.learning.english.verbs import Conjugation, Form, Verb


@cache
def conjugation() -> Conjugation:
    return Conjugation({head.rpartition(":")[2] for head in rules() if not head.startswith("_")})


@dataclass
class Statements:
    sentence: Sentence
    mentions: list[Mention]
    today: date

    def claims(self) -> Iterator[Claim]:
        sentence = self.sentence
        mentioned = {mention.start: mention for mention in self.mentions}
        last_subject: Person | None = None
        for at, word in enumerate(sentence.words):
            if not sentence.asserted[at]:
                continue
            if mention := mentioned.get(at):
                yield from self._about(mention)
                last_subject = mention.person if self._has_verb(mention.end) else last_subject
            elif word in ("i", "we") or sentence.follows("all_of_us", at + 1):
                if not sentence.follows("embedder", at):
                    yield from self._predicate(USER, at, at + 1)
                    last_subject = USER
            elif word in ("my", "our"):
                yield from self._possessed(USER, at, at + 1)
                yield from self._claims(USER, at, attribute_before(sentence, at))
            elif sentence.opens_clause(at):
                yield from self._without_subject(at, last_subject)
                yield from self._self_description(at)
            if sentence.opens_clause(at):
                yield from self._stated(USER, at, self._first_match("_clause", at))
            yield from self._stated(USER, at, self._first_match("_anywhere", at))

    def _has_verb(self, at: int) -> bool:
        at += self.sentence.word(at) == ","
        return self.sentence.tag(at)[:2] in ("VB", "MD", "RB", "WP") or any(
            conjugation().readings(self.sentence, at)
        )

    def _about(self, mention: Mention) -> Iterator[Claim]:
        sentence, person, start, end = self.sentence, mention.person, mention.start, mention.end
        if sentence.word(end) in ("'s", "'") or sentence.word(start) in ("his", "her"):
            owned = list(self._possessed(person, start, end + (sentence.word(end) in ("'s", "'"))))
            yield from owned
            if owned:
                return
        yield from self._claims(person, start, self._first_match("_described", start + 1, within=end))
        yield from self._claims(person, start, self._first_match("_after_person", end))
        comma = sentence.word(end) == ","
        if sentence.word(end + comma) == "who":
            yield from self._predicate(person, start, end + comma + 1, presupposed=True)
        elif sentence.word(start) not in ("him", "his", "her"):
            # "A friend of my sister is a nurse" says nothing of the sister.
            if (
                sentence.tag(start - 1) not in ("IN", "TO")
                or sentence.opens_clause(start)
                or sentence.follows("share", start)
            ):
                yield from self._predicate(person, start, end + (comma and mention.introduces))

    def _possessed(self, person: Person, start: int, at: int) -> Iterator[Claim]:
        """Speaking of "my asthma" states it, even in a question."""
        if stated := self._first_match("_my_is", at) or attribute_at(self.sentence, at):
            yield from self._stated(person, start, stated)
        else:
            yield from self._claims(person, start, self._first_match("_my", at))

    def _without_subject(self, at: int, last_subject: Person | None) -> Iterator[Claim]:
        """ "…and work at Acme" keeps the last subject. "Just moved to Leeds" has the user's left out."""
        sentence = self.sentence
        before = at - 1
        while sentence.phrase_end("adverb", before) == before + 1:
            before -= 1
        if last_subject is not None and sentence.word(before) in ("and", "but", ","):
            ordered = sentence.phrase_end("request", at) and not sentence.phrase_end("also_a_habit", at)
            if not ordered or (sentence.word(before) == "and" and sentence.word(at) == "use"):
                yield from self._predicate(last_subject, at, at, third_person=last_subject != USER)
        elif sentence.is_mark(before) or sentence.follows("interjection", before + 1):
            if any(part("needs_no_subject")(sentence, at)):
                yield from self._predicate(USER, at, at, third_person=False)

    def _self_description(self, at: int) -> Iterator[Claim]:
        """ "As a nurse, …", "Being vegan, …", "Nurse here", "Training for a marathon, …"."""
        sentence = self.sentence
        lead = next(part("self_description")(sentence, at), None)
        verb = next(conjugation().readings(sentence, at, Verb(progressive=True)), None)
        if lead is None and sentence.word(at) in ("with", "having") and sentence.has("speaker", at):
            head, rest, lead = "have", at + 1, (at + 1, ())
        elif lead is None and verb and sentence.phrase_end("own_doing", at):
            head, rest = f"ing:{verb.lemma}", verb.rest
        else:
            head, rest = "be", lead[0] if lead else at
        match = self._first_match(head, rest)
        if match is None or (
            lead is None
            and not sentence.is_mark(at - 1)
            and head == "be"
            and sentence.word(match[0]) != "here"
        ):
            return
        claims = [*self._claims(USER, at, match), *self._further(USER, at, "be", Verb(), match[0])]
        if sentence.word(match[0]) == "here":
            is_own = sentence.closes_clause(match[0] + 1)
        elif lead or head != "be":
            is_own = any(part("after_self_description")(sentence, match[0]))
        else:
            # A bare word may be a topic, an answer or a form of address: "Doctor, it hurts".
            listed = sentence.word(match[0]) in (",", ")", "and", "with") or (
                len(claims) > 1 and sentence.is_mark(match[0])
            )
            is_own = (
                listed
                and (at == 0 or sentence.word(at - 1) == "(")
                and (match[0] > at + 1 or len(claims) > 1)
            )
            claims = [claim for claim in claims if claim.key in words_of("told_in_brief")]
            is_own = is_own and (at == 0 or sentence.has("speaker", 0, at)) and not self.mentions_before(at)
        if is_own:
            yield from (claim for claim in claims if claim.key != "name" or sentence.word(match[0]) == "here")

    def mentions_before(self, at: int) -> bool:
        return any(mention.start < at for mention in self.mentions)

    def _predicate(
        self, person: Person, start: int, at: int, presupposed: bool = False, third_person: bool | None = None
    ) -> Iterator[Claim]:
        for verb in conjugation().readings(self.sentence, at):
            if start == at and not _agrees(self.sentence, at, verb, third_person):
                continue
            found = False
            for head, ended in _heads(verb):
                match = self._first_match(head, verb.rest)
                if match is None or (ended and not self._is_ending(verb, match[0])):
                    continue
                found = True
                if presupposed or not is_asked(self.sentence, start, match[0]):
                    yield from self._claims(person, start, match, verb, ended)
                    if head in ("be", "have"):
                        yield from self._further(person, start, head, verb, match[0])
                if not (verb.stopped or verb.negated):
                    break
            if found:
                return

    def _further(self, person: Person, start: int, head: str, verb: Verb, at: int) -> Iterator[Claim]:
        """The rest of "I'm 34, vegan and a nurse"."""
        while not (verb.negated or verb.stopped or verb.used_to):
            matches = (self._first_match(head, link) for link, _ in part("and_also")(self.sentence, at))
            match = next(filter(None, matches), None)
            if match is None or match[0] <= at or self.sentence.tag(match[0]) in ("VBZ", "VBP", "VBD", "MD"):
                return
            yield from self._claims(person, start, match, verb)
            at = match[0]

    def _is_ending(self, verb: Verb, end: int) -> bool:
        """ "I don't take it anymore" ends something, and "I don't take it with food" does not."""
        if verb.stopped or verb.used_to:
            return not self.sentence.has("still", end)
        return self.sentence.is_mark(end) or self.sentence.has("anymore", end, end + 4)

    def _first_match(self, head: str, at: int, within: int | None = None) -> Match | None:
        matches = (match for pattern in rules().get(head, ()) for match in pattern(self.sentence, at))
        return next((match for match in matches if within is None or match[0] <= within), None)

    def _stated(self, person: Person, start: int, match: Match | None) -> Iterator[Claim]:
        if match and not self.sentence.follows("inverter", start):
            yield from self._claims(person, start, match)

    def _claims(
        self, person: Person, start: int, match: Match | None, verb: Verb | None = None, ended: bool = False
    ) -> Iterator[Claim]:
        if match is None:
            return
        sentence, (end, captures) = self.sentence, match
        start = min([start, *(capture.start for capture in captures)])
        first, last = sentence.clause_start(start), sentence.clause_end(end)
        is_event = verb is not None and (verb.past or verb.started or verb.stopped)
        if not all(sentence.asserted[start:end]) or sentence.has("long_ago", first, last + 3):
            return
        if sentence.has("figurative", first, last + 1):
            return
        try:
            counts_ahead = verb is not None and not (verb.perfect or verb.past)
            until = last_day(sentence, first, last, self.today, counts_ahead)
        except UnknownEnd:
            return
        passing = not is_event and not until and sentence.has("passing", first, last)
        quote = sentence.text(start, min(last, len(sentence)) if until else end)
        for capture in captures:
            key = capture.key.strip("?~")
            ends = ended or capture.ends
            if (passing and verb and not capture.ends) or (ended and capture.ends):
                continue
            # A key with a tilde is for what holds only for a while.
            if ("~" in capture.key and not until) or (ends and until):
                continue
            yield Claim(person, key, _value(sentence, capture), quote, ends, "?" in capture.key, until)


def _value(sentence: Sentence, capture: Capture) -> str:
    return capture.template.replace("*", sentence.text(capture.start, capture.end))


def _agrees(sentence: Sentence, at: int, verb: Verb, third_person: bool | None) -> bool:
    """With no subject before it, only its form shows whose verb it is."""
    if verb.past or verb.perfect or verb.stopped or verb.started or verb.able:
        return True
    return (verb.form is Form.THIRD_PERSON or sentence.word(at) in ("is", "does", "has")) == third_person


def _heads(verb: Verb) -> Iterator[tuple[str, bool]]:
    """The rules that fit a verb, and whether what they find has ended."""
    lemma = verb.lemma
    states = [f"ing:{lemma}", lemma] if verb.progressive or verb.started else [lemma]
    if verb.progressive and not (verb.perfect or verb.started or verb.stopped):
        states = states[:1]
    if verb.stopped or verb.used_to or (verb.negated and not verb.past and not verb.perfect):
        if not verb.used_to and not verb.able:
            yield from ((f"not:{state}", False) for state in reversed(states))
        if verb.able:
            yield f"cannot:{lemma}", False
        else:
            yield from ((state, True) for state in states)
        if verb.stopped:
            yield "_stopped", False
    elif verb.negated:
        yield f"never:{lemma}", False
    elif verb.able:
        yield f"can:{lemma}", False
    elif verb.past:
        if not verb.progressive:
            yield f"did:{lemma}", False
    elif verb.perfect and not verb.progressive:
        yield f"has:{lemma}", False
        yield f"did:{lemma}", False
    else:
        yield from ((state, False) for state in states)
        if states[-1] == lemma and lemma not in words_of("not_a_habit"):
            yield "_habit", False
