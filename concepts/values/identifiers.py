"""Values that name something: phones, emails, URLs, codes, places and blood types."""

import re
from collections.abc import Hashable

from concepts.spelling import plain
from concepts.values.kinds import Comparison, ValueType

_PHONE = re.compile(
    r"(?:tel: ?)?(\(?\+?[\d ()./-]{3,}?)(?: ?[,;]? ?(?:ext\.?|ext=|extension|x|#) ?(\d+))?", re.ASCII
)
# The end of a number is the same with and without its country.
_SUBSCRIBER_DIGITS = 5
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—", "-") | dict.fromkeys("\u202a\u202c\u202d\u200e"))
_EMAIL = re.compile(r"(?:mailto:|[^<>@]*<)?([^\s<>@]+@[^\s<>@]+)>?")
_URL = re.compile(r"(?:https?://)?(?:www\.)?([\w.-]+\.[a-z]{2,}(?::\d+)?)(/\S*)?", re.IGNORECASE)
_LONGEST_URL = 2000
_SEPARATORS = re.compile(r"[ .-]")
_SEPARATORS_BESIDE_LETTERS = re.compile(r"(?<=[a-z])[ -](?=\w)|(?<=\w)[ -](?=[a-z])")
# In a shorter code the separators carry meaning: room 1-23 is not room 12-3.
_SHORTEST_GROUPED_CODE = 7
_BLOOD_TYPE = re.compile(
    r"(?:(?:blood )?(?:type|group) )?(ab|a|b|o|0) ?(?:rh(?:esus|d)? ?)?"
    r"(?:(\+(?:ve)?|-?pos(?:itiv[eo]?|itif)?)|([-−–](?:ve)?|-?neg(?:ativ[eo]?)?|négatif))?"
)


def identifier_bucket(text: str, value_type: ValueType) -> Hashable:
    """What all spellings of one identifier have in common. None if the text is not of the type."""
    match value_type:
        case ValueType.PHONE if phone := _phone(text):
            return phone[0][-_SUBSCRIBER_DIGITS:]
        case ValueType.EMAIL if email := _EMAIL.fullmatch(text):
            return email[1]
        case ValueType.URL if len(text) <= _LONGEST_URL and (url := _URL.fullmatch(text)):
            return url[1], (url[2] or "").rstrip("/")
        case ValueType.CODE:
            return _SEPARATORS.sub("", text)
        case ValueType.PLACE:
            return tuple(map(plain, text.partition(",")[0].split()))
        case ValueType.BLOOD_TYPE if _blood_type(text):
            return value_type
    return None


def compare_phones(stored: str, new: str) -> Comparison | None:
    old, now = _phone(stored), _phone(new)
    if not old or not now:
        return None
    (old_number, old_extension), (new_number, new_extension) = old, now
    if old_extension != new_extension:
        return Comparison.DIFFERENT
    international = [number for number in (old_number, new_number) if number.startswith("+")]
    if old_number == new_number or not international:
        return Comparison.of(old_number == new_number)

    import phonenumbers  # Only now: most processes never compare two different phone numbers.

    try:
        # A national number is read in the country of the number it is compared with.
        region = phonenumbers.region_code_for_country_code(
            phonenumbers.parse(international[0]).country_code or 0
        )
        same = phonenumbers.parse(old_number, region) == phonenumbers.parse(new_number, region)
    except phonenumbers.NumberParseException:
        return Comparison.DIFFERENT
    if not same or len(international) == 2:
        return Comparison.of(same)
    return Comparison.MORE_PRECISE if new_number in international else Comparison.LESS_PRECISE


def compare_obvious_phones(stored: str, new: str) -> Comparison | None:
    return (
        compare_phones(stored, new) if stored[0] == new[0] == "+" and min(len(stored), len(new)) > 8 else None
    )


def _phone(text: str) -> tuple[str, str | None] | None:
    match = _PHONE.fullmatch(text.translate(_DASHES))
    if not match or not (digits := re.sub(r"[^\d+]", "", match[1])):
        return None
    return (re.sub(r"^00(?=[1-9]\d{7})", "+", digits), match[2])


def compare_emails(stored: str, new: str) -> Comparison | None:
    """Dots and plus tags stay: only some providers ignore them."""
    old, now = _EMAIL.fullmatch(stored), _EMAIL.fullmatch(new)
    return Comparison.of(old[1] == now[1]) if old and now else None


def compare_urls(stored: str, new: str) -> Comparison | None:
    """Takes the text as written, since case counts in a path."""
    old, now = (_URL.fullmatch(text) if len(text) <= _LONGEST_URL else None for text in (stored, new))
    if not old or not now:
        return None
    same_path = (old[2] or "").rstrip("/") == (now[2] or "").rstrip("/")
    return Comparison.of(same_path and old[1].casefold() == now[1].casefold())


def compare_codes(stored: str, new: str) -> Comparison:
    old, now = _SEPARATORS.sub("", stored), _SEPARATORS.sub("", new)
    if len(old) < _SHORTEST_GROUPED_CODE:
        old, now = _SEPARATORS_BESIDE_LETTERS.sub("", stored), _SEPARATORS_BESIDE_LETTERS.sub("", new)
    return Comparison.of(old == now)


def compare_places(stored: str, new: str) -> Comparison:
    """`Ghent, Belgium` refines `Ghent`."""
    old, now = (
        {(at, *map(plain, part.split())) for at, part in enumerate(text.split(","))} for text in (stored, new)
    )
    return Comparison.of_details(old, now)


def compare_blood_types(stored: str, new: str) -> Comparison | None:
    old, now = _blood_type(stored), _blood_type(new)
    return Comparison.of_details(old, now) if old and now else None


def _blood_type(text: str) -> set[str] | None:
    match = _BLOOD_TYPE.fullmatch(text)
    if not match:
        return None
    return {match[1].replace("0", "o")} | ({"+"} if match[2] else {"-"} if match[3] else set())
