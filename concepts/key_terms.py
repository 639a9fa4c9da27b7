"""From a key as written to its terms: English, singular, free of typos and in a standard order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from concepts import typos
from concepts.dictionary import is_word
from concepts.english import Terms, english
from concepts.phrases import mark_count, standard_order
from concepts.questions import read_clause
from concepts.spelling import POSSESSIVE, folded, plain
from concepts.translation import Language, languages

# Anything longer is a sentence, and is only normalised.
MOST_WORDS = 12
# Articles that alone make no key foreign: in `mia email`, Mia may be a person.
_ALSO_NAMES = frozenset(
    {"mia", "mie", "una", "uma", "al", "di", "el", "la", "lo", "los", "las", "den", "die", "ho"}
)


@dataclass(frozen=True)
class KeyTerms:
    """`step` names the boldest thing that was done: `wording`, `question`, `translation` or `typo`."""

    terms: Terms
    step: str = "wording"


def read(words: Sequence[str]) -> KeyTerms:
    """Read the words of a key in whichever of the six languages explains most of them."""
    lexicon = english()
    if all(_is_own_word(word) for word in words):
        return read_english(words)
    scores: dict[Language | None, int] = {None: _english_score(words)}
    if POSSESSIVE not in words:
        scores |= {language: _foreign_score(language, words) for language in languages()}
    contenders = [language for language, score in scores.items() if score == max(scores.values())]
    codes = {"en", *(language.code for language in contenders if language)}

    def attempt(language: Language | None) -> tuple[int, Language | None, list[str]]:
        if language:
            repaired = _repair_foreign(language, words, codes)
            return _foreign_score(language, repaired), language, repaired
        repaired = _repair_english(words, codes)
        return min(_english_score(repaired), len(words)), None, repaired

    # The first best attempt wins, and English comes first.
    score, language, repaired = max(map(attempt, contenders), key=lambda attempted: attempted[0])
    step = "typo" if "".join(repaired) != "".join(words) else ""
    if language and 2 * score >= len(words):
        translated = [
            part for word in language.to_english(language.pieces(repaired)) for part in word.split("_")
        ]
        singular = [lexicon.singular(folded(word)) for word in translated]
        return KeyTerms(tuple(standard_order(lexicon.rewrite(singular))), step or "translation")
    reading = read_english(words if language else repaired)
    return KeyTerms(reading.terms, step) if step and not language else reading


def read_english(words: Sequence[str]) -> KeyTerms:
    lexicon = english()
    words = mark_count(list(_without_possessives(words)))
    singular = [lexicon.singular(word, any_word=at == len(words) - 1) for at, word in enumerate(words)]
    terms = lexicon.rewrite([lexicon.singular(word) for word in singular])
    if terms and (clause := read_clause(terms)):
        return KeyTerms(tuple(clause), "question")
    return KeyTerms(tuple(standard_order(terms)))


def _without_possessives(words: Sequence[str]) -> Iterator[str]:
    for at, word in enumerate(words):
        if word == "user" and at and POSSESSIVE in words[at + 1 : at + 2]:
            yield "my"
        # The s of "wife_s_dob" has lost its apostrophe. That of "size S shirt" never had one.
        elif word != POSSESSIVE and not (word == "s" and 0 < at < len(words) - 1 and _owns(words[at - 1])):
            yield folded(word)


def _owns(word: str) -> bool:
    lexicon = english()
    return word == "user" or lexicon.rewrite([lexicon.singular(word)])[-1] in lexicon.named


def _is_own_word(word: str) -> bool:
    return word == POSSESSIVE or word.isdigit() or english().knows(word)


def _is_english(word: str) -> bool:
    # The dictionary has many short foreign words, such as "de" and "mon".
    return _is_own_word(word) or (len(word) > 3 and is_word(word, "en"))


def _english_score(words: Sequence[str]) -> int:
    return sum(map(_is_english, words))


def _foreign_score(language: Language, words: Sequence[str]) -> int:
    known = [piece for piece in language.pieces(words) if piece.meaning]
    explained = [word for piece in known for word in piece.words]
    if all(piece.is_grammar for piece in known) or all(
        _is_own_word(w) or w in _ALSO_NAMES for w in explained
    ):
        return 0
    # After an adjective of the language, an English word is a loan: `aktuelle Position`, `podcast favorito`.
    has_loans = any(
        english().adjectives.issuperset(piece.meaning or ()) and not all(map(_is_english, piece.words))
        for piece in known
    )
    others = [word for word in words if word not in explained]
    return len(explained) + sum(_is_own_word(word) if has_loans else word.isdigit() for word in others)


def _is_typo(word: str, codes: set[str]) -> bool:
    # The dictionaries lack many plurals of the words that they have.
    forms = (word, word[:-1]) if word.endswith("s") and not word.endswith("ss") else (word,)
    real = _is_own_word(word) or any(is_word(form, code) for form in forms for code in sorted(codes))
    return not real and typos.is_repairable(plain(word))


def _repair_english(words: Sequence[str], codes: set[str]) -> list[str]:
    lexicon = english()
    repaired: list[str] = []
    for at, word in enumerate(words):
        # It follows what may be a first name, and an attribute follows it: `amy goodson birthday`.
        may_be_surname = 0 < at < len(words) - 1 and not _is_own_word(repaired[-1])
        if not word.isascii() or not _is_typo(word, codes):
            repaired.append(word)
        elif meant := typos.closest(word, lexicon.vocabulary):
            is_role = lexicon.rewrite([lexicon.singular(meant)])[-1] in lexicon.owners
            repaired.append(word if may_be_surname and is_role else meant)
        elif may_be_surname:
            repaired.append(word)
        else:
            repaired += typos.run_together(word) or [typos.closest_in_dictionary(word) or word]
    return repaired


def _repair_foreign(language: Language, words: Sequence[str], codes: set[str]) -> list[str]:
    return [
        (typos.closest(plain(word), language.vocabulary) or word)
        if not piece.meaning and plain(word) not in language.vocabulary and _is_typo(word, codes)
        else word
        for piece in language.pieces(words)
        for word in piece.words
    ]
