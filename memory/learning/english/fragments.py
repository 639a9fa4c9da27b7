"""How users describe themselves with no "I": "As a nurse, …", "Vegan here", "Training for a marathon"."""

from collections.abc import Iterator

from memory.learning.english.claims import Claim
from memory.learning.english.known import USER
from memory.learning.english.lexicon import words_of
from memory.learning.english.predicates import conjugation, further
from memory.learning.english.reading import Reading
from memory.learning.english.rules import part
from memory.learning.english.sentence import Sentence
from memory.learning.english.verbs import Verb


def self_description(reading: Reading, at: int) -> Iterator[Claim]:
    sentence = reading.sentence
    head, rest = _opening(sentence, at)
    # Tried on a copy, so that a fragment which proves not to be the user's explains nothing.
    trial = Reading(sentence, reading.today)
    if (match := trial.match(head, rest)) is None:
        return
    end = match[0]
    claims = [*trial.claims(USER, at, match), *further(trial, USER, at, "be", end)]
    if sentence.word(end) == "here":
        is_own = sentence.closes_clause(end + 1)
    elif sentence.words[end : end + 2] == ["for", "me"]:
        is_own = sentence.closes_clause(end + 2)
        claims = [claim for claim in claims if claim.key in ("pronouns", "diet")]
    elif rest > at:
        is_own = any(part("after_self_description")(sentence, end))
        claims = [claim for claim in claims if claim.key != "name"]
    else:
        claims = [claim for claim in claims if claim.key in words_of("told_in_brief")]
        is_own = _is_brief_introduction(sentence, at, end, len(claims))
    if is_own:
        reading.explained |= trial.explained
        yield from claims


def _opening(sentence: Sentence, at: int) -> tuple[str, int]:
    """The rules that the fragment's first words stand in for, and where those words end."""
    if lead := next(part("self_description")(sentence, at), None):
        return "be", lead[0]
    if (lead := next(part("having")(sentence, at), None)) and sentence.has("speaker", at):
        return "have", lead[0]
    if sentence.phrase_end("own_doing", at):
        for verb in conjugation().readings(sentence, at, Verb(progressive=True)):
            return f"ing:{verb.lemma}", verb.rest
    return "be", at


def _is_brief_introduction(sentence: Sentence, start: int, end: int, details: int) -> bool:
    """ "34, nurse" is one. A word alone may be a topic or a form of address: "Doctor, it hurts"."""
    if sentence.word(start - 1) == "(":
        return sentence.word(end) == ")" and sentence.has("only_speaker", 0, start)
    runs_on = sentence.word(end) in (",", "and", "with") or (details > 1 and sentence.is_mark(end))
    # "Emacs user." can only be the speaker.
    runs_on = runs_on or (sentence.word(end - 1) in ("user", "fan") and sentence.word(end) == ".")
    return start == 0 and runs_on and (end > 1 or details > 1 or _has_consequence(sentence, end))


def _has_consequence(sentence: Sentence, end: int) -> bool:
    """ "Coeliac, so no flour" is the user. "Coeliac, so what is that?" is a topic."""
    return sentence.word(end + 1) == "so" and not sentence.phrase_end("question_word", end + 2)
