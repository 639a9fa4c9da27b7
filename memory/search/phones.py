"""Telephone numbers in any text, however they are grouped, with or without their country. Pure."""

import unicodedata

import regex

# The end of a number is the same in all of its forms, and no country's subscribers have fewer digits.
_TERM_DIGITS = 6
# Further back than this, a trunk prefix may stand where the other form has the country.
_COMPARED_DIGITS = 9
_FEWEST_DIGITS, _MOST_DIGITS = 7, 17

_GROUPS = regex.compile(r"\d(?:[\p{Zs}\p{Pd}\p{Cf}()./]{0,3}\d)*")
_DATE = regex.compile(r"(?:\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2\d{4}|(?:19|20)\d\d-\d{4})(?: \d\d?)?")


def numbers(text: str) -> list[str]:
    """The digits of each number that may be a phone's, without the zeros that are dialled first."""
    found = []
    for written in _GROUPS.finditer(text):
        if len(written[0]) >= _FEWEST_DIGITS and not _DATE.fullmatch(written[0]):
            signs = written[0].replace("(0)", "")
            digits = "".join(str(unicodedata.decimal(sign, "")) for sign in signs)
            if _FEWEST_DIGITS <= len(digits) <= _MOST_DIGITS and len(digits.lstrip("0")) >= _TERM_DIGITS:
                found.append(digits.lstrip("0"))
    return found


def term(number: str) -> str:
    return f"tel:{number[-_TERM_DIGITS:]}"


def holds(text: str, wanted: list[str]) -> bool:
    return any(_same(one, other) for one in numbers(text) for other in wanted)


def _same(one: str, other: str) -> bool:
    count = min(len(one), len(other), _COMPARED_DIGITS)
    return one[-count:] == other[-count:]
