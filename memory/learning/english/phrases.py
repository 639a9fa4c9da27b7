"""Readers of the phrases that can be values. Each yields where its phrase may end, the longest first."""

import re
from collections.abc import Callable, Iterator

from memory.learning.english import names
from memory.learning.english.lexicon import words_of
from memory.learning.english.sentence import EMAIL, FINITE_TAGS, PHONE, Sentence

Reader = Callable[[Sentence, int], Iterator[int]]

_LONGEST_PHRASE = 6
_LONGEST_CLAUSE = 14
_NOUN_TAGS = frozenset({"NN", "NNS", "NNP", "NNPS", "FW"})
_MODIFIER_TAGS = frozenset({"JJ", "JJR", "JJS", "CD", "VBG", "VBN"})
_ARTICLES = ("a", "an", "the")


def noun_phrase(sentence: Sentence, start: int) -> Iterator[int]:
    """A noun with what stands before it, and no determiner: "old jazz records"."""
    end = at = start
    while at < start + _LONGEST_PHRASE and not sentence.is_mark(at):
        listed = sentence.phrase_end("thing", at)
        if (not listed or listed == at + 1) and _stops_phrase(sentence, at, start):
            break
        tag = sentence.tag(at)
        if listed and not (at > start and listed == at + 1 and tag in FINITE_TAGS):
            end = at = listed
        elif tag in _NOUN_TAGS or names.is_proper(sentence, at) or (tag == "CD" and end == at > start):
            end = at = at + 1
        elif end == start and (tag in _MODIFIER_TAGS or names.is_unknown(sentence.word(at))):
            at += 1
            end = at if names.is_unknown(sentence.word(at - 1)) else end
        elif end == at > start and (sentence.word(at) in ("&", "'s") or _is_ing_noun(sentence, at)):
            at += 1
            end = at if tag == "VBG" else end
        else:
            break
    if end > start:
        yield end


def _is_ing_noun(sentence: Sentence, at: int) -> bool:
    return sentence.tag(at) == "VBG" and sentence.closes_clause(at + 1)


def _stops_phrase(sentence: Sentence, at: int, start: int) -> bool:
    if sentence.phrase_end("function_word", at) or sentence.phrase_end("time_phrase", at):
        return True
    # With no punctuation, a request runs straight on from the statement: "i love jazz recommend an album".
    return at > start and sentence.phrase_end("request", at) is not None


def noun_phrase_of(position: str, word_class: str) -> Reader:
    """`np:food` ends with a food, `has:food` holds one anywhere, and `not:food` does not end with one."""
    listed = words_of(word_class)
    accepts: Callable[[list[str]], bool] = {
        "np": listed.closes,
        "has": listed.found_in,
        "not": lambda words: not listed.closes(words),
    }[position]

    def read(sentence: Sentence, start: int) -> Iterator[int]:
        ends = [end for end in noun_phrase(sentence, start) if accepts(sentence.words[start:end])]
        if position != "not" and not ends:
            ends = list(_listed_after_modifiers(sentence, start, word_class))
        yield from (end for end in ends if not sentence.has("unreal", start, end))

    return read


def _listed_after_modifiers(sentence: Sentence, start: int, word_class: str) -> Iterator[int]:
    """For a listed word that the tagger misread, or that a number or an adverb follows."""
    for at in range(start, start + 3):
        end = sentence.phrase_end(word_class, at)
        if end and (sentence.tag(end) not in _NOUN_TAGS or _stops_phrase(sentence, end, start)):
            if sentence.word(end) != "'s":
                yield end
            return
        if sentence.tag(at) not in _MODIFIER_TAGS or _stops_phrase(sentence, at, start):
            return


def _liked_thing(sentence: Sentence, start: int) -> Iterator[int]:
    """What one can have a taste for. "The second option" and "your idea" belong to the conversation."""
    definite = sentence.word(start) in (*_ARTICLES, "my")
    for end in noun_phrase(sentence, start + definite):
        words = sentence.words[start:end]
        if words_of("vague").closes(words) or sentence.has("pointer", start, end):
            return
        known = words_of("thing").closes(words) or names.is_proper(sentence, end - 1)
        if words_of("kin_or_pet").closes(words) and definite:
            return
        if sentence.word(end) in ("you", "that", "where", "which") and not known:
            return
        if sentence.word(end) == "of":
            yield from noun_phrase(sentence, end + 1 + (sentence.word(end + 1) in _ARTICLES))
        elif known or not definite:
            yield end


def _activity(sentence: Sentence, start: int) -> Iterator[int]:
    """ "Going to the gym", or after "to", "ride my bike"."""
    listed = sentence.word(start - 1) in ("and", ",") and "to" in sentence.words[max(0, start - 8) : start]
    infinitive = sentence.word(start - 1) == "to" or (listed and sentence.phrase_end("leisure_verb", start))
    if not (infinitive or sentence.word(start).endswith("ing")) or sentence.phrase_end("light_verb", start):
        return
    if sentence.phrase_end("function_word", start) or sentence.is_mark(start):
        return
    for end in _clause(sentence, start):
        end = next((at for at in range(start + 1, end) if sentence.phrase_end("adjunct", at)), end)
        while sentence.tag(end - 1) in ("IN", "TO", "DT", "PRP$") and end > start + 1:
            end -= 1
        if (
            end - start <= _LONGEST_PHRASE + 1
            and not sentence.has("pointer", start, end)
            and not sentence.has("unreal", start, end)
        ):
            yield end


def _clause(sentence: Sentence, start: int) -> Iterator[int]:
    end = sentence.clause_end(start)
    if start < end <= start + _LONGEST_CLAUSE:
        yield end


def continues_list(sentence: Sentence, start: int, end: int) -> bool:
    """Whether the words are one more item, and not the start of the next clause."""
    if sentence.phrase_end("request", start) and not sentence.phrase_end("thing", start):
        return False
    if sentence.tag(end) in FINITE_TAGS and not sentence.phrase_end("request", end):
        return sentence.phrase_end("question_start", end) is not None
    if sentence.word(start - 1) != ",":
        return True
    return sentence.word(end) in (",", "and", "or") or (
        sentence.is_mark(end) and sentence.word(end) != "?" and sentence.has("thing", start, end)
    )


def _number(sentence: Sentence, start: int) -> Iterator[int]:
    if re.fullmatch(r"\d[\d,.]*", sentence.word(start)):
        yield start + 1
    elif all(part in words_of("number") for part in sentence.word(start).split(" ")):
        if sentence.word(start).endswith("ty") and sentence.word(start + 1) in words_of("number"):
            yield start + 2
        yield start + 1


def _age(sentence: Sentence, start: int) -> Iterator[int]:
    word = sentence.word(start)
    if not word[:1].isdigit() or re.fullmatch(r"[1-9]\d?|10\d", word):
        yield from _number(sentence, start)


def _date(sentence: Sentence, start: int) -> Iterator[int]:
    if re.fullmatch(r"\d{1,4}[/ .]\d\d?([/ .]\d{2,4})?", sentence.word(start)):
        yield start + 1
        return
    end = start
    while (
        sentence.phrase_end("month", end)
        or sentence.phrase_end("ordinal", end)
        or re.fullmatch(r"\d\d?(st|nd|rd|th)?|(19|20)\d\d|of|the", sentence.word(end))
        or (sentence.word(end) == "," and re.fullmatch(r"(19|20)\d\d", sentence.word(end + 1)))
    ):
        end += 1
    while sentence.word(end - 1) in ("of", "the"):
        end -= 1
    if end > start + 1 and sentence.has("month", start, end):
        yield end


def _shaped(pattern: str) -> Reader:
    """Up to three words that together have a shape, such as "6:30 am"."""
    shape = re.compile(pattern, re.IGNORECASE)

    def read(sentence: Sentence, start: int) -> Iterator[int]:
        for end in range(min(start + 4, len(sentence)), start, -1):
            if shape.fullmatch(sentence.text(start, end)):
                yield end

    return read


def _before(*following: str) -> Reader:
    """A few content words up to one of `following`: "Leeds United" in "a Leeds United fan"."""

    def read(sentence: Sentence, start: int) -> Iterator[int]:
        for at in range(start, start + 4):
            if sentence.is_mark(at) or sentence.phrase_end("function_word", at):
                return
            if sentence.word(at + 1) in following:
                yield at + 1

    return read


def _fan_of(sentence: Sentence, start: int) -> Iterator[int]:
    for end in _before(
        "fan",
        "supporter",
        "lover",
        "nerd",
        "geek",
        "buff",
        "enthusiast",
        "addict",
        "junkie",
        "fanatic",
        "person",
    )(sentence, start):
        listed = words_of("thing").closes(sentence.words[start:end])
        if listed or (sentence.word(end) != "person" and sentence.tag(end - 1) not in ("JJ", "RB")):
            yield end


def _bare_noun_phrase(sentence: Sentence, start: int) -> Iterator[int]:
    """Things in general, as in "I sell cars"."""
    for end in noun_phrase(sentence, start):
        words = sentence.words[start:end]
        general = not words_of("vague").closes(words) and not sentence.has("pointer", start, end)
        if general and sentence.tag(start) != "CD" and not sentence.has("unreal", start, end):
            yield end


def _doing(sentence: Sentence, start: int) -> Iterator[int]:
    """What follows a verb, if it stands without the conversation around it. The shortest first."""
    for end in range(start, start + _LONGEST_PHRASE + 2):
        yield end
        if (
            sentence.closes_clause(end)
            or sentence.has("pointer", end, end + 1)
            or sentence.has("unreal", end, end + 1)
        ):
            return


def _title(sentence: Sentence, start: int) -> Iterator[int]:
    """A short clause that ends with a noun, as the name of a film typed in lower case does."""
    for end in _clause(sentence, start):
        fits = end - start <= _LONGEST_PHRASE and sentence.tag(end - 1) in _NOUN_TAGS
        if (
            fits
            and sentence.tag(start) not in ("VBG", "VBN", "RB")
            and not sentence.has("pointer", start, end)
        ):
            yield end


def _word(accepts: Callable[[Sentence, int], bool]) -> Reader:
    return lambda sentence, at: iter([at + 1] if at < len(sentence) and accepts(sentence, at) else [])


def _is_model(sentence: Sentence, at: int) -> bool:
    """The word after a make: "Octavia", "cx-5"."""
    word = sentence.word(at)
    if sentence.is_mark(at) or _stops_phrase(sentence, at, at - 1):
        return False
    return (
        names.is_proper(sentence, at)
        or _is_code(sentence, at)
        or sentence.tag(at) in ("NN", "NNP")
        or names.is_unknown(word)
    )


def _is_code(sentence: Sentence, at: int) -> bool:
    return any(map(str.isdigit, sentence.word(at))) and not sentence.word(at).endswith("%")


READERS: dict[str, Reader] = {
    "np": noun_phrase,
    "liked": _liked_thing,
    "activity": _activity,
    "clause": _clause,
    "title": _title,
    "start": lambda sentence, at: iter([at] if sentence.is_mark(at - 1) else []),
    "capital": lambda sentence, at: iter([at] if sentence.is_capitalised(at) else []),
    "any": _word(lambda sentence, at: not sentence.is_mark(at)),
    "plural": _bare_noun_phrase,
    "doing": _doing,
    "before_fan": _fan_of,
    "before_collection": _before("collection"),
    "model": _word(_is_model),
    "code": _word(_is_code),
    "unknown": _word(lambda sentence, at: names.is_unknown(sentence.word(at))),
    "verb_word": _word(lambda sentence, at: sentence.tag(at) in ("VBZ", "VBP", "NNS")),
    "end": lambda sentence, at: iter([at] if at >= len(sentence) else []),
    "blood": _shaped(r"(o|a|b|ab)([+-]|[ -](positive|negative|pos|neg))"),
    "number": _number,
    "age": _age,
    "date": _date,
    "name": names.person_name,
    "called": names.given_as_name,
    "proper": names.proper_name,
    "org": names.organisation,
    "city": names.city,
    "address": names.street_address,
    "email": _shaped(EMAIL),
    "phone": _shaped(PHONE),
    "url": _shaped(r"https?://\S+|[\w-]+(\.[\w-]+)*\.[a-z]{2,6}(/\S*)?"),
    "year": _shaped(r"(19|20)\d\d"),
    "time": _shaped(r"\d\d?([:.]\d\d)? ?([ap]\.?m\.?|o'clock)?|noon|midnight|five|six|seven|eight|nine|ten"),
    "money": _shaped(r"[$£€] ?\d[\d,.]*k?|\d[\d,.]*(k| ?(dollars|euros|pounds|usd|eur|gbp))"),
    "dose": _shaped(r"\d[\d.]* ?(mg|mcg|µg|g|ml|iu|units)"),
    "height": _shaped(
        r"""\d['’] ?\d\d?["”]?|[12]\d\d ?cm|[12][.,]\d\d ?m|\w+ (ft|foot|feet)( (\d\d?|one|two|three))?"""
    ),
    "weight": _shaped(r"\d[\d.]* ?(kg|kgs|kilos|lb|lbs|pounds|stone)"),
    "aged": _shaped(r"\w+[ -](years?|yrs?|months?)[ -]old|\d\d? ?(yo|y/o)"),
    "age_and_sex": _shaped(r"[1-9]\d ?[mf]"),
    "pronouns": _shaped(r"(he|she|they|xe|ze) ?/ ?\w+( ?/ ?\w+)?|he him|she her|they them"),
}
