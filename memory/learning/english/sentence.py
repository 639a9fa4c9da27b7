"""A sentence as standard words with parts of speech, each tied to its place in the message."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from anyascii import anyascii

from memory.learning.english.lexicon import table, words_of

if TYPE_CHECKING:
    from spacy.language import Language

EMAIL = r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}"
PHONE = r"(?!\d{4}-\d\d-\d\d\b)(?=(?:[ ().+-]{0,2}\d){7})\+?\(?\d(?:[ ().-]{0,2}\d){6,14}(?![\w:])"
_TOKEN = re.compile(
    rf"""{EMAIL} | https?://[^\s,]*[^\s,.?!] | {PHONE} | \d'\d\d?"?
    | (?:dr|mr|mrs|ms|prof|st|mt)\.(?=\s) | [ap]\.m\. | (?:o|ab?|b)[+-](?!\w) | \.net\b
    | [$£€@]?\w+(?:(?:[-'&/.]|(?<=\d)[,:](?=\d))\w+)*(?:\+\+|\#|%)? | \.{{2,}} | \S""",
    re.VERBOSE | re.IGNORECASE,
)
FINITE_TAGS = frozenset({"VBZ", "VBP", "VBD", "MD"})
_CLITIC = re.compile(r"(.+?)(n't|'s|'m|'re|'ve|'ll|'d)")
_CLITICS = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would", "'s": "'s"}
_TAKES_IS = frozenset({"he", "she", "it", "that", "there", "here", "what", "who", "where", "how", "when"})
_SHORTLY = 120
_DASHES = frozenset("-–—")


@dataclass
class Sentence:
    """The lists run in parallel. `words` are in lower case, with "I'm" as two and hyphens as spaces."""

    message: str
    words: list[str] = field(default_factory=list)
    spans: list[tuple[int, int]] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    # Whether the user states each word as true, and does not suppose, wish or report it.
    asserted: list[bool] = field(default_factory=list)
    # Whether all of it is make-believe or a joke.
    pretended: bool = False

    def __len__(self) -> int:
        return len(self.words)

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def tag(self, at: int) -> str:
        return self.tags[at] if 0 <= at < len(self.tags) else ""

    def text(self, start: int, end: int) -> str:
        """The words as they were typed."""
        return self.message[self.spans[start][0] : self.spans[end - 1][1]] if start < end else ""

    def before(self, at: int) -> str:
        """What was typed shortly before a word, in this sentence or the last."""
        start = self.spans[min(at, len(self) - 1)][0]
        return self.message[max(0, start - _SHORTLY) : start]

    def after(self, at: int) -> str:
        """What was typed shortly after the words before `at`, in this sentence or the next."""
        end = self.spans[min(at, len(self)) - 1][1]
        return self.message[end : end + _SHORTLY // 2].replace("’", "'")

    def is_capitalised(self, at: int) -> bool:
        return 0 <= at < len(self) and self.text(at, at + 1)[0].isupper() and self.words[at] != "i"

    def is_mark(self, at: int) -> bool:
        """Punctuation, an emoji, or beyond either end of the sentence."""
        word = self.word(at)
        return word != "&" and not any(map(str.isalnum, word))

    def phrase_end(self, word_class: str, at: int) -> int | None:
        return words_of(word_class).end(self.words, at)

    def has(self, word_class: str, start: int = 0, end: int | None = None) -> bool:
        return words_of(word_class).found_in(self.words[max(start, 0) : end])

    def follows(self, word_class: str, at: int) -> bool:
        return words_of(word_class).closes(self.words[max(0, at - 6) : at])

    def opens_clause(self, at: int) -> bool:
        return self.is_mark(at - 1) or self.follows("opener", at)

    def closes_clause(self, at: int) -> bool:
        return self.is_mark(at) or self.phrase_end("clause_break", at) is not None

    def clause_end(self, start: int) -> int:
        return next(at for at in range(start, len(self) + 2) if self.closes_clause(at))

    def clause_start(self, inside: int) -> int:
        return next(at for at in range(inside, -1, -1) if self.is_mark(at - 1) or self.follows("joiner", at))


def split_words(message: str, visible: str, start: int, end: int) -> Sentence:
    """`visible` is the message with all but the user's own words blanked out."""
    sentence = Sentence(message)
    for token in _TOKEN.finditer(visible, start, end):
        for word, span in _standard_words(token):
            sentence.words.append(word)
            sentence.spans.append(span)
    return sentence


def _standard_words(token: re.Match[str]) -> Iterator[tuple[str, tuple[int, int]]]:
    word = token[0].lower()
    if not word.isascii() and word[0].isalpha():
        word = anyascii(word).lower() or word
    start, end = token.span()
    if word in _DASHES:
        yield ";", (start, end)
    elif standard := table("spellings").get(word):
        yield from ((part, (start, end)) for part in standard.split())
    elif clitic := _CLITIC.fullmatch(word):
        stem, ending = clitic.groups()
        cut = max(start + 1, end - len(ending))
        yield stem.replace("-", " "), (start, cut)
        yield "is" if ending == "'s" and stem in _TAKES_IS else _CLITICS[ending], (cut, end)
    else:
        yield word if word.endswith("-") else word.replace("-", " "), (start, end)


def tag_words(model: "Language", sentences: list[Sentence]) -> None:
    from spacy.tokens import Doc

    # Without the zone, the model would keep every new word that any user ever typed.
    with model.memory_zone():
        docs = (Doc(model.vocab, words=list(_for_tagger(sentence))) for sentence in sentences)
        for sentence, doc in zip(sentences, model.pipe(docs, batch_size=32), strict=True):
            sentence.tags = [token.tag_ for token in doc]


def _for_tagger(sentence: Sentence) -> Iterator[str]:
    """The tagger learned from edited prose, so it gets standard spellings and the writer's capitals."""
    for at, word in enumerate(sentence.words):
        capital = word == "i" or (
            sentence.is_capitalised(at) and sentence.spans[at - 1] != sentence.spans[at]
        )
        yield (word.capitalize() if capital else word).replace(" ", "-")
