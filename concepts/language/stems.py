"""Words without their case, accents and endings, so that "Cafés" meets "cafe".

The search index holds these. If a text would get other stems, raise `VERSION` in memory/search/terms.py.
"""

import threading
import unicodedata
from collections.abc import Iterable

import regex
import Stemmer
from anyascii import anyascii

# Scripts written without spaces, or with particles joined to their words.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTER = rf"[[\p{{L}}\p{{N}}\p{{M}}]--[{_UNSPACED}]]"
_PIECE = regex.compile(
    rf"(?P<run>[{_UNSPACED}]+)|{_LETTER}+(?:'{_LETTER}+)*(?:(?:\+\+|#)(?!{_LETTER}))?|\p{{So}}", regex.V1
)
# Only where marks are optional: in Devanagari or kana they make another letter.
_ACCENTS = regex.compile(r"(?<=[\p{Latin}\p{Greek}\p{Cyrillic}\p{Hebrew}\p{Arabic}])\p{M}+")
_INVISIBLE = regex.compile(r"[[\p{Cf}\p{Variation_Selector}]--\u200b]", regex.V1)
_SPECIAL_LATIN = regex.compile(r"[\p{Latin}--\p{ASCII}]", regex.V1)
_WORD_CHARACTER = regex.compile(r"[\p{Han}\p{Hangul}]")
_APOSTROPHES = str.maketrans("’‘ʼ´", "''''")
_CONTRACTION = regex.compile(r"'(?:s|m|d|re|ve|ll)$")
_VALUE_WORD = regex.compile(r"\d+(?:[.,]\d+)?|[\p{L}\p{M}]+[+#]*")
# An "a" in front of a word is an article. At the end it may be a name: vitamin A.
_ARTICLE_OR_POSSESSIVE = regex.compile(r"\ban? (?=\p{L})|'s\b")

# Dropped from queries only, so that this list can change without a reindex. "May", "Will" and "US" are
# left out because they are also names.
_FUNCTION_WORDS = """
    a about again all also am an and any anything are arent as at be because been before being both but by
    can cannot cant could couldnt did didnt do does doesnt doing dont during each ever for from had has
    hasnt have havent having he her here hers herself him himself his how i if in into is isnt it its just
    kind many me might mine much must my myself no not of off on onto or other our ours out over please
    shall she should shouldnt so some something such than that the their theirs them themselves then
    there these they this those through to too type up very was wasnt we were werent what when where
    whether which while who whom whose why with wont would wouldnt you your yours
"""
_STOP_WORDS = frozenset(_FUNCTION_WORDS.split())
# These tell one value from another: "no sugar" is not "sugar".
_STOP_WORDS_OF_VALUES = _STOP_WORDS - {"a", "no", "not", "off", "out", "up", "over", "before", "type"}

# The stemmer leaves these alone, and questions ("what did she buy") seldom use a statement's tense.
_IRREGULAR = """
    become:became begin:began,begun break:broke,broken bring:brought build:built buy:bought catch:caught
    child:children choose:chose,chosen come:came draw:drew,drawn drink:drank,drunk drive:drove,driven
    eat:ate,eaten fall:fell,fallen feed:fed feel:felt fight:fought find:found fly:flew,flown foot:feet
    forget:forgot,forgotten get:got,gotten give:gave,given go:went,gone,goes grow:grew,grown hear:heard
    hold:held keep:kept know:knew,known lead:led learn:learnt lend:lent lose:lost make:made man:men meet:met
    pay:paid ride:rode,ridden run:ran say:said see:saw,seen sell:sold send:sent sing:sang,sung sit:sat
    sleep:slept speak:spoke,spoken spend:spent stand:stood steal:stole,stolen swim:swam take:took,taken
    teach:taught tell:told think:thought throw:threw,thrown tooth:teeth wake:woke wear:wore,worn win:won
    woman:women write:wrote,written
"""
_BASE_FORMS = {
    form: base
    for base, _, forms in (entry.partition(":") for entry in _IRREGULAR.split())
    for form in forms.split(",")
}

_stemmer = Stemmer.Stemmer("english")
_stemming = threading.Lock()


def stems(words: Iterable[str]) -> list[str]:
    """The distinct stems of folded words, in order."""
    with _stemming:
        return list(dict.fromkeys(_stemmer.stemWords([_BASE_FORMS.get(word, word) for word in words])))


def stem(word: str) -> str:
    return stems([word])[0]


def content_words(text: str) -> list[str]:
    """The folded words that say what a text is about."""
    return [word for word in folded_words(text) if word not in _STOP_WORDS]


def value_stems(value: str) -> set[str]:
    """For telling which value some words mean. An amount is a word of its own, so "20mg" is "20 mg"."""
    words = _VALUE_WORD.findall(_ARTICLE_OR_POSSESSIVE.sub("", _fold(value)))
    return set(stems(word for word in words if word not in _STOP_WORDS_OF_VALUES))


def _fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFKD", _INVISIBLE.sub("", text).translate(_APOSTROPHES)).casefold()
    text = unicodedata.normalize("NFC", _ACCENTS.sub("", text))
    return str(_SPECIAL_LATIN.sub(lambda letter: anyascii(letter[0]).lower(), text))


def folded_words(text: str) -> list[str]:
    words: list[str] = []
    for piece in _PIECE.finditer(_fold(text)):
        word = piece[0]
        if piece["run"]:
            words += _character_pairs(word)
        elif "'" not in word:
            words.append(word)
        elif word.endswith("n't"):
            words.append(word.replace("'", ""))
        else:
            # O'Dalaigh is found as "odalaigh" and as "dalaigh".
            parts = _CONTRACTION.sub("", word).split("'")
            words += ["".join(parts), *(part for part in parts if len(part) > 1 and len(parts) > 1)]
    return words


def _character_pairs(run: str) -> list[str]:
    pairs = [run[start : start + 2] for start in range(max(1, len(run) - 1))]
    return pairs + _WORD_CHARACTER.findall(run)
