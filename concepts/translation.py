"""Reading Spanish, German, French, Portuguese and Italian keys as English words in English order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from concepts import shipped
from concepts.english import Terms, english
from concepts.phrases import attach
from concepts.spelling import plain, plain_forms
from concepts.table_file import LANGUAGES

FOREIGN = LANGUAGES[1:]
_ARTICLE, _OF = ("the",), ("of",)
# Each pair is an inflected ending and the ending of the listed form.
_PLURALS = {
    "es": [("s", ""), ("es", ""), ("ces", "z")],
    "de": [("n", ""), ("en", ""), ("e", ""), ("er", ""), ("s", ""), ("es", "")],
    "fr": [("s", ""), ("x", ""), ("aux", "al")],
    "pt": [("s", ""), ("es", ""), ("oes", "ao"), ("ais", "al"), ("ns", "m")],
    "it": [("i", "o"), ("e", "a"), ("i", "e"), ("i", "io"), ("che", "ca")],
}
_ADJECTIVE_ENDINGS = {
    "es": [("a", "o"), ("as", "o")],
    "de": [("em", "")],
    "fr": [("e", ""), ("es", "")],
    "pt": [("a", "o"), ("as", "o")],
    "it": [("a", "o"), ("e", "o")],
}
_SHORTEST_STEM = 3
_REMEMBERED_WORDS = 4096
_LONGEST_COMPOUND = 40


@dataclass(frozen=True)
class Piece:
    """One or more words of a key, with their English meaning if they have a known one."""

    words: Terms
    meaning: Terms | None
    plural: bool = False

    @property
    def is_grammar(self) -> bool:
        return self.meaning in (_ARTICLE, _OF)


class Language:
    def __init__(self, code: str, translations: dict[str, list[str]]) -> None:
        self.code = code
        listed = [
            (form, tuple(meaning.split()))
            for meaning, names in translations.items()
            for name in names
            for form in sorted(plain_forms(name))
        ]
        self._phrases = dict(reversed(listed))
        self._grammar = {form[0] for form, meaning in listed if len(form) == 1 and meaning in (_ARTICLE, _OF)}
        # Aliases are found whatever articles stand between their words.
        self._aliases: dict[Terms, Terms] = {}
        for entry in shipped.entries():
            for alias in entry.aliases.get(code, ()):
                for form in plain_forms(alias):
                    content = tuple(word for word in form if word not in self._grammar)
                    self._aliases.setdefault(content, tuple(entry.key.split("_")))
        self.vocabulary = frozenset(word for form in (*self._phrases, *self._aliases) for word in form)
        # Each word of each query is tried in every language, and most words have been seen before.
        self._derived = lru_cache(_REMEMBERED_WORDS)(self._derive)

    def pieces(self, words: Sequence[str]) -> list[Piece]:
        bare = [plain(word) for word in words]
        pieces: list[Piece] = []
        at = 0
        while at < len(words):
            length, meaning, plural = self._longest_at(bare, at)
            pieces.append(Piece(tuple(words[at : at + length]), meaning, plural))
            at += length
        return pieces

    def _longest_at(self, words: Sequence[str], at: int) -> tuple[int, Terms | None, bool]:
        if words[at] in self.vocabulary:
            for end in range(len(words), at, -1):
                span = tuple(words[at:end])
                if meaning := self._phrases.get(span):
                    return end - at, meaning, english().singular(meaning[-1]) != meaning[-1]
                ends_on_content = span[0] not in self._grammar and span[-1] not in self._grammar
                content = tuple(word for word in span if word not in self._grammar)
                if ends_on_content and (meaning := self._aliases.get(content)):
                    return end - at, meaning, span[0].endswith("s")
        return 1, *self._derived(words[at])

    def _derive(self, word: str) -> tuple[Terms | None, bool]:
        """The meaning of an inflection or a compound, and whether it is a plural."""
        if meaning := self._inflected(word):
            return meaning, True
        if self.code == "de" and len(word) <= _LONGEST_COMPOUND:
            return self._compound(word), False
        return None, False

    def _inflected(self, word: str) -> Terms | None:
        for stem in _stems(word, _PLURALS[self.code]):
            if (meaning := self._listed(stem)) and meaning not in (_ARTICLE, _OF):
                return meaning
        for stem in _stems(word, _ADJECTIVE_ENDINGS[self.code]):
            if (meaning := self._listed(stem)) and meaning[0] in english().adjectives:
                return meaning
        return None

    def _listed(self, word: str) -> Terms | None:
        return self._phrases.get((word,)) or self._aliases.get((word,))

    def _compound(self, word: str, parts_left: int = 3) -> Terms | None:
        """Fahrradschlosscode is bike lock code. The linking s or n is read as an inflection."""
        for cut in range(_SHORTEST_STEM, len(word) - _SHORTEST_STEM + 1):
            start, end = word[:cut], word[cut:]
            if start in self._grammar or end in self._grammar:
                continue
            if head := self._listed(end) or self._inflected(end):
                modifier = self._listed(start) or self._inflected(start)
                if modifier := modifier or (
                    self._compound(start, parts_left - 1) if parts_left > 1 else None
                ):
                    return modifier + head
        return None

    def to_english(self, pieces: Sequence[Piece]) -> list[str]:
        """`color favorito de mi madre` is mother favorite color."""
        groups: list[list[Piece]] = [[]]
        for piece in pieces:
            if piece.meaning == _OF:
                groups.append([])
            elif piece.meaning != _ARTICLE:
                groups[-1].append(piece)
        groups = [group for group in groups if group]
        phrase: list[str] = []
        counted = False
        for group in reversed(groups):
            words = self._in_order(group)
            if counted and words == ["number"]:
                words = ["count"]
            phrase = attach(words, phrase)
            counted = group[0].plural
        return phrase

    def _in_order(self, group: list[Piece]) -> list[str]:
        lexicon = english()
        meanings = [piece.meaning or piece.words for piece in group]
        adjectives = [meaning for meaning in meanings if lexicon.adjectives.issuperset(meaning)]
        nouns = [meaning for meaning in meanings if meaning not in adjectives]
        if len(nouns) > 1 and nouns[0] == ("number",) and group[-1].plural:
            nouns[0] = ("count",)
        # German puts the head last, as English does, except in clipped labels: "Anzahl Kinder".
        if self.code != "de" or (nouns and (nouns[0] == ("count",) or nouns[-1][-1] in lexicon.owners)):
            nouns.reverse()
        return [word for meaning in (*adjectives, *nouns) for word in meaning]


def _stems(word: str, endings: list[tuple[str, str]]) -> Iterator[str]:
    for inflected, listed in endings:
        if word.endswith(inflected) and len(word) - len(inflected) >= _SHORTEST_STEM:
            yield word.removesuffix(inflected) + listed


@cache
def languages() -> tuple[Language, ...]:
    rows = {meaning: row.split("|") for meaning, row in shipped.word_file("translations").items()}
    return tuple(
        Language(code, {meaning: _names(row[column]) for meaning, row in rows.items()})
        for column, code in enumerate(FOREIGN)
    )


def _names(cell: str) -> list[str]:
    return [name.strip() for name in cell.split(",") if name.strip()]
