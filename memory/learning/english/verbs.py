"""A verb with its auxiliaries, read for tense, negation, and whether something starts or stops."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache

from memory.learning.english.lexicon import plural, table, words_of
from memory.learning.english.sentence import Sentence


class Form(Enum):
    BASE = auto()
    THIRD_PERSON = auto()
    PAST = auto()
    ING = auto()


@dataclass(frozen=True)
class Verb:
    """`at` is the main verb's place, and `rest` is where what follows it begins."""

    lemma: str = ""
    form: Form = Form.BASE
    at: int = 0
    rest: int = 0
    past: bool = False
    perfect: bool = False
    progressive: bool = False
    negated: bool = False
    able: bool = False
    used_to: bool = False
    started: bool = False
    stopped: bool = False


@cache
def _irregular() -> dict[str, tuple[str, Form]]:
    forms = {word: (lemma, Form.PAST) for word, lemma in table("irregular_verbs").items()}
    forms |= {"am": ("be", Form.BASE), "are": ("be", Form.BASE), "dying": ("die", Form.ING)}
    forms |= dict.fromkeys(("is", "'s"), ("be", Form.THIRD_PERSON))
    return forms | {"has": ("have", Form.THIRD_PERSON), "does": ("do", Form.THIRD_PERSON)}


class Conjugation:
    """Knows the forms of the verbs that rules name. The tagger often takes them for nouns in chat."""

    def __init__(self, lemmas: set[str]) -> None:
        self._forms: dict[str, tuple[str, Form]] = {}
        for lemma in sorted(lemmas | {"be", "have", "do"}):
            stems = [lemma, lemma.removesuffix("e"), lemma + lemma[-1]]
            self._forms |= {f"{stem}ing": (lemma, Form.ING) for stem in stems}
            stems += [f"{lemma[:-1]}i"] if lemma.endswith("y") else []
            self._forms |= {f"{stem}ed": (lemma, Form.PAST) for stem in stems}
            self._forms[plural(lemma) if lemma != "go" else "goes"] = (lemma, Form.THIRD_PERSON)
        self._forms |= {lemma: (lemma, Form.BASE) for lemma in lemmas | {"be", "have", "do"}} | _irregular()

    def readings(self, sentence: Sentence, at: int, so_far: Verb | None = None) -> Iterator[Verb]:
        """Each way to read the verb at `at`, the longest first: "am learning" before "am"."""
        at, verb = _past_adverbs(sentence, at, so_far or Verb())
        word = sentence.word(at)
        if word == "can" and so_far is None:
            yield from self.readings(sentence, at + 1, replace(verb, able=True))
            return
        if word == "been" and so_far is None:
            verb = replace(verb, perfect=True)
        yield from self._with_phase(sentence, at, verb)
        lemma, form = self._form(sentence, at)
        if not lemma or not _fits(verb, form, follows_auxiliary=so_far is not None):
            return
        verb = replace(verb, past=verb.past or (form is Form.PAST and not verb.perfect))
        if lemma == "do" and so_far is None:
            yield from self.readings(sentence, at + 1, verb)
        if (lemma == "have" and so_far is None) or word == "'s" or sentence.text(at, at + 1)[1:] == "s":
            yield from self._with_have(sentence, at, verb)
        if lemma == "be":
            yield from self.readings(sentence, at + 1, replace(verb, progressive=True))
        rest, verb = _past_adverbs(sentence, at + 1, verb) if lemma == "be" else (at + 1, verb)
        yield replace(verb, lemma=lemma, form=form, at=at, rest=rest)

    def _form(self, sentence: Sentence, at: int) -> tuple[str, Form]:
        if known := self._forms.get(sentence.word(at)):
            return known
        by_tag = {"VBP": Form.BASE, "VB": Form.BASE, "VBZ": Form.THIRD_PERSON}.get(sentence.tag(at))
        return (sentence.word(at), by_tag) if by_tag else ("", Form.BASE)

    def _with_have(self, sentence: Sentence, at: int, verb: Verb) -> Iterator[Verb]:
        for reading in self.readings(sentence, at + 1, replace(verb, perfect=True)):
            yield reading
            if sentence.word(reading.at) == "got":
                yield replace(reading, lemma="have", perfect=False)

    def _with_phase(self, sentence: Sentence, at: int, verb: Verb) -> Iterator[Verb]:
        if sentence.words[at : at + 2] == ["used", "to"] and not verb.progressive:
            yield from self.readings(sentence, at + 2, replace(verb, used_to=True))
        if verb.negated:
            return
        if end := sentence.phrase_end("stopped", at):
            yield from self.readings(sentence, end, Verb(stopped=True, progressive=True))
        if end := sentence.phrase_end("started", at):
            infinitive = sentence.word(end) == "to"
            yield from self.readings(
                sentence, end + infinitive, Verb(started=True, progressive=not infinitive)
            )


def _fits(verb: Verb, form: Form, follows_auxiliary: bool) -> bool:
    if verb.progressive:
        return form is Form.ING
    if verb.perfect:
        return form is not Form.ING and form is not Form.THIRD_PERSON
    return form is Form.BASE or not follows_auxiliary


def _past_adverbs(sentence: Sentence, at: int, verb: Verb) -> tuple[int, Verb]:
    adverbs = words_of("adverb")
    while True:
        if sentence.words[at : at + 2] == ["no", "longer"]:
            at, verb = at + 2, replace(verb, stopped=True)
        elif sentence.word(at) in ("not", "never"):
            at, verb = at + 1, replace(verb, negated=True)
        elif end := adverbs.end(sentence.words, at):
            at = end
        else:
            return at, verb
