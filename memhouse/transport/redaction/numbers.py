"""Card, bank and social security numbers. The checksums and layouts are those of python-stdnum.

One in ten of all numbers passes a card's checksum, so its grouping and the words before it count too.
"""

import re
import unicodedata
from collections.abc import Iterator

from memhouse.transport.redaction.values import Span

_NEARBY = 50
_DIGITS = re.compile(
    r"(?<![\w+.,/=#-])\d(?:[ \u00a0.–-]{0,2}\d){12,}|(?<=[a-zA-Z][=,.-])\d{13,19}|(?<=,)\d{15,16}"
)
_GROUP = re.compile(r"\d+")
# By the issuer's first digits and the length. The rarer ones are taken only where a card is spoken of.
_COMMON_CARD = re.compile(r"(?:4\d{3}|5[1-5]\d\d|2[2-7]\d\d|6011|6[245]\d\d|35\d\d)\d{12}|3[47]\d{13}")
_ANY_CARD = re.compile(r"[2-6]\d{12,18}")
_GROUPINGS = ([15], [16], [4, 4, 4, 4], [4, 6, 5], [4, 4, 4, 3])
_CARD = re.compile(
    r"(?i)(?<![a-z])(?:card|visa|mastercard|amex|discover|diners|debit|credit|cc|pan|karte|tarjeta|carte)"
)
_OTHER = re.compile(
    r"(?i)(?<![a-z])(?:track\w*|parcel|package|shipment|consignment|awb|fedex|ups|usps"
    r"|dhl|dpd|gls|evri|hermes|order|invoice|ref\w*|ean\w*|gtin|upc|isbn|barcode"
    r"|imei|iccid|serial|sku|part|item|ids?|ticket|booking|case|claim|policy|confirmation|meter|timestamp"
    r"|phones?|tel|call (?:me|us|on)|mobile|fax|seed|member\w*|(?:loyalty|library|sim) card)"
    r"(?![a-z])"
)
_IBAN = re.compile(r"(?<![A-Za-z0-9])[A-Za-z]{2}\d\d(?=((?:[ \u00a0-]?[A-Za-z0-9]){11,30}))")
_SSN = re.compile(r"(?<![\w+./#-])(?<!\d )\d{3}-\d\d-\d{4}(?![\w-])")
_NAMED = re.compile(
    r"""(?ix) (?<![a-z])
    (?: ssn | ss\# | social(?:[ _-]?(?:security|insurance))? | (?-i:SIN|NINO|NI|BSN|CPF|TFN|ITIN)
      | national[ _]insurance
      | aadhaa?r | iban | (?:bank|checking|savings)[ _]acc(?:oun)?t
      | (?:routing|sort\ code)[^\n]{6,40}?\ (?:account|acct) )
    (?![a-z]) (?:[ _]?(?:number|num|no\.?|\#))? ["']? (?:\ (?:is|was)|['’]s)? [\s:="'\#-]{0,4}
    (?P<value> (?-i:[A-Z]{2}\ ?)? \d(?:[ .-]?\d){5,24} (?-i:\ ?[A-D])? ) (?!\w)"""
)


def find(text: str) -> Iterator[Span]:
    for run in _DIGITS.finditer(text):
        yield from _cards(text, run)
    for match in _IBAN.finditer(text):
        yield from _iban(text, match)
    for match in _SSN.finditer(text):
        from stdnum.us import ssn

        if ssn.is_valid(match[0]) and not _last(_OTHER, text, match.start()):
            yield match.span()
    for match in _NAMED.finditer(text):
        if sum(map(str.isalnum, match["value"])) >= 8:
            yield match.span("value")


def _last(words: re.Pattern[str], text: str, end: int) -> int:
    return max((match.end() for match in words.finditer(text, max(0, end - _NEARBY), end)), default=0)


def _cards(text: str, run: re.Match[str]) -> Iterator[Span]:
    """A card's digits may run on into its expiry date, or into another card."""
    from stdnum import luhn

    card, other = (_last(words, text, run.start()) for words in (_CARD, _OTHER))
    if other and other >= card:
        return
    groups = list(_GROUP.finditer(text, *run.span()))
    first = 0
    while first < len(groups):
        for last in range(min(first + 5, len(groups)), first, -1):
            parts = [unicodedata.normalize("NFKC", group[0]) for group in groups[first:last]]
            digits, lengths = "".join(parts), [len(part) for part in parts]
            has_shape = (
                _ANY_CARD.fullmatch(digits) and lengths[0] >= 4 and min(lengths) >= 3
                if card
                else _COMMON_CARD.fullmatch(digits)
                and lengths in _GROUPINGS
                and _may_follow(groups[last : last + 4])
            )
            if has_shape and luhn.is_valid(digits):
                yield groups[first].start(), groups[last - 1].end()
                first = last
                break
        else:
            if not card:
                return
            first += 1


def _may_follow(rest: list[re.Match[str]]) -> bool:
    return (
        not rest
        or len(rest) >= 4
        or len(rest[0][0]) > 12
        or re.fullmatch(r"(?:0\d|1[0-2])(?:\d\d)?|\d{3}", rest[0][0]) is not None
    )


def _iban(text: str, start: re.Match[str]) -> Iterator[Span]:
    """The words after it can look like more of it, so each end of a group is tried."""
    from stdnum import iban

    for group in re.compile(r"[A-Za-z0-9]+").finditer(text, *start.span(1)):
        candidate = text[start.start() : group.end()].replace("\u00a0", "")
        if len(candidate) >= 15 and iban.is_valid(candidate, check_country=False):
            yield start.start(), group.end()
            return
