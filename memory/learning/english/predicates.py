"""What a verb says of its subject. Its tense and negation pick the rules to try on what follows."""

from collections.abc import Iterator
from functools import cache

from memory.learning.english.claims import Claim
from memory.learning.english.known import USER, Person
from memory.learning.english.lexicon import words_of
from memory.learning.english.reading import Reading
from memory.learning.english.rules import part, rules
from memory.learning.english.sentence import FINITE_TAGS, Sentence
from memory.learning.english.stance import is_asked
from memory.learning.english.verbs import Conjugation, Form, Verb


@cache
def conjugation() -> Conjugation:
    return Conjugation({head.rpartition(":")[2] for head in rules() if not head.startswith("_")})


def predicate(reading: Reading, person: Person, start: int, at: int) -> Iterator[Claim]:
    """The subject runs from `start` to `at`, and is empty if it was left out."""
    sentence = reading.sentence
    for verb in conjugation().readings(sentence, at):
        if start == at and not _agrees(sentence, at, verb, person):
            continue
        found = False
        for head, ended in _heads(verb):
            match = reading.match(head, verb.rest)
            if match is None or (ended and not _is_ending(sentence, verb, match[0])):
                continue
            found = True
            # "My son, who is allergic to eggs" is stated even within a question.
            if sentence.word(at - 1) == "who" or not is_asked(sentence, start, match[0]):
                yield from reading.claims(person, start, match, verb, ended)
                if head in ("be", "have") and not ended:
                    yield from further(reading, person, start, head, match[0])
            if not (verb.stopped or verb.negated):
                break
        if found:
            return


def further(reading: Reading, person: Person, start: int, head: str, at: int) -> Iterator[Claim]:
    """The rest of "I'm 34, vegan and a nurse"."""
    sentence = reading.sentence
    while True:
        links = [link for link, _ in part("and_also")(sentence, at)]
        tried = (reading.match("have" if sentence.word(link - 1) == "with" else head, link) for link in links)
        match = next(filter(None, tried), None)
        if match is None or match[0] <= at or sentence.tag(match[0]) in FINITE_TAGS:
            return
        claims = reading.claims(person, start, match, Verb())
        yield from (claim for claim in claims if claim.key != "name")
        at = match[0]


def _is_ending(sentence: Sentence, verb: Verb, end: int) -> bool:
    """ "I don't take it anymore" ends something, and "I don't take it with food" does not."""
    if verb.stopped or verb.used_to:
        return not sentence.has("still", end)
    return sentence.is_mark(end) or sentence.has("anymore", end - 1, end + 4)


def _agrees(sentence: Sentence, at: int, verb: Verb, person: Person) -> bool:
    """With no subject before it, only its form shows whose verb it is."""
    if verb.past or verb.perfect or verb.stopped or verb.started or verb.able:
        return True
    return (verb.form is Form.THIRD_PERSON or sentence.word(at) in ("is", "does", "has")) == (person != USER)


def _heads(verb: Verb) -> Iterator[tuple[str, bool]]:
    """The rules that fit a verb, and whether what they find has ended."""
    lemma = verb.lemma
    states = [f"ing:{lemma}"] if verb.progressive else []
    if not verb.progressive or verb.perfect or verb.started or verb.stopped:
        states.append(lemma)
    denied = verb.negated and not (verb.past or verb.perfect)
    if verb.able:
        yield f"{'cannot' if verb.negated or verb.stopped else 'can'}:{lemma}", False
    elif verb.stopped or verb.used_to or denied:
        if lemma in states and not verb.used_to:
            yield f"not:{lemma}", False
        yield from ((state, True) for state in states)
        if verb.stopped:
            yield "_stopped", False
    elif verb.negated:
        yield f"never:{lemma}", False
    elif verb.past and not verb.progressive:
        yield f"did:{lemma}", False
    elif verb.perfect and not verb.progressive:
        yield from ((f"has:{lemma}", False), (f"did:{lemma}", False))
    elif not verb.past:
        yield from ((state, False) for state in states)
        if lemma in states and lemma not in words_of("not_a_habit"):
            yield "_habit", False
        if lemma != "be" and lemma not in words_of("light_verb"):
            yield "_for_a_while", False
