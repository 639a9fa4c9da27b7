"""What the matcher knows about English words: their classes, singulars and synonyms."""

from collections.abc import Sequence
from functools import cache

from concepts import shipped
from concepts.dictionary import is_word
from concepts.language.words import singulars, word_set
from concepts.spelling import split

Terms = tuple[str, ...]

_SHORT_NOUNS = frozenset({"id", "tv", "pc", "hr", "yr", "pb", "ip"})
_NEVER_JOINED = frozenset({"user", "my", "i", "a", "the", "is", "in", "on", "of", "to", "no", "not", "me"})


class English:
    def __init__(self) -> None:
        roles = shipped.role_file()
        classes = {kind: word_set(roles[kind]) for kind in ("relatives", "animals", "people")}
        classes |= shipped.word_classes("classes")
        self.relatives = classes["relatives"]
        self.family = classes["relatives"] | classes["animals"]
        self.owners = self.family | classes["people"]
        self.named = self.owners | classes["institutions"]
        self.aspects = classes["aspects"]
        self.contexts = classes["contexts"]
        self.times = classes["times"]
        self.qualifiers = self.owners | self.times | classes["polarities"] | self.contexts
        self.adjectives = classes["adjectives"]
        self.fillers = classes["fillers"]
        self.weak_modifiers = classes["weak_modifiers"]
        self.weak_heads = classes["weak_heads"]
        self.measures = classes["measures"]
        self.containers = classes["containers"]
        self.settings = classes["settings"]
        self.verbs = classes["verbs"]
        self.light_verbs = classes["light_verbs"]
        self.changed_by_verbs = classes["changed_by_verbs"]
        self.phrasal_verbs = classes["phrasal_verbs"]
        self.labels = classes["labels"]
        self.alike_heads = _stand_ins(classes["alike_heads"])
        self.alike_modifiers = _stand_ins(classes["alike_modifiers"])
        self._not_plurals = classes["not_plurals"]
        self._irregular = dict(pair.split(":") for pair in classes["irregular_plurals"])

        synonyms: dict[str, str] = shipped.word_file("synonyms") | roles["synonyms"]
        # An operator's aliases are left out on purpose: adding one must not change how other keys are read.
        texts = [
            *(" ".join(words) for words in classes.values()),
            *synonyms,
            *synonyms.values(),
            *shipped.word_file("translations"),
            *(" ".join([entry.key, *entry.aliases.get("en", ())]) for entry in shipped.entries()),
        ]
        self.vocabulary = frozenset(
            word for each in set(" ".join(texts).split()) for word in split(each.lower())
        )

        self._synonyms: dict[Terms, Terms] = {}
        for kept, others in synonyms.items():
            for phrase in filter(None, [kept.replace("_", " "), *others.split(", ")]):
                self._synonyms[tuple(map(self.singular, phrase.split()))] = tuple(kept.split())
        self._longest: dict[str, int] = {}
        for first, *rest in self._synonyms:
            self._longest[first] = max(self._longest.get(first, 0), len(rest) + 1)

    def knows(self, word: str) -> bool:
        return word in self.vocabulary or self.singular(word) in self.vocabulary

    def singular(self, word: str, *, any_word: bool = False) -> str:
        """Only with `any_word` is the dictionary asked: it would turn the owner Andreas into Andrea."""
        if word in self._irregular:
            return self._irregular[word]
        if word[-1] != "s" or len(word) < 3 or word in self._not_plurals or word.endswith("ics"):
            return word
        stems = singulars(word)
        for stem in stems:
            if stem in self.vocabulary and (len(stem) > 2 or stem in _SHORT_NOUNS):
                return stem
        if stems and (any_word or word in self.vocabulary) and not word.endswith(("us", "is")):
            return next((stem for stem in stems if len(stem) > 2 and is_word(stem, "en")), word)
        return word

    def rewrite(self, words: Sequence[str]) -> list[str]:
        """Replace synonyms, longest phrase first, and close up words such as `pass word`."""
        terms: list[str] = []
        at = 0
        while at < len(words):
            word = words[at]
            length, replacement = self._phrase_at(words, at) if word in self._longest else (1, (word,))
            if length == 1 and at + 1 < len(words) and word not in _NEVER_JOINED:
                joined = word + words[at + 1]
                if joined in self.vocabulary and words[at + 1] not in _NEVER_JOINED and joined.isalpha():
                    length, replacement = 2, self._synonyms.get((joined,), (joined,))
            terms += replacement
            at += length
        return terms

    def _phrase_at(self, words: Sequence[str], at: int) -> tuple[int, Terms]:
        for length in range(min(self._longest[words[at]], len(words) - at), 0, -1):
            if replacement := self._synonyms.get(tuple(words[at : at + length])):
                return length, replacement
        return 1, (words[at],)


def _stand_ins(groups: frozenset[str]) -> frozenset[tuple[str, str]]:
    rows = (group.split(":") for group in groups)
    return frozenset((stand_in, meant) for meant, *stand_ins in rows for stand_in in stand_ins)


@cache
def english() -> English:
    return English()
