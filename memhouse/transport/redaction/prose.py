"""Secrets that are told in a sentence: "the wifi password is …", "my PIN is …"."""

import re
from collections.abc import Iterator

from memhouse.transport.redaction.values import (
    QUOTED,
    Span,
    is_mixed,
    is_no_secret,
    is_quoted,
    is_random,
    unquoted,
)

_PASSWORD = (
    r"pass(?:word|wd|code|phrase|\ phrase)"
    r"|passwort|kennwort|wachtwoord|mot\ de\ passe|contraseña|senha|пароль"
)
_NAMED = re.compile(
    rf"""(?ix) (?<![\w$.])
    (?: (?P<password> {_PASSWORD} | pwd | pw | (?:wi-?fi|wpa2?|network)\ (?:key|code|pass)
          | security\ answer )
      | (?P<code> pin(?:\ ?(?:code|number))? | cv[vc]2? | otp | puk
          | (?:security|alarm|safe|unlock|2fa|verification|one-time)\ (?:code|combination)
          | (?:code|combination)\ (?:for|to|of)\ (?:the|my|our)\ (?:safe|alarm) )
      | (?P<loose> pass | login | creds | credentials )
      | (?:api|access|secret|private|licen[cs]e|product|recovery|activation|auth)[ _-]?key | token | secret )
    (?!\w) ["'*]{{0,2}}
    (?: (?: \ (?:for|to|of|on|at|i\ use) (?:\ [\w.@'’-]{{1,40}}){{1,5}}? )?
        (?P<told> \ {{0,3}}(?::|=(?=\ ))\*{{0,2}} | \ [-–—](?=\ )
          | (?:\ (?:is|was|to|as|ist|es|est|é|lautet)|['’]s)
            (?:\ (?:now|still|just|literally|actually))? \b :? )
      | \  )
    \s{{0,4}} \*{{0,2}}
    (?= (?P<value> {QUOTED} | \S{{1,500}} ) )
    """
)
_FUNCTION_WORDS = frozenset(
    """a an the my your our his her their its this that these those it i you we he she they me him them us
    is are was were be been being has have had do does did will would can could should must may might
    not no never always also only still too so very really pretty quite more most less much way just
    in on at for about to of with without from by as than under over into like per behind inside near
    and or but if because when where what which who how why though although then now again anymore
    please thanks btw lol ok okay all any some one something anything nothing whatever somewhere there here
    it's i'm don't doesn't isn't can't won't that's nicht zu muy no trop pas""".split()  # noqa: SIM905
)
# What is said about a password. Participles and adverbs are known by their endings.
_PREDICATES = frozenset(
    """weak strong wrong right correct incorrect valid invalid safe unsafe secure insecure long short
    hard easy good bad fine great old new simple complex due different same set reset stolen lost
    gone empty blank case
    case-sensitive sent kept written forgotten known unknown shown hidden given taken broken enough important
    necessary mandatory optional unique random private public secret plain plaintext null best better worse
    temporary default common ready out up down off part fun sensitive dead obsolete garbage rubbish work
    use see ask check type enter click try change keep make minimum min max maximum two three four six eight
    ten twelve twenty falsch incorrect incorrecta""".split()  # noqa: SIM905
)
_DESCRIBES = re.compile(r"(?i)\w{2,}(?:(?<!e)ed|ing|ly|[ai]ble|less|ful|ous)")
_WORDS = re.compile(r"[^\s,;.?()]{1,60}(?: [^\s,;.?()]{1,60}){0,11}")
_IN_GENERAL = re.compile(r"(?i)\b(?:an?|any|each|every|no|whose|what)(?: [\w-]+){0,2} $")
_MENTION = re.compile(rf"(?ix)(?<![\w$./-])(?:{_PASSWORD})\b(?!\ (?:manager|hash|polic|reset|field)|[=(.]\S)")
_NEARBY = 60
_SENTENCE_END = re.compile(r"[.?]\s|\n\n")
_SPELT_LIKE_ONE = re.compile(
    r"(?<![^\s(\"'“`:=])(?=[^\s=:]{0,99}[A-Za-z]{2})(?=[^\s=:]{0,99}(?:\d|[#$%&*!]\w))"
    r"[\w#$%&*!@^+~-]{7,100}(?![^\s.,;?)\"'”`])(?!\.\w)"
)
# The word before it says that it names something else.
_OTHER = re.compile(
    r"(?i)\b(?:user(?:name)?|login|account|network|ssid|host|server|ticket|error|code|model|version|router|id"
    r"|for|on|in|of|my|the|an?)(?: is| name)?[:=]? [\"'`]?$"
)
_LOGIN = re.compile(
    r"(?i)\b(?:log ?in|logon|creds|credentials|sign in|user(?:name)?/pass(?:word)?)\b[^\n/]{0,40}?"
    r"(?<![\w.@+-])(?:[\w+-]{2,60}|[\w.+-]{1,60}@[\w.-]{3,60}|[\w.]{2,60}(?= /))(?: ?/ ?|:)"
    r"(?P<value>[^\s/]{6,100})(?!\S)"
)
_SEED = re.compile(
    r"(?i)\b(?:(?:seed|recovery|backup|secret|wallet) (?:phrase|words)|mnemonic|seed)\b"
    r"[^\n:]{0,40}?(?: is|are|[:=])"
    r"[\s\"']{1,4}(?P<value>(?:(?:\d\d?[.)] ?)?[a-z]{3,8}\b,?\s{1,2}){11,23}(?:\d\d?[.)] ?)?[a-z]{3,8}\b)"
)
_CODE = r"(?=[a-z -]{0,12}\d)[a-z0-9]{4,12}(?:-[a-z0-9]{4,8}){0,7}\b"
_BACKUP_CODES = re.compile(
    rf"(?i)\b(?:backup|recovery) codes?\b[^\n:]{{0,40}}?(?: is| are|:):?\s{{1,4}}"
    rf"(?P<value>{_CODE}(?:[,\s]{{1,3}}{_CODE}){{0,40}})"
)
_QUESTION = re.compile(rf"(?ix)\b({_PASSWORD}|pin|api\ key|token)\b[^.?!]{{0,60}}[?:]\s*$")


def find(text: str) -> Iterator[Span]:
    for match in _NAMED.finditer(text):
        if length := _told(text, match):
            yield match.start("value"), match.start("value") + length
    yield from _near_password(text)
    for match in _LOGIN.finditer(text):
        if _is_spelt_like_one(value := match["value"].rstrip(".,;)")):
            yield match.start("value"), match.start("value") + len(value)
    for match in _SEED.finditer(text):
        if sum(word in _FUNCTION_WORDS for word in match["value"].split()[:12]) <= 2:
            yield match.span("value")
    yield from (match.span("value") for match in _BACKUP_CODES.finditer(text))


def asked_for(question: str, answer: str) -> str | None:
    """The kind of secret that a message asked for, if the next is one word that could be it."""
    asked = _QUESTION.search(question[-2 * _NEARBY :])
    return asked[1] if asked and len(answer.split(maxsplit=1)) == 1 and is_mixed(answer) else None


def _told(text: str, match: re.Match[str]) -> int:
    """The length of the secret that follows its name, or 0."""
    value = match["value"]
    quoted = is_quoted(value)
    value = value if quoted else re.sub(r"\*\*\W?$", "", value).rstrip(".,;:?)")
    bare, told = unquoted(value), (match["told"] or "").strip()
    if not bare or is_no_secret(bare) or re.match(r"[\w.]+[(\[]|[a-z]+(?:\.[A-Za-z_]+)+[\]}]*$", value):
        return 0
    if not told and re.match(r"[\w-]+=.", value):
        # The next attribute or argument.
        return 0
    if match["code"]:
        return _code_length(text, match)
    if match["loose"]:
        return len(value) if _is_spelt_like_one(bare) and (told or "pass" in match[0].lower()) else 0
    if not match["password"]:
        is_key = is_random(bare) or (told and len(bare) >= 8 and _is_spelt_like_one(bare))
        return len(value) if is_key and " " not in bare else 0
    is_stated = bool(told) and told not in ("to", "as", "-", "–", "—")
    if quoted:
        return len(value) if told or is_mixed(bare) or " " not in bare else 0
    if is_mixed(bare) and not bare.isalpha():
        is_count = bare.rstrip("+").replace("-", "").isdigit() and len(bare) < 4
        return len(value) if not is_count and (is_stated or len(bare) >= 6) else 0
    before = text[max(0, match.start() - 40) : match.start()]
    # "I changed my password to tangerine", but not "I changed my password to log in again".
    ends_there = re.compile(r"[a-z]+(?:[.,!\n]|$)", re.IGNORECASE).match(text, match.start("value"))
    is_changed = told == "to" and ends_there and re.search(r"(?i)\b(?:changed|(?<!to )(?:re)?set) ", before)
    if not (is_stated or is_changed) or _IN_GENERAL.search(before):
        return 0
    is_alone = text[match.end("value") : match.end("value") + 1] in ("", "\n", "\r")
    if told == "=" or ("\n" in match[0] and not is_alone):
        # Source code, which code.py reads, or what a program printed after its prompt.
        return 0
    return _words_length(text, match.start("value"))


def _code_length(text: str, match: re.Match[str]) -> int:
    digits = re.compile(
        r"[\"']?(\d{3,8}|\d{3} \d{3}|\d\d(?:-\d\d){2,3}|\d(?:[ -]\d){3,5})(?![\w-]|[.,]\d| \d{3}\b)[\"']?"
    )
    found = digits.match(text, match.start("value"))
    name = match["code"].lower()
    if not found or (name.startswith("pin") and len(found[1]) < 4):
        return 0
    # In India, a postcode.
    is_postal = re.fullmatch(r"pin ?code", name) and len(found[1]) == 6
    around = text[max(0, match.start() - _NEARBY) : match.end()]
    return 0 if is_postal and not re.search(r"(?i)card|bank|phone|sim|lock|app", around) else len(found[0])


def _words_length(text: str, start: int) -> int:
    """A password of plain words runs up to the first word that only joins a sentence."""
    run = _WORDS.match(text, start)
    words: list[str] = []
    for word in run[0].split(" ") if run else ():
        if word.lower().replace("’", "'").rstrip("!") in _FUNCTION_WORDS or not re.search(r"\w", word):
            break
        words.append(word)
    plain = [word.lower().strip("!:\"'") for word in words]
    describing = [word in _PREDICATES or bool(_DESCRIBES.fullmatch(word)) for word in plain]
    if not words or (describing[0] and (len(words) < 3 or any(describing[1:]))):
        return 0
    if describing[0] and plain[0] not in ("correct", "strong", "long", "old", "new") and len(words) < 4:
        return 0
    if run and len(run[0].split(" ")) == len(words) + 1 and len(words) > 1:
        # One last word joins nothing: "coffee first always".
        return len(run[0])
    return len(" ".join(words))


def _is_spelt_like_one(value: str) -> bool:
    is_name = re.fullmatch(r"[a-z]+(?:[_-][a-z0-9]+)+_[a-z]+|[A-Z]+-\d+|#\d+", value)
    return bool(_SPELT_LIKE_ONE.fullmatch(value)) and not is_no_secret(value) and not is_name


def _near_password(text: str) -> Iterator[Span]:
    """Near the word for a password, anything that is spelt like one is taken for one."""
    for word in _MENTION.finditer(text):
        before = _SENTENCE_END.split(text[max(0, word.start() - _NEARBY) : word.start()])[-1]
        after = _SENTENCE_END.split(text[word.end() : word.end() + _NEARBY])[0]
        # Searched a little further, so that one that begins nearby is taken whole.
        for found in _SPELT_LIKE_ONE.finditer(text, word.start() - len(before), word.end() + 3 * _NEARBY):
            if (
                found.start() < word.end() + len(after)
                and not found.start() <= word.start() < found.end()
                and _is_spelt_like_one(found[0])
                and not _OTHER.search(text[max(0, found.start() - 20) : found.start()])
            ):
                yield found.span()
