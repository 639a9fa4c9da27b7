"""Keys and tokens that are known by their own shape. Most providers' rules are those of detect-secrets."""

import base64
import functools
import importlib
import re
from collections.abc import Iterator

from memhouse.transport.redaction.values import Span, is_no_secret, is_random

_PLUGINS = [
    *("aws", "azure_storage_key", "cloudant", "discord", "github_token", "gitlab_token"),
    *("ibm_cloud_iam", "ibm_cos_hmac", "jwt", "mailchimp", "npm", "openai", "pypi_token", "sendgrid"),
    *("slack", "softlayer", "square_oauth", "stripe", "telegram_token", "twilio"),
]
# The detector takes a while to load, and some of its patterns are quadratic. So it sees only what could
# be a key, a window at a time.
_LONG_WORD = re.compile(r"\S{20,}")
_COULD_BE_KEY = re.compile(r"[A-Za-z0-9_+=-]{20}")
_WINDOW, _STEP, _LEAD = 1000, 500, 60
_REST = r"(?:[\w+/=~-]|\.(?=[\w-]))"
_REST_OF_KEY = re.compile(f"{_REST}*")

# Prefixes that nothing else has, the house's own among them.
_SURE = re.compile(
    rf"""(?x) (?<![\w-]) (?:
        sk-(?:ant|proj|or|svcacct)- | [sr]k_(?:live|test)_ | mhu_ | github_pat_ | gh[pousr]_ | glpat- | whsec_
      | AIza | ya29\. | GOCSPX- | 1//0 | xox[a-z]- | xapp- | shp(?:at|ss|ca)_ | do[opr]_v1_
      | dckr_pat_ | hv[sb]\.
      | lin_api_ | ntn_ | tskey- | glsa_ | sbp_ | sntrys_ | PMAK- | NRAK- | ATATT | AGE-SECRET-KEY-
      | dp\.(?:pt|st)\.
      | hf_(?=[A-Za-z]{{30}}) | eyJ[\w-]{{8,500}}\.(?=eyJ)
    ) (?P<body>{_REST}{{16,}})"""
)
# Prefixes that a name can have too, so the rest must be random.
_LIKELY = re.compile(
    r"(?<![\w-])(?:sk|rk|xai|gsk|pplx|hf|r8|npm|nvapi|tvly|pcsk|re|fw|fc|lsv2"
    r"|key|secret|token|api|pat|dapi|sl)"
    r"[-_.](?P<body>(?:[\w+/~-]|\.(?=[\w-])){16,}={0,2})"
)
_PRIVATE_KEY = re.compile(
    r"-{0,5}BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-{0,5}"
    r"(?=(?:\s|\\n){0,20}(?:[\w+/]{16}|[A-Z][\w-]{3,20}: ))"
    r"[\s\S]*?(?:END [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-*|\Z)"
)
_WEBHOOK = re.compile(r"(?:discord(?:app)?\.com/api/webhooks/\d+/|api\.telegram\.org/bot)([\w:-]{20,})")

_TOKEN = re.compile(r"(?<![\w+/.~%@\\-])[A-Za-z0-9](?:[\w+/~-]|\.(?=[\w-])){19,}={0,2}")
_NEARBY = 70
_CUE = re.compile(r"(?i)(?<![a-z])(?:(?:api ?)?keys?|tokens?|secrets?|credentials?|creds|pat)(?![a-z])")
# What else is long and random. The nearest of these words and the cues decides.
_OTHER = re.compile(
    r"(?i)(?<![a-z])(?:ids?|[ug]uid|sid|commits?|sha\d*|md5|hash\w*|checksum|digest|etag|integrity"
    r"|rev(?:ision)?|fingerprint|address|wallet|contract|tx\w*|transaction|trace\w*|request|order"
    r"|ref(?:erence)?|nonce|cursor|cid|file|folder|doc|sheet|video|playlist|container|image"
    r"|build|branch|version|serial|tracking|base64|decode"
    r"|(?:public|pub|publishable|site|primary|foreign|cache|idempotency|partition|object|host)[ _-]?key"
    r"|page[ _]?token|ssh-\w+|nistp\d+)(?![a-z])|(?-i:[a-z]Id\b)"
)
_PUBLIC = re.compile(r"sha\d+-|AAAA[BCE]|pk_|[a-z]{2,8}[_-]|Qm|0x[0-9a-fA-F]{40}$|bc1|[13][^\W0OIl_]{25,33}$")
_ALONE = range(32, 129)


def find(text: str) -> Iterator[Span]:
    yield from _known_keys(text)
    yield from (match.span() for match in _SURE.finditer(text) if not is_no_secret(match["body"]))
    yield from (match.span() for match in _LIKELY.finditer(text) if _has_random_part(match["body"]))
    yield from (match.span() for match in _PRIVATE_KEY.finditer(text))
    yield from (match.span(1) for match in _WEBHOOK.finditer(text))
    yield from (match.span() for match in _TOKEN.finditer(text) if _is_unknown_key(text, match))


def _has_random_part(value: str) -> bool:
    """A name with a short hash in it, such as a pod's, has none."""
    return is_random(value) and max(map(len, re.split("[-_]", value))) >= 12


def _is_unknown_key(text: str, token: re.Match[str]) -> bool:
    """A random string is a key if the words beside it say so, or if it is long and they say nothing."""
    value = token[0]
    is_hex = re.fullmatch(r"[0-9a-f]{32,}", value) is not None
    if (
        not (is_hex or _has_random_part(value))
        or is_no_secret(value)
        or re.search(r"/[a-z]{3,}/|\.[a-z]{2,4}/", value)
    ):
        return False
    before = text[max(0, token.start() - _NEARBY) : token.start()]
    cue, other = (max((m.end() for m in rule.finditer(before)), default=0) for rule in (_CUE, _OTHER))
    if other and other >= cue:
        return False
    if value.startswith(("AAAA", "pk_", "sha")):
        return False
    if cue or _CUE.search(re.split(r"[.\n]", text[token.end() : token.end() + _NEARBY // 2])[0]):
        return True
    if re.search(r"[?&][\w-]+=$", before):
        # Part of a link. code.py knows the parameters that hold secrets.
        return False
    has_all_kinds = all(re.search(kind, value) for kind in (r"\d", "[a-z]", "[A-Z]"))
    return has_all_kinds and len(value) in _ALONE and not _PUBLIC.match(value) and not _is_encoded_text(value)


def _is_encoded_text(value: str) -> bool:
    try:
        return base64.urlsafe_b64decode(value + "==").decode().strip().isprintable()
    except ValueError:
        return False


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
                if not re.search(r"(?i)x{8}|\byour", text[first:last]):
                    yield first, last
