"""What a value looks like: a secret, a word, or something that stands in for a secret."""

import re
from itertools import pairwise

from memhouse.contract.conversations import REDACTED

Span = tuple[int, int]

QUOTED = r""""[^"\n]{1,500}"|'[^'\n]{1,500}'|“[^”\n]{1,500}”|‘[^’\n]{1,500}’|`[^`\n]{1,500}`"""

_PLACEHOLDER = re.compile(
    r"""(?ix) (?:\[redacted|\[…|\$\{|\$\(|\{\{|%\(|<[a-z|/]).*
    | (?-i:\$[A-Z_][A-Z0-9_]*|\$[a-z_][A-Za-z_]*|%[A-Z_]+%) | \{[\w.\[\]'"]*\}
    | \[[a-z _-]+\]+ | %s(?:\\n.*)? | \$\d
    | (?:[a-z]{2,4}[-_]){0,3} [x*•.…_#?-]{3,} | \W+
    | (?:[a-z]{2,4}[-_])? (?:your|insert|enter|replace|paste)[-_ ]?[a-z_ -]*
        (?:pass(?:word)?|key|token|secret|here|this|me)
    | (?:my|the|new|old|example)?[-_ ]? (?:(?:api|access|secret|auth|db)[-_ ]?)?
        (?:password|key|token|secret) [\]}]*
    | str|string|bytes|int|bool(?:ean)?|secretstr
    | none|null|nil|undefined|true|false|yes|no|on|off|todo|tbd|n/a|redacted|hidden|required|optional
    """
)
# Things with digits in their names that come up in talk about passwords and keys.
_TERM = re.compile(
    r"""(?ix) (?: argon2(?:id|i|d)? | pbkdf2 | sha-?\d+(?:sum|crypt)? | md5(?:sum|crypt)? | blake[23][bs]?
    | aes-?\d+ | rsa-?\d+ | (?:ed|x|curve)25519 | chacha20 | poly1305 | [hre]s\d{3} | base\d\d
    | utf-?\d+(?:mb4)?
    | oauth-?2(?:\.0)? | auth0 | fido2 | u2f | [2m]fa | wpa[23] | x\.?509 | pkcs\#?\d+ | 1password
    | keepass\w*
    | (?:office|microsoft|m|o)365 | (?:outlook|office|excel|word|server|ubuntu)\d+
    | win(?:dows)?\d+ | (?:iphone|ios|ps|pixel|python|ec|s|log|neo)\d+[a-z]?
    | (?:iso|rfc|nist|sp|cve|ora|error)-?\d[\d-]*[a-z]? | (?:caching_)?sha2(?:56)?_password
    | psycopg\d | sqlite3
    | \d+(?:st|nd|rd|th|am|pm|x|k|s|ms|[kmg]b) | v?\d+(?:\.\d+)+
    | \d+\+?-?(?:char|digit|bit|day|factor|step|word|month|hour|min)[a-z]*
    ) (?:[-_/+] [a-z0-9_/+-]*)? | (?:hmac|scram)-[a-z0-9-]+
    """
)
_ADDRESS = re.compile(
    r"(?i)[\w.+-]+@[\w-]+(?:\.[a-z]{2,})+|[a-z]+://.*|(?:~|\.{1,2})?/[\w.-]+/.*|[a-z]:\\.*"
    r"|[\w/-]+\.(?:com|org|net|io|txt|json|ya?ml|pem|key|env|py|js|php|html|pdf|xlsx?|csv|kdbx)"
)


def unquoted(value: str) -> str:
    return value[1:-1] if is_quoted(value) else value


def is_quoted(value: str) -> bool:
    return re.fullmatch(QUOTED, value) is not None


def is_no_secret(value: str) -> bool:
    """A placeholder, the name of an algorithm or a product, or an address."""
    return REDACTED in value or any(rule.fullmatch(value) for rule in (_PLACEHOLDER, _TERM, _ADDRESS))


def is_mixed(value: str) -> bool:
    """Spelt as no word is."""
    return re.search(r"\d|[^\w\s'’-].|[a-z][A-Z]", value) is not None


def is_random(value: str) -> bool:
    """Made by a machine. Names and slugs change between cases and digits far less often."""
    kinds = [0 if each.isdigit() else 1 + each.isupper() for each in value if each.isalnum()]
    changes = sum(first != second and (first, second) != (2, 1) for first, second in pairwise(kinds))
    return len(kinds) >= 12 and changes >= (0.25 if 0 in kinds else 0.2) * len(kinds) and not _is_words(value)


def _is_words(value: str) -> bool:
    in_words = sum(len(word) for word in re.findall(r"[A-Z]?[a-z]{3,}", value) if re.search("[aeiouy]", word))
    return in_words >= 0.7 * len(value) and not re.fullmatch("[0-9a-f]+", value)
