"""Secrets in configuration, source code, commands, headers and URLs."""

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

_VALUE = rf"(?P<value>{QUOTED}|[^\s\"'`]{{1,2000}})"
# The end of a name such as DB_PASS, PGPASSWORD, clientSecret or x-api-key.
_ANY_NAME = r"""(?P<name> [\w.-]{0,60}?
    (?: (?P<password> pass(?:word|wd|phrase|code)
          | (?:(?<![a-z])|(?-i:(?<=[a-z])(?=P))|(?<=db)) (?:pass|pwd|pw|psk) )
      | secret | token | credentials? | (?<![a-z])(?:auth|pat|sig|salt) | secret[_-]?key[_-]?base | key-data
      | (?:api|app|access|secret|private|licen[cs]e|auth|account|master|encryption|signing|subscription
          |service|role|client|admin|shared|session|write)[_.-]?key
      | (?P<weak> (?<![a-z])key | (?-i:Key) | session(?:[_-]?id)? | sessid | \.sid ) )
    (?:[_-]?\d{1,2} | [_-](?:prod|dev|test|live|staging|new|old))? )"""
_NAME = rf"(?<![\w.-]) {_ANY_NAME}"
_ASSIGNMENTS = [
    re.compile(pattern, re.IGNORECASE | re.VERBOSE)
    for pattern in (
        rf"""{_NAME} (?:\\?["'])?\]? (?::\ ?(?:str|string)(?=\ ?=))? [ \t]{{0,20}}
            (?P<sign>:=|=>|=(?!=)|:(?!:))
            [ \t]{{0,20}} \\? (?={_VALUE})""",
        rf"""(?:define|setenv|setProperty|put|set)\(\ ?["'] {_NAME} ["'] (?P<sign>,)\ ? (?={_VALUE})""",
        rf"""(?:name|key)["']?[:=]\ ?["']? {_NAME} ["']?,? \s{{1,20}} ["']?value["']?(?P<sign>[:=])\ ?
            (?={_VALUE})""",
        rf"""< {_NAME} (?P<sign>>) (?P<value>[^<\n]{{1,500}}) </""",
        rf"""(?:(?<=\ --)|(?<=^ENV\ )|(?<=\nENV\ )|(?<=setx\ )) {_ANY_NAME}
            (?P<sign>[ =]) (?!-) (?={_VALUE})""",
    )
]
_ARGUMENTS = [
    re.compile(pattern, re.VERBOSE)
    for pattern in (
        r"""://[^\s:/@]{0,200}: (?P<value>(?!\d{1,5}[/?])[^\s/]{1,200}) @""",
        rf"""\bhtpasswd\ -[a-zA-Z]{{0,4}}b[a-zA-Z]{{0,4}}\ \S{{1,200}}\ \S{{1,100}}\  {_VALUE}""",
        r"""://(?P<value>[A-Za-z0-9_-]{24,200}) @""",
        r"""\b(?:curl|wget|http)\b (?:[^\n]|(?<=\\)\n){0,400}? \s(?:-u\ ?|--user[ =]|-a\ |--auth[ =])
            ["']? [^\s:"']{0,100}: (?P<value>[^\s"']{1,200})""",
        rf"""\b(?:mysql\w*|mariadb|7z)\b [^\n]{{0,200}}? \ -p {_VALUE}""",
        rf"""\b(?:sshpass|(?:docker|podman|az|oc)\ login|mongo\w*|mosquitto_\w+)\b [^\n]{{0,200}}?
            \ -p\ ? {_VALUE}""",
        rf"""\b(?:redis-cli\b[^\n]{{0,200}}?\ -a | (?:sqlcmd|zip|unzip)\b[^\n]{{0,200}}?\ -P
            | requirepass | masterauth)
            \  {_VALUE}""",
        rf"""(?i:identified\ (?:with\ \w+\ )?by | ConvertTo-SecureString) \  (?P<value>{QUOTED})""",
        rf"""\bmachine\ \S{{1,100}} \s{{1,9}} login\ \S{{1,100}} \s{{1,9}} password\  {_VALUE}""",
        rf"""(?:\bauth\ ?=\ ?|BasicAuth|\.login)\( (?:{QUOTED}),\ ? (?P<value>{QUOTED})""",
        r"""(?i:authorization)["']?\ ?[:=,]\ ?["']?
            (?i:basic|bearer|token|bot|api-?key)\ (?P<value>[\w.~+/=:|-]{8,})""",
        r"""\b(?:[Bb]earer|Basic)\ (?P<value>(?=[\w.~+/-]{0,40}(?:\d|=|[a-z][A-Z]{2}))[\w.~+/=|-]{16,})""",
    )
]
# A variable, an attribute, a call or a type, where code has the secret from somewhere else.
_EXPRESSION = re.compile(
    r"""(?x) [$@&*]?[A-Za-z_][\w.:>?-]* (?:[(\[].* | <[A-Z].*) | [(\[{].*
    | [$@]?[A-Za-z_]+ (?:(?:\.|\?\.|->|::)[A-Za-z_]\w*)+ !?
    | (?i:[a-z_]*(?:pass|pwd|token|secret|key|hash|input|value)(?:word)?(?:_[a-z_]+|s|[12])?)
    | [A-Z]+(?:_[A-Z]+)+
    | (?i:any|text|varchar|await|new|self|this|pw|data|env|lambda)
    """
)
_SHORTEST_KEY = 8


def find(text: str) -> Iterator[Span]:
    for rule in _ASSIGNMENTS:
        for match in rule.finditer(text):
            value = _trimmed(match)
            if value and _is_assigned_secret(match, value, text):
                yield match.start("value"), match.start("value") + len(value)
    for rule in _ARGUMENTS:
        for match in rule.finditer(text):
            if not is_no_secret(bare := unquoted(match["value"])) and bare not in ("pass", "pw", "pwd"):
                yield match.span("value")


def _trimmed(match: re.Match[str]) -> str:
    value = match["value"]
    if is_quoted(value) or match["sign"] == ">":
        return value
    # The next field of a query or a connection string.
    value = re.split(r"[&;,](?=[A-Za-z_ ]{1,30}=)", value)[0].rstrip(".,;:\\")
    return value if "(" in value or "{" in value else value.rstrip(")}")


def _is_assigned_secret(match: re.Match[str], value: str, text: str) -> bool:
    bare, name = unquoted(value), match["name"]
    if is_no_secret(bare) or re.search(r"(?i)pub(?:lic|lishable)?[_-]?key|site_?key|page_?token", name):
        return False
    is_variable = name.isupper() and match["sign"] == "=" and text[match.start("value") - 1] == "="
    if not is_quoted(value) and _EXPRESSION.fullmatch(value) and not is_random(value.partition("(")[0]):
        # In an environment file it is the value itself: DB_PASS=rootpass.
        return is_variable and value.isalpha() and bool(match["password"]) and value.islower()
    if match["weak"]:
        is_other = re.search(r"(?i)primary|foreign|cache|idempotency|partition|object|sort|row|host", name)
        return len(bare) >= 16 and is_random(bare) and not is_other and "/" not in bare[:12]
    if not match["password"]:
        is_worded = not is_mixed(bare) or re.fullmatch(r"[\d_.,]{1,12}|[A-Za-z]+", bare)
        is_plain_secret = "secret" in name.lower() and (is_variable or is_quoted(value))
        return (
            len(bare) >= _SHORTEST_KEY
            and (is_plain_secret or not is_worded or is_random(bare))
            and (" " not in bare or is_plain_secret)
        )
    if name.lower() in ("pass", "pwd") and not is_quoted(value) and match["sign"] == ":":
        # Also a verb, a ticket and a command.
        return is_mixed(bare) and len(bare) >= 6 and bool(re.search("[A-Za-z]", bare))
    if match["sign"] == ":" and not is_quoted(value) and not is_mixed(bare):
        # A word after a colon may begin a sentence, which prose.py reads.
        ends_line = text[match.end("value") : match.end("value") + 1] in ("", "\n", "\r")
        return ends_line and not name.isalpha()
    return len(bare) >= 3 and not (" " in bare and re.search(r"(?i)password|required|must", bare))
