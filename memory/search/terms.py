"""Text to search terms.

Redis's own tokenizer folds neither accents nor non-ASCII case, and splits neither CJK nor at curly
apostrophes, so the index only ever sees the terms made here.
"""

import threading
import unicodedata

import regex
import Stemmer
from anyascii import anyascii

from memory.search import phones

# Raise this when a memory would get other terms, so that existing stores are indexed again.
VERSION = 2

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


def text_terms(text: str) -> list[str]:
    """The distinct terms of a memory, in order."""
    return _stems(_words(text)) + _phone_terms(text)


def query_words(query: str) -> list[str]:
    """The words of a query that say what it is about."""
    return [word for word in _words(query) if word not in _STOP_WORDS]


def query_terms(query: str) -> list[str]:
    return _stems(query_words(query)) + _phone_terms(query)


def _phone_terms(text: str) -> list[str]:
    return list(dict.fromkeys(map(phones.term, phones.numbers(text))))


def _stems(words: list[str]) -> list[str]:
    with _stemming:
        return list(dict.fromkeys(_stemmer.stemWords([_BASE_FORMS.get(word, word) for word in words])))


def _fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFKD", _INVISIBLE.sub("", text).translate(_APOSTROPHES)).casefold()
    text = unicodedata.normalize("NFC", _ACCENTS.sub("", text))
    return str(_SPECIAL_LATIN.sub(lambda letter: anyascii(letter[0]).lower(), text))


def _words(text: str) -> list[str]:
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
