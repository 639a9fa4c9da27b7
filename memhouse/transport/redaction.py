"""Takes passwords, API keys and card numbers out of messages before they are queued.

The rules for providers' keys are those of detect-secrets. That tool reads source code, so the rules for
secrets that are told in a sentence, for newer keys and for cards are here.
"""

import functools
import importlib
import re
import unicodedata
from collections.abc import Iterable, Iterator

from memhouse import limits
from memhouse.contract.conversations import REDACTED, Observe
from memhouse.contract.requests import Write

Span = tuple[int, int]

_PLUGINS = [
    *("aws", "azure_storage_key", "basic_auth", "cloudant", "discord", "github_token", "gitlab_token"),
    *("ibm_cloud_iam", "ibm_cos_hmac", "jwt", "mailchimp", "npm", "openai", "pypi_token", "sendgrid"),
    *("slack", "softlayer", "square_oauth", "stripe", "telegram_token", "twilio"),
]
# The detector takes a while to load, and some of its patterns are quadratic. So it sees only what could
# be a key, a window at a time.
_LONG_WORD = re.compile(r"\S{20,}")
_COULD_BE_KEY = re.compile(r"[A-Za-z0-9_+=-]{20}|://[^\s/@]{1,200}@")
_WINDOW, _STEP, _LEAD = 1000, 500, 60
_REST_OF_KEY = re.compile(r"(?:[\w+/=-]|\.(?=[\w-]))*")

_NEWER_KEYS = re.compile(
    r"(?<![\w-])(?:(?:sk|rk|xai|gsk|pplx|hf|r8|npm|whsec|github_pat|xapp|shpat|dop_v1)[-_](?=[\w-]{0,200}\d)"
    r"[\w-]{16,}|(?:sk-(?:ant|proj)-|[sr]k_(?:live|test)_|hf_(?=[A-Za-z]{30}))[\w-]{16,}|AIza[\w-]{30,})"
    r"|(?<=[Bb]earer )[\w.~+/=-]{20,}"
)
_PRIVATE_KEY = re.compile(
    r"-{0,5}BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[\s\S]*?(?:END [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-*|\Z)"
)
_URL_PASSWORD = re.compile(r"://[^\s:/@]{0,200}:([^\s/]{1,200})@")
_NAMED = re.compile(
    r"""(?ix) (?<![a-z])
    (?: (?P<password> pass(?:word|wd|code|phrase|\ phrase) | pwd | pw )
      | (?P<code> pin(?:\ (?:code|number))? | cv[vc]2? | security\ code )
      | (?:api|access|secret|private|licen[cs]e|auth)[ _-]?key | token | secret )
    (?![a-z]) ["'*]{0,2}
    (?: (?: \ (?:for|to|of|on|at|i\ use) (?:\ [\w.@'’-]{1,40}){1,5}? )?
        (?P<told> \ {0,3}[:=]>?\*{0,2} | (?:\ (?:is|was|to|as)|['’]s) (?:\ (?:now|still|just))? \b :? )
      | \  )
    \s{0,4}
    (?= (?P<value> "[^"\n]{1,200}" | '[^'\n]{1,200}' | “[^”\n]{1,200}” | `[^`\n]{1,200}` | \S{1,500} ) )
    """
)
_CLAUSE = re.compile(r"[^\n,;.!?]{0,200}")
# What may follow "my password is" and is no password.
_NO_SECRET = re.compile(
    r"(?i)(?:a|an|the|my|your|our|too|not|no|so|very|really|still|being|been|in|on|at|for|about|always|never"
    r"|that|this|it|what|something|weak|strong|wrong|incorrect|correct|invalid|safe|secure|long|short|hard"
    r"|easy|required|due|different|same|set|reset|stolen|lost|missing|empty|also|only|less|more|pretty"
    r"|none|null|true|false|str|string|work(?:ing)?|getting|showing|usually|probably|currently|apparently"
    r"|(?:expir|chang|compromis|hack|leak|sav|stor|encrypt|lock|block|reject|hash"
    r"|bas|generat|shar|us)(?:ed|ing))"
)
# Near the word for a password, in whatever phrasing, anything that is spelt like one is taken for one.
_PASSWORD = re.compile(
    r"(?i)\b(?:passwor[dt]|passcode|kennwort|wachtwoord|mot de passe|contraseña|senha|пароль)\b(?! manager)"
)
_NEARBY = 60
_SENTENCE_END = re.compile(r"[.?]\s|\n\n")
_SPELT_LIKE_ONE = re.compile(
    r"(?<![^\s(\"'“`:=])(?=[^\s=:]{0,99}[A-Za-z]{2})(?=[^\s=:]{0,99}(?:\d|[#$%&*!]\w))"
    r"[\w#$%&*!@^+~-]{7,100}(?![^\s.,;?)\"'”`])(?!\.\w)"
)
_DIGITS = re.compile(r"(?<![\w+])\d(?:[ \u00a0.–-]{0,2}\d){12,}")
_GROUP = re.compile(r"\d+")
_ISSUERS = re.compile(r"4|5[0-8]|2[2-7]|3[04-9]|6")
_CARD_LENGTHS = range(13, 20)


def without_secrets(write: Write) -> Write:
    if not isinstance(write, Observe):
        return write
    messages = [said.model_copy(update={"content": redacted(said.content)}) for said in write.messages]
    return write.model_copy(update={"messages": messages})


def redacted(text: str) -> str:
    found = [
        *_known_keys(text),
        *(match.span() for pattern in (_NEWER_KEYS, _PRIVATE_KEY) for match in pattern.finditer(text)),
        *(match.span(1) for match in _URL_PASSWORD.finditer(text)),
        *_told(text),
        *_near_password(text),
        *_cards(text),
    ]
    # The mark can be longer than what it stands for, and the text must stay within its limit.
    return _without(text, found)[: max(len(text), limits.TEXT_LENGTH)]


def _without(text: str, spans: Iterable[Span]) -> str:
    parts, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            parts += [text[done:start], REDACTED]
        done = max(done, end)
    return "".join([*parts, text[done:]])


@functools.cache
def _detector_rules() -> list[re.Pattern[str]]:
    modules = [importlib.import_module(f"detect_secrets.plugins.{name}") for name in _PLUGINS]
    return [
        pattern
        for module in modules
        for plugin in vars(module).values()
        if isinstance(plugin, type) and plugin.__module__ == module.__name__
        for pattern in getattr(plugin, "denylist", ())
    ]


def _known_keys(text: str) -> Iterator[Span]:
    for word in _LONG_WORD.finditer(text):
        start = max(0, word.start() - _LEAD) if _COULD_BE_KEY.search(word[0]) else word.end()
        while start < word.end():
            end = min(start + _WINDOW, word.end() + 1)
            matches = [match for rule in _detector_rules() for match in rule.finditer(text, start, end)]
            start += _STEP
            for match in matches:
                # A group is the secret itself, unless it is only the key's prefix.
                first, last = match.span(1 if match.re.groups and match.start(1) > match.start() + 6 else 0)
                # Some rules match only as much of a key as identifies it.
                rest = _REST_OF_KEY.match(text, last)
                last = rest.end() if rest else last
                start = max(start, last)
                yield first, last


def _told(text: str) -> Iterator[Span]:
    for match in _NAMED.finditer(text):
        start, value = match.start("value"), match["value"]
        is_quoted = value[0] in "\"'“`" and len(value) > 2 and value[-1] in "\"'”`"
        value = value if is_quoted else value.rstrip(".,;?)")
        bare = value.strip("\"'“”`")
        is_mixed = bool(re.search(r"\d|[^\w\s'’-].|[a-z][A-Z]", bare))
        if not bare or REDACTED in match["value"]:
            continue
        if match["code"]:
            is_secret = bool(re.fullmatch(r"\d{3,8}!?", bare))
        elif not match["password"]:
            is_secret = is_mixed and len(bare) >= (8 if match["told"] else 16) and " " not in bare
        elif match["told"] and not match["told"].endswith((" to", " as")):
            is_secret = is_quoted or not _NO_SECRET.fullmatch(bare.rstrip("!")) or "phrase" in match[0]
        else:
            is_secret = is_quoted or (is_mixed and len(bare) >= 6)
        if is_secret and not is_quoted and "phrase" in match[0].lower() and match["told"]:
            clause = _CLAUSE.match(text, start)
            value = max(value, clause[0] if clause else "", key=len)
        if is_secret:
            yield start, start + len(value)


def _near_password(text: str) -> Iterator[Span]:
    for word in _PASSWORD.finditer(text):
        before = _SENTENCE_END.split(text[max(0, word.start() - _NEARBY) : word.start()])[-1]
        after = _SENTENCE_END.split(text[word.end() : word.end() + _NEARBY])[0]
        # Searched a little further, so that one that begins nearby is taken whole.
        for found in _SPELT_LIKE_ONE.finditer(text, word.start() - len(before), word.end() + 3 * _NEARBY):
            if found.start() < word.end() + len(after) and not found.start() <= word.start() < found.end():
                yield found.span()


def _cards(text: str) -> Iterator[Span]:
    """A card's digits may run on into its expiry date, so each run of whole groups is tried."""
    for run in _DIGITS.finditer(text):
        groups = list(_GROUP.finditer(text, *run.span()))
        for number, first in enumerate(groups):
            digits = ""
            for group in groups[number : number + 5] if len(first[0]) >= 4 else ():
                digits += unicodedata.normalize("NFKC", group[0])
                if len(digits) in _CARD_LENGTHS and _ISSUERS.match(digits) and _passes_luhn(digits):
                    yield first.start(), group.end()
                    break


def _passes_luhn(digits: str) -> bool:
    weighted = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return sum(sum(divmod(number, 10)) for number in weighted) % 10 == 0
