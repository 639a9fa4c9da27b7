"""Walks a sentence, and hands each subject, possessive and clause opening to the rules for it."""

from collections.abc import Iterator

from memory.learning.english.attributes import attribute_at, attribute_before
from memory.learning.english.claims import Claim
from memory.learning.english.fragments import self_description
from memory.learning.english.known import USER, Person
from memory.learning.english.patterns import Match
from memory.learning.english.people import Mention
from memory.learning.english.predicates import conjugation, predicate
from memory.learning.english.reading import Reading
from memory.learning.english.rules import matches, part
from memory.learning.english.sentence import Sentence
from memory.learning.english.spotting import spotted


def statements(reading: Reading, mentions: list[Mention]) -> Iterator[Claim]:
    sentence = reading.sentence
    mentioned = {mention.start: mention for mention in mentions}
    subject: Person | None = None
    for at, word in enumerate(sentence.words):
        if not sentence.asserted[at]:
            continue
        opens = sentence.opens_clause(at)
        if mention := mentioned.get(at):
            yield from _about(reading, mention)
            subject = mention.person if _has_verb(sentence, mention.end) else subject
        elif word in ("i", "we") or (word == "us" and sentence.follows("share", at)):
            if not sentence.follows("embedder", at):
                yield from predicate(reading, USER, at, at + 1)
                subject = USER
        elif word in ("my", "our"):
            yield from _possessed(reading, USER, at, at + 1)
            yield from reading.claims(USER, at, attribute_before(sentence, at))
        elif opens and at not in reading.explained:
            yield from _without_subject(reading, at, subject)
            if subject in (None, USER) and at not in reading.explained:
                yield from self_description(reading, at)
        if opens:
            yield from _stated(reading, USER, at, reading.match("_clause", at))
        yield from reading.claims(USER, at, reading.match("_anywhere", at))
    yield from spotted(reading, mentions)


def _has_verb(sentence: Sentence, at: int) -> bool:
    at += sentence.word(at) == ","
    return sentence.tag(at)[:2] in ("VB", "MD", "RB", "WP") or any(conjugation().readings(sentence, at))


def _about(reading: Reading, mention: Mention) -> Iterator[Claim]:
    sentence, person, start, end = reading.sentence, mention.person, mention.start, mention.end
    apostrophe = sentence.word(end) in ("'s", "'")
    owns = apostrophe or sentence.word(start) in ("his", "her")
    if owns and (owned := list(_possessed(reading, person, start, end + apostrophe))):
        yield from owned
        return
    for match in matches("_described", sentence, start + 1):
        if match[0] <= end:
            yield from reading.claims(person, start, match)
    if aside := reading.match("_after_person", end):
        yield from reading.claims(person, start, aside)
        end = aside[0]
    comma = sentence.word(end) == ","
    # "A friend of my sister is a nurse" says nothing of the sister.
    is_object = sentence.tag(start - 1) in ("IN", "TO") and not sentence.follows("share", start)
    if sentence.word(end + comma) == "who":
        yield from predicate(reading, person, start, end + comma + 1)
    elif sentence.word(start) not in ("him", "his", "her") and (
        sentence.opens_clause(start) or not is_object
    ):
        yield from predicate(reading, person, start, end + (comma and mention.introduces))


def _possessed(reading: Reading, person: Person, start: int, at: int) -> Iterator[Claim]:
    if stated := reading.match("_my_is", at) or attribute_at(reading.sentence, at):
        yield from _stated(reading, person, start, stated)
    else:
        # Speaking of "my asthma" states it, even in a question.
        yield from reading.claims(person, start, reading.match("_my", at))


def _without_subject(reading: Reading, at: int, subject: Person | None) -> Iterator[Claim]:
    """ "…and work at Acme" keeps the last subject. "Just moved to Leeds" leaves out "I", or "my"."""
    sentence = reading.sentence
    before = at - 1
    while sentence.phrase_end("adverb", before) == before + 1:
        before -= 1
    if subject is not None and sentence.word(before) in ("and", "but", ","):
        ordered = sentence.phrase_end("request", at) and not sentence.phrase_end("also_a_habit", at)
        if not ordered or sentence.words[before : before + 2] == ["and", "use"]:
            yield from predicate(reading, subject, at, at)
    elif any(part("needs_no_subject")(sentence, at)):
        yield from predicate(reading, USER, at, at)
    elif not sentence.before(at).strip() and any(part("needs_no_my")(sentence, at)):
        # Later in a message, "phone is …" may go on about someone else.
        yield from _stated(reading, USER, at, reading.match("_my_is", at) or attribute_at(sentence, at))


def _stated(reading: Reading, person: Person, start: int, match: Match | None) -> Iterator[Claim]:
    if match and not reading.sentence.follows("inverter", start):
        yield from reading.claims(person, start, match)
