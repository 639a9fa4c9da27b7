"""Readers of the names of people, organisations and places, typed with capitals or without."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from nicknames import NickNamer

from concepts.dictionary import is_word
from memory.learning.english.lexicon import words_of
from memory.learning.english.sentence import Sentence

_LONGEST_NAME = 5
_HOUSE_NUMBER = re.compile(r"\d{1,5}[a-z]?")
_POSTCODE = re.compile(r"\d{4,5}( \d{4})?|[a-z]{1,2}\d[a-z\d]?|\d[a-z]{2}|\d[a-z]\d")


@cache
def _first_names() -> frozenset[str]:
    listed = NickNamer().nickname_lookup
    return frozenset({*listed, *words_of("first_name").phrases} - words_of("word_and_name").phrases)


def is_first_name(word: str) -> bool:
    return word in _first_names()


def is_unknown(word: str) -> bool:
    """In no dictionary, so most likely a name."""
    if len(word) < 3 or not word.isalpha() or word in words_of("function_word"):
        return False
    return not is_word(word, "en") and not word.endswith(("ing", "ly"))


def is_proper(sentence: Sentence, at: int) -> bool:
    """Has a capital that is not just the sentence's first, or shouting."""
    if not sentence.is_capitalised(at) or sentence.word(at) in words_of("never_a_name"):
        return False
    if at == 0:
        return is_unknown(sentence.word(at)) or sentence.tag(at) == "NNP"
    return not sentence.text(0, len(sentence)).isupper()


def _is_personal(sentence: Sentence, at: int) -> bool:
    word = sentence.word(at)
    if word in _first_names() and word not in words_of("never_a_name"):
        return True
    if sentence.phrase_end("not_a_person", at) or not word.replace(" ", "").replace("'", "").isalpha():
        return False
    return is_proper(sentence, at) or (is_unknown(word) and sentence.tag(at) not in ("VBZ", "VBD", "VBN"))


def _run(sentence: Sentence, start: int, belongs: Callable[[Sentence, int], bool], links: str = "") -> int:
    end = at = start
    while at < start + _LONGEST_NAME:
        # A name that starts with a capital keeps to capitals.
        cased = at == start or sentence.is_capitalised(at) or not sentence.is_capitalised(start)
        if cased and belongs(sentence, at):
            end = at = at + 1
        elif at > start and sentence.word(at) in links.split():
            at += 1
        else:
            break
    return end


def _rest_of_name(sentence: Sentence, start: int, second: int) -> int:
    def belongs(sentence: Sentence, at: int) -> bool:
        surname = sentence.is_capitalised(start) and is_proper(sentence, at)
        return at < second or surname or _is_personal(sentence, at)

    return _run(sentence, start, belongs, "de van von der da di del la bin al")


def person_name(sentence: Sentence, start: int) -> Iterator[int]:
    if sentence.phrase_end("title", start):
        yield from given_as_name(sentence, start + 1)
    elif _is_personal(sentence, start):
        yield _rest_of_name(sentence, start, start + 1)


def given_as_name(sentence: Sentence, start: int) -> Iterator[int]:
    """After "named" or "my name is", an ordinary word can be a name too: "a cat called biscuit"."""
    word = sentence.word(start)
    if found := next(person_name(sentence, start), None):
        yield found
    elif is_proper(sentence, start):
        yield _rest_of_name(sentence, start, start + 1)
    elif (
        word.isalpha() and word not in words_of("never_a_name") and word not in words_of("not_given_as_name")
    ):
        plain = sentence.tag(start).startswith("NN") or word in words_of("word_and_name")
        if plain and (sentence.closes_clause(start + 1) or not sentence.tag(start + 1).startswith("NN")):
            yield start + 1


def proper_name(sentence: Sentence, start: int) -> Iterator[int]:
    def belongs(sentence: Sentence, at: int) -> bool:
        return is_proper(sentence, at) or is_unknown(sentence.word(at))

    end = _run(sentence, start, belongs, "of & 's the de")
    if end > start:
        yield end + (sentence.word(end) == "'s" and sentence.closes_clause(end + 1))


def organisation(sentence: Sentence, start: int) -> Iterator[int]:
    if sentence.phrase_end("not_an_organisation", start) and not is_proper(sentence, start + 1):
        return
    ends = [*proper_name(sentence, start), *words_of("company").ends(sentence.words, start)]
    if not sentence.is_capitalised(start):
        # In lower case, only its last word shows that "harbor point dental" is a name.
        for at in range(start, start + 4):
            if sentence.is_mark(at) or sentence.phrase_end("function_word", at):
                break
            if at > start and sentence.phrase_end("organisation_word", at):
                ends.append(at + 1)
    if ends:
        yield max(ends)


def city(sentence: Sentence, start: int) -> Iterator[int]:
    """A town, with its state or country if that follows."""
    listed = sentence.phrase_end("city", start) or 0
    end = max(listed, next(proper_name(sentence, start), 0))
    if not end or (not listed and (sentence.phrase_end("not_a_city", start) or 0) >= end):
        return
    if sentence.word(end) == "'s" or sentence.word(end - 1) == "'s":
        return
    region = sentence.phrase_end("region", end + (sentence.word(end) == ","))
    if region and (sentence.closes_clause(region) or not sentence.tag(region).startswith("VB")):
        yield region
    yield end


def street_address(sentence: Sentence, start: int) -> Iterator[int]:
    number = start + 2 * (sentence.phrase_end("unit", start) is not None)
    number += number > start and sentence.word(number) == ","
    if not (end := _number_then_street(sentence, number) or _street_then_number(sentence, start)):
        return
    for _ in range(4):
        after = end + (sentence.word(end) in (",", "in"))
        if sentence.phrase_end("unit", after) and len(sentence.word(after + 1)) in range(1, 5):
            end = after + 2
        elif _POSTCODE.fullmatch(sentence.word(after)):
            end = after + 1
        elif town := next(city(sentence, after), None):
            end = town
    yield end


def _number_then_street(sentence: Sentence, number: int) -> int:
    """ "12 Mill Lane", "8 rue Lepic". Gives where it ends, or 0."""
    if not _HOUSE_NUMBER.fullmatch(sentence.word(number)):
        return 0
    if sentence.phrase_end("street_first", number + 1):
        return _foreign_street_end(sentence, number + 2)
    end = 0
    for at in range(number + 1, number + 5):
        if sentence.is_mark(at) or sentence.phrase_end("not_in_street", at):
            break
        if at > number + 1 and sentence.phrase_end("street", at):
            end = at + 1
    return end


def _street_then_number(sentence: Sentence, start: int) -> int:
    """ "Lindenstraße 4", "Calle Mayor 5"."""
    if sentence.phrase_end("street_first", start):
        number = _foreign_street_end(sentence, start + 1)
    else:
        number = start + 1 if sentence.phrase_end("street_in_one_word", start) else 0
    return number + 1 if number and _HOUSE_NUMBER.fullmatch(sentence.word(number)) else 0


def _foreign_street_end(sentence: Sentence, start: int) -> int:
    while sentence.word(start) in ("de", "du", "des", "la", "del", "da", "do", "della"):
        start += 1
    return next(proper_name(sentence, start), 0)


def town_in(sentence: Sentence, start: int, end: int) -> str:
    """The town of a street address, if it gives one."""
    for at in range(start + 2, end):
        after_break = sentence.word(at - 1) in (",", "in") and not sentence.phrase_end("unit", at)
        if after_break and sentence.word(at).isalpha() and (ends := list(city(sentence, at))):
            return (
                ""
                if sentence.phrase_end("street", ends[-1] - 1) and at < start + 4
                else sentence.text(at, ends[-1])
            )
    return ""
